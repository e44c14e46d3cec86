"""The ways to choose r of n things, and to share things out into groups. Two questions pick the formula: does the
order matter, and can a thing be chosen again?

Two letters from A, B and C:

>>> [Selection(3, 2, order, repeat).formula.value for order in (False, True) for repeat in (False, True)]
[3, 6, 6, 9]
>>> Selection(3, 2, order=False, repeat=False).first(10)
[(0, 1), (0, 2), (1, 2)]
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, islice, permutations, product
from math import factorial, lgamma, log, log10, perm, prod

from calculator.core.formula import Choose, Formula, Number, Product, Series, product_of
from calculator.draws.engine.counting import log10_choose

Chosen = tuple[int, ...]  # each is a position among the n, from 0


def falling_product(n: int, factors: int) -> Formula:
    """n × (n − 1) × ..., which is n! when it has n factors."""
    if factors == 0:
        return Number(1)
    return Series(Product, Number, range(n, n - factors, -1), known=perm(n, factors))


@dataclass(frozen=True)
class Selection:
    n: int
    r: int
    order: bool
    repeat: bool

    @property
    def is_possible(self) -> bool:
        return self.r <= self.n or (self.repeat and self.n > 0)

    @property
    def formula(self) -> Formula:
        n, r = self.n, self.r
        if not self.is_possible:
            return Number(0)
        if r == 0:
            return Number(1)
        if self.order:
            return Number(n) ** r if self.repeat else falling_product(n, r)
        return Choose(n + r - 1, r) if self.repeat else Choose(n, r)

    @property
    def log10_count(self) -> float:
        """The size of the count, without computing it."""
        n, r = self.n, self.r
        if r == 0 or not self.is_possible:
            return 0
        if self.order and self.repeat:
            return r * log10(n)
        if self.order:
            return (lgamma(n + 1) - lgamma(n - r + 1)) / log(10)
        return log10_choose(n + r - 1 if self.repeat else n, r)

    def first(self, most: int) -> list[Chosen]:
        """In dictionary order, where the first few never reach past the first r + `most` things."""
        things = range(min(self.n, self.r + most))
        every: Iterator[Chosen]
        if self.order:
            every = product(things, repeat=self.r) if self.repeat else permutations(things, self.r)
        else:
            every = combinations_with_replacement(things, self.r) if self.repeat else combinations(things, self.r)
        return list(islice(every, most))


@dataclass(frozen=True)
class Split:
    """n things shared out into labelled groups. Any that are left over are set aside."""

    n: int
    sizes: tuple[int, ...]

    @property
    def left_over(self) -> int:
        return self.n - sum(self.sizes)

    @property
    def choices(self) -> list[Choose]:
        """Each group is chosen from what the earlier ones left."""
        choices, left = [], self.n
        for size in self.sizes:
            choices.append(Choose(left, size))
            left -= size
        return choices

    @property
    def formula(self) -> Formula:
        return product_of(*self.choices)

    @property
    def swaps(self) -> int:
        """The ways for groups of one size to change places. Without labels, these would all be one division."""
        groups_by_size = Counter(size for size in self.sizes if size)
        return prod(map(factorial, groups_by_size.values()))

    @property
    def log10_count(self) -> float:
        return sum(log10_choose(choice.n, choice.k) for choice in self.choices)

    def first(self, most: int) -> list[list[Chosen]]:
        things = range(min(self.n, sum(self.sizes) + most))
        return list(islice(_share_out(things, self.sizes), most))


def _share_out(things: Sequence[int], sizes: Sequence[int]) -> Iterator[list[Chosen]]:
    if not sizes:
        yield []
        return
    for group in combinations(things, sizes[0]):
        left = [thing for thing in things if thing not in group]
        for later_groups in _share_out(left, sizes[1:]):
            yield [group, *later_groups]
