"""Working backwards: the fewest targets, or draws, that reach a chance. One more of either never lowers the chance,
so the search doubles its guess until that is enough, and then halves the gap to the last guess that was not.

For a 70% chance of an ace it tries 1, 2, 4, 8 and 16 cards, and then settles between 8 and 16:

>>> Search(deck=52, given=4, k=1, goal=Fraction(70, 100), finds_draws=True).fewest()
14
"""

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.draws.engine.drawing import MAX_DIGITS, Draw

# A search counts dozens of draws, so each has a tighter limit than the calculator's one.
MAX_SEARCH_DIGITS = 2_000
# With replacement, a count for so few targets is quick at any length that the calculator takes.
FEW_TARGETS = 20


@dataclass(frozen=True)
class Search:
    deck: int
    given: int  # whichever of targets and draws is not sought
    k: int
    goal: Fraction
    finds_draws: bool = False
    replace: bool = False

    def draw(self, sought: int) -> Draw:
        targets, draws = (self.given, sought) if self.finds_draws else (sought, self.given)
        return Draw(self.deck, targets, draws, self.replace)

    def chance(self, sought: int) -> Chance:
        return self.draw(sought).fewer_than(self.k).opposite

    def reaches(self, sought: int) -> bool:
        return self.chance(sought) >= Chance.of(self.goal)

    @property
    def digit_limit(self) -> int:
        return MAX_DIGITS if self.replace and self.k <= FEW_TARGETS else MAX_SEARCH_DIGITS

    @property
    def has_no_end(self) -> bool:
        """Cards that are put back can be drawn any number of times."""
        return self.finds_draws and self.replace

    @property
    def certain(self) -> int | None:
        """The fewest that cannot fail, if any number does."""
        if self.has_no_end:
            return self.k if self.given == self.deck else None
        if self.k > self.given:
            return None
        return self.deck if self.replace else self.deck - self.given + self.k

    def fewest(self) -> int | None:
        """None where no number reaches the goal. Raises TooMuchWorkError before a count that is past the limit."""
        if self.goal == 0 or self.k == 0:
            self._check_counts(0, 0)
            return 0
        if (certain := self.certain) is not None and self.goal == 1:
            self._check_counts(certain, certain)
            return certain
        most = certain
        if self.has_no_end and self.given and self.goal < 1:
            most = certain or self.draw(0).most_draws(self.digit_limit)
        return None if most is None else self._search(most)

    def _search(self, most: int) -> int:
        # Doubling keeps the counts short where the answer is small.
        enough = 1 if self.replace and not self.finds_draws else self.k
        short = enough - 1
        while short < most:
            self._check_counts(short, enough)
            if self.reaches(enough):
                return short + 1 + bisect_left(range(short + 1, enough), True, key=self.reaches)
            short, enough = enough, min(2 * enough, most)
        raise TooMuchWorkError

    def around(self, number: int, reach: int) -> dict[int, Chance]:
        """The chances on both sides of a number."""
        last = number + reach if self.has_no_end else min(self.deck, number + reach)
        return {sought: self.chance(sought) for sought in range(max(0, number - reach), last + 1)}

    def _check_counts(self, low: int, high: int) -> None:
        """Without replacement, the longest count in a range is the one nearest to half the deck."""
        longest = high if self.replace else min(max(self.deck // 2, low), high)
        if self.draw(longest).counting.total_is_longer_than(self.digit_limit):
            raise TooMuchWorkError
