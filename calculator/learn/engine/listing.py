"""The deck in order, shuffled, and its combinations a page at a time. A combination is found from its number
alone: count those that take the first item, and either take it or skip that many, and so on down the items.

The last two of the ten ways to choose three letters from five:

>>> ["".join(cards) for cards in combinations_from("abcde", 3, start=8, most=5)]
['bde', 'cde']
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import comb
from typing import TypeVar

from calculator.core.cards import Card
from calculator.poker.engine.rules import Rules

Item = TypeVar("Item")

PAGE_SIZE = 50
IN_ORDER = tuple(sorted(Rules().cards, key=lambda card: (card.suit, card.rank)))


@dataclass(frozen=True)
class Listing:
    cards: Sequence[Card]
    choose: int
    page: int

    @property
    def total(self) -> int:
        return comb(len(self.cards), self.choose)

    @property
    def pages(self) -> int:
        return (self.total + PAGE_SIZE - 1) // PAGE_SIZE

    def on_the_page(self) -> dict[int, list[Card]]:
        """Each combination under its number, counted from 1."""
        start = (self.page - 1) * PAGE_SIZE
        return dict(enumerate(combinations_from(self.cards, self.choose, start, PAGE_SIZE), start + 1))


def shuffled(seed: str, cards: Sequence[Card] = IN_ORDER) -> list[Card]:
    """Sorted by a hash of the seed and each card, which no release of any library can change."""
    return sorted(cards, key=lambda card: sha256(f"{seed}:{card.rank}:{card.suit}".encode()).digest())


def seed_after(seed: str) -> str:
    """A short new seed that depends only on this one, so that a page depends only on its address."""
    return str(int.from_bytes(sha256(f"after:{seed}".encode()).digest()[:3]))


def combinations_from(items: Sequence[Item], size: int, start: int, most: int) -> Iterator[list[Item]]:
    """Combinations in dictionary order, from number `start` (the first is 0), without passing the earlier ones."""
    for number in range(start, min(start + most, comb(len(items), size))):
        yield _combination(items, size, number)


def _combination(items: Sequence[Item], size: int, number: int) -> list[Item]:
    chosen: list[Item] = []
    for place, item in enumerate(items):
        if len(chosen) == size:
            break
        with_it = comb(len(items) - place - 1, size - len(chosen) - 1)
        if number < with_it:
            chosen.append(item)
        else:
            number -= with_it
    return chosen
