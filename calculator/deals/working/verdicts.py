"""Why a chance is exactly 0 or 1."""

from django.utils.translation import gettext as _

from calculator.deals.engine.conditions import Comparison, Drawn, comparisons_in, without_not
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.quantities import card_values
from calculator.deals.working import nouns, places
from calculator.deals.working.words import Phrasing
from calculator.web.numbers import whole
from calculator.web.phrases import listed


def deal_verdict(solution: DealSolution) -> str:
    experiment = solution.experiment
    if solution.chance.certain:
        return _("This always happens. Every possible draw meets it.")
    if not solution.chance.impossible:
        return ""
    for comparison in comparisons_in(without_not(experiment.when)):
        if comparison.sign in (">=", "=") and (reason := _out_of_reach(comparison, experiment)):
            return _("This cannot happen.") + " " + reason
    return _("This cannot happen. No possible draw meets every part of the question.")


def _out_of_reach(comparison: Comparison, experiment: Experiment) -> str:
    deck, quantity, wanted = experiment.deck, comparison.quantity, comparison.other
    drawn = places.cards_in(quantity.parts, experiment.parts)
    asked = Phrasing(deck, experiment.parts).condition(comparison)
    too_few_drawn = _("You ask for {wanted}, but draw only {drawn}.").format(wanted=asked, drawn=whole(drawn))
    if isinstance(wanted, tuple):
        return too_few_drawn if sum(wanted) > drawn else ""
    if not isinstance(quantity, Drawn) or not isinstance(wanted, int) or wanted < 1:
        return ""
    stock = sum(deck.sizes[place] for place in card_values(quantity, deck))
    both = deck.group(quantity.names[0]).all_of
    if not stock and both:
        text = _("Words side by side mean one thing that is all of them, and nothing is {groups} at once.")
        advice = _("For one of each, put “and” between them.")
        return f"{text.format(groups=listed([nouns.one_of(group, deck) for group in both]))} {advice}"
    if wanted > stock and not (experiment.replace and stock):
        text = _("You ask for {wanted}, and the bag has only {stock}.")
        if not deck.is_bag:
            text = _("You ask for {wanted}, and the deck has only {stock}.")
        return text.format(wanted=asked, stock=whole(stock))
    return too_few_drawn if wanted > drawn else ""
