"""What the ranking table and the page of each hand share."""

from calculator.core.formula import exact_text
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.table import HandRow, LeadRow
from calculator.web import data

ROW_HEADINGS = [
    "count",
    *data.chance_headings("probability"),
    "at_least_count",
    *data.chance_headings("at_least"),
]


def listed_rows(table: dict[Hand, HandRow]) -> list[HandRow]:
    """The rows that a page shows. Most decks have no five of a kind, and nobody looks for it in them."""
    return [row for row in table.values() if row.hand is not Hand.FIVE_OF_A_KIND or row.chance.favourable]


def row_json(row: HandRow | LeadRow) -> data.Json:
    return {
        "count": exact_text(row.chance.favourable),
        "probability": data.probability(row.chance),
        "at_least": data.probability(row.at_least),
    }


def row_cells(row: HandRow | LeadRow) -> list[str]:
    cells = []
    for chance in (row.chance, row.at_least):
        cells += [exact_text(chance.favourable), *data.chance_cells(chance)]
    return cells
