"""The rows of a condition, and the text that they stand for.

"or" offers an alternative to the row above, "and" adds a requirement, and "else" starts a whole new way to win.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.deals.controls.sent import Mistyped, whole_number
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import looks_like_a_number
from calculator.web.text import shorten

LARGEST_NUMBER = 999_999
SHAPE = re.compile(r"\d{1,4}(?:[-–\u2011=, ]+\d{1,4})*")

# Entries of the menus that open further boxes. No name is written in brackets.
RANGE, MULTIPLES, OWN_VALUES = "(range)", "(multiples)", "(own)"


class Join(StrEnum):
    """From the tightest to the loosest."""

    OR = "or"
    AND = "and"
    ELSE = "else"


class Sign(StrEnum):
    """The kind of row, which its first menu chooses."""

    AT_LEAST = ">="
    EXACTLY = "="
    AT_MOST = "<="
    NOT_EXACTLY = "!="
    BETWEEN = "between"
    NONE = "none"
    ONLY = "only"
    SAME = "same"
    DIFFERENT = "different"
    EACH = "each"
    MORE = "more"
    NO_FEWER = "no-fewer"
    AS_MANY = "as-many"
    TOTAL = "total"
    SHAPE = "shape"
    KINDS = "kinds"
    MOST = "most"


COMPARISONS = (Sign.AT_LEAST, Sign.EXACTLY, Sign.AT_MOST, Sign.BETWEEN, Sign.NOT_EXACTLY)
RIVALRIES = {Sign.MORE: ">", Sign.NO_FEWER: ">=", Sign.AS_MANY: "="}
ABOUT_A_GROUP = (*COMPARISONS, Sign.NONE, Sign.ONLY, *RIVALRIES)
ABOUT_A_FAMILY = (Sign.SAME, Sign.DIFFERENT, Sign.EACH, Sign.SHAPE, Sign.KINDS, Sign.MOST)
WITH_A_COMPARISON = (Sign.TOTAL, Sign.KINDS, Sign.MOST)


@dataclass(frozen=True)
class Row:
    """The cells as they were typed or chosen. Names are as a condition writes them. Each kind of row uses a few."""

    join: str = Join.AND
    sign: str = Sign.AT_LEAST
    number: str = "1"
    group: str = ""
    part: str = ""
    upto: str = ""  # the end of "between"
    low: str = ""  # for a range of numbered things, or their multiples
    high: str = ""
    rival: str = ""  # the other group of "more ... than"
    rival_part: str = ""
    family: str = ""  # suits, ranks, colours, names or some groups
    comparison: str = Sign.AT_LEAST  # where the first menu names a quantity
    shape: str = ""
    values: str = ""
    points: str = ""  # the visitor's own values

    @property
    def is_blank(self) -> bool:
        return self.sign in ABOUT_A_GROUP and not self.group

    @property
    def cells(self) -> list[str]:
        """The cells that this kind of row uses, besides its join, its sign and its part."""
        cells = []
        if self.sign in ABOUT_A_GROUP:
            cells += ["group", *{RANGE: ["low", "high"], MULTIPLES: ["low"]}.get(self.group, [])]
        if self.sign in RIVALRIES:
            cells += ["rival", "rival_part"]
        if self.sign in ABOUT_A_FAMILY:
            cells.append("family")
        if self.sign == Sign.TOTAL:
            cells += ["values", "points"] if self.values == OWN_VALUES else ["values"]
        if self.sign == Sign.SHAPE:
            cells.append("shape")
        if self.sign in WITH_A_COMPARISON:
            cells.append("comparison")
        if self.compares_by:
            cells += ["number", "upto"] if self.compares_by == Sign.BETWEEN else ["number"]
        return cells

    @property
    def counts(self) -> list[int]:
        """Those of its shape. Empty while that is mistyped."""
        return list(map(int, re.findall(r"\d+", self.shape))) if SHAPE.fullmatch(self.shape) else []

    @property
    def compares_by(self) -> str:
        """How the row compares something with its number. Empty if it has no number."""
        if self.sign in WITH_A_COMPARISON:
            return self.comparison
        return self.sign if self.sign in COMPARISONS else ""


def without(rows: Sequence[Row], goes: Callable[[int, Row], object]) -> list[Row]:
    """The other rows keep their meaning, because the next one takes over a looser join.

    >>> rows = [Row(group="aces"), Row("and", group="kings"), Row("or", group="queens")]
    >>> [(row.join, row.group) for row in without(rows, lambda place, row: row.group == "kings")][1:]
    [('and', 'queens')]
    """
    kept: list[Row] = []
    joins: list[str] = []
    for place, row in enumerate(rows):
        joins.append(row.join)
        if not goes(place, row):
            loosest = next((join for join in reversed(Join) if join in joins), Join.AND)
            kept.append(replace(row, join=loosest.value))
            joins = []
    return kept


def text_of_rows(rows: Sequence[Row], setting: Setting) -> str:
    """The rows have no mistakes."""
    ways: list[list[list[str]]] = []
    for row in without(rows, lambda _place, row: row.is_blank):
        if row.join == Join.ELSE or not ways:
            ways.append([])
        if row.join != Join.OR or not ways[-1]:
            ways[-1].append([])
        ways[-1][-1].append(_text_of_row(row, setting))

    alternatives = []
    for way in ways:
        requirements = [f"({' or '.join(choices)})" for choices in way]
        alternatives.append(" and ".join(requirements))
    return " or ".join(alternatives)


def _text_of_row(row: Row, setting: Setting) -> str:
    family = _located(row.family, row.part)
    match row.sign:
        case Sign.NONE:
            return f"{_counted(row)} = 0"
        case Sign.ONLY:
            return f"{_counted(row)} = {setting.drawn_in(row.part)}"
        case Sign.MORE | Sign.NO_FEWER | Sign.AS_MANY:
            return f"{_counted(row)} {RIVALRIES[Sign(row.sign)]} {_located(_as_a_name(row.rival), row.rival_part)}"
        case Sign.SAME if setting.is_shared_out_by(row.family):
            return f"kinds({family}) = 1"
        case Sign.SAME:
            # One red marble beside a marble of no group is only one kind, and yet they are not the same.
            return f"most({family}) = {setting.drawn_in(row.part)}"
        case Sign.DIFFERENT:
            return f"most({family}) <= 1"
        case Sign.EACH:
            return f"kinds({family}) = {len(setting.family(row.family))}"
        case Sign.SHAPE:
            return f"shape({family}) = {'-'.join(map(str, row.counts))}"
        case Sign.TOTAL:
            values = row.points if row.values == OWN_VALUES else row.values
            return _compared(f"total({_located(values, row.part)})", row)
        case Sign.KINDS | Sign.MOST:
            return _compared(f"{row.sign}({family})", row)
    return _compared(_counted(row), row)


def _located(what: str, part: str) -> str:
    return f"{what} in {part}" if part else what


def _counted(row: Row) -> str:
    group = row.group
    if group == RANGE:
        group = f'"{_number(row, "low")} to {_number(row, "high")}"'
    elif group == MULTIPLES:
        group = f'"multiples of {_number(row, "low")}"'
    return _located(_as_a_name(group), row.part)


def _as_a_name(group: str) -> str:
    """Without quotation marks, the ticket called 5 would be compared as the number 5."""
    first, space, rest = group.partition(" ")
    return f'"{first}"{space}{rest}' if looks_like_a_number(first) else group


def _compared(quantity: str, row: Row) -> str:
    if row.compares_by == Sign.BETWEEN:
        return f"{quantity} >= {_number(row, 'number')} and {quantity} <= {_number(row, 'upto')}"
    return f"{quantity} {row.compares_by} {_number(row, 'number')}"


def _number(row: Row, cell: str) -> int:
    """Raises ValidationError. A row's main number is 1 when it is left empty, and the page says so."""
    text = getattr(row, cell)
    if cell == "number" and not text:
        return 1
    return whole_number(text, 1 if cell == "low" and row.group == MULTIPLES else 0, LARGEST_NUMBER)


