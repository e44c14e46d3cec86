"""Counting sets of ranks without going through them.

A set of ranks is a bit mask. A family of sets is one long integer, whose bit number `mask` says whether that
set belongs, so `&`, `|` and `bit_count` work on all 8,192 sets at once.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from calculator.core.cards import ACE
from calculator.poker.engine.rules import MAX_RANKS

EVERY_SET = (1 << (1 << MAX_RANKS)) - 1


def mask_of(ranks: Iterable[int]) -> int:
    return sum(1 << (ACE - rank) for rank in ranks)


def _holding(bit: int) -> int:
    half = 1 << bit
    family, length = ((1 << half) - 1) << half, 2 * half
    while length < 1 << MAX_RANKS:
        family, length = family | family << length, 2 * length
    return family


@lru_cache(maxsize=128)
def holding_at_least(mask: int) -> tuple[int, ...]:
    """For each n from 0, the family of sets that hold at least n ranks of `mask`."""
    families = [EVERY_SET] + [0] * (MAX_RANKS + 1)
    for seen, bit in enumerate((bit for bit in range(MAX_RANKS) if mask >> bit & 1), start=1):
        holding = _holding(bit)
        for n in range(seen, 0, -1):
            families[n] |= families[n - 1] & holding
    return tuple(families)


def holding_exactly(mask: int, n: int) -> int:
    families = holding_at_least(mask)
    return families[n] ^ families[n + 1]


def subsets_of(mask: int) -> int:
    return holding_exactly(~mask & (1 << MAX_RANKS) - 1, 0)


def near_any(runs: Iterable[int], needed: int) -> int:
    """The family of sets that hold `needed` ranks of some run."""
    family = 0
    for run in runs:
        family |= holding_at_least(run)[needed]
    return family


def members(family: int) -> list[int]:
    return [found.start() for found in re.finditer("1", f"{family:b}"[::-1])]
