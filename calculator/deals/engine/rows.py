"""A condition as the rows of the question builder, and back.

"or" offers an alternative to the row above, "and" adds a requirement, and "else" starts a whole new way to win.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from calculator.deals.engine.conditions import All, AnyOf, Comparison, Condition, union_text, without_not


class Join(StrEnum):
    AND = "and"
    OR = "or"
    ELSE = "else"


class Row(NamedTuple):
    join: str
    group: str  # as a condition writes it
    sign: str
    number: str


def rows_of(condition: Condition, rename: Callable[[str], str] = str) -> list[Row] | None:
    """None where it nests too deeply for rows. `rename` gives the spelling of each name."""
    rows = []
    ways = _parts(without_not(condition), AnyOf)
    between_ways = Join.OR if all(isinstance(way, Comparison) for way in ways) else Join.ELSE
    for way in ways:
        for need, requirement in enumerate(_parts(way, All)):
            for choice, count in enumerate(_parts(requirement, AnyOf)):
                if not isinstance(count, Comparison) or count.number < 0:
                    return None
                join = Join.OR if choice else Join.AND if need else between_ways
                rows.append(Row(join, union_text(tuple(map(rename, count.names))), count.sign, str(count.number)))
    return rows


def text_of_rows(rows: Iterable[Row]) -> str:
    """
    >>> text_of_rows([Row("and", "a", ">=", "2"), Row("and", "b", "=", "1"), Row("or", "c", "<=", "0")])
    'a >= 2 and (b = 1 or c <= 0)'
    """
    ways: list[list[list[str]]] = []
    for join, group, sign, number in (row for row in rows if row.group):
        if join == Join.ELSE or not ways:
            ways.append([])
        if join != Join.OR or not ways[-1]:
            ways[-1].append([])
        ways[-1][-1].append(f"{group} {sign} {number.strip() or 1}")

    def requirement(choices: list[str], alone: bool) -> str:
        return " or ".join(choices) if alone or len(choices) == 1 else f"({' or '.join(choices)})"

    return " or ".join(" and ".join(requirement(choices, len(way) == 1) for choices in way) for way in ways)


def _parts(condition: Condition, kind: type[All] | type[AnyOf]) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, kind) else (condition,)
