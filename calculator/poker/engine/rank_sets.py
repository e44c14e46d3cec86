"""Counting sets of ranks without going through them.

A set of ranks is a bit mask. A family of sets is one long integer, whose bit number `mask` says whether that
set belongs, so `&`, `|` and `bit_count` work on all 8,192 sets at once.

The sets of exactly two ranks among the ace, king and queen number C(3,2):

>>> top_three = mask_of([14, 13, 12])
>>> (subsets_of(top_three) & holding_exactly(top_three, 2)).bit_count()
3
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from calculator.core.cards import ACE
from calculator.poker.engine.rules import MAX_RANKS

SETS = 2**MAX_RANKS
EVERY_RANK = SETS - 1
EVERY_SET = 2**SETS - 1


def mask_of(ranks: Iterable[int]) -> int:
    return sum(1 << (ACE - rank) for rank in ranks)


def _holding(bit: int) -> int:
    """The family of sets that hold one rank. Counting up, the masks lack its bit for a stretch and then have it."""
    stretch = 2**bit
    family = (2**stretch - 1) << stretch
    length = 2 * stretch
    while length < SETS:
        family |= family << length
        length *= 2
    return family


@lru_cache(maxsize=128)
def holding_at_least(mask: int) -> tuple[int, ...]:
    """For each n from 0, the family of sets that hold at least n ranks of `mask`."""
    families = [EVERY_SET] + [0] * (MAX_RANKS + 1)
    bits = [bit for bit in range(MAX_RANKS) if mask >> bit & 1]
    for seen, bit in enumerate(bits, start=1):
        holding = _holding(bit)
        for n in range(seen, 0, -1):
            families[n] |= families[n - 1] & holding
    return tuple(families)


def holding_exactly(mask: int, n: int) -> int:
    families = holding_at_least(mask)
    return families[n] ^ families[n + 1]


def subsets_of(mask: int) -> int:
    return holding_exactly(EVERY_RANK ^ mask, 0)


def near_any(runs: Iterable[int], needed: int) -> int:
    """The family of sets that hold `needed` ranks of some run."""
    family = 0
    for run in runs:
        family |= holding_at_least(run)[needed]
    return family


def members(family: int) -> list[int]:
    """The masks of the family's sets."""
    lowest_bit_first = f"{family:b}"[::-1]
    return [found.start() for found in re.finditer("1", lowest_bit_first)]
