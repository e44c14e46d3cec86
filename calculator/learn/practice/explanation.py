"""The answer to a practice problem, its solution, and the check of a student's attempt.

Each kind of answer has a class. Nothing is counted until it is asked for, so a worksheet writes no solutions.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number, Value, exact_text
from calculator.deals.questions import ComboQuestion, SequenceQuestion
from calculator.draws.chance.repeating import ExpectedFrequency
from calculator.draws.chance.textbook import by_probabilities
from calculator.draws.engine.drawing import Draw, solve
from calculator.draws.questions import ChanceQuestion
from calculator.draws.wording import Wording
from calculator.learn.engine.stories import (
    SelectionStory,
)
from calculator.learn.engine.ways import Selection
from calculator.learn.solving import ToolAnswer, answer_to, check_quantity, counting_slips, probability_only
from calculator.web import data, mathml, numbers
from calculator.web.checking.feedback import Feedback
from calculator.web.steps import Section, Step


@dataclass(frozen=True, kw_only=True)
class PosedProblem(ABC):
    text: str
    question: object  # opens it in a tool
    facts: str = ""  # what the hint says before the topic's own advice

    @cached_property
    def solved(self) -> ToolAnswer:
        return answer_to(self.question)

    @property
    def chance(self) -> Chance | None:
        """The probability that the problem asks for or rests on, if there is one."""
        return None

    @property
    @abstractmethod
    def value(self) -> Value: ...

    @property
    def rounded(self) -> str:
        """For the key, beside a fraction."""
        return "" if self.value.denominator == 1 else numbers.approximate(self.value)

    def solution(self) -> list[Section]:
        return self.solved.sections

    @property
    def pictures(self) -> Sequence[object]:
        """The tree or Venn diagram of the solution. Only the tools for several kinds of thing draw them."""
        return self.solved.pictures if isinstance(self.question, ComboQuestion | SequenceQuestion) else ()

    @abstractmethod
    def check(self, attempt: Attempt) -> Feedback | None: ...

    @abstractmethod
    def json(self) -> data.Json:
        """The answer, under the key that its tool uses."""


class PosedProbability(PosedProblem):
    @property
    def chance(self) -> Chance:
        return self.solved.chance

    @property
    def value(self) -> Value:
        return self.chance.fraction

    @property
    def rounded(self) -> str:
        return numbers.percent(self.chance)

    def check(self, attempt: Attempt) -> Feedback | None:
        return probability_only(answer_to(self.question, attempt).feedback)

    def json(self) -> data.Json:
        return {"probability": data.probability(self.chance)}


@dataclass(frozen=True, kw_only=True)
class PosedBinomial(PosedProbability):
    """The calculator starts by counting sequences. The lesson multiplies probabilities, so the solution does too."""

    question: ChanceQuestion

    def solution(self) -> list[Section]:
        asked = self.question
        steps = by_probabilities(solve(asked.draw, asked.wanted), Wording(asked.name))
        return [Section(_("How it is worked out"), steps)]


@dataclass(frozen=True, kw_only=True)
class PosedFrequency(PosedProbability):
    one_try: object  # the question without its repeats
    repeats: int

    @cached_property
    def solved(self) -> ToolAnswer:
        return answer_to(self.one_try)

    @property
    def value(self) -> Value:
        return self.repeats * self.chance.fraction

    def solution(self) -> list[Section]:
        first = self.solved.sections[0]
        return [Section(first.heading, [*first.steps, ExpectedFrequency(self.chance, self.repeats).step])]

    @property
    def rounded(self) -> str:
        return ""

    def check(self, attempt: Attempt) -> Feedback:
        slips = {
            self.repeats - self.value: _("That is how often it should not happen."),
            self.chance.fraction: _("That is the probability for one experiment. Multiply it by their number."),
        }
        return check_quantity(attempt, self.value, slips)

    def json(self) -> data.Json:
        return super().json() | {"expected": exact_text(self.value)}


@dataclass(frozen=True, kw_only=True)
class PosedMean(PosedProblem):
    draw: Draw

    @property
    def value(self) -> Value:
        return self.draw.mean.value

    @property
    def one_draw(self) -> Formula:
        return Number(self.draw.targets) / self.draw.deck

    def solution(self) -> list[Section]:
        each = _("Taken alone, every draw has this probability of success, whether or not anything is put back.")
        together = _("Each draw adds that much on average, so multiply by the number of draws.")
        steps = [
            Step(_("One draw"), each, self.one_draw),
            Step(_("Expected value"), together, self.draw.mean, ending=mathml.as_decimal(self.value)),
        ]
        return [Section(_("How it is worked out"), steps)]

    def check(self, attempt: Attempt) -> Feedback:
        slips = {self.one_draw.value: _("That is for one draw. Multiply it by the number of draws.")}
        return check_quantity(attempt, self.value, slips)

    def json(self) -> data.Json:
        return {"mean": exact_text(self.value)}


@dataclass(frozen=True, kw_only=True)
class PosedCount(PosedProblem):
    selection: SelectionStory

    @property
    def value(self) -> int:
        story = self.selection
        return Selection(story.n, story.r, story.ordered, repeat=False).formula.count

    def check(self, attempt: Attempt) -> Feedback:
        return check_quantity(attempt, self.value, counting_slips(self.selection.n, self.selection.r))

    def json(self) -> data.Json:
        return {"count": exact_text(self.value)}
