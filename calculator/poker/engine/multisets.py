"""Cards by their ranks alone, as numpy arrays. A few thousand multisets of ranks stand for millions of hands.

Two cards from the kings and aces are K K, K A or A A. With four kings and three aces left, they can be drawn in
6, 12 and 3 ways:

>>> from calculator.core.cards import read_cards
>>> pairs = multisets(2, (13, 14))
>>> pairs.symbols.T.tolist()
[[13, 13], [13, 14], [14, 14]]
>>> pairs.ways(stock(read_cards("KsKhKdKc AsAhAd"), Rules())[None]).tolist()
[[6, 12, 3]]
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import ACE, Card
from calculator.poker.engine.rules import Rules

Array = NDArray[np.int64]

# A card's symbol is its rank, or this.
WILD = 1
SYMBOLS = ACE + 1
# A multiset's key is the sum of its symbols' keys. So its counts are the key's digits, in base 8.
BITS_PER_COUNT = 3
KEY_BASE = 2**BITS_PER_COUNT
KEYS: Array = KEY_BASE ** np.arange(SYMBOLS, dtype=np.int64)


def symbol(card: Card, rules: Rules) -> int:
    return WILD if rules.is_wild(card) else card.rank


def stock(cards: Iterable[Card], rules: Rules) -> Array:
    """How many of the cards there are of each symbol."""
    symbols = np.array([symbol(card, rules) for card in cards], dtype=np.int64)
    return np.bincount(symbols, minlength=SYMBOLS)


def suited_stock(cards: Iterable[Card], suit: int, rules: Rules) -> Array:
    """The stock of the cards that can be part of a flush in this suit."""
    return stock((card for card in cards if card.suit == suit or rules.is_wild(card)), rules)


def whole_and_by_suit(pile: Sequence[Card], rules: Rules) -> Array:
    """The stock of the whole pile, and then a row for each suit."""
    by_suit = [suited_stock(pile, suit, rules) for suit in range(rules.suits)]
    return np.array([stock(pile, rules), *by_suit])


@dataclass(frozen=True)
class Multisets:
    """All the multisets of one size. Each is a column, with its symbols rising from the first row to the last."""

    symbols: Array
    repeats: Array  # how many earlier rows hold the same symbol
    keys: Array

    def counts_of(self, symbols: Array) -> Array:
        """How many of these symbols each multiset holds. Their last axis runs along the multisets."""
        return (self.keys >> BITS_PER_COUNT * symbols) % KEY_BASE

    def ways(self, stocks: Array) -> Array:
        """For each stock, the ways to draw each multiset from it."""
        in_order = np.ones((len(stocks), len(self.keys)), dtype=np.int64)
        for symbols, repeats in zip(self.symbols, self.repeats, strict=True):
            in_order *= stocks[:, symbols] - repeats
        orders_of_equal_symbols = np.prod(self.repeats + 1, axis=0)
        ways: Array = in_order // orders_of_equal_symbols
        return ways


@lru_cache(maxsize=128)
def multisets(size: int, alphabet: tuple[int, ...]) -> Multisets:
    """In the order of their keys. Each is a shorter multiset, followed by a symbol no lower than its last."""
    letters = np.array(alphabet, dtype=np.int64)
    if size == 0:
        no_rows = np.zeros((0, 1), dtype=np.int64)
        return Multisets(no_rows, no_rows, keys=np.zeros(1, dtype=np.int64))
    if size == 1:
        return Multisets(letters[None], np.zeros_like(letters)[None], KEYS[letters])
    shorter = multisets(size - 1, alphabet)
    letter, start = np.nonzero(letters[:, None] >= shorter.symbols[-1])
    added = letters[letter]
    repeats = np.where(shorter.symbols[-1, start] == added, shorter.repeats[-1, start] + 1, 0)
    return Multisets(
        symbols=np.vstack([shorter.symbols[:, start], added]),
        repeats=np.vstack([shorter.repeats[:, start], repeats]),
        keys=shorter.keys[start] + KEYS[added],
    )
