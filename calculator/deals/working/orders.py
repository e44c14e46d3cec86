"""The working for an order: a fraction for each draw, and their product."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.formula import Number, product_of, sum_of
from calculator.deals.engine.sequences import Order, OrderSolution, Turn
from calculator.deals.working.reading import turn_words
from calculator.web import numbers
from calculator.web.steps import Step, as_percent


def order_verdict(solution: OrderSolution) -> str:
    for number, turn in enumerate(solution.turns, start=1):
        if turn.so_far.impossible:
            return _("This cannot happen. By draw {number}, nothing that would fit is left.").format(number=number)
    return _("This always happens. Every possible draw meets it.") if solution.chance.certain else ""


def order_steps(solution: OrderSolution) -> list[Step]:
    order, steps = solution.order, []
    for number, turn in enumerate(solution.turns, start=1):
        title = pgettext("a turn", "Draw {number}").format(number=number) + f": {turn_words(turn.group, order.deck)}"
        steps.append(_turn_step(title, turn, order))
        if turn.so_far.impossible:
            break
    shares = []
    for step in steps:
        if step.formula:
            shares.append(step.formula if step.unreduced else Number(step.formula.value))
    whole = product_of(*shares)
    text = _("Every draw has to fit.")
    if order.replace:
        text += " " + _("Each one is put back, so the draws are independent.")
    return [*steps, Step(_("Multiply"), text, whole, via=whole, ending=as_percent(solution.chance))]


def _turn_step(title: str, turn: Turn, order: Order) -> Step:
    if not turn.group:
        text = (
            _("Anything will do.")
            if order.replace
            else _("Do not look at it. What you have not seen changes no chance.")
        )
        return Step(title, text, Number(1))
    if len(turn.fitting) == 1:
        (fitting,) = turn.fitting
        text = _("{fitting} of the {stock} would do.")
        if turn.unseen < order.deck.size:
            text = _("{fitting} of the {stock} not yet seen would do.")
        text = text.format(fitting=numbers.whole(fitting), stock=numbers.whole(turn.unseen))
        return Step(title, text, Number(fitting) / turn.unseen, unreduced=True)
    total = sum(turn.fitting.values())
    weights = {fitting: Fraction(ways, total) for fitting, ways in turn.fitting.items()}
    formula = sum_of(*(Number(weight) * (Number(fitting) / turn.unseen) for fitting, weight in weights.items()))
    text = _(
        "The earlier draws may have used up some that fit here, so weigh each case by its chance. Of the {unseen} "
        "not yet seen:"
    ).format(unseen=numbers.whole(turn.unseen))
    case = _("{fitting} fit, with a chance of {chance}")
    items = [case.format(fitting=fitting, chance=numbers.fraction(weight)) for fitting, weight in weights.items()]
    return Step(title, text, formula, via=formula, items=items)
