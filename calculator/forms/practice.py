from typing import NamedTuple

from calculator.engine.learning.problems import LEVELS, Topic
from calculator.forms.attempt import AttemptField
from calculator.forms.base import QuestionForm
from calculator.forms.count import Seed
from calculator.forms.fields import NumberMenu, Option
from calculator.render.language import gettext_lazy


class Exercise(NamedTuple):
    topic: Topic
    level: int
    seed: str


class WorksheetForm(QuestionForm[Exercise]):
    always_spelled = Exercise._fields

    topic = Option(
        [
            (Topic.MIXED, gettext_lazy("Mixed")),
            (Topic.EXACTLY, gettext_lazy("Exactly")),
            (Topic.AT_LEAST, gettext_lazy("At least")),
            (Topic.REPLACEMENT, gettext_lazy("Putting cards back")),
            (Topic.POKER, gettext_lazy("Poker hands")),
        ],
        initial=Topic.MIXED,
        label=gettext_lazy("Topic"),
    )
    level = NumberMenu(
        list(zip(LEVELS, (gettext_lazy("Easy"), gettext_lazy("Medium"), gettext_lazy("Hard")), strict=True)),
        initial=LEVELS[0],
        label=gettext_lazy("Level"),
    )
    seed = Seed(initial="3", label=gettext_lazy("Seed"), help_text=gettext_lazy("Any word or number picks a problem"))

    def question(self) -> Exercise:
        return Exercise(*map(self.cleaned_data.__getitem__, Exercise._fields))


class PracticeForm(WorksheetForm):
    answer = AttemptField()
