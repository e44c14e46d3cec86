"""What the page calls the games, and what a condition may call the parts of the deal."""

import re

from django.utils.translation import gettext_lazy

from calculator.deals.engine.decks import key_of
from calculator.decks.engine.games import DeckGame
from calculator.decks.engine.goals import HAND, PRIZES, turn_part

GAME_NAMES = {
    DeckGame.MAGIC: "Magic",
    DeckGame.COMMANDER: "Commander",
    DeckGame.YUGIOH: "Yu-Gi-Oh!",
    DeckGame.POKEMON: "Pokémon",
    DeckGame.OTHER: gettext_lazy("Another game"),
}
PART_WORDS = {"hand": HAND, "opening hand": HAND, "tangan": HAND, "prizes": PRIZES, "prize": PRIZES, "hadiah": PRIZES}
TURN_WORDS = re.compile(r"(?:turn|giliran) ?(\d{1,6})")


def part_named(name: str) -> str | None:
    """
    >>> part_named("Turn 3"), part_named("tangan"), part_named("graveyard")
    ('turn3', 'hand', None)
    """
    if turn := TURN_WORDS.fullmatch(key_of(name)):
        return turn_part(int(turn[1]))
    return PART_WORDS.get(key_of(name))
