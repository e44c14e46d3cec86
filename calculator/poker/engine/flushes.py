"""The ways for chosen ranks to hold a flush, in any deck.

Several suits can hold a flush in one deal, so this is inclusion-exclusion over sets of marked suits. For each, the
sets of matched cards are taken one at a time, keeping track of how many cards each marked suit still lacks.

Six different ranks hold five of a suit in 4 × (6 × 3 + 1) ways:

>>> from calculator.poker.engine.rules import Rules
>>> flush_suitings(Naturals.of(Rules()), [(1, 1, 1, 1, 1, 1)], needed=5)
76
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod

from calculator.poker.engine.naturals import Naturals, RankGroup, Suits, inclusion_exclusion
from calculator.poker.engine.patterns import Pattern

# A number of cards for each marked suit.
BySuit = tuple[int, ...]


def flush_suitings(deck: Naturals, patterns: Sequence[Pattern], needed: int) -> int:
    """With the ranks chosen, a pattern for each group, the ways to pick the cards so that a suit has `needed`."""
    sets = []
    for group, pattern in zip(deck.groups, patterns, strict=True):
        sets += [(group, size) for size in pattern]
    cards = sum(map(sum, patterns))
    terms = inclusion_exclusion(deck.suits, most=cards // needed)
    return sum(weight * _all_marked_suits_flush(marked, sets, needed, deck.packs) for marked, weight in terms)


def _all_marked_suits_flush(marked: Suits, sets: Sequence[tuple[RankGroup, int]], needed: int, packs: int) -> int:
    ways_by_lack: dict[BySuit, int] = {(needed,) * len(marked): 1}
    cards_to_come = sum(size for _group, size in sets)
    for group, size in sets:
        cards_to_come -= size
        following: dict[BySuit, int] = defaultdict(int)
        for taken, ways in _ways_by_suit(marked, group, size, packs):
            for lacking, ways_so_far in ways_by_lack.items():
                still_lacking = tuple(max(0, lack - got) for lack, got in zip(lacking, taken, strict=True))
                if sum(still_lacking) <= cards_to_come:
                    following[still_lacking] += ways_so_far * ways
        ways_by_lack = following
    return sum(ways_by_lack.values())


@lru_cache(maxsize=1024)
def _ways_by_suit(marked: Suits, group: RankGroup, size: int, packs: int) -> list[tuple[BySuit, int]]:
    """The ways for a set of one rank to take so many cards from each marked suit."""
    in_marked = [packs if suit & group.mask else 0 for suit in marked]
    in_other_suits = packs * group.suits - sum(in_marked)
    found = []
    for taken in product(*(range(min(cards, size) + 1) for cards in in_marked)):
        if sum(taken) <= size:
            ways = prod(map(comb, in_marked, taken)) * comb(in_other_suits, size - sum(taken))
            found.append((taken, ways))
    return found
