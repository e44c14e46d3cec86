from functools import cached_property
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.ask.declining import message_for
from calculator.ask.engine.assumptions import READINGS
from calculator.ask.engine.reader import TextReading, read
from calculator.ask.routing import ToolQuestion, question_for
from calculator.web.checking.field import AttemptField
from calculator.web.fields import Option, Parameter, tidy
from calculator.web.forms import MAX_PERMALINK, Query, QuestionForm, query_text
from calculator.web.links import address_of
from calculator.web.numbers import whole
from calculator.web.registry import tool_for

MAX_QUESTION_LENGTH = 1_000
FIRST_QUESTION = gettext_lazy("A bag has 5 red and 3 blue marbles. Two are drawn. What is the chance that they match?")


class QuestionText(Parameter):
    def to_python(self, value: str | None) -> object:
        """Lines and tabs are kept, since they may be the rows and cells of a table."""
        rows = ["\t".join(filter(None, map(tidy, line.split("\t")))) for line in (value or "").splitlines()]
        return self.parse("\n".join(filter(None, rows))) or str(FIRST_QUESTION)

    def parse(self, text: str) -> str:
        if len(text) > MAX_QUESTION_LENGTH:
            message = _("Shorten the question to {limit} characters. It has {length}.")
            raise ValidationError(message.format(limit=whole(MAX_QUESTION_LENGTH), length=whole(len(text))))
        return text


def reading_field(name: str) -> Option:
    """Unset, it leaves the choice to the reader."""
    return Option([(None, ""), *((value, value) for value in READINGS[name])], label=name)


class AskForm(QuestionForm[ToolQuestion]):
    """Valid when the words are read with confidence, and the tool that they lead to takes the question."""

    q = QuestionText(
        label=gettext_lazy("The question in words"),
        help_text=gettext_lazy("In English or Indonesian. Say what is there, how many are drawn and what you want."),
    )
    replace = reading_field("replace")
    count = reading_field("count")
    order = reading_field("order")
    better = reading_field("better")
    going = reading_field("going")
    dealt = reading_field("dealt")
    ends = reading_field("ends")
    answer = AttemptField()

    request: HttpRequest
    reading: TextReading | None = None

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        form = cls(request.GET)
        form.request = request
        return form

    def clean(self) -> None:
        if self.cleaned("q", *READINGS) is None:
            return
        chosen = {name: self.cleaned_data[name] for name in READINGS if self.cleaned_data[name]}
        self.reading = read(self.cleaned_data["q"], chosen)
        if self.reading.doubt:
            noun = self.reading.stock.noun if self.reading.stock else ""
            self.add_error("q", message_for(self.reading.doubt, self.cleaned_data["q"], noun))
        elif len(address_of(self.question())) >= MAX_PERMALINK:
            self.add_error("q", _("These numbers are too large for a question in words."))
        elif not self.tool_form.is_valid():
            self.add_error("q", next(iter(self.tool_form.messages().values()))[0])

    def question(self) -> ToolQuestion:
        return self._question

    @cached_property
    def _question(self) -> ToolQuestion:
        assert self.reading
        assert self.reading.situation
        return question_for(self.reading.situation)

    @cached_property
    def tool_form(self) -> QuestionForm[Any]:
        """The other tool's form, just as its own address would fill it in."""
        form = tool_for(self.question()).form
        query = form.query_for(self.question())
        if self.cleaned_data.get("answer") and "answer" in form.parameter_names():
            query = [*query, ("answer", self.cleaned_data["answer"].text)]
        request = HttpRequest()
        request.META["QUERY_STRING"] = query_text(query)
        request.GET = QueryDict(request.META["QUERY_STRING"])
        return form.from_request(request, "".join(form.arguments_for(self.question())))

    def is_heavy(self) -> bool:
        return self.tool_form.is_heavy()

    def parameters(self) -> Query:
        """Without any choice between readings that this question does not have."""
        assert self.reading
        unused = READINGS.keys() - self.reading.assumptions.made.keys()
        is_first_visit = not str(self.data.get("q", "")).strip()
        query = [(name, value) for name, value in super().parameters() if name not in unused]
        return [] if is_first_visit and len(query) == 1 else query
