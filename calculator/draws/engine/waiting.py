"""When the first target comes. It is card number t if the t − 1 cards before it all miss and that one hits, so
each position's chance follows from the one before by a single multiplication.

The first ace is the second card with the chance 48/52 × 4/51:

>>> wait = Wait(deck=52, targets=4, at=2)
>>> wait.positions(range(2, 3))[0].exactly.fraction, wait.mean.value
(Fraction(16, 221), Fraction(53, 5))
"""

from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number
from calculator.draws.engine.drawing import Draw, window

POSITIONS_SHOWN = 50


@dataclass(frozen=True)
class Position:
    number: int
    exactly: Chance
    by: Chance  # at this position or sooner


@dataclass(frozen=True)
class Wait:
    deck: int
    targets: int
    at: int
    replace: bool = False

    @property
    def others(self) -> int:
        return self.deck - self.targets

    @property
    def latest(self) -> int | None:
        """The last position that the first target can have. None if the misses can go on for ever."""
        return None if self.replace and self.others else self.others + 1

    @property
    def mean(self) -> Formula | None:
        """The average position. None without targets."""
        if not self.targets:
            return None
        if self.replace:
            return Number(self.deck) / self.targets
        # The targets cut the deck into gaps that are equally long on average.
        return (Number(self.deck) + 1) / (Number(self.targets) + 1)

    def first(self, cards: int) -> Draw:
        """The first so many cards, as a draw."""
        return Draw(self.deck, self.targets, cards, self.replace)

    def cards_left(self, number: int) -> int:
        """Just before that card is drawn."""
        return self.deck if self.replace else self.deck - number + 1

    def positions(self, numbers: range) -> list[Position]:
        all_missed = self.first(numbers.start - 1).fewer_than(1)
        positions = []
        for number in numbers:
            left = self.cards_left(number)
            exactly = all_missed * Chance(self.targets, left)
            all_missed *= Chance(max(0, left - self.targets), left)
            positions.append(Position(number, exactly, by=all_missed.opposite))
        return positions

    def nearby(self) -> list[Position]:
        """The position asked about, and the possible ones on either side of it."""
        last = self.at + POSITIONS_SHOWN if self.latest is None else min(self.latest, self.deck)
        numbers = range(1, max(self.at, last) + 1)
        return self.positions(window(numbers, self.at, self.at, POSITIONS_SHOWN))
