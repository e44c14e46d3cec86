"""Deck lists exported as tables, with a row of column names on top."""

import csv
from collections.abc import Callable

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.lines import TAG, ZONES, ZONES_ON_A_LINE

COUNT_COLUMNS = ("count", "qty", "quantity", "amount", "copies")
NAME_COLUMNS = ("name", "card", "card name")
ZONE_COLUMNS = ("board", "section", "zone")


def row_reader(heading: str) -> Callable[[str], str] | None:
    """If the line names a table's columns, a function that rewrites each row as an ordinary line of a list."""
    for delimiter in "\t;,":
        names = [key_of(cell) for cell in next(csv.reader([heading], delimiter=delimiter))]
        if set(names) & set(COUNT_COLUMNS) and set(names) & set(NAME_COLUMNS):
            return lambda row: _as_line(row, names, delimiter)
    return None


def _as_line(row: str, names: list[str], delimiter: str) -> str:
    cells, *tags = TAG.split(row)
    by_name = dict(zip(names, next(csv.reader([cells], delimiter=delimiter), []), strict=False))
    count, name, zone = (
        next((by_name[column].strip() for column in columns if column in by_name), "")
        for columns in (COUNT_COLUMNS, NAME_COLUMNS, ZONE_COLUMNS)
    )
    place = "".join(f" [{word}]" for word, named in ZONES_ON_A_LINE.items() if named is ZONES.get(key_of(zone)))
    return " #".join([f"{count} {name}{place}", *tags])
