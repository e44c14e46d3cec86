"""The strength of a hand: one whole number, of which the higher wins.

Its digits in base 16 are the hand's tier (0 for the worst kind of hand) and then its five ranks, in the order that
they are compared. Kings and fives with an ace is two pair, the third tier, with the ranks 13 13 5 5 14:

>>> strength = strength_of(Hand.TWO_PAIR, (13, 13, 5, 5, 14), Rules())
>>> hex(strength), str(hand_of(strength, Rules())), ranks_of(strength)
('0x2dd55e', 'two-pair', (13, 13, 5, 5, 14))

Suits matter only when all five cards share one, so `strengths` tabulates every hand in two short arrays.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import ACE
from calculator.poker.engine.multisets import KEYS, WILD, Array, Multisets, multisets
from calculator.poker.engine.rules import HAND_SIZE, SHAPES, Hand, Rules

StrengthArray = NDArray[np.int32]

DIGIT = 16
# `strength // TIER` is the tier, and `strength // LEAD` is the tier followed by the leading rank.
TIER = DIGIT**HAND_SIZE
LEAD = TIER // DIGIT
RANK_DIGITS = tuple(DIGIT**place for place in reversed(range(HAND_SIZE)))


def tier(hand: Hand, rules: Rules) -> int:
    """0 for the worst hand."""
    return len(Hand) - 1 - rules.order.index(hand)


def weakest(hand: Hand, rules: Rules) -> int:
    """Every hand of this kind or better is at least this strong, and no other."""
    return tier(hand, rules) * TIER


def strength_of(hand: Hand, ranks: Sequence[int], rules: Rules) -> int:
    return weakest(hand, rules) + sum(rank * digit for rank, digit in zip(ranks, RANK_DIGITS, strict=True))


def hand_of(strength: int, rules: Rules) -> Hand:
    return rules.order[-1 - strength // TIER]


def ranks_of(strength: int) -> tuple[int, ...]:
    return tuple(strength // digit % DIGIT for digit in RANK_DIGITS)


@dataclass(frozen=True)
class Strengths:
    """The strength of each multiset of five ranks, in mixed suits and in one suit."""

    alphabet: tuple[int, ...]
    hands: Multisets
    mixed: StrengthArray
    suited: StrengthArray

    def places(self, keys: Array) -> Array:
        """Where the multisets with these keys stand in the arrays."""
        return np.searchsorted(self.hands.keys, keys)

    @cached_property
    def levels(self) -> StrengthArray:
        """Every strength, weakest first. Where memory matters, a place in here compares alike and fits 16 bits."""
        return np.union1d(self.mixed, self.suited)


def strengths(rules: Rules) -> Strengths:
    # Which cards are wild, and how many are dealt, makes no difference to the table.
    plain = Rules(ranks=rules.ranks, ace_low=rules.ace_low, ranking=rules.ranking)
    return _with_wild_cards(plain) if rules.wilds else _natural(plain)


@lru_cache(maxsize=32)
def _natural(rules: Rules) -> Strengths:
    alphabet = tuple(rules.all_ranks)
    hands = multisets(HAND_SIZE, alphabet)
    mixed = _by_matched_cards(hands, rules)
    flushes = weakest(Hand.FLUSH, rules) + _as_digits(hands.symbols)
    suited = np.maximum(mixed, flushes)
    for top, run in rules.straights.items():
        place = np.searchsorted(hands.keys, KEYS[list(run)].sum())
        mixed[place] = strength_of(Hand.STRAIGHT, run, rules)
        suited[place] = strength_of(Hand.ROYAL_FLUSH if top == ACE else Hand.STRAIGHT_FLUSH, run, rules)
    return Strengths(alphabet, hands, mixed.astype(np.int32), suited.astype(np.int32))


def _by_matched_cards(hands: Multisets, rules: Rules) -> Array:
    """The strengths as if there were no straights or flushes."""
    set_sizes = hands.counts_of(hands.symbols)
    # A card of a larger set is compared first, and then a card of a higher rank.
    by_importance = np.sort(set_sizes * DIGIT + hands.symbols, axis=0)
    largest_set = set_sizes.max(axis=0)
    different_ranks = (hands.repeats == 0).sum(axis=0)
    tiers = np.zeros_like(hands.keys)
    for hand, shape in SHAPES.items():
        tiers[(largest_set == shape[0]) & (different_ranks == len(shape))] = tier(hand, rules)
    return tiers * TIER + _as_digits(by_importance % DIGIT)


def _as_digits(ranks: Array) -> Array:
    """Each column as one number, with the last row as its first digit."""
    return np.array(RANK_DIGITS[::-1]) @ ranks


@lru_cache(maxsize=32)
def _with_wild_cards(rules: Rules) -> Strengths:
    """A hand with a wild card is worth the best of the hands that have some rank in its place."""
    natural = _natural(rules)
    alphabet = (WILD, *natural.alphabet)
    hands = multisets(HAND_SIZE, alphabet)
    wilds = (hands.symbols == WILD).sum(axis=0)
    mixed = np.zeros(len(hands.keys), dtype=np.int32)
    suited = np.zeros_like(mixed)
    mixed[wilds == 0] = natural.mixed
    suited[wilds == 0] = natural.suited
    wild_to_rank = KEYS[list(natural.alphabet), None] - KEYS[WILD]
    for count in range(1, HAND_SIZE + 1):
        replaced = np.searchsorted(hands.keys, hands.keys[wilds == count] + wild_to_rank)
        mixed[wilds == count] = mixed[replaced].max(axis=0)
        suited[wilds == count] = suited[replaced].max(axis=0)
    # Five wild cards are in every suit at once.
    mixed[wilds == HAND_SIZE] = suited[wilds == HAND_SIZE]
    return Strengths(alphabet, hands, mixed, suited)