def mistakes_in(rows: Sequence[Row], setting: Setting) -> Iterator[Mistyped]:
    for place, row in enumerate(rows):
        if not row.is_blank:
            for cell, message in _mistakes(row, setting):
                yield Mistyped(place, cell, message)


def _mistyped_numbers(row: Row) -> Iterator[tuple[str, str]]:
    numbers: dict[str, int] = {}
    for cell in ("number", "upto", "low", "high"):
        try:
            if cell in row.cells:
                numbers[cell] = _number(row, cell)
        except ValidationError as error:
            yield cell, error.messages[0]
    for start, end in (("number", "upto"), ("low", "high")):
        if end in numbers and numbers[end] < numbers.get(start, 0):
            yield end, _("Put the smaller number first.")


def _mistakes(row: Row, setting: Setting) -> Iterator[tuple[str, str]]:
    """Each cell at fault, with its message."""
    if row.sign not in list(Sign) or row.compares_by not in ("", *COMPARISONS):
        yield "sign", _("Choose from the list.")
    yield from _mistyped_numbers(row)
    for cell in ("group", "rival"):
        group = getattr(row, cell)
        if cell in row.cells and group not in (RANGE, MULTIPLES) and not setting.has_group(_as_a_name(group)):
            yield cell, _("There is no “{name}” here. Choose another.").format(name=shorten(group.strip('"'), 40))
    if "shape" in row.cells and not row.counts:
        yield "shape", _("Write the counts with dashes between them, such as 4-4-3-2.")
    if "points" in row.cells and "=" not in row.points:
        yield "points", _("Give each group its points, such as aces = 11, faces = 10.")
    for cell in ("part", *(["rival_part"] if "rival_part" in row.cells else [])):
        if not setting.has_place(getattr(row, cell)):
            yield cell, _("That draw or hand is no longer there. Choose another, or change how they are drawn.")
