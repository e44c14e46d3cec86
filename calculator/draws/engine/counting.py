"""Three ways to count a draw with one kind of target, each split by the number of targets drawn. Each count
follows from the one before by a small ratio, so only the first needs a binomial coefficient.

The hands of two cards with 0, 1 and 2 aces:

>>> list(Hands(deck=52, targets=4, draws=2).counts())
[(0, 1128), (1, 192), (2, 6)]
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from math import lgamma, log, log10

from calculator.core.formula import Choose, Formula, Number, Product


@dataclass(frozen=True)
class Counting(ABC):
    deck: int
    targets: int
    draws: int

    @property
    def others(self) -> int:
        return self.deck - self.targets

    @property
    def possible(self) -> range:
        """The numbers of targets that can be drawn."""
        return range(max(0, self.draws - self.others), min(self.draws, self.targets) + 1)

    @property
    @abstractmethod
    def total(self) -> Formula:
        """All the equally likely outcomes."""

    @property
    @abstractmethod
    def log10_total(self) -> float:
        """The size of `total` without computing it. Good to 0.1 on the largest deck."""

    @abstractmethod
    def ways(self, hits: int) -> Product:
        """The outcomes with exactly `hits` targets."""

    def growth(self, hits: int) -> tuple[int, int]:
        """ways(hits + 1) / ways(hits), as a numerator and a denominator."""
        return (
            (self.targets - hits) * (self.draws - hits),
            (hits + 1) * (self.others - self.draws + hits + 1),
        )

    def counts(self) -> Iterator[tuple[int, int]]:
        """Each possible number of targets, from the fewest, with its number of outcomes."""
        possible = self.possible
        count = self.ways(possible[0]).count
        for hits in possible[:-1]:
            yield hits, count
            up, down = self.growth(hits)
            count = count * up // down
        yield possible[-1], count

    def total_is_longer_than(self, digits: int) -> bool:
        if abs(self.log10_total - digits) > 0.5:
            return self.log10_total > digits
        too_long: int = 10**digits
        return self.total.count >= too_long


def log10_choose(n: int, k: int) -> float:
    return (lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)) / log(10)


class Hands(Counting):
    """An outcome is the set of cards drawn."""

    @property
    def total(self) -> Formula:
        return Choose(self.deck, self.draws)

    @property
    def log10_total(self) -> float:
        return log10_choose(self.deck, self.draws)

    def ways(self, hits: int) -> Product:
        return Choose(self.targets, hits) * Choose(self.others, self.draws - hits)


class Places(Counting):
    """An outcome is the set of places that the targets have in the shuffled deck.

    The chances are those of `Hands`, in far smaller numbers when there are few targets and many draws.
    """

    @property
    def total(self) -> Formula:
        return Choose(self.deck, self.targets)

    @property
    def log10_total(self) -> float:
        return log10_choose(self.deck, self.targets)

    def ways(self, hits: int) -> Product:
        return Choose(self.draws, hits) * Choose(self.deck - self.draws, self.targets - hits)


class Sequences(Counting):
    """An outcome is the list of cards seen, when each is put back before the next is drawn."""

    @property
    def possible(self) -> range:
        return range(0 if self.others else self.draws, (self.draws if self.targets else 0) + 1)

    @property
    def total(self) -> Formula:
        return Number(self.deck) ** self.draws

    @property
    def log10_total(self) -> float:
        return self.draws * log10(self.deck)

    def ways(self, hits: int) -> Product:
        misses = self.draws - hits
        return Choose(self.draws, hits) * Number(self.targets) ** hits * Number(self.others) ** misses

    def growth(self, hits: int) -> tuple[int, int]:
        return (self.draws - hits) * self.targets, (hits + 1) * self.others
