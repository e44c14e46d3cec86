"""A condition as rows of menus, and back: "at least | 3 | lands | by turn 3".

"and" adds a requirement, and "or" offers an alternative to the row above.

>>> text_of_rows([DeckRow("and", "between", "2", "5", "lands", "hand"), DeckRow("or", ">=", "1", "1", "ramp", "")])
'(lands in hand >= 2 and lands in hand <= 5) or ramp >= 1'
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.http import QueryDict

from calculator.deals.engine.conditions import All, AnyOf, Comparison, Condition, Drawn, union_text, without_not
from calculator.deals.engine.decks import Deck, key_of

AND, OR, BETWEEN = "and", "or", "between"
SIGNS = (">=", "=", "<=")


class DeckRow(NamedTuple):
    """Each field is sent as a parameter, such as `when-sign`."""

    join: str = AND
    sign: str = ">="
    number: str = "1"
    most: str = "5"  # the upper end of "between"
    group: str = ""  # as a condition writes it; the row counts for nothing without one
    part: str = ""


class Between(NamedTuple):
    quantity: Drawn
    least: int
    most: int


def row_parameters(name: str) -> list[str]:
    return [f"{name}-{field}" for field in ("shown", *DeckRow._fields)]


def rows_sent(query: QueryDict, name: str) -> list[DeckRow] | None:
    """The rows come beside the text, and count unless it was the text that was changed."""
    if query.get(f"{name}-shown") != query.get(name, ""):
        return None
    columns = [query.getlist(f"{name}-{field}") for field in DeckRow._fields]
    return [row for row in map(DeckRow._make, zip(*columns, strict=False)) if row.group]


def text_of_rows(rows: Iterable[DeckRow]) -> str:
    requirements: list[list[str]] = []
    for row in rows:
        if row.join != OR or not requirements:
            requirements.append([])
        counted = f"{row.group} in {row.part}" if row.part else row.group
        if row.sign == BETWEEN:
            least, most = sorted((row.number, row.most), key=lambda digits: (len(digits), digits))
            requirements[-1].append(f"({counted} >= {least} and {counted} <= {most})")
        else:
            requirements[-1].append(f"{counted} {row.sign} {row.number}")
    texts = [" or ".join(choices) for choices in requirements]
    return texts[0] if len(texts) == 1 else " and ".join(f"({text})" for text in texts)


def _with_ranges(requirements: Sequence[Condition]) -> list[Condition | Between]:
    """Of conditions that must all hold: "at least 2" straight before "at most 5" of the same cards becomes one."""
    found: list[Condition | Between] = []
    for requirement in requirements:
        if found and (between := _between(found[-1], requirement)):
            found[-1] = between
        else:
            found.append(requirement)
    return found


def _between(low: Condition | Between, high: Condition) -> Between | None:
    match low, high:
        case Comparison(Drawn() as drawn, ">=", int(least)), Comparison(same, "<=", int(most)):
            return Between(drawn, least, most) if same == drawn and least <= most else None
    return None


def rows_of(condition: Condition, deck: Deck) -> list[DeckRow] | None:
    """None where only text can say it."""
    condition = without_not(condition)
    rows = []
    for requirement in _with_ranges(condition.parts if isinstance(condition, All) else [condition]):
        choices = requirement.parts if isinstance(requirement, AnyOf) else [requirement]
        for place, choice in enumerate(choices):
            row = _row(choice, deck)
            if row is None:
                return None
            rows.append(row._replace(join=OR if place else AND))
    return rows


def _row(choice: Condition | Between, deck: Deck) -> DeckRow | None:
    if isinstance(choice, All) and len(ranges := _with_ranges(choice.parts)) == 1:
        choice = ranges[0]
    match choice:
        case Between(drawn, least, most):
            row = DeckRow(sign=BETWEEN, number=str(least), most=str(most))
        case Comparison(Drawn() as drawn, sign, int(number)) if sign in SIGNS and number >= 0:
            row = DeckRow(sign=sign, number=str(number))
        case _:
            return None
    # The menu has each of the deck's own names in the list's spelling.
    names = [group.name if (group := deck.groups.get(key_of(name))) else name for name in drawn.names]
    return row._replace(group=union_text(tuple(names)), part=" + ".join(drawn.parts))
