"""Dealing many hands at once from a plain deck. Arrays have a row for each card and a column for each deal."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import Card
from calculator.poker.engine.multisets import KEYS, Array
from calculator.poker.engine.rules import USUAL_SUITS, Rules
from calculator.poker.engine.strengths import strengths

Cards = NDArray[np.int8]

# Small enough for the decks being shuffled to stay in the processor's cache.
DEALS_AT_ONCE = 10_000


def number(card: Card) -> int:
    return card.rank * USUAL_SUITS + card.suit


def deal(pile: Sequence[Card], cards: int, deals: int, seed: Sequence[int]) -> Cards:
    """The top cards of the pile after each of many shuffles.

    It shuffles from raw bits because numpy promises the same stream in every version only for those.
    """
    bits = np.random.PCG64([int(part) for part in seed])
    numbers = np.array([number(card) for card in pile], dtype=np.int8)
    batches = []
    for start in range(0, deals, DEALS_AT_ONCE):
        size = min(DEALS_AT_ONCE, deals - start)
        decks, columns = np.repeat(numbers, size), np.arange(size)
        for place in range(cards):
            chosen = (bits.random_raw(size) >> np.uint64(32)).astype(np.int64) * (len(pile) - place) >> 32
            here, there = slice(place * size, (place + 1) * size), (place + chosen) * size + columns
            card = decks[there]
            decks[there] = decks[here]
            decks[here] = card
        batches.append(decks[: cards * size].reshape(cards, size))
    return np.hstack(batches)


def places(hands: Cards, rules: Rules) -> Array:
    """Where each hand's ranks stand in the table of strengths."""
    return strengths(rules).places(KEYS[hands // USUAL_SUITS].sum(axis=0))


def strength(hands: Cards, rules: Rules) -> Array:
    table, found, suits = strengths(rules), places(hands, rules), hands % USUAL_SUITS
    return np.where((suits == suits[0]).all(axis=0), table.suited[found], table.mixed[found])
