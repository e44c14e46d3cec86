"""Ask in words: what was understood, above the answer of the tool that it leads to."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop
from markupsafe import Markup

from calculator.ask.averages import AskedAverage, average_of
from calculator.ask.declining import Decline, decline_of
from calculator.ask.form import AskForm
from calculator.ask.read_back import ReadBackLine, in_one_line, lines_of, read_back_of
from calculator.ask.switches import Switch, switches_for
from calculator.core.answers.slips import complement
from calculator.core.chance import Chance
from calculator.deals.answer import DealAnswer
from calculator.draws.questions import NeededQuestion
from calculator.web import data
from calculator.web.answer import Answer, RefusalError, Summary
from calculator.web.checking.feedback import Feedback, check
from calculator.web.languages import once_per_language
from calculator.web.links import Link, address, path_of
from calculator.web.registry import Tool, tool_for
from calculator.web.tool_page import Outcome, answer_context

EXAMPLES = [
    gettext_noop("Odds of a flush with 7 cards"),
    gettext_noop("Chance of drawing an ace or a heart"),
    gettext_noop("Of 20 bulbs, 4 are faulty. Three are chosen. What is the chance that at least one is faulty?"),
    gettext_noop("Two cards are drawn. If the first is a king, what is the chance that the second is too?"),
    gettext_noop("24 lands in 60 cards: chance of at least 3 lands by turn 3"),
]


@dataclass
class AskAnswer(Answer):
    form: AskForm
    outcome: Outcome  # of the other tool
    answer: Answer
    lines: list[ReadBackLine]
    switches: list[Switch]
    mendings: dict[str, str]
    average: AskedAverage | None

    @property
    def feedback(self) -> Feedback | None:
        return self.own_feedback or getattr(self.answer, "feedback", None)

    @cached_property
    def own_feedback(self) -> Feedback | None:
        """The verdict on a student's answer, where the other tool has no box for one."""
        attempt = self.form.cleaned_data.get("answer")
        if not attempt or "answer" in self.outcome.form.parameter_names():
            return None
        exact = self.answer.json().get("probability")
        if not isinstance(exact, dict) or isinstance(self.form.question(), NeededQuestion) or "fraction" not in exact:
            return None
        chance = Chance(*Fraction(exact["fraction"]).as_integer_ratio())
        return check(attempt, chance, [complement(chance)])

    @property
    def tool_address(self) -> str:
        return self.outcome.address

    def switches_on(self, line: ReadBackLine) -> list[Switch]:
        return [switch for switch in self.switches if switch.topic == line.topic]

    def tool_answer(self, fragment: bool) -> Markup:
        """The other tool's answer and working, as its own page shows them."""
        context = answer_context(self.outcome) | {"fragment": fragment}
        return Markup(render_to_string(f"{self.outcome.tool.templates}/answer.html", context))

    def summary(self) -> Summary:
        """A shared link opens on this, so it names what was assumed."""
        summary = self.outcome.summary.with_feedback(self.own_feedback)
        if self.average:
            summary = summary._replace(sentence=self.average.sentence, glance=self.average.headline)
        summary = summary._replace(other_readings=tuple(Link(switch.label, switch.href) for switch in self.switches))
        assumed = [switch.reading for switch in self.switches if not switch.is_chosen]
        if not assumed:
            return summary
        note = _("Assumed: {readings}.").format(readings="; ".join(assumed))
        return summary._replace(sentence=f"{summary.sentence} {note}")

    def json(self) -> data.Json:
        assumed = {switch.parameter: switch.value for switch in self.switches}
        own = {"permalink": self.tool_address, "understood": in_one_line(self.lines), "assumed": assumed}
        checked = {"check": self.own_feedback.json()} if self.own_feedback else {}
        return own | self.answer.json() | checked

    def table(self) -> data.Table:
        return self.answer.table()


def solve(form: AskForm) -> AskAnswer:
    assert form.reading
    question, tool_form = form.question(), form.tool_form
    tool = tool_for(question)
    try:
        answer = tool.solve(tool_form)
    except RefusalError as refusal:
        raise RefusalError("q", refusal.message) from refusal
    outcome = Outcome(tool, "".join(tool.form.arguments_for(question)), tool_form, answer)
    query = [(name, value) for name, value in form.parameters() if name != "answer"] or [("q", form.cleaned_data["q"])]
    read_back = answer.reading if isinstance(answer, DealAnswer) else read_back_of(question, tool_form)
    if not form.reading.is_plain:
        _check_that_it_is_open(answer, read_back.asked)
    average = average_of(question, tool_form, answer, read_back.asked)
    return AskAnswer(
        form=form,
        outcome=outcome,
        answer=answer,
        lines=lines_of(read_back._replace(asked=average.asked) if average else read_back),
        average=average,
        switches=switches_for(form.reading.assumptions.made, query),
        mendings=form.reading.scanned.mendings,
    )


def _check_that_it_is_open(answer: Answer, asked: str) -> None:
    """Few people ask what is certain or impossible, and many a misreading is one or the other."""
    chance = getattr(answer, "chance", None)
    if chance == Chance(0, 1):
        message = _("This was read as “{asked}”, which cannot happen. It may have been misread.")
    elif chance == Chance(1, 1):
        message = _("This was read as “{asked}”, which is certain. It may have been misread.")
    else:
        return
    raise RefusalError("q", message.format(asked=asked))


@dataclass(frozen=True)
class AskInputs:
    text: str
    examples: list[Link]
    decline: Decline | None


@once_per_language
def _examples() -> list[Link]:
    return [Link(_(example), address(path_of("ask"), q=_(example))) for example in EXAMPLES]


def inputs(form: AskForm) -> AskInputs:
    is_declined = "q" in form.errors
    text = str(form.data.get("q", "")).strip() or form.cleaned_data["q"]
    return AskInputs(text, _examples(), decline_of(form.reading) if is_declined and form.reading else None)


TOOL = Tool(
    name="ask",
    path="ask/",
    heading=gettext_lazy("Ask in words"),
    introduction=gettext_lazy(
        "Type or paste the question as it stands. You will see how it was read, then the exact answer."
    ),
    asks=gettext_lazy("Can I just type my question?"),
    templates="ask",
    form=AskForm,
    solve=solve,
    inputs=inputs,
    styles=["ask/ask.css"],
    scripts=["ask/ask.js"],
)
