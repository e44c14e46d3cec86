"""The deck in order, shuffled, and its combinations a page at a time.

>>> ["".join(cards) for cards in combinations_from("abcde", 3, start=8, most=5)]
['bde', 'cde']
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from math import comb
from typing import TypeVar

from calculator.core.cards import Card
from calculator.poker.engine.rules import Rules

Item = TypeVar("Item")

PAGE_SIZE = 50
IN_ORDER = tuple(sorted(Rules().cards, key=lambda card: (card.suit, card.rank)))


def shuffled(seed: str, cards: Sequence[Card] = IN_ORDER) -> list[Card]:
    """Sorted by a hash of the seed and each card, which no release of any library can change."""
    return sorted(cards, key=lambda card: sha256(f"{seed}:{card.rank}:{card.suit}".encode()).digest())


def seed_after(seed: str) -> str:
    """A short new seed that depends only on this one, so that a page depends only on its address."""
    return str(int.from_bytes(sha256(f"after:{seed}".encode()).digest()[:3]))


def combinations_from(items: Sequence[Item], size: int, start: int, most: int) -> Iterator[list[Item]]:
    """Combinations in dictionary order, from number `start` (the first is 0), without passing the earlier ones."""
    for number in range(start, min(start + most, comb(len(items), size))):
        chosen: list[Item] = []
        for place, item in enumerate(items):
            if len(chosen) < size:
                with_it = comb(len(items) - place - 1, size - len(chosen) - 1)
                if number < with_it:
                    chosen.append(item)
                else:
                    number -= with_it
        yield chosen
