"""Rank patterns: the sizes of the sets of matched cards, largest first. A pair in five cards is (2, 1, 1, 1).

The hands of one pattern are counted by choosing a rank for each set, and then the cards of each set:

>>> str(pattern_ways((2, 1, 1, 1), ranks=13, cards_of_a_rank=4))
'13*C(12,3)*C(4,2)*4^3'
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import factorial, prod

from calculator.core.formula import Choose, Formula, Number, product_of

Pattern = tuple[int, ...]


@lru_cache(maxsize=1024)
def patterns(cards: int, largest: int, sets: int) -> tuple[Pattern, ...]:
    """Every pattern of so many cards in at most `sets` sets, none above `largest`.

    >>> patterns(4, largest=2, sets=3)
    ((2, 2), (2, 1, 1))
    """
    if cards == 0:
        return ((),)
    if sets == 0:
        return ()
    found = []
    for first in range(min(cards, largest), 0, -1):
        for smaller in patterns(cards - first, first, sets - 1):
            found.append((first, *smaller))
    return tuple(found)


def patterns_by_group(cards: int, groups: Sequence[tuple[int, int]]) -> Iterator[tuple[Pattern, ...]]:
    """Every way to share cards among groups of like ranks, each given as (cards of one rank, ranks)."""
    if not groups:
        if cards == 0:
            yield ()
        return
    (cards_of_a_rank, ranks), *later_groups = groups
    fewest = 0 if later_groups else cards
    for taken in range(fewest, cards + 1):
        for pattern in patterns(taken, cards_of_a_rank, ranks):
            for later_patterns in patterns_by_group(cards - taken, later_groups):
                yield pattern, *later_patterns


def merged(*parts: Pattern) -> Pattern:
    return tuple(sorted(chain(*parts), reverse=True))


@lru_cache(maxsize=1024)
def arrangements(pattern: Pattern) -> int:
    """The ways to give the sets to as many ranks, once those are chosen."""
    return factorial(len(pattern)) // prod(factorial(pattern.count(size)) for size in set(pattern))


def _choice(n: int, k: int) -> Formula:
    return Number(n) if k == 1 else Choose(n, k)


def rank_choices(pattern: Pattern, ranks: int) -> list[Formula]:
    """The factors that choose a rank for each set. Sets of one size are chosen together."""
    factors = []
    for sets in Counter(pattern).values():
        factors.append(_choice(ranks, sets))
        ranks -= sets
    return factors


def card_choices(pattern: Pattern, cards_of_a_rank: int) -> list[Formula]:
    """The factors that choose the cards of each set."""
    factors = []
    for size, sets in Counter(pattern).items():
        one_set = _choice(cards_of_a_rank, size)
        factors.append(one_set if sets == 1 else one_set**sets)
    return factors


def pattern_ways(pattern: Pattern, ranks: int, cards_of_a_rank: int) -> Formula:
    return product_of(*rank_choices(pattern, ranks), *card_choices(pattern, cards_of_a_rank))
