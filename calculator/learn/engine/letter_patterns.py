"""Rank patterns written as letters, such as AABCD. Choose a rank for each letter, taking together the letters that
come equally often, and then choose the suits of each. For one pair that is 13 × C(12,3) × C(4,2) × 4³:

>>> LetterPattern("AABCD", Rules()).chance
Chance(favourable=1098240, total=2598960)
"""

from collections import Counter
from dataclasses import dataclass

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula
from calculator.learn.engine.listing import shuffled
from calculator.poker.engine.patterns import Pattern, merged, pattern_ways
from calculator.poker.engine.rules import Rules

FEWEST_LETTERS = 2
MOST_LETTERS = 7


@dataclass(frozen=True)
class LetterPattern:
    letters: str
    rules: Rules

    @property
    def sizes(self) -> Pattern:
        return merged(tuple(Counter(self.letters).values()))

    @property
    def fits_the_deck(self) -> bool:
        return len(self.sizes) <= self.rules.ranks and self.sizes[0] <= self.rules.suits

    @property
    def ways(self) -> Formula:
        return pattern_ways(self.sizes, self.rules.ranks, self.rules.suits)

    @property
    def total(self) -> Formula:
        return Choose(self.rules.size, len(self.letters))

    @property
    def chance(self) -> Chance:
        return Chance(self.ways.count if self.fits_the_deck else 0, self.total.count)

    def example(self, seed: str) -> list[Card]:
        """Cards in the order of the letters."""
        deck = shuffled(seed, self.rules.cards)
        letters, ranks = dict.fromkeys(self.letters), dict.fromkeys(card.rank for card in deck)
        piles = {}
        for letter, rank in zip(letters, ranks, strict=False):
            piles[letter] = [card for card in deck if card.rank == rank]
        return [piles[letter].pop() for letter in self.letters]
