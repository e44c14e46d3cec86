"""Counting the ways to fill a hand up to five cards, by what it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calculator.core.cards import Card
from calculator.poker.engine.multisets import KEYS, Array, multisets, stock, suited_stock, symbol
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.strengths import TIER, Strengths, strengths


@dataclass(frozen=True)
class Tally:
    """Counts hands into bins. `mixed` and `suited` give the bin of each multiset in the table."""

    table: Strengths
    mixed: Array
    suited: Array
    bins: int

    @classmethod
    def by(cls, unit: int, rules: Rules) -> "Tally":
        """A bin for each TIER, or for each LEAD within a tier."""
        table = strengths(rules)
        return cls(table, table.mixed // unit, table.suited // unit, len(Hand) * TIER // unit)

    def draws(self, kept: Array, stocks: Array) -> Array:
        """For each row of kept symbols, its draws from its stock, as if suits never matched."""
        return self._count(kept, stocks, [(self.mixed, 1)])

    def flush_changes(self, kept: Array, suited_stocks: Array) -> Array:
        """What to add to `draws` for the draws that stay within one suit."""
        return self._count(kept, suited_stocks, [(self.suited, 1), (self.mixed, -1)])

    def _count(self, kept: Array, stocks: Array, signed_bins: list[tuple[Array, int]]) -> Array:
        drawn = multisets(HAND_SIZE - kept.shape[1], self.table.alphabet)
        starts, start_of = np.unique(KEYS[kept].sum(axis=1), return_inverse=True)
        places = self.table.places(starts[:, None] + drawn.keys)
        ways = np.broadcast_to(drawn.ways(stocks), (len(kept), len(drawn.keys)))
        rows, columns = np.nonzero(ways)
        reached, weights = places[start_of[rows], columns], ways[rows, columns]
        counts = np.zeros(len(kept) * self.bins, dtype=np.int64)
        for bins, sign in signed_bins:
            np.add.at(counts, rows * self.bins + bins[reached], sign * weights)
        return counts.reshape(len(kept), self.bins)


def completions(holds: Sequence[Sequence[Card]], pile: Sequence[Card], tally: Tally, rules: Rules) -> Array:
    """For each hold, the ways to fill it from the pile, by bin."""
    whole = stock(pile, rules)[None]
    by_suit = np.array([suited_stock(pile, suit, rules) for suit in range(rules.suits)])
    counts = np.zeros((len(holds), tally.bins), dtype=np.int64)
    for size in {len(hold) for hold in holds}:
        rows = [row for row, hold in enumerate(holds) if len(hold) == size]
        kept = np.array([[symbol(card, rules) for card in holds[row]] for row in rows], dtype=np.int64)
        counts[rows] = tally.draws(kept, whole)
        if hopes := [(place, suit) for place, row in enumerate(rows) for suit in flush_suits(holds[row], rules)]:
            places, suits = np.array(hopes).T
            np.add.at(counts, np.array(rows)[places], tally.flush_changes(kept[places], by_suit[suits]))
    return counts


def flush_suits(hold: Sequence[Card], rules: Rules) -> Sequence[int]:
    """The suits in which a hold can still become a flush."""
    suits = {card.suit for card in hold if not rules.is_wild(card)}
    return range(rules.suits) if not suits else list(suits) if len(suits) == 1 else []
