"""The mean and the variance, with their working."""

from django.utils.translation import gettext as _

from calculator.core.formula import Formula
from calculator.draws.engine.drawing import Draw
from calculator.web import mathml
from calculator.web.steps import Step


def mean_and_variance(draw: Draw) -> list[Step]:
    mean = _("The number of target cards that you get on average: the draws times the targets’ share of the deck.")
    variance = _("The average squared distance from the mean: the mean times the other cards’ share of the deck.")
    if not draw.replace and draw.deck > 1:
        variance += " " + _("The last factor allows for the cards that are not put back.")
    return [_measure(_("Mean"), mean, draw.mean), _measure(_("Variance"), variance, draw.variance)]


def _measure(title: str, text: str, formula: Formula) -> Step:
    return Step(title, text, formula, via=formula, ending=mathml.as_decimal(formula.value))
