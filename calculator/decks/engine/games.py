"""How each game deals its cards, and which game a list is for.

One card is drawn each turn, but in most games whoever goes first draws nothing on turn 1.

>>> Drawing.of(Game.MAGIC, going_first=True).seen_by(3), Drawing.of(Game.COMMANDER, going_first=True).seen_by(3)
(9, 10)
"""

from dataclasses import dataclass
from enum import StrEnum

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.groups import LAND_KEYS
from calculator.deals.engine.lists.model import DeckList, Origin, Zone

MAX_HAND = 30
USUAL_HAND = 7
PRIZES = 6


class Game(StrEnum):
    MAGIC = "magic"
    COMMANDER = "commander"
    YUGIOH = "yugioh"
    POKEMON = "pokemon"
    OTHER = "other"


HANDS = {Game.MAGIC: 7, Game.COMMANDER: 7, Game.YUGIOH: 5, Game.POKEMON: 7}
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
    Game.MAGIC: (60, 40, 80),
    Game.COMMANDER: (99, 98),
    Game.YUGIOH: tuple(range(40, 61)),
    Game.POKEMON: (60,),
}
COMMANDER_SIZES = range(90, 111)
YUGIOH_GROUPS = frozenset({"monster", "monsters", "trap", "traps", "hand traps", "starter", "starters"})
MOST_YUGIOH_COPIES = 3


@dataclass(frozen=True)
class Drawing:
    game: Game
    hand: int
    going_first: bool

    @classmethod
    def of(cls, game: Game, going_first: bool, hand: int | None = None) -> "Drawing":
        return cls(game, HANDS.get(game) or hand or USUAL_HAND, going_first)

    @property
    def prizes(self) -> int:
        return PRIZES if self.game is Game.POKEMON else 0

    @property
    def redraws_until_kept(self) -> bool:
        return self.game is Game.POKEMON

    @property
    def order_matters(self) -> bool:
        return self.game not in (Game.COMMANDER, Game.POKEMON)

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


def evident_game(deck: DeckList, size: int) -> Game | None:
    """The game that the list's format, zones, groups or names give away."""
    names = {key_of(entry.name) for entry in deck.entries}
    groups = {key_of(tag) for entry in deck.entries for tag in entry.tags} | names
    zones = {line.place for line in deck.left_out}

    if deck.origin in OTHER_HANDS:
        return Game.OTHER
    if deck.origin is Origin.POKEMON:
        return Game.POKEMON
    if deck.origin is Origin.YUGIOH:
        return Game.YUGIOH
    if Zone.COMMANDER in zones:
        return Game.COMMANDER
    if deck.origin is Origin.MAGIC or groups & LAND_KEYS:
        return Game.COMMANDER if size in COMMANDER_SIZES else Game.MAGIC
    if "basic" in groups or any(name.endswith(" energy") for name in names):
        return Game.POKEMON
    if Zone.EXTRA in zones or groups & YUGIOH_GROUPS:
        return Game.YUGIOH
    return None


def guessed_game(deck: DeckList | None, size: int) -> Game:
    if deck is None:
        return Game.OTHER
    if game := evident_game(deck, size):
        return game
    if size in COMMANDER_SIZES:
        return Game.COMMANDER
    if size in USUAL_SIZES[Game.YUGIOH] and all(entry.copies <= MOST_YUGIOH_COPIES for entry in deck.entries):
        return Game.YUGIOH
    return Game.MAGIC if size == USUAL_SIZES[Game.MAGIC][0] else Game.OTHER
