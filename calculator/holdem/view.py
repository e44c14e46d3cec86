"""The hold'em and Omaha page, which answers for a lone hand or for a showdown."""

from django.utils.translation import gettext_lazy, gettext_noop

from calculator.holdem.answers.lone import LoneAnswer
from calculator.holdem.answers.showdown import ShowdownAnswer
from calculator.holdem.engine.development import develop
from calculator.holdem.engine.match_ups import CannotDealError
from calculator.holdem.engine.odds import solve
from calculator.holdem.explanation.words import cannot_deal
from calculator.holdem.form import HoldemForm
from calculator.holdem.inputs import read_inputs
from calculator.holdem.questions import HoldemQuestion
from calculator.web.answer import Answer, RefusalError
from calculator.web.registry import Example, Menu, Tool

EXAMPLES = [
    Example(gettext_noop("Aces against kings"), "hand=AsAh&hand=KsKh"),
    Example(gettext_noop("Should I call with a flush draw?"), "hand=Ah5h&opponents=2&board=Kh9h2c&pot=150&call=50"),
    Example(gettext_noop("Will I flop a set?"), "hand=8s8d&goal=three-of-a-kind&by=flop"),
    Example(gettext_noop("Aces against five others"), "hand=AsAh&opponents=5"),
    Example(gettext_noop("Ace-king against queens"), "hand=AsKs&hand=QhQd"),
    Example(gettext_noop("A flush draw against a set"), "hand=AhKh&hand=7s7d&board=Qh7h2c"),
    Example(gettext_noop("Count my outs"), "hand=8h9h&board=3hJsQh"),
    Example(gettext_noop("Jacks against the top 15%"), "hand=JsJh&hand=15%25"),
    Example(gettext_noop("Omaha: one heart is no flush"), "hand=AhKsQdJc&hand=9s9d8c7c&board=2h5h9hKh&game=omaha"),
    Example(gettext_noop("Short deck"), "hand=AsKs&hand=JhTh&ranks=9&ranking=short-deck"),
]


def _solve(form: HoldemForm) -> Answer:
    question = form.question()
    if len(question.players) == 1:
        return LoneAnswer(question, develop(question.deal, question.goal, question.by))
    try:
        return ShowdownAnswer(question, solve(question.deal))
    except CannotDealError as error:
        seat = list(question.players)[error.seat]
        raise RefusalError(form.field_of_seat(seat), cannot_deal(error)) from None


TOOL = Tool(
    name="holdem",
    path="holdem/",
    heading=gettext_lazy("Texas hold’em and Omaha odds"),
    introduction=gettext_lazy("Will you hit, will you win, and should you call? For up to nine players."),
    asks=gettext_lazy("How often does my hold’em hand win, and should I call?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Hold’em"),
    templates="holdem",
    form=HoldemForm,
    solve=_solve,
    questions=[HoldemQuestion],
    examples=EXAMPLES,
    inputs=read_inputs,
    styles=["poker/poker.css", "holdem/holdem.css"],
    scripts=["poker/picker.js", "holdem/seats.js", "holdem/range-grid.js"],
)
