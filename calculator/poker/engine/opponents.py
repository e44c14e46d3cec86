"""The chance that at least one opponent holds a hand or better.

One opponent is counted exactly, and so are two as dealt. More opponents start from those counts, and one simulation
of a full table supplies the small remainder for every goal and number of players.

>>> odds = odds_against(Opposition(Rules()))
>>> odds[Hand.TWO_PAIR].among(1).fraction
Fraction(3303, 43316)
>>> round(float(odds[Hand.TWO_PAIR].among(4).middle), 2)
0.27
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance, Estimate
from calculator.poker.engine import at_least_one, standard_draw
from calculator.poker.engine.at_least_one import ExactTerms
from calculator.poker.engine.containing import hands_containing
from calculator.poker.engine.dealing import CrossedDeals
from calculator.poker.engine.playing import Dealer
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.showdown import best_five
from calculator.poker.engine.strengths import weakest

MAX_DEALT_TO = 9
MAX_DRAWING = 5

# The squares of these are the numbers of deals. Each keeps every 95% interval within ±0.003.
SHUFFLES_AS_DEALT = 150
SHUFFLES_WITH_A_DRAW = 220


@dataclass(frozen=True)
class Opposition:
    """Opponents who are dealt from a plain deck, less the visitor's own cards."""

    rules: Rules
    drawn: bool = False
    own: frozenset[Card] = frozenset()

    @property
    def pile(self) -> list[Card]:
        return [card for card in self.rules.cards if card not in self.own]

    @property
    def cards_each(self) -> int:
        return HAND_SIZE + standard_draw.MOST_DRAWN if self.drawn else HAND_SIZE

    @property
    def seats(self) -> int:
        """The most opponents that there can be."""
        return min(MAX_DRAWING if self.drawn else MAX_DEALT_TO, len(self.pile) // self.cards_each)


@dataclass(frozen=True)
class GoalOdds:
    terms: ExactTerms
    good_draws: Sequence[int]  # after the draw: the good pairs of a hand and a draw, by the number of cards changed
    deals_by_good_hands: Sequence[int]

    def among(self, players: int) -> Chance | Estimate:
        """The chance that at least one of so many opponents reaches the goal."""
        exact = at_least_one.exactly(self.terms, players)
        return at_least_one.estimate(self.terms, players, self.deals_by_good_hands) if exact is None else exact

    def if_independent(self, players: int) -> Chance:
        """The textbook's 1-(1-p)^n."""
        return self.terms.one.at_least_once_in(players)


def odds_against(opposition: Opposition, seed: int = 0) -> dict[Hand, GoalOdds]:
    """For each kind of hand or better. Pages leave the seed at 0, so that a link always gives the same figures."""
    goals = [weakest(hand, opposition.rules) for hand in Hand]
    return dict(zip(Hand, _odds(opposition, goals, seed), strict=True))


def nobody_dealt_better(opposition: Opposition, players: int) -> Chance | Estimate:
    """The chance that no opponent is dealt a better hand than the visitor's own."""
    own = best_five(list(opposition.own), opposition.rules)
    as_dealt = Opposition(opposition.rules, own=opposition.own)
    (better,) = _odds(as_dealt, [own.strength + 1], seed=0)
    return better.among(players).opposite


def _odds(opposition: Opposition, goals: Sequence[int], seed: int) -> list[GoalOdds]:
    size = len(opposition.pile)
    counts = hands_containing(opposition.pile, goals, opposition.rules)
    simulated = _deals_by_good_hands(opposition, goals, seed)
    if opposition.drawn:
        good_draws = standard_draw.good_draws(counts, opposition.rules).T.tolist()
        return [
            GoalOdds(_terms_after_the_draw(draws, size), draws, deals)
            for draws, deals in zip(good_draws, simulated, strict=True)
        ]
    singles, pairs = counts.good_hands().tolist(), counts.disjoint_pairs().tolist()
    return [
        GoalOdds(_terms_as_dealt(good_hands, good_pairs, size), (), deals)
        for good_hands, good_pairs, deals in zip(singles, pairs, simulated, strict=True)
    ]


def _terms_as_dealt(good_hands: int, good_pairs: int, size: int) -> ExactTerms:
    first, second, third = (comb(size - earlier * HAND_SIZE, HAND_SIZE) for earlier in range(3))
    # At best, the first two opponents leave every good hand intact for the third.
    return ExactTerms(Chance(good_hands, first), Chance(good_pairs, first * second), next_at_most=good_hands / third)


def _terms_after_the_draw(good_draws: Sequence[int], size: int) -> ExactTerms:
    share = Fraction(0)
    for changed, good in enumerate(good_draws):
        share += Fraction(good, comb(size, HAND_SIZE) * comb(size - HAND_SIZE, changed))
    # At best, the first opponent leaves every good run of eight cards intact for the second.
    each = HAND_SIZE + standard_draw.MOST_DRAWN
    runs_left = comb(size - each, each)
    next_at_most = float(share) * comb(size, each) / runs_left if runs_left else 1
    return ExactTerms(Chance.of(share), both=None, next_at_most=next_at_most)


def _deals_by_good_hands(opposition: Opposition, goals: Sequence[int], seed: int) -> list[list[int]]:
    """For each goal, how many simulated deals to a full table gave it to no seat, to one seat, and so on."""
    rules, seats = opposition.rules, opposition.seats
    own = sorted(card.number for card in opposition.own)
    shuffles = SHUFFLES_WITH_A_DRAW if opposition.drawn else SHUFFLES_AS_DEALT
    deals = CrossedDeals.of(opposition.pile, shuffles, [seed, rules.ranks, rules.ace_low, opposition.drawn, *own])
    dealer = Dealer.of(rules)
    play = dealer.after_the_draw if opposition.drawn else dealer.as_dealt
    strengths = np.array([dealer.strength(play(deals, seat)) for seat in range(seats)])
    good_seats = ((strengths >= goal).sum(axis=0, dtype=np.int8) for goal in goals)
    return [np.bincount(good, minlength=seats + 1).tolist() for good in good_seats]
