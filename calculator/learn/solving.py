"""Lessons and practice put their questions to the site's own tools, and so share their working and their checks."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb, perm
from typing import Protocol, cast

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Verdict
from calculator.core.chance import Chance
from calculator.core.formula import Value
from calculator.web import numbers
from calculator.web.checking.feedback import Feedback
from calculator.web.forms import query_text
from calculator.web.registry import tool_for
from calculator.web.steps import Section


class ToolAnswer(Protocol):
    """What the course uses of a tool's answer. Only some tools have pictures, and a count of ways has only sections."""

    @property
    def chance(self) -> Chance: ...

    @property
    def sections(self) -> list[Section]: ...

    @property
    def feedback(self) -> Feedback | None: ...

    @property
    def pictures(self) -> Sequence[object]: ...


def answer_to(question: object, attempt: Attempt | None = None) -> ToolAnswer:
    """What the question's own link would show, with a student's attempt in its box."""
    tool = tool_for(question)
    query = tool.form.query_for(question)
    if attempt:
        query = [*query, ("answer", attempt.text)]
    request = HttpRequest()
    request.GET = QueryDict(query_text(query))
    form = tool.form.from_request(request, "".join(tool.form.arguments_for(question)))
    if not form.is_valid():
        raise ValueError(f"{question} is refused: {form.messages()}")
    return cast(ToolAnswer, tool.solve(form))


def probability_only(feedback: Feedback | None) -> Feedback | None:
    """A calculator takes a count of outcomes too, but a problem that asks for a probability is not solved by one."""
    if feedback and feedback.is_count:
        text = _("That is a count, and the problem asks for a probability. Divide by the number of all outcomes.")
        return Feedback(Verdict(correct=False), _("Not quite"), text)
    return feedback


def counting_slips(n: int, r: int) -> dict[Value, str]:
    """For a choice of r from n different things. Whichever of these is the right answer is never looked up."""
    return {
        perm(n, r): _("That counts every order separately. Here the order does not matter, so use a combination."),
        comb(n, r): _("That ignores the order. Here each order is a new arrangement, so use a permutation."),
        n**r: _("That lets the same thing be used again. Here each can be used only once."),
    }


def check_quantity(attempt: Attempt, value: Value, slips: Mapping[Value, str]) -> Feedback:
    """The verdict on an answer that is no probability, such as a count. `slips` explains some wrong values."""
    if attempt.equals(Fraction(value)):
        text = _("That agrees with the exact answer, {fraction}.").format(fraction=numbers.fraction(value))
        return Feedback(Verdict(correct=True), _("Right"), text)
    fitting = (text for wrong, text in slips.items() if attempt.equals(Fraction(wrong)))
    unexplained = _("Read the question again, then compare your working with the solution.")
    return Feedback(Verdict(correct=False), _("Not quite"), next(fitting, unexplained))
