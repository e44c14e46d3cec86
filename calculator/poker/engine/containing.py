"""For every set of cards S, the number N(S) of good five-card hands that contain it, from a pile without wild cards.

A hand is good if it reaches a goal, and several goals are counted side by side. N(S) depends only on the ranks of S,
plus the flushes that it gains if S is all of one suit. Two good hands from one pile must share no card, and by
inclusion-exclusion over what they might share, there are Σ (-1)^|S| N(S)² such pairs.

There are 4 royal flushes, so two players can both hold one in 4 × 3 ways:

>>> from calculator.poker.engine.rules import Hand
>>> from calculator.poker.engine.strengths import weakest
>>> counts = hands_containing(Rules().cards, [weakest(Hand.ROYAL_FLUSH, Rules())], Rules())
>>> counts.good_hands().tolist(), counts.disjoint_pairs().tolist()
([4], [12])
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calculator.core.cards import Card
from calculator.poker.engine.multisets import KEYS, Array, multisets, whole_and_by_suit
from calculator.poker.engine.rules import HAND_SIZE, Rules
from calculator.poker.engine.strengths import strengths

SIZES = range(HAND_SIZE + 1)


@dataclass(frozen=True)
class SubsetCounts:
    """For one stock of cards. Each list goes by the size of S, and each array by the multiset of its ranks."""

    alphabet: tuple[int, ...]
    stock: Array
    sets: list[Array]  # how many sets S have those ranks
    hands: list[Array]  # the hands that contain one such set, with a column for each goal

    def places(self, ranks: Array) -> Array:
        """Where sets stand in the arrays of their size. `ranks` has a row for each card and a column for each set."""
        return np.searchsorted(multisets(len(ranks), self.alphabet).keys, KEYS[ranks].sum(axis=0))

    def containing(self, ranks: Array) -> Array:
        return self.hands[len(ranks)][self.places(ranks)]


@dataclass(frozen=True)
class GoodHandCounts:
    by_ranks: SubsetCounts  # as if there were no flushes
    by_suit: list[SubsetCounts]  # for each suit, the hands that are good only as flushes

    def good_hands(self) -> Array:
        """N(S) where S is empty."""
        counts: Array = np.sum([part.hands[0][0] for part in (self.by_ranks, *self.by_suit)], axis=0)
        return counts

    def disjoint_pairs(self) -> Array:
        """The ordered pairs of good hands that share no card."""
        pairs = self.good_hands() ** 2
        for size in SIZES[1:]:
            without_flushes = self.by_ranks.hands[size]
            squares = self.by_ranks.sets[size] @ without_flushes**2
            for suit in self.by_suit:
                suited = np.flatnonzero(suit.sets[size])
                plain, flushes = without_flushes[suited], suit.hands[size][suited]
                # A suited set has plain + flushes hands, and so far only the square of `plain` is in.
                squares += suit.sets[size][suited] @ (flushes * (2 * plain + flushes))
            pairs += (-1) ** size * squares
        return pairs


def hands_containing(pile: Sequence[Card], goals: Sequence[int], rules: Rules) -> GoodHandCounts:
    """Each goal is the weakest strength that counts as good."""
    table = strengths(rules)
    good_mixed = (table.mixed[:, None] >= goals).astype(np.int64)
    good_suited = (table.suited[:, None] >= goals).astype(np.int64)
    stocks = whole_and_by_suit(pile, rules)
    good = [good_mixed, *[good_suited - good_mixed] * rules.suits]
    by_ranks, *by_suit = _count_down(stocks, good, table.alphabet)
    return GoodHandCounts(by_ranks, by_suit)


def _count_down(stocks: Array, good: Sequence[Array], alphabet: tuple[int, ...]) -> list[SubsetCounts]:
    """From five cards down to none: N(S) is the sum of N(S + one more card), over the cards that S still lacks."""
    letters = np.array(alphabet)
    sets = [multisets(size, alphabet).ways(stocks) for size in SIZES]
    hands = [[whole_hands] for whole_hands in good]
    for size in reversed(range(HAND_SIZE)):
        smaller, larger = multisets(size, alphabet), multisets(size + 1, alphabet)
        with_one_more = np.searchsorted(larger.keys, smaller.keys + KEYS[letters, None])
        held = smaller.counts_of(letters[:, None])
        for cards, ways, counted in zip(stocks, sets[size], hands, strict=True):
            possible = np.flatnonzero(ways)
            left = cards[letters, None] - held[:, possible]
            total = np.einsum("rs,rsg->sg", left, counted[0].take(with_one_more[:, possible], axis=0))
            counts = np.zeros((len(ways), total.shape[1]), dtype=np.int64)
            # Each hand was reached once through each of its cards outside S.
            counts[possible] = total // (HAND_SIZE - size)
            counted.insert(0, counts)
    return [SubsetCounts(alphabet, cards, [ways[row] for ways in sets], hands[row]) for row, cards in enumerate(stocks)]
