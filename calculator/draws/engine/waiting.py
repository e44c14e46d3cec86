"""When the first target card comes.

>>> wait = Wait(deck=52, targets=4, at=2)
>>> wait.positions(range(2, 3))[0].exactly.fraction, wait.mean.value
(Fraction(16, 221), Fraction(53, 5))
"""

from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number
from calculator.draws.engine.drawing import Draw


@dataclass(frozen=True)
class Position:
    number: int
    exactly: Chance
    by: Chance


@dataclass(frozen=True)
class Wait:
    deck: int
    targets: int
    at: int

    @property
    def too_big(self) -> bool:
        return Draw(self.deck, self.targets, self.at).too_big

    @property
    def latest(self) -> int:
        """The position of the first target when every other card comes before it."""
        return self.deck - self.targets + 1

    @property
    def mean(self) -> Formula:
        """The targets cut the deck into gaps that are equally long on average. It needs at least one target."""
        return (Number(self.deck) + 1) / (Number(self.targets) + 1)

    def positions(self, numbers: range) -> list[Position]:
        none_before = Draw(self.deck, self.targets, numbers.start - 1).fewer_than(1)
        missed, total = none_before.favourable, none_before.total
        positions = []
        for number in numbers:
            left = self.deck - number + 1
            hit, missed, total = missed * self.targets, missed * max(0, left - self.targets), total * left
            positions.append(Position(number, Chance(hit, total), Chance(total - missed, total)))
        return positions
