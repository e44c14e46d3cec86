"""Rank patterns: the sizes of the sets of matched cards, largest first. A pair in five cards is (2, 1, 1, 1)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import factorial, prod

from calculator.core.formula import Choose, Formula, Number, product_of

Pattern = tuple[int, ...]


@lru_cache(maxsize=1024)
def patterns(cards: int, largest: int, sets: int) -> tuple[Pattern, ...]:
    """Every pattern of so many cards in at most `sets` sets, none above `largest`.

    >>> patterns(4, largest=2, sets=3)
    ((2, 2), (2, 1, 1))
    """
    if cards == 0 or sets == 0:
        return ((),) if cards == 0 else ()
    sizes = range(min(cards, largest), 0, -1)
    return tuple((size, *rest) for size in sizes for rest in patterns(cards - size, size, sets - 1))


def patterns_by_group(cards: int, groups: Sequence[tuple[int, int]]) -> Iterator[tuple[Pattern, ...]]:
    """Every way to share cards among groups of like ranks, each given as (cards of one rank, ranks)."""
    if not groups:
        if cards == 0:
            yield ()
        return
    for taken in range(cards + 1) if len(groups) > 1 else [cards]:
        for pattern in patterns(taken, *groups[0]):
            for rest in patterns_by_group(cards - taken, groups[1:]):
                yield pattern, *rest


def merged(*parts: Pattern) -> Pattern:
    return tuple(sorted((size for part in parts for size in part), reverse=True))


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
    choices = ((_choice(cards_of_a_rank, size), sets) for size, sets in Counter(pattern).items())
    return [choice**sets if sets > 1 else choice for choice, sets in choices]


def pattern_ways(pattern: Pattern, ranks: int, cards_of_a_rank: int) -> Formula:
    """
    >>> str(pattern_ways((2, 1, 1, 1), 13, 4))
    '13*C(12,3)*C(4,2)*4^3'
    """
    return product_of(*rank_choices(pattern, ranks), *card_choices(pattern, cards_of_a_rank))
