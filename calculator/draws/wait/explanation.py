"""Waiting for the first target, in words and steps."""

from django.utils.translation import gettext as _

from calculator.core.formula import Number, Product, Series
from calculator.draws.engine.waiting import Position, Wait
from calculator.web import mathml, numbers
from calculator.web.numbers import whole
from calculator.web.phrases import cards, other_cards, target_cards
from calculator.web.steps import Section, Step, as_percent


def sentence(wait: Wait, position: Position) -> str:
    text = _(
        "Turn over the cards of a deck of {deck} that holds {targets}. The chance that the first target is card "
        "number {at} is {chance}."
    )
    chance = numbers.percent(position.exactly)
    return text.format(deck=whole(wait.deck), targets=target_cards(wait.targets), at=whole(wait.at), chance=chance)


def verdict(wait: Wait) -> str:
    if wait.targets == 0:
        return " ".join([_("This cannot happen."), _("The deck holds no target cards.")])
    if wait.at > wait.latest:
        text = _("This cannot happen. The deck holds only {others}, so a target comes by card number {latest}.")
        return text.format(others=other_cards(wait.deck - wait.targets), latest=whole(wait.latest))
    return _("This always happens. Every card in the deck is a target card.") if wait.targets == wait.deck else ""


def working(wait: Wait, position: Position) -> list[Section]:
    heading = _("How it is worked out")
    if position.exactly.impossible:
        return [Section(heading, [Step(_("Count the favourable ways"), verdict(wait), Number(0))])]
    others, before, left = wait.deck - wait.targets, wait.at - 1, wait.deck - wait.at + 1
    hit = Number(wait.targets) / left
    missed = position.exactly.fraction / hit.value
    steps = []
    if before:
        misses = Series(Product, lambda gone: Number(others - gone) / (wait.deck - gone), range(before), known=missed)
        text = _("No target comes in the first {cards}. Each miss leaves one card fewer in the deck.")
        steps.append(Step(_("Miss first"), text.format(cards=cards(before)), misses))
        text = _("The deck now has {cards}, and every target is still in it.").format(cards=cards(left))
        exactly = Number(missed) * hit
        steps.append(Step(_("Then hit"), text, exactly, via=exactly, ending=as_percent(position.exactly)))
        by = Number(1) - Number(missed) * (Number(left - wait.targets) / left)
        text = _("The only other outcome is that this card misses too. Take that from 1.")
        steps.append(Step(_("That card or sooner"), text, by, via=by, ending=as_percent(position.by)))
    else:
        text = _("Each is equally likely to be the one drawn.")
        steps.append(Step(_("Count all the cards"), text, hit, ending=as_percent(position.exactly)))
    text = _("The targets cut the deck into gaps, one more than there are targets, that are equally long on average.")
    steps.append(Step(_("The average wait"), text, wait.mean, ending=mathml.as_decimal(wait.mean.value)))
    return [Section(heading, steps)]
