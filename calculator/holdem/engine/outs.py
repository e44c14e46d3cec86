"""The next card: which ones improve a hand, and who leads after each.

An out is an unseen card that lifts a hand to a better kind. 9♥8♥ on Q♥J♠3♥ has nine hearts for a flush and four tens
for a straight. The ten of hearts is in both lists, so that is 12 outs:

>>> from calculator.core.cards import read_cards, spell
>>> deal = Deal((read_cards("9h8h"),), board=read_cards("QhJs3h"))
>>> draw = main_draw(draws(deal.known[0], deal), deal.rules)
>>> len(draw.outs.cards), spell(draw.twice), str(draw.outs.within(2).fraction)
(12, 'Th', '486/1081')
"""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import choose
from calculator.holdem.engine.deals import Deal, Hole, Street, numbered
from calculator.holdem.engine.runouts import Runouts
from calculator.holdem.engine.tallies import sharing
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
        all_miss = Chance(choose(self.unseen - len(self.cards), cards), choose(self.unseen, cards))
        return all_miss.opposite

    def rule_of_thumb(self, cards: int) -> int:
        return PERCENT_PER_OUT * cards * len(self.cards)


@dataclass(frozen=True)
class DrawingHand:
    """The outs to a hand or better."""

    goal: Hand
    outs: Outs
    makes: dict[Hand, list[Card]]  # each out under the best hand that it makes, best first
    ways: dict[Hand, list[Card]]  # the same, but an out that completes a flush and another hand is under both

    @property
    def twice(self) -> list[Card]:
        listed = Counter(card for cards in self.ways.values() for card in cards)
        return [card for card, times in listed.items() if times > 1]


def _with_more_cards(deal: Deal, cards: int) -> Runouts:
    return Runouts.of(replace(deal, last_street=Street(len(deal.board) + cards)))


def draws(hole: Hole, deal: Deal) -> list[DrawingHand]:
    """One for each better hand that the next card can make, best first."""
    completed = _hands_completed(hole, deal)
    goals = {hands[0] for hands in completed.values()}
    return [_draw_to(goal, completed, deal) for goal in deal.rules.order if goal in goals]


def _hands_completed(hole: Hole, deal: Deal) -> dict[Card, list[Hand]]:
    """For each out: what it makes by ranks and what it makes by suit, the better first."""
    place = deal.rules.order.index
    present, next_card = _with_more_cards(deal, 0), _with_more_cards(deal, 1)
    now = present.judge.hand_at(present.judge.levels(numbered(hole), present.boards).item())
    by_ranks, by_suit = next_card.judge.without_and_with_suits(numbered(hole), next_card.boards)
    completed = {}
    for card, *levels in zip(deal.unseen, by_ranks.tolist(), by_suit.tolist(), strict=True):
        hands = [next_card.judge.hand_at(level) for level in sorted(levels, reverse=True)]
        if place(hands[0]) < place(now) and not _everyone_gets(hands[0], card, hole, deal):
            completed[card] = hands
    return completed


def _everyone_gets(hand: Hand, card: Card, hole: Hole, deal: Deal) -> bool:
    """Whether the card makes that hand only by improving the board."""
    if hand in SHARED_BY_PAIRING and all(own.rank != card.rank for own in hole):
        return True
    board = (*deal.board, card)
    if deal.game.must_play:
        return False
    if len(board) == Street.RIVER:
        shared, own = best_five(board, deal.rules), best_five(hole + board, deal.rules)
        return (shared.hand, shared.ranks[0]) == (own.hand, own.ranks[0])
    set_sizes = sorted(Counter(card.rank for card in board).values(), reverse=True)
    return hand is deal.rules.matched_hand(tuple(set_sizes), 0)


def _draw_to(goal: Hand, completed: dict[Card, list[Hand]], deal: Deal) -> DrawingHand:
    makes, ways, outs = {}, {}, []
    for hand in deal.rules.or_better(goal):
        if at_best := [card for card, hands in completed.items() if hands[0] is hand]:
            makes[hand] = at_best
            outs += at_best
        if completing := [card for card, hands in completed.items() if hand in hands]:
            ways[hand] = completing
    return DrawingHand(goal, Outs(outs, len(deal.unseen)), makes, ways)


def draw_to_at_least(goal: Hand, options: list[DrawingHand], rules: Rules) -> DrawingHand | None:
    """Among a hand's draws, the one with all the outs to the goal or better."""
    place = rules.order.index
    reaching = [draw for draw in options if place(draw.goal) <= place(goal)]
    return reaching[-1] if reaching else None


def main_draw(options: list[DrawingHand], rules: Rules) -> DrawingHand | None:
    """What a player would call the draw: all the outs to a straight or better."""
    return draw_to_at_least(Hand.STRAIGHT, options, rules)


def leaders(deal: Deal) -> tuple[int, ...]:
    """For known hands: the positions of those with the best hand so far."""
    [now] = _leaders_after(deal, 0)
    return now


def leaders_after_each_card(deal: Deal) -> dict[Card, tuple[int, ...]]:
    return dict(zip(deal.unseen, _leaders_after(deal, 1), strict=True))


def _leaders_after(deal: Deal, cards: int) -> list[tuple[int, ...]]:
    shares = sharing(_with_more_cards(deal, cards).levels(deal.known_hands))
    return [tuple(np.flatnonzero(on_one_board).tolist()) for on_one_board in shares.T]
