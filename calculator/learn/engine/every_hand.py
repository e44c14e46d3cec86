"""Dealing every five-card hand and looking at each. It uses none of the formulas that it is set beside."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from calculator.poker.engine.rules import Hand, Rules


def tallies_by_top_card(rules: Rules) -> Iterator[Counter[Hand]]:
    """The tally of the hands under each highest card in turn, for one pack with nothing wild."""
    # Sets of cards in rising order, by size. Each card extends all the smaller sets of the cards before it.
    sets = [np.zeros((size, 0 if size else 1), dtype=np.int8) for size in range(5)]
    for card in range(rules.size):
        longer = [np.vstack([below, np.full(below.shape[1], card, dtype=np.int8)]) for below in sets]
        sets[1:] = [np.hstack(pair) for pair in zip(sets[1:], longer, strict=False)]
        ranks, suits = np.divmod(longer[4], rules.suits)
        same = ranks[1:] == ranks[:-1]
        matches, three_alike = same.sum(axis=0), (same[1:] & same[:-1]).any(axis=0)
        low_ace = rules.ace_low & (ranks[3] == 3) & (ranks[4] == rules.ranks - 1)
        straight = (matches == 0) & ((ranks[4] - ranks[0] == 4) | low_ace)
        flush = (suits == suits[0]).all(axis=0)
        tests = {
            Hand.FIVE_OF_A_KIND: matches == 4,
            Hand.ROYAL_FLUSH: flush & (ranks[0] == rules.ranks - 5),
            Hand.STRAIGHT_FLUSH: flush & straight,
            Hand.FOUR_OF_A_KIND: (matches == 3) & same[1] & same[2],
            Hand.FULL_HOUSE: matches == 3,
            Hand.FLUSH: flush,
            Hand.STRAIGHT: straight,
            Hand.THREE_OF_A_KIND: three_alike,
            Hand.TWO_PAIR: matches == 2,
            Hand.ONE_PAIR: matches == 1,
            Hand.HIGH_CARD: matches == 0,
        }
        first_passed = np.select(list(tests.values()), list(range(len(tests))))
        yield Counter(dict(zip(tests, np.bincount(first_passed, minlength=len(tests)).tolist(), strict=True)))


@lru_cache(maxsize=32)
def tally(rules: Rules) -> Counter[Hand]:
    return sum(tallies_by_top_card(rules), Counter())
