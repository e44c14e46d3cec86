"""A tool's page, or the fragment of it that htmx swaps in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculator.web.admission import RETRY_SECONDS
from calculator.web.answer import Answer, Summary
from calculator.web.foreign import Foreign
from calculator.web.forms import MAX_PERMALINK, Query, QuestionForm
from calculator.web.layout import layout, render
from calculator.web.links import Link, absolute, address, alternates, path_of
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

    @property
    def path(self) -> str:
        return path_of(self.tool.name, self.argument) if self.argument else path_of(self.tool.name)

    @property
    def parameters(self) -> Query:
        """An unanswered question keeps what was typed in its address, so that reloading loses nothing."""
        if self.answer and self.form.is_valid():
            return self.form.parameters()
        return self.form.typed() + [(other.name, other.text) for other in self.foreign]

    def summary(self, heading: str) -> Summary:
        if self.answer:
            summary = self.answer.summary()
            return summary._replace(title=shorten(summary.title, LONGEST_TITLE))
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


def page_context(request: HttpRequest, outcome: Outcome) -> dict[str, Any]:
    tool, form, path = outcome.tool, outcome.form, outcome.path
    whole_address = address(path, outcome.parameters)
    here = whole_address if len(whole_address) < MAX_PERMALINK else path
    in_format = whole_address + ("?format=" if whole_address == path else "&format=")

    examples = []
    for example in tool.examples:
        href = f"{path}?{example.query}".removesuffix("?")
        examples.append(Link(_(example.label), href, current=href == here))

    controls = form.controls()
    folded = [controls[name] for name in form.folded]
    is_an_example = any(example.current for example in examples)
    heading, introduction = tool.titles(outcome.argument)
    writes_decimal_commas = get_language() in SWAPPED_MARKS
    return layout(request, here, tool.name) | {
        "tool": tool,
        "heading": heading,
        "introduction": introduction,
        "path": path,
        "here": here,
        # The bare path is the page that search engines list, whatever example it opens on.
        "alternates": alternates(request, here if request.GET else path),
        "has_query": bool(request.GET),
        "printed_link": absolute(request, here),
        "preview_link": absolute(request, f"{in_format}png") if outcome.answer else "",
        "json_link": f"{in_format}json",
        "csv_link": f"{in_format}csv",
        "comma_csv_link": f"{in_format}csv&decimal=comma" if writes_decimal_commas else "",
        "own_link": address(path, form.typed()) if outcome.foreign else "",
        "examples": examples,
        "controls": controls,
        "folded": folded,
        "unfolded": any(control.changed for control in folded) and not is_an_example,
        "inputs": tool.inputs(form) if tool.inputs else None,
        "problems": [control for control in controls.values() if control.errors],
        "outcome": outcome,
        "retry_seconds": RETRY_SECONDS,
        "answer": outcome.answer,
        "summary": outcome.summary(str(heading)),
    }
