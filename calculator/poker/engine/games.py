"""The games with a board. They differ in how many hole cards a player gets, and how many of those must play.

In hold'em any five of the seven cards may play. In Omaha it is always two of the four with three of the board:

>>> from calculator.core.cards import read_cards
>>> board = read_cards("2h 7h 9h Jh Kc")
>>> len(Game.HOLDEM.fives(read_cards("Ah As"), board)), len(Game.OMAHA.fives(read_cards("Ah As 3c 4d"), board))
(21, 60)
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations

from calculator.core.cards import Card
from calculator.poker.engine.rules import HAND_SIZE


class Game(StrEnum):
    HOLDEM = "holdem"
    OMAHA = "omaha"

    @property
    def hole_cards(self) -> int:
        return 4 if self is Game.OMAHA else 2

    @property
    def must_play(self) -> int | None:
        """Exactly this many hole cards are in the final hand. None where the player may use any number."""
        return 2 if self is Game.OMAHA else None

    def fives(self, hole: Sequence[Card], board: Sequence[Card]) -> list[tuple[Card, ...]]:
        """Every five cards that the player may show."""
        if self.must_play is None:
            return list(combinations([*hole, *board], HAND_SIZE))
        from_board = list(combinations(board, HAND_SIZE - self.must_play))
        return [own + shared for own in combinations(hole, self.must_play) for shared in from_board]
