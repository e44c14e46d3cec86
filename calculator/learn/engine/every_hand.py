"""Dealing every five-card hand and looking at each. It uses none of the formulas that it is set beside. The hands
are kept as columns of an array, in rising order of rank, so that one comparison looks at thousands of them.

A deck of only tens to aces has one royal flush in each suit:

>>> tally(Rules(ranks=5))[Hand.ROYAL_FLUSH]
4
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules

CardSets = NDArray[np.int8]  # a column for each set, with its cards in rising order


@lru_cache(maxsize=32)
def tally(rules: Rules) -> Counter[Hand]:
    return sum(tallies_by_top_card(rules), Counter())


def tallies_by_top_card(rules: Rules) -> Iterator[Counter[Hand]]:
    """The tally of the hands under each highest card in turn, for one pack with nothing wild."""
    # Every set of 0 to 4 of the cards so far, by size. At first there is only the empty set.
    sets = [np.zeros((0, 1), dtype=np.int8)]
    sets += [np.zeros((size, 0), dtype=np.int8) for size in range(1, HAND_SIZE)]
    for card in range(rules.size):
        yield _sort_hands(_topped_by(card, sets[-1]), rules)
        for size in range(HAND_SIZE - 1, 0, -1):
            sets[size] = np.hstack([sets[size], _topped_by(card, sets[size - 1])])


def _topped_by(card: int, sets: CardSets) -> CardSets:
    return np.vstack([sets, np.full(sets.shape[1], card, dtype=np.int8)])


def _sort_hands(hands: CardSets, rules: Rules) -> Counter[Hand]:
    ranks, suits = np.divmod(hands, rules.suits)
    lowest, second_highest, highest = ranks[0], ranks[3], ranks[4]
    same_as_next = ranks[1:] == ranks[:-1]
    matches = same_as_next.sum(axis=0)
    three_alike = (same_as_next[1:] & same_as_next[:-1]).any(axis=0)
    middle_three_alike = same_as_next[1] & same_as_next[2]
    low_ace = rules.ace_low & (second_highest == 3) & (highest == rules.ranks - 1)
    straight = (matches == 0) & ((highest - lowest == 4) | low_ace)
    flush = (suits == suits[0]).all(axis=0)

    # A hand is the first of these that it passes.
    tests = {
        Hand.FIVE_OF_A_KIND: matches == 4,
        Hand.ROYAL_FLUSH: flush & (lowest == rules.ranks - HAND_SIZE),
        Hand.STRAIGHT_FLUSH: flush & straight,
        Hand.FOUR_OF_A_KIND: (matches == 3) & middle_three_alike,
        Hand.FULL_HOUSE: matches == 3,
        Hand.FLUSH: flush,
        Hand.STRAIGHT: straight,
        Hand.THREE_OF_A_KIND: three_alike,
        Hand.TWO_PAIR: matches == 2,
        Hand.ONE_PAIR: matches == 1,
        Hand.HIGH_CARD: matches == 0,
    }
    first_passed = np.select(list(tests.values()), list(range(len(tests))))
    counts = np.bincount(first_passed, minlength=len(tests)).tolist()
    return Counter(dict(zip(tests, counts, strict=True)))
