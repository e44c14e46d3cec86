"""The rows of a condition as the page draws them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from markupsafe import Markup

from calculator.deals.controls.choices import Choices
from calculator.deals.controls.drawing import place_words
from calculator.deals.controls.menus import Menus
from calculator.deals.controls.row_words import before, cell_labels, comparisons, joins, signs
from calculator.deals.controls.rows import Row, Sign
from calculator.deals.controls.rows_of import MAX_CONDITION_ROWS
from calculator.deals.controls.sent import Mistyped, emptied, rows_as_query
from calculator.deals.controls.setting import Setting
from calculator.deals.controls.wanted import WantedRows
from calculator.deals.working.words import typed_name
from calculator.web.forms import Query


@dataclass(frozen=True)
class Cell:
    """A box, or a menu if it has options."""

    name: str
    value: str
    label: str
    before: str  # the words that lead up to it
    is_mistyped: bool
    options: Markup

    @property
    def is_a_number(self) -> bool:
        return self.name in ("number", "upto", "low", "high")


@dataclass(frozen=True)
class RowView:
    row: Row
    join: Cell
    cells: list[Cell]
    unseen: dict[str, str]  # every row sends every column, so that the columns stay in line
    note: str


@dataclass(frozen=True)
class ConditionView:
    name: str
    text: str
    rows: list[RowView] | None
    errors: Sequence[str]

    @property
    def is_full(self) -> bool:
        return len(self.rows or ()) >= MAX_CONDITION_ROWS

    def as_sent(self) -> Query:
        """What the form sends for this condition while it is left alone."""
        if self.rows is None:
            return [(self.name, self.text)]
        rows = rows_as_query(self.name, [view.row for view in self.rows])
        return [(self.name, self.text), (f"{self.name}-shown", self.text), *rows]


def condition_view(
    name: str, wanted: WantedRows, errors: Sequence[str], menus: Menus, places: Choices
) -> ConditionView:
    rows = wanted.rows_to_show(menus.setting)
    if rows is None:
        return ConditionView(name, wanted.text, None, errors)
    views = []
    for place, row in enumerate(rows or [Row()]):
        mistyped = [mistake for mistake in wanted.mistyped if mistake.row == place]
        views.append(_row_view(_ready_for_a_change(row, menus), mistyped, menus, places))
    return ConditionView(name, wanted.text, views, errors)


def _ready_for_a_change(row: Row, menus: Menus) -> Row:
    """The cells out of sight hold something sensible, for when the visitor chooses another kind of row."""
    setting = menus.setting
    rivals = (value for value in menus.groups if value != row.group)
    family = row.family if "family" in row.cells else menus.families.first
    sensible = {
        "group": row.group if row.group in menus.groups else menus.groups.first,
        "upto": str(int(row.number) + 1) if row.number.isdecimal() and len(row.number) < 6 else "2",
        "low": "3",
        "high": "10",
        "rival": next(rivals, row.group),
        "rival_part": row.part,
        "family": family,
        "values": menus.values.first,
        "points": _some_points(menus),
        "shape": _even_shape(setting.drawn_in(row.part), len(setting.family(family))),
    }
    in_sight = row.cells
    return replace(row, **{cell: value for cell, value in sensible.items() if cell not in in_sight})


def _some_points(menus: Menus) -> str:
    """Blackjack's for the standard deck, and otherwise 1, 2, 3."""
    deck = menus.deck
    if deck.standard:
        points = {deck.group("aces"): 11, deck.group("faces"): 10, deck.group("tens"): 10}
    else:
        points = dict(zip(menus.tags or menus.named, (1, 2, 3), strict=False))
    return ", ".join(f"{typed_name(group, deck)} = {value}" for group, value in points.items())


def _even_shape(cards: int, kinds: int) -> str:
    """
    >>> _even_shape(13, 4), _even_shape(2, 4)
    ('4-3-3-3', '1-1')
    """
    kinds = max(1, min(kinds, cards))
    each, spare = divmod(cards, kinds)
    return "-".join(str(each + (place < spare)) for place in range(kinds))


def _row_view(row: Row, mistyped: Sequence[Mistyped], menus: Menus, places: Choices) -> RowView:
    at_fault = {mistake.column for mistake in mistyped}
    labels, cells = cell_labels(), []
    for name in ["join", *_in_reading_order(row, has_parts=len(menus.setting.parts) > 1)]:
        value = getattr(row, name)
        options = _options(name, value, menus, places)
        cells.append(Cell(name, value, labels[name], before(name, row), name in at_fault, options))
    seen = {cell.name for cell in cells}
    unseen = {name: value for name, value in vars(row).items() if name not in seen}
    return RowView(row, cells[0], cells[1:], unseen, _note(row, menus.setting))


def _note(row: Row, setting: Setting) -> str:
    if "number" in row.cells and not row.number:
        return emptied("1")
    if "shape" in row.cells and row.counts and setting.is_shared_out_by(row.family):
        total, drawn = sum(row.counts), setting.drawn_in(row.part)
        if total != drawn:
            return _("These counts add up to {total}, but {drawn} are drawn.").format(total=total, drawn=drawn)
    return ""


def _in_reading_order(row: Row, has_parts: bool) -> list[str]:
    """“at least 2 aces in north”, but “a total of points in north is at least 2”."""
    what = ["group", "low", "high", "family", "values", "points", "part"]
    amount = ["comparison", "number", "upto", "shape"]
    order = [*what, *amount] if "comparison" in row.cells or row.sign == Sign.SHAPE else [*amount, *what]

    used = set(row.cells)
    if has_parts or row.part:
        used.add("part")
    if not has_parts and not row.rival_part:
        used.discard("rival_part")
    return ["sign", *(cell for cell in (*order, "rival", "rival_part") if cell in used)]


def _options(cell: str, value: str, menus: Menus, places: Choices) -> Markup:
    """Empty for a box."""
    match cell:
        case "join":
            return joins().showing(value)
        case "sign":
            return signs().showing(value)
        case "comparison":
            return comparisons().showing(value)
        case "family":
            return menus.families.showing(value)
        case "values":
            return menus.values.showing(value)
        case "part" | "rival_part":
            return places.showing(value, place_words(value))
        case "group" | "rival":
            groups = menus.groups_and_ranges if cell == "group" else menus.groups
            return groups.showing(value, menus.group_words(value) if value else _("choose…"))
    return Markup()
