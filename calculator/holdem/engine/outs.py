"""The next card: which ones improve a hand, and who leads after each."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import choose
from calculator.holdem.engine.deals import RIVER, Deal, Hole
from calculator.holdem.engine.evaluator import evaluator, hand_of, numbered
from calculator.holdem.engine.runouts import played
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.showdown import best_five

# The rule of 2 and 4: so many percent for each out and each card to come.
PERCENT_PER_OUT = 2
# With fewer unseen cards than this, each is worth much more.
UNSEEN_FOR_THE_RULE = 40
# The hands that a pair on the board gives everyone alike.
SHARED_BY_PAIRING = (Hand.ONE_PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND)


@dataclass(frozen=True)
class Outs:
    cards: list[Card]
    unseen: int

    def within(self, cards: int) -> Chance:
        """That at least one of them is among the next cards."""
        return Chance(choose(self.unseen - len(self.cards), cards), choose(self.unseen, cards)).opposite

    def rule_of_thumb(self, cards: int) -> int:
        return PERCENT_PER_OUT * cards * len(self.cards)


@dataclass(frozen=True)
class Draw:
    """The outs to a hand or better."""

    goal: Hand
    outs: Outs
    makes: dict[Hand, list[Card]]  # each out under the best hand that it makes, best first
    ways: dict[Hand, list[Card]]  # the same, but an out that completes a flush and another hand is under both

    @property
    def twice(self) -> list[Card]:
        listed = Counter(card for cards in self.ways.values() for card in cards)
        return [card for card, times in listed.items() if times > 1]


def _everyone_has(hand: Hand, hole: Hole, board: tuple[Card, ...], rules: Rules) -> bool:
    """Whether the board alone is that hand, led by the same rank."""
    if len(board) == RIVER:
        return best_five(board, rules).strength[:2] == best_five(hole + board, rules).strength[:2]
    return hand is rules.matched_hand(tuple(sorted(Counter(card.rank for card in board).values(), reverse=True)), 0)


def draws(hole: Hole, deal: Deal) -> list[Draw]:
    """One for each better hand that the next card can make, best first. What it gives the board alone is no out."""
    rules, place = deal.rules, deal.rules.order.index
    table = evaluator(rules, len(deal.board) + 1)
    cards = numbered([hole]), numbered([(*deal.board, card) for card in deal.unseen])
    now = best_five(hole + deal.board, rules).hand
    made: dict[Card, list[Hand]] = {}
    for card, *both in zip(deal.unseen, table.flushes(*cards), table.ignoring_suits(*cards), strict=True):
        hands = sorted((hand_of(int(strength), rules) for strength in both), key=place)
        pairs_board = hands[0] in SHARED_BY_PAIRING and card.rank not in (own.rank for own in hole)
        better = place(hands[0]) < place(now) and not pairs_board
        if better and not _everyone_has(hands[0], hole, (*deal.board, card), rules):
            made[card] = hands

    def draw(goal: Hand) -> Draw:
        good = rules.order[: place(goal) + 1]
        makes = {hand: [card for card, hands in made.items() if hands[0] is hand] for hand in good}
        ways = {hand: [card for card, hands in made.items() if hand in hands] for hand in good}
        outs = Outs([card for cards in makes.values() for card in cards], len(deal.unseen))
        return Draw(goal, outs, *({hand: cards for hand, cards in by.items() if cards} for by in (makes, ways)))

    return [draw(goal) for goal in sorted({hands[0] for hands in made.values()}, key=place)]


def main_draw(options: list[Draw], rules: Rules) -> Draw | None:
    """What a player would call the draw: all the outs to a straight or better."""
    strong = rules.order[: rules.order.index(Hand.STRAIGHT) + 1]
    return next((draw for draw in reversed(options) if draw.goal in strong), None)


def leaders(deal: Deal, cards: int) -> dict[tuple[Card, ...], tuple[int, ...]]:
    """For known hands: the positions of those with the best hand, after each choice of so many more cards."""
    runouts = played(deal, len(deal.board) + cards)
    ahead = runouts.shares[:, 0].T == 0
    return {more: tuple(np.flatnonzero(row).tolist()) for more, row in zip(runouts.cards, ahead, strict=True)}
