"""The strength of two cards with a board: the better of what their ranks make and what each suit makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import Card
from calculator.holdem.engine.deals import HOLE_SIZE
from calculator.poker.engine.multisets import KEYS, Array, Multisets, multisets
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, USUAL_SUITS, Hand, Rules
from calculator.poker.engine.strengths import TIER, strengths

# The tier of the hand, then its place in the tier. The higher wins.
Strength = NDArray[np.uint16]
TIER_SHIFT = 12

# Here ranks count from 0, so that a set of them is a mask of 13 bits.
DEUCE = 2
RANK_KEYS = KEYS[DEUCE:]


def numbered(rows: Sequence[Sequence[Card]]) -> Array:
    """Rows of cards, each card a number below 52."""
    return np.array([[USUAL_SUITS * (rank - DEUCE) + suit for rank, suit in row] for row in rows], dtype=np.int64)


def hand_of(strength: int, rules: Rules) -> Hand:
    return rules.order[-1 - (strength >> TIER_SHIFT)]


def pair_number(one: Array, other: Array) -> Array:
    """Counts the unordered pairs of numbers, from (0, 0) up."""
    high = np.maximum(one, other)
    return high * (high + 1) // 2 + np.minimum(one, other)


@dataclass(frozen=True)
class Evaluator:
    """For boards of one size."""

    boards: Multisets
    by_ranks: Strength  # by the pair number of the two ranks, then by the board's multiset
    by_suit: Strength  # by the mask of the ranks held in one suit; 0 without five

    def places(self, keys: Array) -> Array:
        return np.searchsorted(self.boards.keys, keys)

    def ignoring_suits(self, holes: Array, boards: Array) -> Strength:
        """Cards are numbered, along the last axis. The other axes broadcast."""
        ranks = holes // USUAL_SUITS
        places = self.places(RANK_KEYS[boards // USUAL_SUITS].sum(axis=-1))
        return self.by_ranks[pair_number(ranks[..., 0], ranks[..., 1]), places]

    def flushes(self, holes: Array, boards: Array) -> Strength:
        # Only a suit with three cards on the board can make one.
        suits = boards % USUAL_SUITS
        commonest = np.argmax([(suits == suit).sum(axis=-1) for suit in range(USUAL_SUITS)], axis=0)
        return self.by_suit[(_masks(holes) | _masks(boards)) >> MAX_RANKS * commonest & (1 << MAX_RANKS) - 1]

    def strength(self, holes: Array, boards: Array) -> Strength:
        return np.maximum(self.ignoring_suits(holes, boards), self.flushes(holes, boards))


def _masks(cards: Array) -> Array:
    """The masks of the four suits, side by side in one number."""
    masks: Array = (1 << MAX_RANKS * (cards % USUAL_SUITS) + cards // USUAL_SUITS).sum(axis=-1)
    return masks


@lru_cache(maxsize=12)
def evaluator(rules: Rules, board_size: int) -> Evaluator:
    five = strengths(rules)
    unpaired = ~five.hands.repeats.any(axis=0)
    levels = np.union1d(five.mixed, five.suited[unpaired])
    tiers = levels // TIER
    packed = (tiers << TIER_SHIFT | np.arange(len(levels)) - np.searchsorted(tiers, tiers)).astype(np.uint16)

    hands, best = five.hands, packed[np.searchsorted(levels, five.mixed)]
    for size in range(HAND_SIZE + 1, board_size + HOLE_SIZE + 1):
        larger = multisets(size, five.alphabet)
        best = best[np.searchsorted(hands.keys, larger.keys - KEYS[larger.symbols])].max(axis=0)
        hands = larger
    boards, holes = multisets(board_size, five.alphabet), multisets(HOLE_SIZE, five.alphabet)
    by_ranks = np.zeros((MAX_RANKS * (MAX_RANKS + 1) // 2, len(boards.keys)), dtype=np.uint16)
    by_ranks[pair_number(*holes.symbols - DEUCE)] = best[np.searchsorted(hands.keys, holes.keys[:, None] + boards.keys)]

    by_suit = np.zeros(1 << MAX_RANKS, dtype=np.uint16)
    masks = (1 << five.hands.symbols - DEUCE).sum(axis=0)
    by_suit[masks[unpaired]] = packed[np.searchsorted(levels, five.suited[unpaired])]
    # Six or seven cards of a suit are worth their best five.
    for rank in range(MAX_RANKS):
        halves = by_suit.reshape(-1, 2, 1 << rank)
        halves[:, 1] = halves.max(axis=1)
    return Evaluator(boards, by_ranks, by_suit)
