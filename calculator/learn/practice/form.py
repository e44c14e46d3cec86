from django.utils.translation import gettext_lazy

from calculator.learn.count.forms import Seed
from calculator.learn.engine.problems import LEVELS, Topic
from calculator.learn.practice.topics import TOPICS
from calculator.learn.questions import PracticeQuestion, WorksheetQuestion
from calculator.web.checking.field import AttemptField
from calculator.web.fields import NumberMenu, Option, YesNo
from calculator.web.forms import Query, Question, QuestionForm

CHOICE = ("topic", "level", "seed")
LEVEL_NAMES = dict(zip(LEVELS, (gettext_lazy("Easy"), gettext_lazy("Medium"), gettext_lazy("Hard")), strict=True))


class ProblemChoiceForm(QuestionForm[Question]):
    """The three parameters that choose a problem."""

    always_spelled = CHOICE

    topic = Option(
        [(topic, notes.name) for topic, notes in TOPICS.items()], initial=Topic.MIXED, label=gettext_lazy("Topic")
    )
    level = NumberMenu(list(LEVEL_NAMES.items()), initial=LEVELS[0], label=gettext_lazy("Level"))
    seed = Seed(initial="3", label=gettext_lazy("Seed"), help_text=gettext_lazy("Any word or number picks a problem"))


class PracticeForm(ProblemChoiceForm[PracticeQuestion]):
    """Its address leaves the answer out, so that a pupil who passes the link on passes only the problem."""

    answer = AttemptField(gettext_lazy("A number, fraction or percentage, or a formula such as C(4,2)/C(52,2)"))

    def question(self) -> PracticeQuestion:
        return PracticeQuestion(**{name: self.cleaned_data[name] for name in CHOICE})

    def parameters(self) -> Query:
        return [(name, value) for name, value in super().parameters() if name in CHOICE]

    def typed(self) -> Query:
        return [(name, value) for name, value in super().typed() if name in CHOICE]


class WorksheetForm(ProblemChoiceForm[WorksheetQuestion]):
    key = YesNo(gettext_lazy("With the key"), gettext_lazy("Without the key"), initial=True, label=gettext_lazy("Key"))

    def question(self) -> WorksheetQuestion:
        return WorksheetQuestion(**self.cleaned_data)
