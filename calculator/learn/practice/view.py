"""Practice: one problem at a time, or a worksheet with its key."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.learn.engine.listing import seed_after
from calculator.learn.engine.problems import problem, worksheet
from calculator.learn.practice.explanation import Posed, posed
from calculator.learn.practice.form import Exercise, PracticeForm, WorksheetForm
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import address, path_of
from calculator.web.registry import Menu, Tool
from calculator.web.steps import steps_json

STYLES = ["learn/learn.css"]
HEADINGS = ["seed", "problem", *data.chance_headings("probability")]


def _link(route: str, exercise: Exercise) -> str:
    return address(path_of(route), **exercise._asdict())


def _json(asked: Posed) -> data.Json:
    return {"problem": asked.text, "hint": asked.hint, "probability": data.probability(asked.chance)}


class PracticeAnswer(Answer):
    def __init__(self, form: PracticeForm) -> None:
        exercise, attempt = form.question(), form.cleaned_data["answer"]
        self.seed, self.posed = exercise.seed, posed(problem(*exercise))
        self.feedback = self.posed.check(attempt) if attempt else None
        self.next_link = _link("practice", exercise._replace(seed=seed_after(exercise.seed)))
        # In the ids of the hint and the solution, so that they stay open for this problem only.
        self.key = seed_after(repr(exercise))
        self.worksheet_link = _link("worksheet", exercise)

    def summary(self) -> Summary:
        """Unlike the other tools, this one keeps its answer out of the title."""
        title = ": ".join([_("Practice"), self.posed.text])
        return Summary(title, self.posed.text, "").with_feedback(self.feedback)

    def json(self) -> data.Json:
        check = {"check": self.feedback.json()} if self.feedback else {}
        return {**_json(self.posed), "steps": steps_json(self.posed.solution()), **check}

    def table(self) -> data.Table:
        return [HEADINGS, [self.seed, self.posed.text, *data.chance_cells(self.posed.chance)]]


class WorksheetAnswer(Answer):
    def __init__(self, form: WorksheetForm) -> None:
        exercise = form.question()
        self.code = seed_after(repr(exercise))  # matches a printed sheet with its key
        self.problems = [
            (posed(asked), seed, _link("practice", exercise._replace(seed=seed)))
            for asked, seed in worksheet(*exercise).items()
        ]

    def summary(self) -> Summary:
        text = _(
            "Print this page. The key comes on a sheet of its own, and the same link always gives the same problems."
        )
        return Summary(_("Worksheet"), text, _("Worksheet"))

    def json(self) -> data.Json:
        return {"problems": [_json(asked) | {"permalink": link} for asked, _seed, link in self.problems]}

    def table(self) -> data.Table:
        return [
            HEADINGS,
            *([seed, asked.text, *data.chance_cells(asked.chance)] for asked, seed, _link in self.problems),
        ]


def _problem_text(form: PracticeForm) -> dict[str, object]:
    """The problem stays beside the student's answer even while that cannot be read."""
    text = posed(problem(*form.question())).text if form.cleaned(*Exercise._fields) else ""
    return {"problem": text}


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
    solve=PracticeAnswer,
    inputs=_problem_text,
    styles=STYLES,
)


WORKSHEET = Tool(
    name="worksheet",
    path="practice/worksheet/",
    heading=gettext_lazy("Card probability worksheet"),
    introduction=gettext_lazy("Give exact fractions, and show your working."),
    asks=gettext_lazy("Can I print problems for my class?"),
    menu=Menu.LEARN,
    templates="learn/worksheet",
    form=WorksheetForm,
    solve=WorksheetAnswer,
    styles=STYLES,
)
