"""Practice: one problem at a time."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.formula import exact_text
from calculator.learn.engine.listing import seed_after
from calculator.learn.engine.problems import CARD_TOPICS, Topic
from calculator.learn.practice.exercise import Exercise
from calculator.learn.practice.form import PracticeForm
from calculator.learn.questions import PracticeQuestion, WorksheetQuestion
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.checking.feedback import Feedback
from calculator.web.links import Link, link_to
from calculator.web.registry import Menu, Tool
from calculator.web.steps import Section, steps_json


def answer_table(topic: Topic, exercises: Sequence[Exercise]) -> data.Table:
    """Story problems ask for other things than probabilities too, so they have a column for the answer."""
    is_story = topic not in (Topic.MIXED, *CARD_TOPICS)
    headings = ["seed", "problem", *data.chance_headings("probability")]
    yield [*headings, "answer"] if is_story else headings
    for exercise in exercises:
        posed = exercise.posed
        chance = data.chance_cells(posed.chance) if posed.chance else ["", ""]
        cells = [exercise.question.seed, posed.text, *chance]
        yield [*cells, exact_text(posed.value)] if is_story else cells


@dataclass(frozen=True)
class PracticeAnswer(Answer):
    exercise: Exercise
    feedback: Feedback | None

    @cached_property
    def sections(self) -> list[Section]:
        return self.exercise.posed.solution()

    @property
    def code(self) -> str:
        """In the ids of the hint and the solution, so that they stay open for this problem only."""
        return seed_after(self.exercise.address)

    @property
    def worksheet(self) -> Link:
        return link_to(_("A worksheet to print"), WorksheetQuestion(**asdict(self.exercise.question)))

    def summary(self) -> Summary:
        """Unlike the other tools, this one keeps its answer out of the title."""
        text = self.exercise.posed.text
        return Summary(": ".join([_("Practice"), text]), text, "").with_feedback(self.feedback)

    def json(self) -> data.Json:
        check = {"check": self.feedback.json()} if self.feedback else {}
        return {**self.exercise.json(), "steps": steps_json(self.sections), **check}

    def table(self) -> data.Table:
        return answer_table(self.exercise.question.topic, [self.exercise])


def solve(form: PracticeForm) -> PracticeAnswer:
    exercise, attempt = Exercise(form.question()), form.cleaned_data["answer"]
    return PracticeAnswer(exercise, exercise.posed.check(attempt) if attempt else None)


PRACTICE = Tool(
    name="practice",
    path="practice/",
    heading=gettext_lazy("Practice"),
    introduction=gettext_lazy(
        "As many problems as you like, each with a hint, a check of your answer and the full solution."
    ),
    asks=gettext_lazy("Can I have a problem to try?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Practice"),
    templates="learn/practice",
    form=PracticeForm,
    solve=solve,
    questions=[PracticeQuestion],
    styles=["deals/working.css", "learn/practice.css"],
)
