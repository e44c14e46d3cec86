"""The strength of every five-card hand, by its multiset and whether its natural cards share a suit."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import ACE
from calculator.poker.engine.multisets import WILD, Array, Multisets, multisets
from calculator.poker.engine.rules import HAND_SIZE, SHAPES, Hand, Rules

# A strength is the hand's tier, its leading rank and its five ranks in order, as digits in base 16.
# With wild cards only the first two are meaningful.
DIGIT = 16
LEAD = DIGIT**HAND_SIZE
TIER = DIGIT * LEAD


def tier(hand: Hand, rules: Rules) -> int:
    """0 for the worst hand."""
    return len(Hand) - 1 - rules.order.index(hand)


@dataclass(frozen=True)
class Strengths:
    alphabet: tuple[int, ...]
    hands: Multisets
    mixed: Array
    suited: Array

    def places(self, keys: Array) -> Array:
        return np.searchsorted(self.hands.keys, keys)


@lru_cache(maxsize=32)
def strengths(rules: Rules) -> Strengths:
    alphabet = (WILD, *rules.all_ranks) if rules.wilds else tuple(rules.all_ranks)
    hands = multisets(HAND_SIZE, alphabet)
    symbols = hands.symbols
    natural = symbols != WILD
    wilds = HAND_SIZE - natural.sum(axis=0)
    sizes = (hands.keys >> 3 * symbols & 7) * natural
    # Each card as (the size of its set, its rank), the most important last.
    cards = np.sort(sizes * DIGIT + symbols, axis=0)
    ranks = (cards % DIGIT * DIGIT ** np.arange(HAND_SIZE)[:, None]).sum(axis=0)
    first = cards[-1] // DIGIT
    different = (natural & (hands.repeats == 0)).sum(axis=0)
    lead = np.where(wilds == HAND_SIZE, ACE, cards[-1] % DIGIT)
    highest = symbols[-1]

    def strength(hand: Hand, where: NDArray[np.bool_], leading: Array | int, rest: Array | int = 0) -> Array:
        return np.where(where, tier(hand, rules) * TIER + leading * LEAD + rest, 0)

    mixed = np.zeros_like(ranks)
    for hand, shape in SHAPES.items():
        fits = (np.maximum(different, 1) == len(shape)) & (first <= shape[0]) & (first + wilds >= shape[0])
        # In two pair, a wild card goes to the highest natural card.
        leading = np.where(wilds > 0, highest, lead) if hand is Hand.TWO_PAIR else lead
        mixed = np.maximum(mixed, strength(hand, fits, leading, ranks))

    held = np.bitwise_or.reduce((1 << symbols) * natural, axis=0)
    top = np.zeros_like(ranks)
    for run_top, run in rules.straights.items():
        top[held & ~sum(1 << rank for rank in run) == 0] = run_top
    top *= different + wilds == HAND_SIZE
    mixed = np.maximum(mixed, strength(Hand.STRAIGHT, top > 0, top))
    suited = np.maximum.reduce(
        [
            mixed,
            strength(Hand.FLUSH, wilds >= 0, np.where(wilds > 0, ACE, highest), ranks),
            strength(Hand.STRAIGHT_FLUSH, top > 0, top),
            strength(Hand.ROYAL_FLUSH, top == ACE, ACE),
        ]
    )
    # Five wild cards are in every suit at once, so no suit may move them.
    return Strengths(alphabet, hands, np.where(wilds == HAND_SIZE, suited, mixed), suited)
