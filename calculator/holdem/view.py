"""The hold'em page, which answers for a lone hand or for a showdown."""

from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import spell
from calculator.holdem.answers.lone import LoneAnswer
from calculator.holdem.answers.showdown import ShowdownAnswer
from calculator.holdem.engine.ranges import IDLE_PLUS, grid, split
from calculator.holdem.fields import HandOrRange
from calculator.holdem.form import HoldemForm
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.engine.rules import Rules
from calculator.web.answer import Answer
from calculator.web.registry import Example, Menu, Tool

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
    return {"ranges_read": read, "grid": GRID, "idle_plus": idle_plus}


TOOL = Tool(
    name="holdem",
    path="holdem/",
    heading=gettext_lazy("Texas hold’em odds"),
    introduction=gettext_lazy("Exact odds on every street: one hand, up to nine players, or a range."),
    asks=gettext_lazy("How often does my hold’em hand win, and should I call?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Hold’em"),
    templates="holdem",
    form=HoldemForm,
    solve=_solve,
    questions=[HoldemQuestion],
    examples=EXAMPLES,
    inputs=_extras,
    styles=["poker/poker.css", "holdem/holdem.css"],
    scripts=["poker/picker.js", "holdem/range-grid.js"],
)
