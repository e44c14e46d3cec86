"""The working for a distribution: the chance of each value, and then their mean."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.formula import Formula, Number
from calculator.deals.engine.cases import CaseSearch
from calculator.deals.engine.conditions import All, Comparison, joined
from calculator.deals.engine.counting import DealSolution
from calculator.deals.working.by_cases import CaseWriter
from calculator.deals.working.derivations import MOST_TERMS_TYPESET, SampleSpace, added, capitalised, symbol
from calculator.deals.working.words import quantity_words
from calculator.web import mathml
from calculator.web.steps import Step, as_percent

MOST_CASES_FOR_A_VALUE = 3


def mean_steps(solution: DealSolution) -> list[Step]:
    return [*_each_value(solution), _mean(solution)]


def _each_value(solution: DealSolution) -> list[Step]:
    """Empty unless there are few values, and each is short to count."""
    experiment = solution.experiment
    assert experiment.measure
    if len(solution.distribution) > MOST_TERMS_TYPESET:
        return []
    quantity = quantity_words(experiment.measure, experiment.deck, experiment.parts)
    steps = [Step(_("Find the chance of each value"), _("Let X be {quantity}.").format(quantity=quantity))]
    for value, chance in solution.distribution.items():
        event = Comparison(experiment.measure, "=", value)
        space = SampleSpace(replace(experiment, when=event, measure=None))
        search = CaseSearch(space.experiment, joined(All, [experiment.given, event]) if experiment.given else event)
        cases = search.all_within(MOST_CASES_FOR_A_VALUE)
        if cases is None:
            return []
        formula = added(list(map(CaseWriter(space, search).formula, cases)))
        if experiment.given:
            formula /= Number(solution.known.fraction * space.whole)
        elif space.all_hands:
            formula /= Number(space.whole) if space.all_hands.k == 1 else space.all_hands
        opening = symbol(f"P(X = {value} | B)" if experiment.given else f"P(X = {value})")
        title = capitalised(space.words(event))
        steps.append(Step(title, "", formula, via=formula, opening=opening, ending=as_percent(chance)))
    return steps


def _mean(solution: DealSolution) -> Step:
    experiment, distribution = solution.experiment, solution.distribution
    assert experiment.measure
    gains: list[Formula] = []
    losses: list[Formula] = []
    for value, chance in distribution.items():
        term = Number(abs(value)) * Number(Fraction(chance.favourable, chance.total))
        (losses if value < 0 else gains).append(term)
    formula = added(gains) - added(losses) if losses else added(gains)
    text = _("Multiply each value of {quantity} by its chance, and add.")
    text = text.format(quantity=quantity_words(experiment.measure, experiment.deck, experiment.parts))
    ending = mathml.as_decimal(formula.value) if formula.value > 0 else ""
    return Step(_("Weigh each value by its chance"), text, formula, via=formula, ending=ending)
