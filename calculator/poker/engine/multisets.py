"""Cards by their ranks alone, as numpy arrays. A few thousand multisets stand for millions of hands."""

from collections.abc import Iterable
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
# A multiset's key is the sum of these: its counts, as digits in base 8.
KEYS: Array = 8 ** np.arange(SYMBOLS, dtype=np.int64)


def symbol(card: Card, rules: Rules) -> int:
    return WILD if rules.is_wild(card) else card.rank


def stock(cards: Iterable[Card], rules: Rules) -> Array:
    """How many of the cards there are of each symbol."""
    return np.bincount(np.array([symbol(card, rules) for card in cards], dtype=np.int64), minlength=SYMBOLS)


def suited_stock(cards: Iterable[Card], suit: int, rules: Rules) -> Array:
    return stock((card for card in cards if card.suit == suit or rules.is_wild(card)), rules)


@dataclass(frozen=True)
class Multisets:
    """All the multisets of one size. Arrays have a row for each place, with the symbols rising."""

    symbols: Array
    repeats: Array  # how many earlier places hold the same symbol
    keys: Array

    def ways(self, stocks: Array) -> Array:
        """For each stock, the ways to draw each multiset from it."""
        ways = np.ones((len(stocks), len(self.keys)), dtype=np.int64)
        for symbols, repeats in zip(self.symbols, self.repeats, strict=True):
            ways *= stocks[:, symbols] - repeats
        ways //= np.prod(self.repeats + 1, axis=0)
        return ways


@lru_cache(maxsize=128)
def multisets(size: int, alphabet: tuple[int, ...]) -> Multisets:
    """In the order of their keys."""
    if size == 0:
        nothing = np.zeros((0, 1), dtype=np.int64)
        return Multisets(nothing, nothing, np.zeros(1, dtype=np.int64))
    shorter = multisets(size - 1, alphabet)
    tops = shorter.symbols[-1] if size > 1 else np.zeros(1, dtype=np.int64)
    letters = np.array(alphabet, dtype=np.int64)
    added, kept = np.nonzero(letters[:, None] >= tops)
    last = letters[added]
    repeats = np.where(tops[kept] == last, shorter.repeats[-1][kept] + 1, 0) if size > 1 else 0 * last
    return Multisets(
        np.vstack([shorter.symbols[:, kept], last]),
        np.vstack([shorter.repeats[:, kept], repeats]),
        shorter.keys[kept] + KEYS[last],
    )
