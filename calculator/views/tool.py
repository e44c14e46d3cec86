"""What all tools share: one question in, and a page, a fragment, JSON or CSV out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculator.explain.checking import Feedback
from calculator.forms.base import MAX_PERMALINK, QuestionForm, query_text
from calculator.forms.fields import tidy
from calculator.render.data import Json, Table, csv_text
from calculator.render.language import gettext as _
from calculator.render.text import shorten
from calculator.views.layout import Link, absolute, address, alternates, layout, render

Form = TypeVar("Form", bound=QuestionForm[Any])

FORMATS = ("html", "json", "csv")
REFUSED = 422
MAX_TITLE = 110


class Summary(NamedTuple):
    title: str  # for the tab and the link preview
    sentence: str  # for the link preview and screen readers
    glance: str  # stays in sight on a phone while the form is edited
    remark: str = ""  # for screen readers, before the sentence

    def with_feedback(self, feedback: Feedback | None) -> "Summary":
        """A student who is typing an answer is waiting for the verdict on it."""
        return self._replace(glance=feedback.heading, remark=feedback.in_full) if feedback else self


class Answer(ABC):
    """A solved question. The tool's answer.html sees it as `answer`."""

    verdict = ""  # why the chance is 0 or 1, where it is

    @abstractmethod
    def summary(self) -> Summary: ...

    def onward(self) -> list[Link]:
        """Other tools, opened on the same numbers or cards."""
        return []

    @abstractmethod
    def json(self) -> Json: ...

    @abstractmethod
    def table(self) -> Table:
        """The page's main table, headings first."""


class Example(NamedTuple):
    label: str  # marked with gettext_noop
    query: str  # as the permalink spells it

    @classmethod
    def of(cls, label: str, **parameters: object) -> "Example":
        return cls(label, query_text(list(parameters.items())))


@dataclass(frozen=True)
class Tool:
    name: str  # its folder of templates
    route: str  # what it is listed as in the navigation
    heading: str
    introduction: str
    examples: Sequence[Example]
    styles: Sequence[str] = ()  # static files that only some tools need
    scripts: Sequence[str] = ()
    # More context for the tool's templates, made from the form whether it is valid or not.
    # Its `appendix` names a template to follow the answer or the refusal.
    extras: Callable[[Any], dict[str, object]] | None = None
    presets: bool = False  # the examples are the usual way to ask, and come before the fields


def respond(request: HttpRequest, tool: Tool, form: Form, solve: Callable[[Form], Answer]) -> HttpResponse:
    wanted_format = tidy(request.GET.get("format", "")).lower() or "html"
    if wanted_format not in FORMATS:
        message = _("Choose from the list. A link can say: {names}.").format(names=", ".join(FORMATS))
        return _json({"errors": form.json_errors() | {"format": [message]}}, REFUSED)
    if not form.is_valid():
        if wanted_format == "json":
            return _json({"errors": form.json_errors()}, REFUSED)
        return _page(request, tool, form, None)
    answer = solve(form)
    if wanted_format == "json":
        return _json({"permalink": address(request.path, form.parameters())} | answer.json())
    if wanted_format == "csv":
        return _csv(answer.table(), f"card-odds-{tool.name}.csv")
    return _page(request, tool, form, answer)


def _json(content: Json, status: int = 200) -> HttpResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False})


def _csv(table: Table, filename: str) -> HttpResponse:
    response = HttpResponse(csv_text(table), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def _page(request: HttpRequest, tool: Tool, form: QuestionForm[Any], answer: Answer | None) -> HttpResponse:
    # A refused question keeps what was typed in its address, so that reloading loses nothing.
    parameters = form.parameters() if answer else form.typed()
    here = address(request.path, parameters)
    if len(here) >= MAX_PERMALINK:
        here = request.path
    controls = form.controls()
    folded = [controls[name] for name in form.folded]
    problems = [control for control in controls.values() if control.errors]
    examples = [(_(label), f"{request.path}?{query}".removesuffix("?")) for label, query in tool.examples]
    summary = answer.summary() if answer else _refusal(tool, problems[0].errors[0])
    fragment = bool(HtmxDetails(request))
    context = layout(request, here, tool.route) | {
        "tool": tool,
        "form_template": f"{tool.name}/form.html",
        "answer_template": f"{tool.name}/answer.html",
        "path": request.path,
        "here": here,
        # The bare path is the page that search engines list, whatever example it opens on.
        "alternates": alternates(request, here if request.GET else request.path),
        "endless": bool(request.GET),
        "printed_link": absolute(request, here),
        "json_link": address(request.path, parameters, format="json"),
        "csv_link": address(request.path, parameters, format="csv"),
        "examples": [Link(label, href, href == here) for label, href in examples],
        "controls": controls,
        **(tool.extras(form) if tool.extras else {}),
        "problems": problems,
        "folded": folded,
        "unfolded": any(control.changed for control in folded) and here not in dict(examples).values(),
        "answer": answer,
        "summary": summary._replace(title=shorten(summary.title, MAX_TITLE)),
        "fragment": fragment,
    }
    response = render("fragment.html" if fragment else "tool.html", context)
    response.status_code = 200 if answer else REFUSED
    return replace_url(response, here) if fragment else response


def _refusal(tool: Tool, message: str) -> Summary:
    return Summary(_("Check your question: {tool}").format(tool=tool.heading), message, _("Check your question"))
