"""A condition as rows of menus, and back: "at least | 3 | lands | by turn 3".

"and" adds a requirement, and "or" offers an alternative to the row above.

>>> text_of_rows([DeckRow("and", "between", "2", "5", "lands", "hand"), DeckRow("or", ">=", "1", "1", "ramp", "")])
'(lands in hand >= 2 and lands in hand <= 5) or ramp >= 1'
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from django.http import QueryDict

from calculator.deals.controls.rows import MULTIPLES, RANGE, Join, Row, Sign
from calculator.deals.controls.rows_of import literal_rows_of
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import Condition
from calculator.deals.engine.decks import Deck

SIGNS = (Sign.AT_LEAST, Sign.EXACTLY, Sign.AT_MOST, Sign.BETWEEN)
USUAL_UPPER_END = "5"


class DeckRow(NamedTuple):
    """Each field is sent as a parameter, such as `when-sign`."""

    join: str = Join.AND
    sign: str = Sign.AT_LEAST
    number: str = "1"
    most: str = USUAL_UPPER_END  # of "between"
    group: str = ""  # as a condition writes it; the row counts for nothing without one
    part: str = ""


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
        if row.join != Join.OR or not requirements:
            requirements.append([])
        counted = f"{row.group} in {row.part}" if row.part else row.group
        if row.sign == Sign.BETWEEN:
            least, most = sorted((row.number, row.most), key=lambda digits: (len(digits), digits))
            requirements[-1].append(f"({counted} >= {least} and {counted} <= {most})")
        else:
            requirements[-1].append(f"{counted} {row.sign} {row.number}")
    texts = [" or ".join(choices) for choices in requirements]
    return texts[0] if len(texts) == 1 else " and ".join(f"({text})" for text in texts)


def deck_rows(condition: Condition, deck: Deck) -> list[DeckRow] | None:
    """The rows that /combo/ would show. None where they need a menu that this page lacks, so only text can say it."""
    rows = literal_rows_of(condition, Setting(deck))
    if not rows:
        return None
    rows[0] = replace(rows[0], join=Join.AND)
    if not all(map(_has_menus, rows)):
        return None
    return list(map(_deck_row, rows))


def _has_menus(row: Row) -> bool:
    return row.join != Join.ELSE and row.sign in SIGNS and row.group not in (RANGE, MULTIPLES)


def _deck_row(row: Row) -> DeckRow:
    return DeckRow(row.join, row.sign, row.number, row.upto or USUAL_UPPER_END, row.group, row.part)
