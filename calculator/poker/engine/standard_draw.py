"""The draw that every opponent is taken to make, and an exact count of how it ends.

Stand on a straight or better. Otherwise keep any matched cards. With none, keep four of one suit, else four ranks in
a row without an ace, else the two highest. The good draws to a hold are the good hands that contain it, less those
that contain a discard, by inclusion-exclusion.

Drawing two cards to three of a kind makes four of a kind 46 times, for each of the 54,912 such hands:

>>> from calculator.poker.engine.containing import hands_containing
>>> from calculator.poker.engine.strengths import weakest
>>> counts = hands_containing(Rules().cards, [weakest(Hand.FOUR_OF_A_KIND, Rules())], Rules())
>>> good_draws(counts, Rules())[2].tolist() == [54_912 * 46]
True
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import ACE
from calculator.poker.engine.containing import GoodHandCounts, SubsetCounts
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.strengths import strengths, weakest

MOST_DRAWN = 3

# Places in a hand whose ranks rise.
PLACES = range(HAND_SIZE)
THREE_LOWEST, TWO_HIGHEST = [0, 1, 2], [3, 4]


def kept_by_ranks(rules: Rules) -> NDArray[np.bool_]:
    """For each multiset of five ranks, which of its rising cards are kept when suits play no part."""
    table = strengths(rules)
    ranks = table.hands.symbols
    place = np.array(PLACES)[:, None]
    matched = table.hands.counts_of(ranks) > 1
    stands = table.mixed >= weakest(Hand.STRAIGHT, rules)
    low_four_in_a_row = ranks[3] - ranks[0] == 3
    high_four_in_a_row = (ranks[4] - ranks[1] == 3) & (ranks[4] != ACE)
    return np.select(
        [stands, matched.any(axis=0), low_four_in_a_row, high_four_in_a_row],
        [True, matched, place < 4, place > 0],
        default=place >= 3,
    )


def goes_by_suit(rules: Rules) -> NDArray[np.bool_]:
    """For each multiset, whether four or five cards of one suit would be kept instead."""
    return strengths(rules).mixed < weakest(Hand.ONE_PAIR, rules)


def good_draws(counts: GoodHandCounts, rules: Rules) -> Array:
    """For each number of cards changed and each goal, the pairs of a dealt hand and a draw that reach it."""
    ranks = strengths(rules).hands.symbols
    keeps, unmatched = kept_by_ranks(rules), goes_by_suit(rules)
    good = np.zeros((MOST_DRAWN + 1, len(counts.good_hands())), dtype=np.int64)

    # The hands of each multiset that are left once those with four or five of a suit are taken out.
    played_by_ranks = counts.by_ranks.sets[HAND_SIZE].copy()
    for suit in counts.by_suit:
        flushes = suit.sets[HAND_SIZE]
        played_by_ranks[unmatched] -= flushes[unmatched]
        good[0] += flushes @ suit.hands[HAND_SIZE]
        good[0] += flushes[unmatched] @ counts.by_ranks.hands[HAND_SIZE][unmatched]
    for odd_one in PLACES:
        four_flushes, reached = _four_flushes(counts, ranks[:, unmatched], odd_one)
        played_by_ranks[unmatched] -= four_flushes
        good[1] += reached

    hold_numbers = 2 ** np.array(PLACES) @ keeps
    for hold_number in np.unique(hold_numbers):
        alike = hold_numbers == hold_number
        kept = [place for place in PLACES if hold_number >> place & 1]
        good[HAND_SIZE - len(kept)] += played_by_ranks[alike] @ _draws(counts.by_ranks, ranks[:, alike], kept)

    keeps_two_highest = unmatched & (keeps.sum(axis=0) == len(TWO_HIGHEST))
    for suit in counts.by_suit:
        good[MOST_DRAWN] += _flushes_from_two(counts.by_ranks, suit, ranks[:, keeps_two_highest])
    return good


def _draws(counts: SubsetCounts, hands: Array, kept: Sequence[int]) -> Array:
    """For each hand, the good ways to fill up the cards in the kept places without a discard."""
    discards = [place for place in PLACES if place not in kept]
    draws = counts.containing(hands[list(kept)])
    for size in range(1, len(discards) + 1):
        for come_back in combinations(discards, size):
            draws += (-1) ** size * counts.containing(hands[[*kept, *come_back]])
    return draws


def _four_flushes(counts: GoodHandCounts, hands: Array, odd_one: int) -> tuple[Array, Array]:
    """The hands of these ranks that are of one suit but for one place, and their good draws."""
    kept = [place for place in PLACES if place != odd_one]
    dealt = np.zeros(hands.shape[1], dtype=np.int64)
    flushes = np.zeros_like(counts.good_hands())
    for suit in counts.by_suit:
        other_suits = counts.by_ranks.stock - suit.stock
        in_this_suit = suit.stock[hands[kept]].prod(axis=0) * other_suits[hands[odd_one]]
        dealt += in_this_suit
        flushes += in_this_suit @ suit.containing(hands[kept])
    return dealt, dealt @ _draws(counts.by_ranks, hands, kept) + flushes


def _flushes_from_two(every_suit: SubsetCounts, suit: SubsetCounts, hands: Array) -> Array:
    """The flushes drawn to two high cards of this suit. At most one discard shares it, or four would be kept."""
    other_suits = every_suit.stock - suit.stock
    both_suited = suit.stock[hands[TWO_HIGHEST]].prod(axis=0)
    flushes = suit.containing(hands[TWO_HIGHEST])

    no_suited_discard = both_suited * other_suits[hands[THREE_LOWEST]].prod(axis=0)
    reached: Array = no_suited_discard @ flushes
    for discard in THREE_LOWEST:
        others = [place for place in THREE_LOWEST if place != discard]
        dealt = both_suited * suit.stock[hands[discard]] * other_suits[hands[others]].prod(axis=0)
        reached += dealt @ (flushes - suit.containing(hands[[discard, *TWO_HIGHEST]]))
    return reached
