"""The mean, the variance and the standard deviation, each by its general formula and then in numbers."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from calculator.core.formula import Number
from calculator.draws.engine.drawing import Draw
from calculator.draws.notation import TextbookStep, joined, letters, over, root
from calculator.draws.wording import Wording
from calculator.web import mathml, numbers
from calculator.web.languages import once_per_language
from calculator.web.rounding import significant
from calculator.web.steps import Step

MEAN = [letters("E ( X )")]
SIGMA = [letters("\N{GREEK SMALL LETTER SIGMA}")]
DRAWS_TIMES_SHARE = joined("×", [letters("n"), over(letters("K"), letters("N"))])
OTHERS_SHARE = mathml.operator("×") + over(letters("N − K"), letters("N"))
NOT_PUT_BACK = mathml.operator("×") + over(letters("N − n"), letters("N − 1"))


def measures(draw: Draw, wording: Wording) -> list[Step]:
    return [_mean(draw, wording), _variance(draw), _standard_deviation(draw)]


def _mean(draw: Draw, wording: Wording) -> Step:
    text = _("The number of {name} that you get on average, or the expected value.").format(name=wording.plural)
    general = [[letters("n p")], DRAWS_TIMES_SHARE] if draw.replace else [DRAWS_TIMES_SHARE]
    mean = draw.mean
    return TextbookStep(_("Mean"), text, mean, sides=[MEAN, *general], ending=mathml.as_decimal(mean.value))


@once_per_language
def _variance_of_x() -> str:
    return letters(pgettext("the variance, in a formula", "Var") + " ( X )")


def _variance(draw: Draw) -> Step:
    text = _("The average squared distance from the mean.")
    if draw.replace:
        general = [letters("n p ( 1 − p )")]
    elif draw.deck == 1:
        general = [*DRAWS_TIMES_SHARE, OTHERS_SHARE]
    else:
        general = [*DRAWS_TIMES_SHARE, OTHERS_SHARE, NOT_PUT_BACK]
        text += " " + _("The last factor allows for nothing being put back.")
    variance = draw.variance
    ending = mathml.as_decimal(variance.value)
    return TextbookStep(_("Variance"), text, variance, sides=[[_variance_of_x()], general], ending=ending)


def _standard_deviation(draw: Draw) -> Step:
    text = _("How far a result typically is from the mean: the square root of the variance.")
    [variance] = mathml.pieces(Number(draw.variance.value))
    sides = [SIGMA, [root(_variance_of_x())], [root(variance)]]
    deviation = draw.standard_deviation
    exact = significant(deviation.numerator, deviation.denominator, 4).exact
    ending = mathml.rounded_to(numbers.approximate(deviation), exact)
    return TextbookStep(_("Standard deviation"), text, sides=sides, ending=ending)
