"""An order of cards as a sentence, and its working."""

from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number, product_of, sum_of
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.engine.sequences import Order, Turn
from calculator.deals.working.words import in_sentence
from calculator.web import numbers
from calculator.web.phrases import cards
from calculator.web.steps import Section, Step, as_percent


def place_name(group: Group | None, deck: Deck) -> str:
    if not group:
        return _("any card")
    name = in_sentence(group, deck)
    return name if deck.copies(group) == 1 else _("one of {group}").format(group=name)


def order_name(order: Order) -> str:
    return _(", then ").join(place_name(group, order.deck) for group in order.groups)


def sentence(order: Order) -> str:
    text = _("From the top of a shuffled deck of {deck}, the chance of {order} is {chance}.")
    return text.format(
        deck=numbers.whole(order.deck.size), order=order_name(order), chance=numbers.percent(order.chance)
    )


def verdict(order: Order) -> str:
    if stuck := next((place for place, turn in enumerate(order.turns, start=1) if turn.so_far.impossible), None):
        return _("This cannot happen. By card {number}, no card that would fit is left.").format(number=stuck)
    return _("This always happens. Every card of the deck fits.") if order.chance.certain else ""


def beside_any_order(order: Order, any_order: Chance) -> str:
    text = _("The same cards in any order have a chance of {chance}.").format(chance=numbers.in_words(any_order))
    here, there = order.chance.against(any_order)
    if 0 < here < there:
        text += " " + _("That is {number} times as likely.").format(number=numbers.factor(there, here))
    return text


def working(order: Order) -> list[Section]:
    steps = []
    for number, turn in enumerate(order.turns, start=1):
        title = _("Card {number}: {wanted}").format(number=number, wanted=place_name(turn.group, order.deck))
        steps.append(_turn_step(title, turn))
        if turn.so_far.impossible:
            break
    shares = [step.formula if step.unreduced else Number(step.formula.value) for step in steps if step.formula]
    whole = product_of(*shares)
    steps.append(Step(_("Multiply"), _("Every card has to fit."), whole, via=whole, ending=as_percent(order.chance)))
    return [Section(_("How it is worked out"), steps)]


def _turn_step(title: str, turn: Turn) -> Step:
    if not turn.group:
        return Step(title, _("Leave it face down. A card that you have not seen changes no chance."), Number(1))
    if len(turn.fitting) == 1:
        (fitting,) = turn.fitting
        text = _("Cards that fit: {fitting}, of the {unseen} not yet seen.").format(
            fitting=fitting, unseen=cards(turn.unseen)
        )
        return Step(title, text, Number(fitting) / turn.unseen, unreduced=True)
    total = sum(turn.fitting.values())
    weights = {fitting: Fraction(ways, total) for fitting, ways in turn.fitting.items()}
    formula: Formula = sum_of(
        *(Number(weight) * (Number(fitting) / turn.unseen) for fitting, weight in weights.items())
    )
    text = _(
        "The earlier cards may have used up some that fit here, so weigh each case by its chance. Of the {unseen} "
        "not yet seen:"
    ).format(unseen=cards(turn.unseen))
    case = _("{fitting} fit, with a chance of {chance}")
    items = [case.format(fitting=fitting, chance=numbers.fraction(weight)) for fitting, weight in weights.items()]
    return Step(title, text, formula, via=formula, items=items)
