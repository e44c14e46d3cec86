"""What all tools share: one question in, and a page, a fragment, JSON, CSV or a picture out."""

from contextlib import nullcontext
from copy import copy
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from calculator.web.admission import RETRY_SECONDS, BusyError, heavy_turn
from calculator.web.answer import Answer, RefusalError
from calculator.web.data import Json
from calculator.web.fields import tidy
from calculator.web.foreign import foreign_parameters
from calculator.web.forms import QuestionForm
from calculator.web.links import address
from calculator.web.preview import preview_png
from calculator.web.registry import Tool
from calculator.web.spreadsheets import csv_text
from calculator.web.tool_page import Outcome, tool_page

# The parameters of every tool. The first choice is the default.
RENDERING = {"format": ("html", "json", "csv", "png"), "decimal": ("point", "comma")}
ATTEMPT = "answer"
REFUSED = 422
BUSY = 503


def respond(request: HttpRequest, tool: Tool, argument: str = "") -> HttpResponse:
    form = tool.form.from_request(request, argument)
    form.full_clean()
    if errors := _rendering_errors(request):
        return _json({"errors": form.json_errors() | errors}, REFUSED)
    if foreign := foreign_parameters(tool, request.GET):
        return _refusal(request, Outcome(tool, argument, form, foreign=foreign))

    answerable = form if form.is_valid() else _without_the_attempt(request, tool, argument, form)
    if answerable is None:
        return _refusal(request, Outcome(tool, argument, form))
    try:
        # The turn covers the rendering too, because tables and working are counted as they are written.
        with heavy_turn() if answerable.is_heavy() else nullcontext():
            answer = tool.solve(answerable)
            outcome = Outcome(tool, argument, form, answer)
            return _answer(request, outcome, answer) if answerable is form else _refusal(request, outcome)
    except RefusalError as refusal:
        form.add_error(refusal.field, refusal.message)
        return _refusal(request, Outcome(tool, argument, form))
    except BusyError:
        return _busy(request, Outcome(tool, argument, form, busy=True))


def _chosen(request: HttpRequest, name: str) -> str:
    return tidy(request.GET.get(name, "")).lower() or RENDERING[name][0]


def _rendering_errors(request: HttpRequest) -> dict[str, list[str]]:
    errors = {}
    for name, choices in RENDERING.items():
        if _chosen(request, name) not in choices:
            errors[name] = [_("Choose from the list. A link can say: {names}.").format(names=", ".join(choices))]
    return errors


def _without_the_attempt(
    request: HttpRequest, tool: Tool, argument: str, form: QuestionForm[Any]
) -> QuestionForm[Any] | None:
    """A student's answer that cannot be read leaves the question sound, so the page keeps its working."""
    if set(form.errors) != {ATTEMPT} or _chosen(request, "format") != "html":
        return None
    query = request.GET.copy()
    query.pop(ATTEMPT, None)
    request_without = copy(request)
    request_without.GET = query  # type: ignore[assignment]
    sound = tool.form.from_request(request_without, argument)
    return sound if sound.is_valid() else None


def _answer(request: HttpRequest, outcome: Outcome, answer: Answer) -> HttpResponse:
    match _chosen(request, "format"):
        case "json":
            permalink = address(request.path, outcome.form.parameters())
            return _json({"permalink": permalink} | answer.json())
        case "csv":
            text = csv_text(answer.table(), decimal_comma=_chosen(request, "decimal") == "comma")
            response = HttpResponse(text, content_type="text/csv; charset=utf-8")
            filename = f"card-odds-{outcome.tool.name}.csv"
            response["Content-Disposition"] = content_disposition_header(True, filename) or ""
            return response
        case "png":
            return HttpResponse(preview_png(answer.summary()), content_type="image/png")
    return tool_page(request, outcome)


def _refusal(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    if _chosen(request, "format") == "json":
        foreign = {name: [message] for name, _text, message in outcome.foreign}
        return _json({"errors": outcome.form.json_errors() | foreign}, REFUSED)
    return tool_page(request, outcome, REFUSED)


def _busy(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    if _chosen(request, "format") == "json":
        response = _json({"busy": _("The site is busy"), "retry_after": RETRY_SECONDS}, BUSY)
    else:
        response = tool_page(request, outcome, BUSY)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _json(content: Json, status: int = 200) -> HttpResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False})
