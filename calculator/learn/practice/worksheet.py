"""A worksheet: ten problems to print, with the key for the teacher or without it for the pupils."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.learn.engine.listing import seed_after
from calculator.learn.engine.problems import worksheet
from calculator.learn.practice.exercise import Exercise
from calculator.learn.practice.form import LEVEL_NAMES, WorksheetForm
from calculator.learn.practice.topics import TOPICS
from calculator.learn.practice.view import answer_table
from calculator.learn.questions import PracticeQuestion, WorksheetQuestion
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address_of, link_to
from calculator.web.registry import Menu, Tool


@dataclass(frozen=True)
class WorksheetAnswer(Answer):
    sheet: WorksheetQuestion
    exercises: list[Exercise]

    @property
    def title(self) -> str:
        return f"{TOPICS[self.sheet.topic].name} · {LEVEL_NAMES[self.sheet.level]}"

    @property
    def code(self) -> str:
        """Matches a printed sheet with its key, in either language."""
        return seed_after(f"{self.sheet.topic}:{self.sheet.level}:{self.sheet.seed}")

    @property
    def pupils_address(self) -> str:
        return address_of(replace(self.sheet, key=False))

    @property
    def another(self) -> Link:
        return link_to(_("Another sheet"), replace(self.sheet, seed=seed_after(self.sheet.seed)))

    def summary(self) -> Summary:
        title = ": ".join([_("Worksheet"), self.title])
        return Summary(title, f"{title}. {self.exercises[0].posed.text}", "")

    def json(self) -> data.Json:
        if not self.sheet.key:
            return {"problems": [{"problem": exercise.posed.text} for exercise in self.exercises]}
        return {"problems": [exercise.json() | {"permalink": exercise.address} for exercise in self.exercises]}

    def table(self) -> data.Table:
        if not self.sheet.key:
            return [["problem"], *([exercise.posed.text] for exercise in self.exercises)]
        return answer_table(self.sheet.topic, self.exercises)


def solve(form: WorksheetForm) -> WorksheetAnswer:
    sheet = form.question()
    seeds = worksheet(sheet.topic, sheet.level, sheet.seed)
    questions = [PracticeQuestion(topic=sheet.topic, level=sheet.level, seed=seed) for seed in seeds]
    return WorksheetAnswer(sheet, [Exercise(question) for question in questions])


WORKSHEET = Tool(
    name="worksheet",
    path="practice/worksheet/",
    heading=gettext_lazy("Probability worksheet"),
    introduction=gettext_lazy("Give exact fractions, and show your working."),
    asks=gettext_lazy("Can I print problems for my class?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Worksheets"),
    templates="learn/worksheet",
    form=WorksheetForm,
    solve=solve,
    questions=[WorksheetQuestion],
    styles=["learn/practice.css"],
    scripts=["learn/worksheet.js"],
)
