"""What the answers of /combo/ and /sequence/ share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from calculator.core.answers.attempts import Attempt
from calculator.core.chance import Chance
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.sequences import OrderSolution
from calculator.deals.engine.slips import mistakes
from calculator.deals.working import explanation
from calculator.deals.working.pictures import pictures
from calculator.deals.working.reading import ReadBack, read_back
from calculator.deals.working.trees import Tree
from calculator.deals.working.venns import Venn
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.checking.feedback import Feedback, check
from calculator.web.steps import Section, steps_json

Solved = TypeVar("Solved", DealSolution, OrderSolution)


@dataclass
class DealAnswer(Answer, Generic[Solved]):
    solution: Solved
    deck_size: int
    left_out: list[str]
    attempt: Attempt | None

    @property
    def chance(self) -> Chance:
        return self.solution.chance

    @cached_property
    def reading(self) -> ReadBack:
        return read_back(self.solution.order if isinstance(self.solution, OrderSolution) else self.solution.experiment)

    @property
    def verdict(self) -> str:
        return explanation.verdict(self.solution)

    @cached_property
    def sections(self) -> list[Section]:
        return explanation.working(self.solution)

    @cached_property
    def pictures(self) -> list[Tree | Venn]:
        return pictures(self.solution)

    @cached_property
    def feedback(self) -> Feedback | None:
        return check(self.attempt, self.chance, mistakes(self.solution)) if self.attempt else None

    def summary(self) -> Summary:
        headline = numbers.headline(self.chance)
        sentence = explanation.sentence(self.solution, self.reading)
        summary = Summary(f"{headline}: {self.reading.asked}", sentence, headline)
        return summary.with_feedback(self.feedback)

    def json(self) -> data.Json:
        content: data.Json = {
            "probability": data.probability(self.chance),
            "deck": self.deck_size,
            "left_out": self.left_out,
            "steps": steps_json(self.sections),
        }
        return content | {"check": self.feedback.json()} if self.feedback else content
