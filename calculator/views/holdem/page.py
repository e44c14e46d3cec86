"""The hold'em page, which answers for a lone hand or for a showdown."""

from django.http import HttpRequest, HttpResponse

from calculator.engine.holdem.ranges import IDLE_PLUS, grid, split
from calculator.engine.poker.cards import spell
from calculator.engine.poker.rules import Rules
from calculator.forms.poker.holdem import HoldemForm
from calculator.forms.poker.ranges import HandOrRange, with_plus_signs
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.views.holdem.lone import LoneAnswer
from calculator.views.holdem.showdown import ShowdownAnswer
from calculator.views.tool import Answer, Example, Tool, respond

EXAMPLES = [
    Example(gettext_noop("Aces against kings"), "hand=AsAh&hand=KsKh"),
    Example(gettext_noop("Ace-king against queens"), "hand=AsKs&hand=QhQd"),
    Example(gettext_noop("A flush draw against a set"), "hand=AhKh&hand=7s7d&board=Qh7h2c"),
    Example(gettext_noop("Count my outs"), "hand=8h9h&board=3hJsQh"),
    Example(gettext_noop("Jacks against a range"), "hand=JsJh&hand=TT%2B,AQs%2B,AKo"),
    Example(gettext_noop("Short deck"), "hand=AsKs&hand=JhTh&ranks=9&ranking=short-deck"),
]
GRID = [[str(kind) for kind in row] for row in grid(Rules())]


def _solve(form: HoldemForm) -> Answer:
    return ShowdownAnswer(form) if len(form.seated()) > 1 else LoneAnswer(form)


def _extras(form: HoldemForm) -> dict[str, object]:
    """The ranges as they were read, so that the grid need not read the notation too."""
    read = []
    for name in ("hand-1", "hand-2"):
        hands = HandOrRange().hands_in(str(form.data[name]))
        whole, singles = split(hands or ())
        read.append((name, " ".join(map(str, sorted(whole))), " ".join(map(spell, singles)), hands is None))
    idle_plus = IDLE_PLUS.search(" ".join(form.typed_hands))
    return {"appendix": "holdem/ranges-read.html", "ranges_read": read, "grid": GRID, "idle_plus": idle_plus}


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("Exact odds on every street: one hand, up to nine players, or a range.")
    styles, scripts = ["css/poker.css", "css/holdem.css"], ["js/picker.js", "js/range-grid.js"]
    tool = Tool("holdem", "holdem", _("Texas hold’em odds"), introduction, EXAMPLES, styles, scripts, _extras)
    return respond(request, tool, HoldemForm(with_plus_signs(request.META.get("QUERY_STRING", ""))), _solve)
