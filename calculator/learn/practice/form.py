from typing import NamedTuple

from django.utils.translation import gettext_lazy

from calculator.learn.count.forms import Seed
from calculator.learn.engine.problems import LEVELS, Topic
from calculator.web.checking.field import AttemptField
from calculator.web.fields import NumberMenu, Option
from calculator.web.forms import QuestionForm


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
