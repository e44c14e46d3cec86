"""A tool's page, or the fragment of it that htmx swaps in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculator.web.admission import RETRY_SECONDS
from calculator.web.answer import Answer, Summary
from calculator.web.foreign import Foreign
from calculator.web.forms import MAX_PERMALINK, Query, QuestionForm
from calculator.web.languages import once_per_language
from calculator.web.layout import layout, render
from calculator.web.links import Link, address, alternates, origin_of, path_of
from calculator.web.numbers import SWAPPED_MARKS
from calculator.web.registry import Tool
from calculator.web.text import shorten

LONGEST_TITLE = 110


@dataclass(frozen=True)
class Outcome:
    """What became of a request. Without an answer, the form or one of the last two fields says why."""

    tool: Tool
    argument: str
    form: QuestionForm[Any]
    answer: Answer | None = None
    foreign: Sequence[Foreign] = ()
    busy: bool = False

    @cached_property
    def path(self) -> str:
        return path_of(self.tool.name, self.argument) if self.argument else path_of(self.tool.name)

    @property
    def parameters(self) -> Query:
        """An unanswered question keeps what was typed in its address, so that reloading loses nothing."""
        if self.answer and self.form.is_valid():
            return self.form.parameters()
        return self.form.typed() + [(other.name, other.text) for other in self.foreign]

    @cached_property
    def inputs(self) -> object:
        return self.tool.inputs(self.form) if self.tool.inputs else None

    @cached_property
    def address(self) -> str:
        return address(self.path, self.parameters)

    @property
    def here(self) -> str:
        """The address, unless it is too long for a link."""
        return self.address if len(self.address) < MAX_PERMALINK else self.path

    def address_as(self, rendering: str) -> str:
        separator = "?" if self.address == self.path else "&"
        return f"{self.address}{separator}format={rendering}"

    @cached_property
    def summary(self) -> Summary:
        if self.answer:
            summary = self.answer.summary()
            return summary._replace(title=shorten(summary.title, LONGEST_TITLE))
        heading = str(self.tool.titles(self.argument)[0])
        if self.busy:
            sentence = _("Many long questions are being counted just now. Yours is kept: try again in a moment.")
            return Summary(heading, sentence, _("The site is busy"))
        messages = [other.message for other in self.foreign]
        messages += [errors[0] for errors in self.form.messages().values()]
        return Summary(_("Check your question: {tool}").format(tool=heading), messages[0], _("Check your question"))


def tool_page(request: HttpRequest, outcome: Outcome, status: int = 200) -> HttpResponse:
    context = page_context(request, outcome)
    if not HtmxDetails(request):
        return render("web/tool.html", context, status=status)
    response = render("web/fragment.html", context | {"fragment": True}, status=status)
    return replace_url(response, context["here"])


def answer_context(outcome: Outcome) -> dict[str, Any]:
    """What a tool's answer.html sees. It can stand on another page, without the tool's form."""
    writes_decimal_commas = get_language() in SWAPPED_MARKS
    return {
        "outcome": outcome,
        "answer": outcome.answer,
        "summary": outcome.summary,
        "here": outcome.here,
        "json_link": outcome.address_as("json"),
        "csv_link": outcome.address_as("csv"),
        "comma_csv_link": outcome.address_as("csv&decimal=comma") if writes_decimal_commas else "",
    }


def page_context(request: HttpRequest, outcome: Outcome) -> dict[str, Any]:
    tool, form, path, here = outcome.tool, outcome.form, outcome.path, outcome.here
    examples = _examples(tool, path)
    shown_example = next((example for example in examples if example.href == here), None)
    controls = form.controls()
    folded = [controls[name] for name in form.folded]
    origin = origin_of(request)
    page = {
        "tool": tool,
        "argument": outcome.argument,
        "path": path,
        # The bare path is the page that search engines list, whatever example it opens on.
        "alternates": alternates(origin, here if request.GET else path),
        "has_query": bool(request.GET),
        "printed_link": origin + here,
        "preview_link": origin + outcome.address_as("png") if outcome.answer else "",
        "own_link": address(path, form.typed()) if outcome.foreign else "",
        "examples": examples,
        "shown_example": shown_example,
        "controls": controls,
        "folded": folded,
        "unfolded": any(control.changed for control in folded) and not shown_example,
        "inputs": outcome.inputs,
        "problems": [control for control in controls.values() if control.errors],
        "retry_seconds": RETRY_SECONDS,
    }
    return layout(request, here, tool.name) | page | answer_context(outcome)


@once_per_language
def _examples(tool: Tool, path: str) -> tuple[Link, ...]:
    return tuple(Link(_(example.label), f"{path}?{example.query}".removesuffix("?")) for example in tool.examples)
