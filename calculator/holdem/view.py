"""The hold'em and Omaha page, which answers for a lone hand or for a showdown."""

from django.utils.translation import gettext_lazy

from calculator.holdem.answers.lone import LoneAnswer
from calculator.holdem.answers.showdown import ShowdownAnswer
from calculator.holdem.engine.development import develop
from calculator.holdem.engine.match_ups import CannotDealError
from calculator.holdem.engine.odds import solve
from calculator.holdem.examples import EXAMPLES
from calculator.holdem.explanation.words import cannot_deal
from calculator.holdem.form import HoldemForm
from calculator.holdem.inputs import read_inputs
from calculator.holdem.questions import HoldemQuestion
from calculator.web.answer import Answer, RefusalError
from calculator.web.registry import Menu, Tool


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
