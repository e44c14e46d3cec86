"""A deal's odds: by the quickest exact count that there is for it, or by simulation where that is too much work.

A♠K♠ beats two red queens on 787,966 of the 1,712,304 boards, and ties on 6,732:

>>> from calculator.core.cards import read_cards
>>> first, second = solve(Deal((read_cards("AsKs"), read_cards("QdQh")))).records
>>> first.wins, first.ties, second.wins
(787966, 6732, 917606)
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance, Estimate
from calculator.core.work import TooMuchWorkError
from calculator.holdem.engine import heads_up, match_ups, one_range, preflop, range_preflop, two_ranges
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.match_ups import CannotDealError
from calculator.holdem.engine.runouts import Showdowns, every_match_up
from calculator.holdem.engine.simulation import simulated_tally
from calculator.holdem.engine.tallies import Record, endings, records
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand

ChanceOrEstimate = Chance | Estimate

# Before the flop, a range of this few is quicker to count match-up by match-up.
FEW_HANDS = 16


@dataclass(frozen=True)
class Odds:
    deal: Deal
    tally: Array
    by_ranks: Array | None = None  # counted before the flop: the tally if there were no flushes
    showdowns: Showdowns | None = None  # counted after it
    simulated: bool = False

    @cached_property
    def total(self) -> int:
        """The equally likely showdowns, or the deals simulated."""
        return records(self.tally)[0].total

    @cached_property
    def records(self) -> list[Record]:
        return records(self._pooled_tally)

    @cached_property
    def endings(self) -> list[dict[Hand, Chance]]:
        return endings(self._pooled_tally, self.deal.rules)

    @property
    def _pooled_tally(self) -> Array:
        """Players with the same range have the same odds, so at a simulated table they pool their results."""
        seats = self.deal.seats
        if not self.simulated or len(seats) == 2:
            return self.tally
        alike = np.array([[seat == other for other in seats] for seat in seats])
        return alike @ self.tally

    def figure(self, chance: Chance) -> ChanceOrEstimate:
        """A chance from `records` or `endings`, with its interval if it was simulated."""
        return Estimate.of(chance.fraction * self.total, self.total) if self.simulated else chance

    def at_least(self, goal: Hand, position: int = 0) -> Chance:
        """That the player ends with this hand or a better one."""
        ending = self.endings[position]
        favourable = sum(ending[hand].favourable for hand in self.as_good_as(goal))
        return Chance(favourable, ending[Hand.HIGH_CARD].total)

    def as_good_as(self, goal: Hand) -> list[Hand]:
        """The hands that can occur and are no worse than the goal, best first."""
        return [hand for hand in self.deal.rules.or_better(goal) if hand in self.endings[0]]

    @cached_property
    def favourites(self) -> tuple[int, ...]:
        return favourites(self.records)

    @cached_property
    def after_each_card(self) -> dict[Card, list[Record]]:
        """The records once the next card is known, highest card first. Only a count after the flop has them."""
        after = self.showdowns.after_each_card() if self.showdowns else {}
        return {card: after[card] for card in self.deal.unseen if card in after}


def solve(deal: Deal) -> Odds:
    """Raises CannotDealError where the ranges need the same cards."""
    try:
        odds = _after_the_flop(deal) if deal.board else _before_the_flop(deal)
    except TooMuchWorkError:
        return Odds(deal, simulated_tally(deal), simulated=True)
    if not odds.total:
        raise CannotDealError(max(deal.ranges))
    return odds


def _before_the_flop(deal: Deal) -> Odds:
    if heads_up.is_stored(deal):
        parts = heads_up.parts(deal)
    elif not deal.ranges:
        parts = preflop.parts(deal)
    elif deal.game is not Game.HOLDEM:
        raise TooMuchWorkError
    elif len(deal.ranges) == 1 and deal.hand_count(*deal.ranges) > FEW_HANDS:
        parts = range_preflop.parts(deal)
    else:
        parts = match_ups.before_the_flop(deal)
    return Odds(deal, np.sum(parts, axis=0), by_ranks=parts[0])


def _after_the_flop(deal: Deal) -> Odds:
    if deal.game is Game.HOLDEM and len(deal.ranges) == 1:
        showdowns = one_range.after_the_flop(deal)
    elif deal.game is Game.HOLDEM and len(deal.ranges) == 2:
        showdowns = two_ranges.after_the_flop(deal)
    else:
        showdowns = every_match_up(deal)
    return Odds(deal, showdowns.tally, showdowns=showdowns)


def is_quick(deal: Deal) -> bool:
    """Whether the odds are sure to take well under a tenth of a second."""
    if not deal.ranges:
        return True
    one_holdem_range = deal.game is Game.HOLDEM and len(deal.ranges) == 1
    return one_holdem_range and (bool(deal.board) or heads_up.is_stored(deal))


def favourites(players: list[Record]) -> tuple[int, ...]:
    """The positions of the players with the most equity."""
    equities = [record.equity for record in players]
    most = max(equities)
    return tuple(position for position, equity in enumerate(equities) if equity == most)
