"""Counting the ways to fill a hand up to five cards, by what it becomes.

Every multiset of ranks that could be drawn is weighed by its number of ways, as if suits never matched. Then the
draws that stay within one suit are moved from the bin of their ranks to the bin of their flush.

Four hearts and one card to come make a flush 9 times:

>>> from calculator.core.cards import read_cards
>>> from calculator.poker.engine.strengths import tier
>>> hand, rules = read_cards("Ah Jh 8h 3h Kc"), Rules()
>>> int(completions([hand[:4]], rules.without(hand), rules)[0, tier(Hand.FLUSH, rules)].sum())
9
"""

from collections.abc import Sequence

import numpy as np

from calculator.core.cards import Card
from calculator.poker.engine.multisets import KEYS, Array, multisets, symbol, whole_and_by_suit
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.strengths import DIGIT, LEAD, strengths


def completions(holds: Sequence[Sequence[Card]], pile: Sequence[Card], rules: Rules) -> Array:
    """For each hold, the ways to fill it from the pile, by the tier and then the leading rank of the final hand."""
    table = strengths(rules)
    mixed_bins, suited_bins = table.mixed // LEAD, table.suited // LEAD
    stocks = whole_and_by_suit(pile, rules)
    draws = {size: multisets(size, table.alphabet) for size in {HAND_SIZE - len(hold) for hold in holds}}
    ways_by_size = {size: drawn.ways(stocks) for size, drawn in draws.items()}

    counts = np.zeros((len(holds), len(Hand) * DIGIT), dtype=np.int64)
    for hold, bins in zip(holds, counts, strict=True):
        size = HAND_SIZE - len(hold)
        kept_key = sum(KEYS[symbol(card, rules)] for card in hold)
        final = table.places(kept_key + draws[size].keys)
        ways = ways_by_size[size]
        np.add.at(bins, mixed_bins[final], ways[0])
        if suits := flush_suits(hold, rules):
            flushes = sum(ways[1 + suit] for suit in suits)
            np.add.at(bins, mixed_bins[final], -flushes)
            np.add.at(bins, suited_bins[final], flushes)
    return counts.reshape(len(holds), len(Hand), DIGIT)


def flush_suits(hold: Sequence[Card], rules: Rules) -> list[int]:
    """The suits in which a hold can still become a flush."""
    suits = {card.suit for card in hold if not rules.is_wild(card)}
    if not suits:
        return list(range(rules.suits))
    return list(suits) if len(suits) == 1 else []
