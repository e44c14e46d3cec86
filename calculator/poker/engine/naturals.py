"""The cards of a deck that are not wild, arranged for counting flushes.

Ranks that have their natural cards in the same suits can be counted together. One-eyed jacks split the usual deck
into twelve ranks with four suits and one with two:

>>> from calculator.core.cards import read_cards
>>> deck = Naturals.of(Rules(wild_cards=frozenset(read_cards("JsJh"))))
>>> [(group.size, group.suits) for group in deck.groups]
[(12, 4), (1, 2)]
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, Self

from calculator.poker.engine.rank_sets import mask_of
from calculator.poker.engine.rules import Rules

# Each suit as the mask of the ranks in which it has natural cards.
Suits = tuple[int, ...]


class RankGroup(NamedTuple):
    """Ranks whose natural cards are in the same suits. Only single wild cards make more than one group."""

    mask: int
    suits: int

    @property
    def size(self) -> int:
        return self.mask.bit_count()


class Naturals(NamedTuple):
    suits: Suits
    groups: tuple[RankGroup, ...]
    packs: int

    @classmethod
    def of(cls, rules: Rules) -> Self:
        suits_by_rank: dict[int, set[int]] = defaultdict(set)
        ranks_by_suit: list[set[int]] = [set() for _suit in range(rules.suits)]
        for card in dict.fromkeys(rules.cards):
            if not rules.is_wild(card):
                suits_by_rank[card.rank].add(card.suit)
                ranks_by_suit[card.suit].add(card.rank)
        like_ranks: dict[frozenset[int], list[int]] = defaultdict(list)
        for rank, suits in suits_by_rank.items():
            like_ranks[frozenset(suits)].append(rank)
        groups = tuple(RankGroup(mask_of(ranks), len(suits)) for suits, ranks in like_ranks.items())
        return cls(tuple(map(mask_of, ranks_by_suit)), groups, rules.packs)

    @property
    def mask(self) -> int:
        return sum(group.mask for group in self.groups)


@lru_cache(maxsize=64)
def inclusion_exclusion(suits: Suits, most: int) -> list[tuple[Suits, int]]:
    """The terms for "at least one suit qualifies": each kind of set of up to `most` suits, and its signed weight."""
    terms = []
    for size in range(1, most + 1):
        sign = (-1) ** (size + 1)
        for marked, sets_alike in Counter(combinations(sorted(suits), size)).items():
            terms.append((marked, sign * sets_alike))
    return terms
