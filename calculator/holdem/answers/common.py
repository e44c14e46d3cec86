"""What the answers for a lone hand and for a showdown share."""

from dataclasses import dataclass

from calculator.core.cards import Card, spell
from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.holdem.engine.deals import FLOP, TURN
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.outs import UNSEEN_FOR_THE_RULE, Draw, draws
from calculator.holdem.explanation import next_card, words
from calculator.holdem.form import HoldemForm
from calculator.poker import names
from calculator.poker.engine.rules import Hand
from calculator.poker.rules_text import rules_used
from calculator.web import data, estimates
from calculator.web.answer import Answer
from calculator.web.steps import Step


@dataclass(frozen=True)
class DrawShown:
    heading: str
    makes: list[tuple[str, list[Card]]]
    thumbs: list[next_card.Thumb]
    steps: list[Step]
    remark: str


class HoldemAnswer(Answer):
    def __init__(self, form: HoldemForm) -> None:
        question = form.question()
        self.query = [(name, text) for name, text in form.parameters() if text or len(question.seats) > 1]
        self.deal, self.seats = question.deal, question.seats
        self.odds = solve(self.deal)
        self.rules_used = rules_used(self.deal.rules)
        self.has_next_card = len(self.deal.board) in (FLOP, TURN)
        self.few_unseen = len(self.deal.unseen) < UNSEEN_FOR_THE_RULE
        known = self.deal.known if self.has_next_card else {}
        self.draws = {position: draws(hole, self.deal) for position, hole in known.items()}

    def as_good_as(self, goal: Hand) -> list[Hand]:
        hands = list(self.odds.endings[0])
        return hands[: hands.index(goal) + 1]

    def chance_of(self, position: int, hands: list[Hand]) -> Chance:
        return Chance(sum(self.odds.endings[position][hand] for hand in hands), self.odds.total)

    def draw_shown(self, position: int, draw: Draw) -> DrawShown:
        heading, to_come = next_card.draw_heading(draw), self.deal.to_come
        return DrawShown(
            f"{words.player(self.seats[position])}: {heading}" if len(self.seats) > 1 else heading,
            [(names.name(hand), cards) for hand, cards in draw.makes.items()],
            next_card.thumbs(draw.outs, to_come),
            next_card.counting_outs(draw, to_come),
            next_card.running_cards(draw, self.chance_of(position, self.as_good_as(draw.goal)), to_come),
        )

    def hands_json(self, position: int) -> data.Json:
        ending = self.odds.endings[position]
        return {str(hand): estimates.probability(self.odds.figure(count)) for hand, count in ending.items()}

    def shared_json(self) -> data.Json:
        outs = [
            {
                "seat": self.seats[position],
                "goal": draw.goal,
                "cards": [spell([card]) for card in draw.outs.cards],
                "next_card": data.probability(draw.outs.within(1)),
                "by_river": data.probability(draw.outs.within(self.deal.to_come)),
            }
            for position, options in self.draws.items()
            for draw in options
        ]
        return {"seats": self.seats, "total": exact_text(self.odds.total), "outs": outs}
