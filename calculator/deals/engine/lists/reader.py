"""Reading a deck list: which cards are drawn from, and why each of the other lines is not.

Each family of format has a reader of its own, which gives None for a text that does not look like its own.
The first that takes the text reads it.

>>> read = read_list("Burn\\n4 Bolt (M10) 146\\n2 BOLT\\n\\n3 Smash")
>>> read.entries, [(line.text, str(line.place)) for line in read.left_out]
((Entry(name='Bolt', copies=6, tags=()),), [('Burn', 'remark'), ('3 Smash', 'sideboard')])
"""

from collections.abc import Callable

from calculator.deals.engine.lists.formats import (
    bag,
    bandai,
    flesh_and_blood,
    forge,
    hearthstone,
    names_only,
    netrunner,
    ordinary,
    pokemon,
    star_wars,
    tables,
    workstation,
    xml_files,
    yugioh,
)
from calculator.deals.engine.lists.groups import merged, with_implied_groups
from calculator.deals.engine.lists.model import DeckList, Reading, Zone, drawn_from
from calculator.deals.engine.lists.text import Line, lines_of

MAX_LIST_BYTES = 80_000
MAX_LINES = 500

READERS: list[Callable[[list[Line]], Reading | None]] = [
    xml_files.read,
    yugioh.read_link,
    yugioh.read_file,
    tables.read,
    bag.read,
    hearthstone.read,
    forge.read,
    workstation.read,
    star_wars.read,
    flesh_and_blood.read,
    netrunner.read,
    bandai.read,
    pokemon.read,
    names_only.read,
]


def reading_of_text(text: str) -> Reading:
    """Raises UnreadableListError for a damaged file."""
    lines = lines_of(text)
    if lines:
        for reader in READERS:
            if reading := reader(lines):
                return reading
    return ordinary.read(lines)


def deck_list_of(reading: Reading) -> DeckList:
    entries = merged(with_implied_groups(drawn_from(reading.lines)))
    left_out = tuple(line for line in reading.lines if line.place is not Zone.MAIN)
    return DeckList(entries, left_out, reading.origin)


def read_list(text: str) -> DeckList:
    return deck_list_of(reading_of_text(text))
