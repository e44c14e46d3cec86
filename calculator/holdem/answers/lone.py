"""How one hand develops."""

from dataclasses import dataclass
from functools import cached_property

from calculator.core.chance import Chance
from calculator.holdem.answers.common import HoldemAnswer
from calculator.holdem.engine.deals import Street
from calculator.holdem.engine.development import Development
from calculator.holdem.engine.odds import Odds
from calculator.holdem.engine.outs import DrawingHand
from calculator.holdem.explanation import lone, next_card, words
from calculator.holdem.explanation.working import lone_working
from calculator.poker.engine.showdown import MadeHand
from calculator.web import data
from calculator.web.answer import Summary
from calculator.web.links import Link
from calculator.web.steps import Section, steps_json


@dataclass(frozen=True)
class LoneAnswer(HoldemAnswer):
    development: Development

    template = "holdem/lone.html"

    @property
    def river(self) -> Odds:
        return self.development.streets[Street.RIVER]

    @property
    def draws(self) -> dict[int, list[DrawingHand]]:
        return {0: self.development.draws}

    @cached_property
    def chance(self) -> Chance | None:
        return self.development.chance

    @cached_property
    def made(self) -> MadeHand | None:
        return words.made_so_far(0, self.deal)

    def summary(self) -> Summary:
        return lone.summary(self.development)

    def remarks(self) -> list[str]:
        return [*words.omaha_remarks(0, self.deal), *lone.remarks(self.development)]

    @cached_property
    def draw_shown(self) -> next_card.DrawExplanation | None:
        draw = self.development.draw
        return next_card.draw_shown(draw, self.river, position=0) if draw else None

    def other_draws(self) -> lone.ChanceTable | None:
        return lone.outs_for_each_goal(self.development)

    def street_table(self) -> lone.ChanceTable:
        return lone.street_by_street(self.development)

    @cached_property
    def sections(self) -> list[Section]:
        return lone_working(self.development) if self.development.goal else []

    def onward(self) -> list[Link]:
        return lone.onward(self.question)

    def json(self) -> data.Json:
        streets = {}
        for street, odds in self.development.streets.items():
            chances = odds.endings[0].items()
            streets[street.name.lower()] = {str(hand): data.probability(chance) for hand, chance in chances}
        counting_outs = [Section("", self.draw_shown.steps)] if self.draw_shown else []
        return {
            "players": [{"hands": self.hands_json(0)}],
            "probability": self.chance and data.probability(self.chance),
            "streets": streets,
            **self.shared_json(),
            "steps": steps_json([*counting_outs, *self.sections]),
        }

    def table(self) -> data.Table:
        streets = self.development.streets
        headings = ["hand"]
        for street in streets:
            headings += data.chance_headings(street.name.lower())
        yield headings
        for hand in self.river.endings[0]:
            row = [str(hand)]
            for odds in streets.values():
                row += data.chance_cells(odds.endings[0][hand])
            yield row
