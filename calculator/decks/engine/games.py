"""How each game deals its cards, and which game a list is for.

One card is drawn each turn, but in most games whoever goes first draws nothing on turn 1.

>>> [DrawRules.of(game, going_first=True).seen_by(3) for game in (DeckGame.MAGIC, DeckGame.COMMANDER)]
[9, 10]
"""

from dataclasses import dataclass
from enum import StrEnum

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.groups import LAND_KEYS
from calculator.deals.engine.lists.model import DeckList, Origin, Zone

MAX_HAND = 30
USUAL_HAND = 7
PRIZES = 6
BASIC = "Basic"  # the group of the Pokémon that a hand must hold


class DeckGame(StrEnum):
    MAGIC = "magic"
    COMMANDER = "commander"
    YUGIOH = "yugioh"
    POKEMON = "pokemon"
    OTHER = "other"


HANDS = {DeckGame.MAGIC: 7, DeckGame.COMMANDER: 7, DeckGame.YUGIOH: 5, DeckGame.POKEMON: 7}
# Of the games that a list's format gives away, but that have no rules of their own here.
OTHER_HANDS = {
    Origin.BANDAI: 5,
    Origin.FLESH_AND_BLOOD: 4,
    Origin.HEARTHSTONE: 3,
    Origin.NETRUNNER: 5,
    Origin.STAR_WARS: 6,
}
# The cards that are shuffled, the commonest size first. A Commander deck has 98 beside two commanders.
USUAL_SIZES = {
    DeckGame.MAGIC: (60, 40, 80),
    DeckGame.COMMANDER: (99, 98),
    DeckGame.YUGIOH: tuple(range(40, 61)),
    DeckGame.POKEMON: (60,),
}
COMMANDER_SIZES = range(90, 111)
YUGIOH_GROUPS = frozenset({"monster", "monsters", "trap", "traps", "hand traps", "starter", "starters"})
MOST_YUGIOH_COPIES = 3


@dataclass(frozen=True)
class DrawRules:
    game: DeckGame
    hand: int
    going_first: bool

    @classmethod
    def of(cls, game: DeckGame, going_first: bool, hand: int | None = None) -> "DrawRules":
        return cls(game, HANDS.get(game) or hand or USUAL_HAND, going_first)

    @property
    def prizes(self) -> int:
        return PRIZES if self.game is DeckGame.POKEMON else 0

    @property
    def redraws_until_kept(self) -> bool:
        return self.game is DeckGame.POKEMON

    @property
    def order_matters(self) -> bool:
        return self.game not in (DeckGame.COMMANDER, DeckGame.POKEMON)

    @property
    def skips_first_draw(self) -> bool:
        return self.going_first and self.order_matters

    def drawn_by(self, turn: int) -> int:
        """The cards drawn after the opening hand."""
        return max(0, turn - self.skips_first_draw)

    def seen_by(self, turn: int) -> int:
        return self.hand + self.drawn_by(turn)

    def last_turn(self, deck_size: int) -> int:
        """The last that the deck has a card for. Below 0 if it cannot even deal the opening."""
        left = deck_size - self.hand - self.prizes
        return left + self.skips_first_draw if left >= 0 else -1


def evident_game(deck: DeckList, size: int) -> DeckGame | None:
    """The game that the list's format, zones, groups or names give away."""
    names = {key_of(entry.name) for entry in deck.entries}
    groups = {key_of(tag) for entry in deck.entries for tag in entry.tags} | names
    zones = {line.place for line in deck.left_out}

    if deck.origin in OTHER_HANDS:
        return DeckGame.OTHER
    if deck.origin is Origin.POKEMON:
        return DeckGame.POKEMON
    if deck.origin is Origin.YUGIOH:
        return DeckGame.YUGIOH
    if Zone.COMMANDER in zones:
        return DeckGame.COMMANDER
    if deck.origin is Origin.MAGIC or groups & LAND_KEYS:
        return DeckGame.COMMANDER if size in COMMANDER_SIZES else DeckGame.MAGIC
    if "basic" in groups or any(name.endswith(" energy") for name in names):
        return DeckGame.POKEMON
    if Zone.EXTRA in zones or groups & YUGIOH_GROUPS:
        return DeckGame.YUGIOH
    return None


def guessed_game(deck: DeckList | None, size: int) -> DeckGame:
    if deck is None:
        return DeckGame.OTHER
    if game := evident_game(deck, size):
        return game
    if size in COMMANDER_SIZES:
        return DeckGame.COMMANDER
    if size in USUAL_SIZES[DeckGame.YUGIOH] and all(entry.copies <= MOST_YUGIOH_COPIES for entry in deck.entries):
        return DeckGame.YUGIOH
    return DeckGame.MAGIC if size == USUAL_SIZES[DeckGame.MAGIC][0] else DeckGame.OTHER
