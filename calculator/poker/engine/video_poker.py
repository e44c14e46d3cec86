"""Video poker: a hold is worth the average prize over all its draws.

A pair of fives pays nothing until it improves, so three cards to a royal flush are worth more:

>>> from calculator.core.cards import read_cards, spell
>>> from calculator.poker.engine.holds import all_holds
>>> from calculator.poker.engine.rules import Rules
>>> best = NINE_SIX.ranked(all_holds(read_cards("5h 5d Th Qh Kh"), Rules()))[0]
>>> spell(best.cards), NINE_SIX.average_return(best)
('ThQhKh', Fraction(65, 47))
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from calculator.core.cards import JACK
from calculator.core.chance import Chance
from calculator.poker.engine.holds import Goal, Hold, ranked_by
from calculator.poker.engine.rules import Hand

MAX_PRIZE = 1_000_000

JACKS_OR_BETTER = Goal(Hand.ONE_PAIR, JACK)
PAYING_HANDS = (
    Goal(Hand.ROYAL_FLUSH),
    Goal(Hand.STRAIGHT_FLUSH),
    Goal(Hand.FOUR_OF_A_KIND),
    Goal(Hand.FULL_HOUSE),
    Goal(Hand.FLUSH),
    Goal(Hand.STRAIGHT),
    Goal(Hand.THREE_OF_A_KIND),
    Goal(Hand.TWO_PAIR),
    JACKS_OR_BETTER,
)


@dataclass(frozen=True)
class Payout:
    """One line of the pay table, for one hold."""

    paying: Goal
    prize: int
    chance: Chance

    @property
    def worth(self) -> Fraction:
        """What this line adds to the hold's return."""
        return self.prize * self.chance.fraction


@dataclass(frozen=True)
class PayTable:
    prizes: tuple[int, ...]  # for a stake of one, in the order of PAYING_HANDS

    def prize_for(self, hand: Hand) -> int:
        return self.prizes[PAYING_HANDS.index(Goal(hand))]

    def payouts(self, hold: Hold) -> list[Payout]:
        lines = zip(PAYING_HANDS, self.prizes, strict=True)
        return [Payout(paying, prize, Chance(hold.count(paying), hold.total)) for paying, prize in lines]

    def average_return(self, hold: Hold) -> Fraction:
        all_prizes = sum(prize * hold.count(paying) for paying, prize in zip(PAYING_HANDS, self.prizes, strict=True))
        return Fraction(all_prizes, hold.total)

    def chance_of_a_prize(self, hold: Hold) -> Chance:
        return Chance(sum(payout.chance.favourable for payout in self.payouts(hold) if payout.prize), hold.total)

    def ranked(self, holds: Iterable[Hold]) -> list[Hold]:
        return ranked_by(holds, self.average_return)


def jacks_or_better(full_house: int, flush: int) -> PayTable:
    """These machines differ in two prizes, and are named by them."""
    return PayTable((800, 50, 25, full_house, flush, 4, 3, 2, 1))


NINE_SIX = jacks_or_better(9, 6)
EIGHT_FIVE = jacks_or_better(8, 5)
NAMED_TABLES = {"9/6": NINE_SIX, "8/5": EIGHT_FIVE}
