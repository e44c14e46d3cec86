"""Cards as one suit sees them.

A board has three cards of at most one suit, so only that suit can make a flush. All that then matters about a card is
its rank and whether it is of that suit. So the 1,326 two-card hands come down to 338 kinds, or to 91 with no suit.

Seen from hearts, A♥K♠ and A♥K♦ are one kind, and A♠K♥ is another:

>>> from calculator.core.cards import HEARTS, read_cards
>>> from calculator.holdem.engine.deals import numbered
>>> hands = numbered(read_cards("AhKs AhKd AsKh")).reshape(3, 2)
>>> HandKinds.of(hands, HEARTS).counts.tolist()
[1, 2]
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from calculator.core.cards import DECK, USUAL_SUITS
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import MAX_RANKS

NO_SUIT = USUAL_SUITS
VIEWS = (NO_SUIT, *range(USUAL_SUITS))

# Seen from a suit, a card is its rank counted from the deuce, plus this if it is of that suit.
IN_SUIT = MAX_RANKS


def seen_from(suit: int | Array, cards: Array) -> Array:
    return cards // USUAL_SUITS + IN_SUIT * (cards % USUAL_SUITS == suit)


def pair_number(one: Array, other: Array) -> Array:
    """Numbers the unordered pairs: (0, 0), (1, 0), (1, 1), (2, 0) and so on."""
    high = np.maximum(one, other)
    return high * (high + 1) // 2 + np.minimum(one, other)


def pairs_below(limit: int) -> Array:
    """A row for each unordered pair of numbers below the limit, at its pair number."""
    return np.column_stack(np.tril_indices(limit))


def suited_ranks(seen_cards: Array) -> Array:
    """The ranks that are in the suit, along the last axis, as one bit each."""
    return np.bitwise_or.reduce(1 << seen_cards, axis=-1) >> IN_SUIT


# A kind is the pair number of its two cards, as they are seen.
CARDS_OF_KIND = pairs_below(2 * IN_SUIT)
_SEEN = seen_from(np.arange(len(VIEWS))[:, None], np.arange(len(DECK)))
# By the suit and the numbers of the two cards.
KIND = pair_number(_SEEN[:, :, None], _SEEN[:, None, :])


@dataclass(frozen=True)
class HandKinds:
    """Some two-card hands, grouped by kind."""

    hands: Array
    numbers: Array  # of the kinds that occur
    counts: Array  # how many hands are of each
    rows: Array  # for each hand, where its kind stands in those two

    @classmethod
    def of(cls, hands: Array, suit: int) -> "HandKinds":
        kinds = KIND[suit, hands[:, 0], hands[:, 1]]
        counts = np.bincount(kinds)
        numbers = np.flatnonzero(counts)
        return cls(hands, numbers, counts[numbers], np.searchsorted(numbers, kinds))

    @property
    def cards(self) -> Array:
        """The two cards of each kind, as they are seen."""
        return CARDS_OF_KIND[self.numbers]

    @cached_property
    def holding(self) -> Array:
        """By kind and card: how many of the hands hold that card."""
        holding = np.zeros((len(self.numbers), len(DECK)), dtype=np.int64)
        np.add.at(holding, (self.rows[:, None], self.hands), 1)
        return holding
