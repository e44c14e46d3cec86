"""Many shuffles at once, from a seed. Arrays have a row for each place in the deck and a column for each deal.

All the decks take each step of the shuffle together, and only as many cards are shuffled as will be dealt. Here are
the top two cards of four shuffles:

>>> shuffled([10, 20, 30], cards=2, deals=4, seed=[1]).T.tolist()
[[20, 10], [30, 20], [10, 30], [30, 20]]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import Card

# Small enough for the decks being shuffled to stay in the processor's cache.
DEALS_AT_ONCE = 10_000


def shuffled(numbers: Sequence[int], cards: int, deals: int, seed: Sequence[int]) -> NDArray[np.int8]:
    """The top cards of a pile of numbers, after each of many shuffles.

    It shuffles from raw bits because numpy promises the same stream in every version only for those.
    """
    bits = np.random.PCG64([int(part) for part in seed])
    pile = np.array(numbers, dtype=np.int8)
    sizes = [min(DEALS_AT_ONCE, deals - done) for done in range(0, deals, DEALS_AT_ONCE)]
    return np.hstack([_fisher_yates(pile, cards, size, bits) for size in sizes])


def _fisher_yates(pile: NDArray[np.int8], cards: int, deals: int, bits: np.random.PCG64) -> NDArray[np.int8]:
    """Each place in turn swaps its card with one at or below it. The rows lie end to end, which indexes faster."""
    decks = np.repeat(pile, deals)
    columns = np.arange(deals)
    for place in range(cards):
        random_32_bits = (bits.random_raw(deals) >> np.uint64(32)).astype(np.int64)
        depth = random_32_bits * (len(pile) - place) >> 32
        here = slice(place * deals, (place + 1) * deals)
        there = (place + depth) * deals + columns
        chosen = decks[there]
        decks[there] = decks[here]
        decks[here] = chosen
    return decks[: cards * deals].reshape(cards, deals)


@dataclass(frozen=True)
class CrossedDeals:
    """Some shuffled decks, each dealt in each of as many shuffled orders: twice 150 shuffles make 22,500 deals.

    Every deal is uniformly random and any two are independent, so an average over them has the same variance as one
    over separate shuffles.
    """

    decks: NDArray[np.int8]  # card numbers
    orders: NDArray[np.int8]  # places in a deck

    @classmethod
    def of(cls, pile: Sequence[Card], shuffles: int, seed: Sequence[int]) -> Self:
        size = len(pile)
        decks = shuffled([card.number for card in pile], size, shuffles, [0, *seed])
        orders = shuffled(range(size), size, shuffles, [1, *seed])
        return cls(decks, orders)

    def cards(self, first: int, count: int, by_number: NDArray[np.int32]) -> NDArray[np.int32]:
        """So many cards of every deal, from place `first` on, each as its entry in `by_number`."""
        places = self.orders[first : first + count]
        return by_number[self.decks][places].reshape(count, -1)
