"""Tables with a row of column names, from Magic Online, Scryfall, Moxfield, Archidekt, Deckbox or a spreadsheet.

Card Name,Quantity,Set,Sideboarded
"Ghalta, Primal Hunger",3,RIX,No
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.headings import ZONES
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, clean_tags, read_card, read_name, split_tags, zone_named_in
from calculator.deals.engine.lists.model import ListFault, ListLine, PassedOver, Reading, UnreadableListError, Zone
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line, one_line

DELIMITERS = "\t;,|"
MOST_TITLE_LINES = 10

COUNT_COLUMNS = ("count", "qty", "quantity", "amount", "copies", "quantityx", "jumlah")
NAME_COLUMNS = ("name", "card name", "cardname", "card", "nama", "nama kartu", "kartu")
ZONE_COLUMNS = ("board", "section", "zone")
CATEGORY_COLUMNS = ("category", "categories", "secondary categories", "tags", "group", "groups", "kelompok")
TYPE_COLUMNS = ("type", "types", "type line", "card type")
# Columns that say yes for a card of that zone.
FLAG_COLUMNS = {
    "sideboarded": Zone.SIDEBOARD,
    "sideboard": Zone.SIDEBOARD,
    "is sideboard": Zone.SIDEBOARD,
    "maybeboard": Zone.MAYBEBOARD,
    "commander": Zone.COMMANDER,
    "is commander": Zone.COMMANDER,
}
YES = ("yes", "y", "true", "1", "x", "ya")
OWN_ZONES = {"outside": Zone.SIDEBOARD, "scratchpad": Zone.MAYBEBOARD, "acquire": Zone.MAYBEBOARD}

# A spreadsheet may write 4 as 4.0, or as '4 to keep it text.
COUNT = re.compile(r"['+x×]?(\d{1,3})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
CARD_TYPES = re.compile(r"\b(creature|land|instant|sorcery|artifact|enchantment|planeswalker|battle)\b")
PLURALS = {"sorcery": "sorceries"}


@dataclass(frozen=True)
class CardTable:
    columns: list[str]
    delimiter: str

    def read_row(self, text: str) -> CardLine | None:
        cells = _cells(text, self.delimiter)
        cells[-1], tags = split_tags(cells[-1])
        row = dict(zip(self.columns, map(one_line, cells), strict=False))
        count = COUNT.fullmatch(_first(row, COUNT_COLUMNS))
        name = " #".join([_first(row, NAME_COLUMNS), *tags])
        card = read_name(int(count[1]), name) if count else None
        if card is None:
            return None
        categories = _categories(row)
        zone = _zone(row) or zone_named_in(categories) or card.zone
        return CardLine(card.cards, zone, clean_tags([*categories, *_types(row)]))


def read(lines: list[Line]) -> Reading | None:
    for place, line in enumerate(lines[:MOST_TITLE_LINES]):
        if table := _table_under(line.raw):
            titles = [ListLine(title.number, title.text, PassedOver.REMARK) for title in lines[: place + 1]]
            return Reading(titles + _read_rows(list(_rows(lines[place + 1 :], table)), table))
    first_row = set(map(key_of, re.split(f"[{DELIMITERS}]", lines[0].text)))
    if len(first_row) > 2 and first_row & set(NAME_COLUMNS) and not read_card(lines[0].text):
        raise UnreadableListError(ListFault.NO_COUNTS)
    return None


def _read_rows(rows: list[Line], table: CardTable) -> list[ListLine]:
    # Each row is read untrimmed, because an empty first cell is a cell.
    cards = {row.text: table.read_row(row.raw) for row in rows}
    return read_layout(rows, Dialect(cards.get, cards_first=True)).lines


def _table_under(heading: str) -> CardTable | None:
    for delimiter in DELIMITERS:
        if delimiter in heading and not heading.startswith("//"):
            columns = [key_of(one_line(cell).replace("_", " ")) for cell in _cells(heading, delimiter)]
            if set(columns) & set(COUNT_COLUMNS) and set(columns) & set(NAME_COLUMNS):
                return CardTable(columns, delimiter)
    return None


def _cells(row: str, delimiter: str) -> list[str]:
    return next(csv.reader([row], delimiter=delimiter, skipinitialspace=True)) or [""]


def _rows(lines: list[Line], table: CardTable) -> Iterator[Line]:
    """A quoted cell may run over several lines, and a long table may repeat its column names."""
    reader = csv.reader((line.raw for line in lines), delimiter=table.delimiter, skipinitialspace=True)
    start = 0
    for _cells_of_the_row in reader:
        row = lines[start]._replace(raw=" ".join(line.raw for line in lines[start : reader.line_num]))
        start = reader.line_num
        if _table_under(row.raw) != table:
            yield row


def _first(row: dict[str, str], columns: tuple[str, ...]) -> str:
    return next((row[column] for column in columns if column in row), "")


def _zone(row: dict[str, str]) -> Zone | None:
    for column, zone in FLAG_COLUMNS.items():
        if row.get(column, "").lower() in YES:
            return zone
    word = key_of(_first(row, ZONE_COLUMNS))
    return OWN_ZONES.get(word) or ZONES.get(word)


def _categories(row: dict[str, str]) -> list[str]:
    categories = []
    for column in CATEGORY_COLUMNS:
        categories += re.split("[,;]", row.get(column, ""))
    section = _first(row, ZONE_COLUMNS)
    if key_of(section) not in ZONES | OWN_ZONES:
        categories.append(section)
    return [category.strip() for category in categories]


def _types(row: dict[str, str]) -> list[str]:
    """The front face of "Artifact Creature — Golem // Land" is among the artifacts and the creatures."""
    front = re.split("—| - |//", _first(row, TYPE_COLUMNS))[0]
    return [PLURALS.get(word, f"{word}s") for word in CARD_TYPES.findall(front.lower())]
