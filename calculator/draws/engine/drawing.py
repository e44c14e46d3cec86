"""The chance of drawing so many target cards: the hypergeometric and binomial distributions. The outcomes are counted
for 0 targets, then 1, and so on, and the running total gives both the answer and the table around it.

Of the 2,598,960 poker hands, 1,712,304 have no ace. The rest have at least one:

>>> solve(Draw(deck=52, targets=4, draws=5), Wanted(Mode.AT_LEAST, 1)).chance.fraction
Fraction(18472, 54145)
"""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from math import isqrt
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number
from calculator.draws.engine.counting import Counting, Hands, Places, Sequences

MAX_CARDS = 10**12
MAX_DIGITS = 20_000
MAX_ROWS = 101

# Hands are the easier idea, so they are counted even where places would be fewer, up to this many digits.
MOST_DIGITS_OF_HANDS = 21
# The textbook's formula also counts hands, and is kept while they are quick to count.
MOST_DIGITS_IN_THE_FORMULA = 2_000
# Past this many draws, nobody multiplies a fraction for each card.
MOST_CARD_BY_CARD = 20
ROOT_DIGITS = 30


@dataclass(frozen=True)
class Draw:
    deck: int
    targets: int
    draws: int
    replace: bool = False

    @property
    def others(self) -> int:
        return self.deck - self.targets

    @property
    def too_big(self) -> bool:
        """Whether even the shortest count of outcomes is past MAX_DIGITS."""
        return self.counting.total_is_longer_than(MAX_DIGITS)

    def most_draws(self, digits: int = MAX_DIGITS) -> int:
        """The most draws from this deck before a count of outcomes passes so many digits."""

        def too_long(draws: int) -> bool:
            return Draw(self.deck, self.targets, draws, self.replace).counting.total_is_longer_than(digits)

        # Past half the deck, the hands grow fewer again.
        most = MAX_CARDS if self.replace else self.deck // 2
        return bisect_left(range(most + 1), True, key=too_long) - 1

    @cached_property
    def counting(self) -> Counting:
        return self._counting(MOST_DIGITS_OF_HANDS)

    @cached_property
    def textbook_counting(self) -> Counting:
        return self._counting(MOST_DIGITS_IN_THE_FORMULA)

    def _counting(self, digits_of_hands: int) -> Counting:
        sizes = self.deck, self.targets, self.draws
        if self.replace:
            return Sequences(*sizes)
        fewer_places = min(self.targets, self.others) < min(self.draws, self.deck - self.draws)
        if fewer_places and Hands(*sizes).total_is_longer_than(digits_of_hands):
            return Places(*sizes)
        return Hands(*sizes)

    def chance_of(self, hits: int) -> Formula:
        """P(X = hits), by the binomial or the hypergeometric formula."""
        if self.replace:
            share = Fraction(self.targets, self.deck)
            return Choose(self.draws, hits) * Number(share) ** hits * Number(1 - share) ** (self.draws - hits)
        counting = self.textbook_counting
        return counting.ways(hits) / counting.total

    def fewer_than(self, k: int) -> Chance:
        counting = self.counting
        counts = takewhile(lambda case: case[0] < k, counting.counts())
        return Chance(sum(count for _hits, count in counts), counting.total.count)

    @cached_property
    def mean(self) -> Formula:
        return Number(self.draws) * (Number(self.targets) / self.deck)

    @cached_property
    def variance(self) -> Formula:
        independent = self.mean * (Number(self.others) / self.deck)
        if self.replace or self.deck == 1:
            return independent
        return independent * (Number(self.deck - self.draws) / (self.deck - 1))

    @property
    def standard_deviation(self) -> Fraction:
        """Exact where the variance is the square of a fraction, and otherwise good to ROOT_DIGITS digits."""
        top, bottom = self.variance.value.as_integer_ratio()
        scale = 10**ROOT_DIGITS
        return Fraction(isqrt(top * bottom * scale**2), bottom * scale)


class Mode(StrEnum):
    AT_LEAST = "at-least"
    EXACTLY = "exactly"
    AT_MOST = "at-most"
    MORE_THAN = "more-than"
    FEWER_THAN = "fewer-than"
    BETWEEN = "between"


@dataclass(frozen=True)
class Wanted:
    mode: Mode
    k: int
    k2: int = 0

    def among(self, possible: range) -> range:
        """Those of the possible numbers of targets that are wanted."""
        start, stop = {
            Mode.AT_LEAST: (self.k, possible.stop),
            Mode.EXACTLY: (self.k, self.k + 1),
            Mode.AT_MOST: (0, self.k + 1),
            Mode.MORE_THAN: (self.k + 1, possible.stop),
            Mode.FEWER_THAN: (0, self.k),
            Mode.BETWEEN: (self.k, self.k2 + 1),
        }[self.mode]
        start = min(max(start, possible.start), possible.stop)
        return range(start, max(start, min(stop, possible.stop)))


class DistributionRow(NamedTuple):
    hits: int
    exactly: Chance
    at_least: Chance
    at_most: Chance


@dataclass(frozen=True)
class Run:
    """Consecutive numbers of targets, and the outcomes that have any of them."""

    hits: range
    outcomes: int


@dataclass(frozen=True)
class Solution:
    draw: Draw
    wanted: Wanted
    counting: Counting
    cases: range
    below: int  # outcomes with fewer targets than any of the cases
    chance: Chance
    rows: tuple[DistributionRow, ...]

    @cached_property
    def opposite_cases(self) -> list[Run]:
        """The unwanted numbers of targets, below and above the cases."""
        possible = self.counting.possible
        runs = [
            Run(range(possible.start, self.cases.start), self.below),
            Run(range(self.cases.stop, possible.stop), self.chance.opposite.favourable - self.below),
        ]
        return [run for run in runs if run.hits]


def window(possible: range, mean: Fraction | int, k: int, size: int) -> range:
    """At most `size` consecutive numbers around the mean, moved to take in `k` where both fit."""
    middle = round(mean)
    start = middle - size // 2
    if abs(k - middle) < size:
        start = min(max(start, k - size + 1), k)
    start = max(possible.start, min(start, possible.stop - size))
    return range(start, min(start + size, possible.stop))


def solve(draw: Draw, wanted: Wanted) -> Solution:
    counting = draw.counting
    possible, total = counting.possible, counting.total.count
    cases = wanted.among(possible)
    shown = window(possible, draw.mean.value, wanted.k, MAX_ROWS)
    fewer = _outcomes_with_fewer(counting, {*shown, shown.stop, cases.start, cases.stop})

    rows = []
    for hits in shown:
        exactly = Chance(fewer[hits + 1] - fewer[hits], total)
        at_least = Chance(total - fewer[hits], total)
        at_most = Chance(fewer[hits + 1], total)
        rows.append(DistributionRow(hits, exactly, at_least, at_most))
    below = fewer[cases.start]
    chance = Chance(fewer[cases.stop] - below, total)
    return Solution(draw, wanted, counting, cases, below, chance, tuple(rows))


def _outcomes_with_fewer(counting: Counting, marks: set[int]) -> dict[int, int]:
    """For each mark, the outcomes with fewer targets than that. One pass, which stops at the last mark."""
    fewer = {counting.possible.stop: counting.total.count}
    last = max(marks - fewer.keys())
    running = 0
    for hits, count in counting.counts():
        if hits in marks:
            fewer[hits] = running
        if hits == last:
            break
        running += count
    return fewer
