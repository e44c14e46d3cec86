"""Headings in a deck list. Some start a zone, such as the sideboard, and the others name a group of cards.

>>> read_heading("// Card Draw (10)")
Heading(name='Card Draw', key='card draw', number=10)
"""

import re
from typing import NamedTuple

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.model import Zone

LONGEST_HEADING = 60

ZONE_WORDS = {
    Zone.MAIN: "deck|main|maindeck|main deck|mainboard|main board|decklist|deck list|dek|dek utama|mazo|mazzo",
    Zone.COMMANDER: "commander|commanders|comandante|commandant|kommandeur",
    Zone.COMPANION: "companion|companions",
    Zone.SIDEBOARD: "sideboard|side board|side|side deck|sidedeck|sb|dek samping|banquillo|reserve|reserva",
    Zone.MAYBEBOARD: "maybeboard|maybe board|maybe|considering",
    Zone.EXTRA: "extra|extra deck|extradeck|tokens|attractions|stickers|egg deck|digi-egg|digi-eggs|digi-egg deck",
    Zone.IN_PLAY: "in play|leader|leaders",
}
ZONES = {word: zone for zone, words in ZONE_WORDS.items() for word in words.split("|")}
ZONE_AT_THE_START = re.compile(r"[\W_]*(side ?board|side deck|maybe ?board|extra deck)\b")

POKEMON_KINDS = re.compile("pokemon|trainers?|energy")
KINDS = re.compile(
    f"{POKEMON_KINDS.pattern}|(creature|land|instant|spell|artifact|enchantment|planeswalker|battle|monster|trap)s?"
    r"|sorcery|sorceries|other spells|instants and sorc\.?"
)
# What players call the parts of a deck. Such a word alone on a line is a heading, and not a card without its count.
ROLES = re.compile(
    r"ramp|(card )?draw|removal|interaction|protection|recursion"
    r"|(board wipe|tutor|starter|extender|hand trap|brick|supporter|item|tool|stadium|event|character)s"
)
# Lines about the list, which neither hold cards nor divide them.
TOTALS = re.compile("about|total|cards|total cards|cards total")

HEADING = re.compile(
    r"[\W_]*(?P<name>[^\W\d_][^\d:(\[]*?)(?: cards)?[\W_]*(?:(?P<number>\d+)(?: cards)?[\W_]*)?", re.IGNORECASE
)
ZONE_AFTER_COUNT = re.compile(
    r"(?P<number>\d+) (?P<name>sideboard|maybeboard|side deck|extra deck)(?: cards)?", re.IGNORECASE
)


class Heading(NamedTuple):
    name: str
    key: str
    number: int  # the cards that it says are under it, or 0


def read_heading(text: str) -> Heading | None:
    """For any line shaped like "Sideboard (15)" or "//Lands", whether or not it turns out to be a heading."""
    if len(text) > LONGEST_HEADING:
        return None
    text = text.replace("\t", " ")
    found = ZONE_AFTER_COUNT.fullmatch(text) or HEADING.fullmatch(text)
    if not found:
        return None
    return Heading(found["name"], key_of(found["name"]), int(found["number"] or 0))


def zone_at_the_start(text: str) -> Zone | None:
    """For a heading with more after it, such as "// Sideboard for Friday"."""
    found = ZONE_AT_THE_START.match(key_of(text))
    return ZONES[found[1]] if found else None
