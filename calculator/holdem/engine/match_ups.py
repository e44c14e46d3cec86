"""Match-ups: the ways to give each seat one of its hands, with no card in two of them. All are equally likely.

Two players who both hold aces have 6 match-ups, not 36, and a third cannot join them:

>>> from calculator.holdem.engine.notation import read_range
>>> aces = card_sets(read_range("AA").numbers)
>>> list_match_ups([aces, aces]).shape
(2, 6)
>>> list_match_ups([aces, aces, aces])
Traceback (most recent call last):
calculator.holdem.engine.match_ups.CannotDealError: 2
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import SPADES
from calculator.core.work import TooMuchWorkError
from calculator.holdem.engine import preflop
from calculator.holdem.engine.deals import Deal, card_sets, numbered
from calculator.holdem.engine.evaluator import evaluator
from calculator.holdem.engine.kinds import CARDS_OF_KIND, KIND, NO_SUIT, VIEWS, seen_from
from calculator.holdem.engine.tallies import empty_tally
from calculator.poker.engine.multisets import Array

# A row for each seat and a column for each match-up, which says which of its hands the seat holds.
ChosenHands = NDArray[np.int32]

# Match-ups so far, times the hands of the next seat. Any two hold'em ranges fit.
MAX_MATCH_UPS_TRIED = 2_000_000
# Before the flop each different match-up of kinds is counted once. This limits them, times the players.
MAX_HANDS_BY_KIND = 4_000
# No two ranges within that limit have more match-ups than this.
MAX_MATCH_UPS_BY_KIND = 200_000


class CannotDealError(Exception):
    """The ranges need the same cards. `seat` is the first that had no hand left."""

    def __init__(self, seat: int, proved: bool = True) -> None:
        super().__init__(seat)
        self.seat = seat
        self.proved = proved  # otherwise there may be ways, but too rare to find


def list_match_ups(seats: Sequence[Array]) -> ChosenHands:
    """Every match-up of as many of the first seats as the limit allows. Each seat is the card sets of its hands."""
    choices = np.zeros((0, 1), dtype=np.int32)
    for seat, hands in enumerate(seats):
        if choices.shape[1] * len(hands) > MAX_MATCH_UPS_TRIED:
            break
        earlier, hand = np.nonzero(cards_held(seats, choices)[:, None] & hands == 0)
        if not len(hand):
            raise CannotDealError(seat)
        choices = np.vstack([choices[:, earlier], hand], dtype=np.int32)
    return choices


def cards_held(seats: Sequence[Array], choices: ChosenHands) -> Array:
    """The set of all the cards in each match-up, which may be of the first seats only."""
    held = np.zeros(choices.shape[1], dtype=np.int64)
    for hands, chosen in zip(seats, choices, strict=False):
        held |= hands[chosen]
    return held


@dataclass(frozen=True)
class MatchUps:
    """Every match-up of a deal, by position."""

    hands: list[Array]
    choices: ChosenHands

    @classmethod
    def of(cls, deal: Deal, limit: int) -> "MatchUps":
        """Raises TooMuchWorkError where there are more than the limit."""
        positions = range(len(deal.seats))
        # The narrowest seats go first, because they rule out the most.
        order = sorted(positions, key=deal.hand_count)
        if _ways_to_deal_the_random_hands(deal) > limit:
            raise TooMuchWorkError
        hands = [deal.hands(position) for position in positions]
        try:
            choices = list_match_ups([card_sets(hands[position]) for position in order])
        except CannotDealError as error:
            raise CannotDealError(order[error.seat]) from None
        if len(choices) < len(order) or choices.shape[1] > limit:
            raise TooMuchWorkError
        return cls(hands, choices[np.argsort(order)])

    def kinds(self, suit: int) -> Counter[tuple[int, ...]]:
        """How many of the match-ups have each choice of a kind for every player."""
        kinds = [KIND[suit, *hands.T][chosen].tolist() for hands, chosen in zip(self.hands, self.choices, strict=True)]
        return Counter(zip(*kinds, strict=True))


def _ways_to_deal_the_random_hands(deal: Deal) -> int:
    """They are the same whatever the other seats hold, so they are known without a list."""
    size = deal.game.hole_cards
    random_hands = sum(seat.is_random for seat in deal.ranges.values())
    return prod(comb(deal.pile + size * left, size) for left in range(1, random_hands + 1))


def before_the_flop(deal: Deal) -> list[Array]:
    """For hold'em: the tally by ranks, then the corrections. Raises TooMuchWorkError before it counts any."""
    match_ups = MatchUps.of(deal, MAX_MATCH_UPS_BY_KIND)
    cases: Counter[tuple[int, tuple[int, ...], tuple[int, ...]]] = Counter()
    for suit in VIEWS:
        # Suits that see the same cards make the same correction, so spades stand for them all.
        counted_as = NO_SUIT if suit == NO_SUIT else SPADES
        dead = tuple(sorted(seen_from(suit, numbered(deal.dead)).tolist()))
        for kinds, count in match_ups.kinds(suit).items():
            cases[counted_as, dead, kinds] += count
        if len(cases) * len(deal.seats) > MAX_HANDS_BY_KIND:
            raise TooMuchWorkError

    judge = evaluator(deal.game, deal.rules, deal.last_street)
    totals = {suit: empty_tally(len(deal.seats)) for suit in (NO_SUIT, SPADES)}
    for (suit, dead, kinds), count in cases.items():
        totals[suit] += count * preflop.part(judge, suit, CARDS_OF_KIND[list(kinds)], np.array(dead, dtype=np.int64))
    return list(totals.values())
