"""What the ranking table and the page of each hand share."""

from django.utils.translation import gettext_noop

from calculator.core.formula import exact_text
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.table import HandRow, LeadRow
from calculator.web import data
from calculator.web.forms import Query
from calculator.web.links import address, path_of
from calculator.web.registry import Example

PRESETS = [
    Example(gettext_noop("52 cards"), ""),
    Example(gettext_noop("32 cards"), "ranks=8"),
    Example(gettext_noop("Short deck"), "ranks=9&ranking=short-deck"),
    Example(gettext_noop("Hold’em"), "dealt=7"),
    Example(gettext_noop("Deuces wild"), "wild=2"),
    Example(gettext_noop("One joker"), "jokers=1"),
    Example(gettext_noop("Two jokers"), "jokers=2"),
    Example(gettext_noop("One-eyed jacks"), "wild=Js,Jh"),
]

ROW_HEADINGS = [
    "count",
    *data.chance_headings("probability"),
    "at_least_count",
    *data.chance_headings("at_least"),
]


def hand_address(hand: Hand, query: Query, **changes: str) -> str:
    return address(f"{path_of('hands')}{hand}/", query, **changes)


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
    chances = (row.chance, row.at_least)
    return [cell for chance in chances for cell in (exact_text(chance.favourable), *data.chance_cells(chance))]
