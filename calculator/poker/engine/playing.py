"""Playing out many five-card hands at once, from a plain deck.

Each card has a code, and a hand's code is the sum of its cards' codes. The low bits of that sum tell its multiset of
ranks and the high bits count each suit, so two look-ups give the hand's strength with no sorting:

>>> from calculator.core.cards import read_cards
>>> code = CODES[[card.number for card in read_cards("5c Ks 5d Ah Kh")]].sum(keepdims=True)
>>> hex(Dealer.of(Rules()).strength(code)[0])
'0x2dd55e'
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import DECK, DEUCE, USUAL_SUITS
from calculator.poker.engine import standard_draw
from calculator.poker.engine.dealing import CrossedDeals
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, Rules
from calculator.poker.engine.strengths import StrengthArray, strengths

Codes = NDArray[np.int32]

# Each is the least that keeps the sums of five ranks, with at most four alike, all different.
RANK_CODES = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415], dtype=np.int32)
RANK_BITS = 19
RANK_PART = 2**RANK_BITS - 1
SUIT_BASE = 8
CODES = np.array([RANK_CODES[rank - DEUCE] + (SUIT_BASE**suit << RANK_BITS) for rank, suit in DECK], dtype=np.int32)

# A card's marks are one bit for its rank and one for its suit. A hold is the marks of whatever is kept.
SUIT_MARKS = 1 << MAX_RANKS + np.arange(USUAL_SUITS, dtype=np.int32)
MARKS = np.array([1 << rank - DEUCE | SUIT_MARKS[suit] for rank, suit in DECK], dtype=np.int32)

# These three go by the high bits of a hand's code.
SUIT_COUNTS = np.arange(SUIT_BASE**USUAL_SUITS)[:, None] // SUIT_BASE ** np.arange(USUAL_SUITS) % SUIT_BASE
IS_FLUSH = (SUIT_COUNTS == HAND_SIZE).any(axis=1)
SUITED_HOLD = ((SUIT_COUNTS >= HAND_SIZE - 1) @ SUIT_MARKS).astype(np.int32)


@dataclass(frozen=True)
class Dealer:
    """Tables for one deck. All but the first go by a multiset's place."""

    places: NDArray[np.int16]  # by the low bits of a hand's code
    mixed: StrengthArray
    suited: StrengthArray
    hold_by_ranks: Codes
    goes_by_suit: NDArray[np.bool_]

    @classmethod
    def of(cls, rules: Rules) -> Self:
        table = strengths(rules)
        ranks = table.hands.symbols - DEUCE
        possible = np.flatnonzero(ranks[0] != ranks[-1])  # a plain deck has no five of a kind
        places = np.zeros(RANK_PART + 1, dtype=np.int16)
        places[RANK_CODES[ranks[:, possible]].sum(axis=0)] = possible
        holds = np.bitwise_or.reduce((1 << ranks) * standard_draw.kept_by_ranks(rules), axis=0)
        return cls(places, table.mixed, table.suited, holds.astype(np.int32), standard_draw.goes_by_suit(rules))

    def strength(self, hands: Codes) -> StrengthArray:
        places = self.places.take(hands & RANK_PART)
        strength = self.mixed.take(places)
        flushes = np.flatnonzero(IS_FLUSH.take(hands >> RANK_BITS))
        strength[flushes] = self.suited[places[flushes]]
        return strength

    def as_dealt(self, deals: CrossedDeals, seat: int) -> Codes:
        """The hand of one seat in every deal."""
        hands: Codes = deals.cards(seat * HAND_SIZE, HAND_SIZE, CODES).sum(axis=0, dtype=np.int32)
        return hands

    def after_the_draw(self, deals: CrossedDeals, seat: int) -> Codes:
        """Each seat has eight cards of a deal: the five dealt, and three to draw from."""
        first = seat * (HAND_SIZE + standard_draw.MOST_DRAWN)
        dealt = deals.cards(first, HAND_SIZE, CODES)
        spare = deals.cards(first + HAND_SIZE, standard_draw.MOST_DRAWN, CODES)

        hold = self._hold(dealt.sum(axis=0, dtype=np.int32))
        kept = deals.cards(first, HAND_SIZE, MARKS) & hold != 0
        changed = HAND_SIZE - kept.sum(axis=0, dtype=np.int8)
        taken = np.arange(standard_draw.MOST_DRAWN, dtype=np.int8)[:, None] < changed
        hands: Codes = (dealt * kept).sum(axis=0, dtype=np.int32) + (spare * taken).sum(axis=0, dtype=np.int32)
        return hands

    def _hold(self, hands: Codes) -> Codes:
        places = self.places.take(hands & RANK_PART)
        by_suit = SUITED_HOLD.take(hands >> RANK_BITS) * self.goes_by_suit.take(places)
        return np.where(by_suit, by_suit, self.hold_by_ranks.take(places))
