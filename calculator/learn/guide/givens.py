"""What a lesson's problem gives. Its wording, its formula and its link all read the same object, so they agree.

>>> jar = GivenBag(red=5, blue=3)
>>> jar["red"], jar.total, jar.cards, str(jar.path("red", "red"))
(5, 8, '5 {red}, 3 {blue}', '(5/8)*(4/7)')
>>> box = GivenTickets(20)
>>> box.prime.in_braces, box.even.among(box.multiples_of(3)).listed
('{2, 3, 5, 7, 11, 13, 17, 19}', '6, 12 and 18')
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from math import perm, prod
from operator import mul

from calculator.core.cards import DECK, RANK_LETTERS, TEN, USUAL_SUITS
from calculator.core.formula import Formula, Number, sum_of
from calculator.deals.engine.names import is_prime
from calculator.learn.guide.figures import fraction
from calculator.web.phrases import listed

FACE_RANKS = range(TEN + 1, max(RANK_LETTERS))


class GivenBag:
    """So many things of each kind. A template writes `jar.red` for `jar["red"]`."""

    def __init__(self, **counts: int) -> None:
        self.counts = counts

    def __getitem__(self, kind: str) -> int:
        return self.counts[kind]

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def cards(self) -> str:
        """As a question lists them, with each kind's name still to be translated."""
        return ", ".join(f"{count} {{{kind}}}" for kind, count in self.counts.items())

    def share(self, kind: str) -> Formula:
        return fraction(self[kind], self.total)

    def path(self, *kinds: str) -> Formula:
        """The chance of these kinds in this order, without replacement: one fraction for each draw."""
        branches = [fraction(left, self.total - gone) for gone, left in enumerate(self._left(kinds))]
        return reduce(mul, branches)

    def orders(self, *kinds: str) -> int:
        """The number of ways to draw these kinds in this order."""
        return prod(self._left(kinds))

    def product(self, *kinds: str) -> Formula:
        """The path multiplied out, but not reduced."""
        return fraction(self.orders(*kinds), perm(self.total, len(kinds)))

    def _left(self, kinds: tuple[str, ...]) -> list[int]:
        return [self[kind] - kinds[:gone].count(kind) for gone, kind in enumerate(kinds)]


@dataclass(frozen=True)
class NumberSet:
    members: tuple[int, ...]

    @property
    def in_braces(self) -> str:
        return "{" + ", ".join(map(str, self.members)) + "}"

    @property
    def listed(self) -> str:
        return listed([str(member) for member in self.members])

    @property
    def count(self) -> int:
        return len(self.members)

    def among(self, other: "NumberSet") -> "NumberSet":
        return NumberSet(tuple(member for member in self.members if member in other.members))


@dataclass(frozen=True)
class GivenTickets:
    """Numbered from 1."""

    total: int

    @property
    def cards(self) -> str:
        return f"1-{self.total}"

    @property
    def numbers(self) -> range:
        return range(1, self.total + 1)

    @property
    def sum(self) -> Formula:
        return sum_of(*map(Number, self.numbers))

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(self.numbers, 2))

    @property
    def even(self) -> NumberSet:
        return self.multiples_of(2)

    @property
    def odd(self) -> NumberSet:
        return self._where(lambda number: number % 2 == 1)

    @property
    def prime(self) -> NumberSet:
        return self._where(is_prime)

    def multiples_of(self, factor: int) -> NumberSet:
        return self._where(lambda number: number % factor == 0)

    def _where(self, holds: Callable[[int], bool]) -> NumberSet:
        return NumberSet(tuple(filter(holds, self.numbers)))


class GivenDeck:
    total = len(DECK)
    ranks = hearts = len(RANK_LETTERS)
    suits = aces = kings = queens = USUAL_SUITS
    faces = sum(card.rank in FACE_RANKS for card in DECK)
    red = total // 2
