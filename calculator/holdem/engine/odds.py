"""A deal's odds, by the quickest exact way that there is for it.

>>> from calculator.core.cards import read_cards
>>> first, second = solve(Deal((read_cards("AsKs"), read_cards("QdQh")))).records
>>> first.wins, first.ties, second.wins
(787966, 6732, 917606)
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance, Estimate
from calculator.core.work import TooMuchWorkError
from calculator.holdem.engine import matchups, preflop
from calculator.holdem.engine.deals import FLOP, RIVER, Deal
from calculator.holdem.engine.runouts import Runouts, played
from calculator.holdem.engine.simulation import simulated_tally
from calculator.holdem.engine.tallies import Record, endings, records
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand


@dataclass(frozen=True)
class Odds:
    deal: Deal
    tally: Array
    by_ranks: Array | None = None  # before the flop: the tally if there were no flushes
    runouts: Runouts | None = None  # after it
    simulated: bool = False

    @cached_property
    def records(self) -> list[Record]:
        return records(self.tally)

    @cached_property
    def endings(self) -> list[dict[Hand, int]]:
        return endings(self.tally, self.deal.rules)

    @property
    def total(self) -> int:
        return self.records[0].total

    @cached_property
    def favourites(self) -> tuple[int, ...]:
        return favourites(self.records)

    def figure(self, count: int, out_of: int | None = None) -> Chance | Estimate:
        """So many of the showdowns, or of their pieces."""
        chance = Chance(count, out_of or self.total)
        return Estimate.of(chance.fraction * self.total, self.total) if self.simulated else chance

    @cached_property
    def after_each_card(self) -> dict[Card, list[Record]]:
        """The records once the next card is known. A card that every hand of a range holds cannot come."""
        after = self.runouts.after_each_card() if self.runouts else {}
        return {card: [Record(tuple(row)) for row in rows.tolist()] for card, rows in after.items() if rows.any()}


def solve(deal: Deal) -> Odds:
    if deal.board:
        runouts = played(deal)
        return Odds(deal, runouts.tally, runouts=runouts)
    if matchups.is_stored(deal):
        parts = matchups.stored_parts(deal)
    elif not deal.has_range:
        parts = preflop.parts(deal)
    else:
        try:
            parts = matchups.live_parts(deal)
        except TooMuchWorkError:
            return Odds(deal, simulated_tally(deal), simulated=True)
    return Odds(deal, np.sum(parts, axis=0), by_ranks=parts[0])


def streets(odds: Odds) -> dict[int, dict[Hand, int]]:
    """What a lone hand makes with each size of board from now on."""
    deal = odds.deal
    tallies = {
        size: played(deal, size).tally if deal.board else np.sum(preflop.parts(deal, size), axis=0)
        for size in range(max(FLOP, len(deal.board)), RIVER)
    }
    return {size: endings(counts, deal.rules)[0] for size, counts in (tallies | {RIVER: odds.tally}).items()}


def favourites(after: list[Record]) -> tuple[int, ...]:
    """The positions of the players with the most equity."""
    equities = [Fraction(*record.pots) for record in after]
    return tuple(position for position, equity in enumerate(equities) if equity == max(equities))
