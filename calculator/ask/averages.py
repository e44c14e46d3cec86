"""Questions that ask for an average. Their tool leads with a chance, so this page puts the average first."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from calculator.ask.routing import ToolQuestion
from calculator.deals.combo.distribution import Distribution
from calculator.deals.combo.view import ComboAnswer
from calculator.deals.questions import ComboQuestion
from calculator.deals.working.means import mean_steps
from calculator.deals.working.words import quantity_words
from calculator.draws.questions import ChanceQuestion
from calculator.web import numbers
from calculator.web.answer import Answer
from calculator.web.forms import QuestionForm
from calculator.web.steps import Section


@dataclass(frozen=True)
class AskedAverage:
    asked: str  # for the read-back
    value: Fraction
    # A mean has a chart and working of its own, in place of the tool's. A frequency rests on the tool's chance.
    distribution: Distribution | None = None
    working: Section | None = None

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
    if isinstance(answer, ComboAnswer) and answer.distribution:
        experiment = form.question()
        quantity = quantity_words(experiment.measure, experiment.deck, experiment.parts)
        return AskedAverage(
            asked=_("the expected value of {quantity}").format(quantity=quantity),
            value=answer.distribution.mean,
            distribution=replace(answer.distribution, wanted=range(0)),
            working=Section(_("How it is worked out"), mean_steps(answer.solution)),
        )
    return None
