"""What the answers for a lone hand and for a showdown share."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from calculator.core.cards import spell
from calculator.core.formula import exact_text
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.odds import Odds
from calculator.holdem.engine.outs import UNSEEN_FOR_THE_RULE, DrawingHand
from calculator.holdem.explanation import words
from calculator.holdem.questions import HoldemQuestion
from calculator.web import data, estimates
from calculator.web.answer import Answer


@dataclass(frozen=True)
class HoldemAnswer(Answer):
    question: HoldemQuestion

    @property
    @abstractmethod
    def river(self) -> Odds:
        """The odds once the board is complete."""

    @property
    @abstractmethod
    def draws(self) -> dict[int, list[DrawingHand]]:
        """On the flop and the turn, those of each known hand, by its position."""

    @property
    def deal(self) -> Deal:
        return self.river.deal

    @cached_property
    def seats(self) -> list[int]:
        """The number of each player."""
        return list(self.question.players)

    @property
    def rules_used(self) -> str:
        return words.rules_in_play(self.deal)

    @property
    def few_unseen(self) -> bool:
        return len(self.deal.unseen) < UNSEEN_FOR_THE_RULE

    def hands_json(self, position: int) -> data.Json:
        ending = self.river.endings[position]
        return {str(hand): estimates.probability(self.river.figure(chance)) for hand, chance in ending.items()}

    def shared_json(self) -> data.Json:
        outs = []
        for position, options in self.draws.items():
            outs += [self._outs_json(position, draw) for draw in options]
        return {"seats": self.seats, "total": exact_text(self.river.total), "outs": outs}

    def _outs_json(self, position: int, draw: DrawingHand) -> data.Json:
        return {
            "seat": self.seats[position],
            "goal": draw.goal,
            "cards": [spell([card]) for card in draw.outs.cards],
            "next_card": data.probability(draw.outs.within(1)),
            "by_river": data.probability(draw.outs.within(self.deal.to_come)),
        }
