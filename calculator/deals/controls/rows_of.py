"""A condition laid out as rows, for a question that arrives as a link or as text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from calculator.deals.controls.rows import MULTIPLES, OWN_VALUES, RANGE, Join, Row, Sign
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import (
    All,
    AnyOf,
    Comparison,
    Condition,
    Drawn,
    Kinds,
    Most,
    Quantity,
    Shape,
    Total,
    quoted,
    without_not,
)
from calculator.deals.engine.decks import key_of
from calculator.deals.working.words import typed_name

# Every row repeats the menu of groups, so a longer question is edited as text.
MAX_CONDITION_ROWS = 12

RIVAL_SIGNS = {">": Sign.MORE, ">=": Sign.NO_FEWER, "=": Sign.AS_MANY}
MIRRORED = {"<": ">", "<=": ">="}


class BeyondRowsError(Exception):
    """The condition nests too deeply for rows, or compares things that no row does."""


def rows_of(condition: Condition, setting: Setting) -> list[Row] | None:
    """In everyday words, where there are some. None where only text can say it."""
    rows = literal_rows_of(condition, setting)
    if rows is None:
        return None
    return [replace(row, sign=_everyday_sign(row, setting)) for row in rows]


def literal_rows_of(condition: Condition, setting: Setting) -> list[Row] | None:
    """Each row keeps the sign and the number of its comparison."""
    rows = []
    try:
        ways = [_requirements(way, setting) for way in _split(without_not(condition), AnyOf)]
    except BeyondRowsError:
        return None
    are_single_rows = all(len(way) == 1 and len(way[0]) == 1 for way in ways)
    for way in ways:
        way_join = Join.OR if are_single_rows else Join.ELSE
        for choices in way:
            first, *alternatives = choices
            rows.append(replace(first, join=way_join if choices is way[0] else Join.AND))
            rows.extend(replace(row, join=Join.OR) for row in alternatives)
    return rows if len(rows) <= MAX_CONDITION_ROWS else None


def _split(condition: Condition, kind: type[All] | type[AnyOf]) -> list[Condition]:
    return list(condition.parts) if isinstance(condition, kind) else [condition]


def _requirements(way: Condition, setting: Setting) -> list[list[Row]]:
    """For each thing that is required, the rows that would meet it."""
    requirements = []
    pending = _split(way, All)
    while pending:
        if between := _between(pending[:2], setting):
            requirements.append([between])
            pending = pending[2:]
        else:
            requirements.append([_choice(choice, setting) for choice in _split(pending.pop(0), AnyOf)])
    return requirements


def _choice(condition: Condition, setting: Setting) -> Row:
    if isinstance(condition, Comparison):
        return _row(condition, setting)
    if between := _between(_split(condition, All), setting):
        return between
    raise BeyondRowsError


def _between(pair: Sequence[Condition], setting: Setting) -> Row | None:
    match pair:
        case [Comparison(quantity, ">=", int(low)), Comparison(same, "<=", int(high))] if quantity == same:
            if 0 <= low <= high:
                return replace(_plain_row(quantity, Sign.BETWEEN, low, setting), upto=str(high))
    return None


def _row(comparison: Comparison, setting: Setting) -> Row:
    match comparison:
        case Comparison(Shape() as shape, "=", tuple(counts)):
            return replace(_about(shape, setting), shape="-".join(map(str, counts)))
        case Comparison(Drawn() as drawn, sign, Drawn() as rival) if sign in MIRRORED:
            return _row(Comparison(rival, MIRRORED[sign], drawn), setting)
        case Comparison(Drawn() as drawn, sign, Drawn() as rival) if sign in RIVAL_SIGNS:
            row = replace(_about(drawn, setting), sign=RIVAL_SIGNS[sign])
            return replace(row, rival=_names(rival.names, " + ", setting), rival_part=_place(rival, setting))
        case Comparison(quantity, sign, int(number)) if number >= 0 and not isinstance(quantity, Shape):
            return _plain_row(quantity, sign, number, setting)
    raise BeyondRowsError


def _plain_row(quantity: Quantity, sign: str, number: int, setting: Setting) -> Row:
    row = replace(_about(quantity, setting), number=str(number))
    return replace(row, sign=sign) if isinstance(quantity, Drawn) else replace(row, comparison=sign)


def _everyday_sign(row: Row, setting: Setting) -> str:
    """“No aces” for exactly 0 of them, and “all the same suit” for exactly 1 kind."""
    number, drawn = int(row.number), setting.drawn_in(row.part)
    match row.sign, row.comparison:
        case (Sign.EXACTLY | Sign.AT_MOST, _) if number == 0:
            return Sign.NONE
        case (Sign.KINDS, "=") if number == 1 and setting.is_shared_out_by(row.family):
            return Sign.SAME
        case (Sign.KINDS, "=" | ">=") if number == len(setting.family(row.family)):
            return Sign.EACH
        case (Sign.MOST, "<=") if number == 1:
            return Sign.DIFFERENT
        case (Sign.MOST, "=") if number == 1 and drawn and setting.is_shared_out_by(row.family):
            return Sign.DIFFERENT
        case (Sign.MOST, "=" | ">=") if number == drawn > 0:
            return Sign.SAME
    return row.sign


def _about(quantity: Quantity, setting: Setting) -> Row:
    """A row with the cells that say what is counted, and where."""
    row = Row(part=_place(quantity, setting))
    if isinstance(quantity, Drawn):
        return _with_group(row, quantity.names, setting)
    if isinstance(quantity, Total) and quantity.values:
        pairs = zip(quantity.names, quantity.values, strict=True)
        points = ", ".join(f"{_typed(name, setting)} = {value}" for name, value in pairs)
        return replace(row, sign=Sign.TOTAL, values=OWN_VALUES, points=points)
    if isinstance(quantity, Total):
        return replace(row, sign=Sign.TOTAL, values=key_of(quantity.names[0]))
    sign = {Kinds: Sign.KINDS, Most: Sign.MOST, Shape: Sign.SHAPE}[type(quantity)]
    return replace(row, sign=sign, family=_names(quantity.names, ", ", setting))


def _with_group(row: Row, names: Sequence[str], setting: Setting) -> Row:
    group = _names(names, " + ", setting)
    if setting.is_numbered:
        if found := re.fullmatch(r'"(\d+) to (\d+)"', group):
            return replace(row, group=RANGE, low=found[1], high=found[2])
        if found := re.fullmatch(r'"multiples of (\d+)"', group):
            return replace(row, group=MULTIPLES, low=found[1])
    return replace(row, group=group)


def _names(names: Iterable[str], between: str, setting: Setting) -> str:
    return between.join(quoted(setting.as_in_the_menu(name)) for name in names)


def _place(quantity: Quantity, setting: Setting) -> str:
    spellings = {key_of(name): name for name in setting.part_names}
    return " + ".join(quoted(spellings.get(key_of(name), name)) for name in quantity.parts)


def _typed(name: str, setting: Setting) -> str:
    """For a box that the visitor reads, where a standard group has its name in the page's language."""
    group = setting.deck.find(name)
    if group and group.is_tag and group.name == name:
        return typed_name(group, setting.deck)
    return quoted(setting.spelled(name))
