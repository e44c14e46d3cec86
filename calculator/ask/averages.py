"""Questions that ask for an average. Their tool leads with a chance, so this page puts the average above it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from calculator.ask.routing import ToolQuestion
from calculator.deals.questions import ComboQuestion
from calculator.deals.working.words import quantity_words
from calculator.draws.questions import ChanceQuestion
from calculator.web import numbers
from calculator.web.answer import Answer
from calculator.web.forms import QuestionForm


@dataclass(frozen=True)
class AskedAverage:
    asked: str  # for the read-back
    value: Fraction

    @property
    def headline(self) -> str:
        return numbers.approximate(self.value)

    @property
    def sentence(self) -> str:
        return _("{asked}: {value}.").format(
            asked=self.asked[:1].upper() + self.asked[1:], value=numbers.fraction(self.value)
        )


def average_of(question: ToolQuestion, form: QuestionForm[Any], answer: Answer, event: str) -> AskedAverage | None:
    """`event` is what the tool gives the chance of, in words."""
    if isinstance(question, ChanceQuestion | ComboQuestion) and question.repeats:
        asked = _("the expected frequency, in {repeats} tries, of {event}")
        expected = Fraction(str(answer.json()["expected"]))
        return AskedAverage(asked.format(repeats=numbers.whole(question.repeats), event=event), expected)
    if isinstance(question, ComboQuestion) and question.measure:
        experiment = form.question()
        quantity = quantity_words(experiment.measure, experiment.deck, experiment.parts)
        return AskedAverage(
            _("the expected value of {quantity}").format(quantity=quantity), Fraction(str(answer.json()["mean"]))
        )
    return None
