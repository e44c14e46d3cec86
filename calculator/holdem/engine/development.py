"""How a lone hand develops, street by street, and whether it hits its goal.

A pair of eights flops three of a kind or better 3 times in 25:

>>> from calculator.core.cards import read_cards
>>> development = develop(Deal((read_cards("8s8d"),)), Hand.THREE_OF_A_KIND, Street.FLOP)
>>> str(development.chance.fraction)
'3/25'
"""

from dataclasses import dataclass, replace

from calculator.core.chance import Chance
from calculator.holdem.engine.deals import Deal, Hole, Street
from calculator.holdem.engine.odds import Odds, solve
from calculator.holdem.engine.outs import DrawingHand, Outs, draw_to_at_least, draws, main_draw
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand


@dataclass(frozen=True)
class Development:
    deal: Deal
    streets: dict[Street, Odds]  # from the present one on
    by: Street
    draws: list[DrawingHand]
    draw: DrawingHand | None  # the one that belongs to the headline
    goal: Hand | None  # asked for, or else the natural one; None where only the outs are worth a headline
    is_asked: bool

    @property
    def odds(self) -> Odds:
        """On the street that was asked about."""
        return self.streets[self.by]

    @property
    def good_hands(self) -> list[Hand]:
        return self.odds.as_good_as(self.goal) if self.goal else []

    @property
    def chance(self) -> Chance | None:
        """Of the goal or better. Without a goal, of hitting an out, if there is one and a card to come."""
        if self.goal:
            return self.odds.at_least(self.goal)
        if self.draw and self.odds.deal.to_come:
            return self.draw.outs.within(self.odds.deal.to_come)
        return None

    @property
    def set_outs(self) -> Outs | None:
        """For a pocket pair that wants three of a kind before the flop: the other cards of its rank."""
        if self.deal.board or self.goal is not Hand.THREE_OF_A_KIND or not is_pocket_pair(self.deal.known[0]):
            return None
        rank = self.deal.known[0][0].rank
        return Outs([card for card in self.deal.unseen if card.rank == rank], len(self.deal.unseen))


def is_pocket_pair(hole: Hole) -> bool:
    return len(hole) == Game.HOLDEM.hole_cards and hole[0].rank == hole[1].rank


def develop(deal: Deal, goal: Hand | None, by: Street) -> Development:
    """Without a goal, it is to improve before the flop, and after the flop to complete the main draw."""
    hole = deal.known[0]
    streets = {street: solve(replace(deal, last_street=street)) for street in Street if street >= len(deal.board)}
    options = draws(hole, deal) if deal.has_next_card else []
    if goal:
        to_the_goal = draw_to_at_least(goal, options, deal.rules)
        return Development(deal, streets, by, options, to_the_goal, goal, is_asked=True)

    strong = main_draw(options, deal.rules)
    if not deal.board:
        goal = deal.rules.better_than(hand_before_the_flop(hole))[-1]
    elif strong and by > len(deal.board):
        goal = strong.goal
    every_out = options[-1] if options else None
    return Development(deal, streets, by, options, strong or every_out, goal, is_asked=False)


def hand_before_the_flop(hole: Hole) -> Hand:
    """No more than two hole cards can be sure to play."""
    is_paired = len({card.rank for card in hole}) < len(hole)
    return Hand.ONE_PAIR if is_paired else Hand.HIGH_CARD
