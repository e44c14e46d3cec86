"""Working backwards: the fewest targets, or draws, that reach a chance.

Targets and draws can be swapped without changing any chance, so one search serves both.

>>> Search(deck=52, given=4, k=1, goal=Fraction(70, 100)).fewest()
14
"""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.draws.engine.drawing import Draw

# A search counts dozens of draws, so each has a tighter limit than the calculator's one.
MAX_SEARCH_DIGITS = 2_000


@dataclass(frozen=True)
class Search:
    deck: int
    given: int  # whichever of targets and draws is not sought
    k: int
    goal: Fraction

    def chance(self, sought: int) -> Chance:
        return Draw(self.deck, self.given, sought).fewer_than(self.k).opposite

    def reaches(self, sought: int) -> bool:
        return self.chance(sought) >= Chance.of(self.goal)

    def fewest(self) -> int | None:
        if self.goal == 0 or self.k == 0:
            return 0
        if self.k > self.given:
            return None
        certain = self.deck - self.given + self.k
        if self.goal == 1:
            self._check_counts(certain, certain)
            return certain
        # Doubling keeps the counts short where the answer is small.
        short, enough = self.k - 1, self.k
        while True:
            self._check_counts(short, enough)
            if self.reaches(enough):
                return short + 1 + bisect_left(range(short + 1, enough), True, key=self.reaches)
            short, enough = enough, min(2 * enough, certain)

    def _check_counts(self, low: int, high: int) -> None:
        """The longest count in a range is the one nearest to half the deck."""
        longest = Draw(self.deck, self.given, min(max(self.deck // 2, low), high))
        if longest.counting.total_is_longer_than(MAX_SEARCH_DIGITS):
            raise TooMuchWorkError


@dataclass(frozen=True)
class Needed:
    search: Search
    finds_draws: bool
    fewest: int | None

    def draw(self, sought: int) -> Draw:
        deck, given = self.search.deck, self.search.given
        return Draw(deck, given, sought) if self.finds_draws else Draw(deck, sought, given)

    def nearby(self, reach: int) -> dict[int, Chance]:
        """The chances on both sides of the answer."""
        if self.fewest is None:
            return {}
        numbers = range(max(0, self.fewest - reach), min(self.search.deck, self.fewest + reach) + 1)
        return {number: self.search.chance(number) for number in numbers}
