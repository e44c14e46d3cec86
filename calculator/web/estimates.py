"""Figures that may be simulated. A simulated one has only the digits that its interval supports."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor

from django.utils.translation import gettext as _

from calculator.core.chance import Chance, Estimate
from calculator.web import data, numbers
from calculator.web.rounding import magnitude

HEADINGS = ("method", "fraction", "decimal", "low", "high")
EXPORTED_FIGURES = 6
HEADLINE_FIGURES = 4
SMALLEST_IN_A_GRID = Fraction(1, 1000)


def _short(share: Fraction, figures: int = 0) -> str:
    return numbers.percent(Chance.of(share), figures or _usual_figures(share))


def _usual_figures(share: Fraction) -> int:
    return 3 if share >= Fraction(1, 10) else 2


def _supported_figures(figure: Estimate) -> int:
    """The usual ones, or more where the interval is narrower than the last of them."""
    width = figure.high - figure.low
    if not width or not figure.middle:
        return _usual_figures(figure.middle)
    known = _power(figure.middle) - _power(width) + 1
    return min(max(known, _usual_figures(figure.middle)), EXPORTED_FIGURES)


def _power(share: Fraction) -> int:
    return magnitude(share.numerator, share.denominator)


def _widened(figure: Estimate, figures: int) -> tuple[Fraction, Fraction]:
    """The ends rounded outwards, so that the written interval still holds what the true one does."""

    def rounded(end: Fraction, direction: Callable[[Fraction], int]) -> Fraction:
        unit = Fraction(10) ** (_power(end) - figures + 1) if end else Fraction(1)
        return direction(end / unit) * unit

    return rounded(figure.low, floor), rounded(figure.high, ceil)


def percent(figure: Chance | Estimate) -> str:
    """A simulation that never saw the event, or always did, gives a bound and not 0% or 100%."""
    if isinstance(figure, Chance):
        return numbers.percent(figure)
    if figure.middle == 0:
        return f"<{_short(figure.high)}"
    if figure.middle == 1:
        return f">{_short(figure.low).lstrip('>')}"
    return f"~{_short(figure.middle, min(_supported_figures(figure), HEADLINE_FIGURES))}"


def brief(figure: Chance | Estimate) -> str:
    """For a grid, where the few hits of a rare hand would pass for precision."""
    if isinstance(figure, Estimate) and figure.high < SMALLEST_IN_A_GRID:
        return f"<{_short(SMALLEST_IN_A_GRID)}"
    return numbers.percent(figure, figures=3) if isinstance(figure, Chance) else percent(figure)


def interval(figure: Estimate) -> str:
    if figure.middle in (0, 1):
        return percent(figure)
    figures = _supported_figures(figure)
    low, high = _widened(figure, figures)
    return _("{low} to {high}").format(low=_short(low, figures), high=_short(high, figures))


def detail(figure: Chance | Estimate) -> str:
    """What stands under a percentage."""
    if isinstance(figure, Estimate):
        return interval(figure) if 0 < figure.middle < 1 else ""
    return "" if figure.impossible or figure.certain else numbers.fraction(figure.fraction)


def labelled(figure: Chance | Estimate) -> str:
    """The figure for a sentence, with how it was found."""
    if isinstance(figure, Chance):
        return percent(figure)
    return _("{percent} (simulated; 95% interval {interval})").format(
        percent=percent(figure), interval=interval(figure)
    )


def probability(figure: Chance | Estimate) -> data.Json:
    if isinstance(figure, Chance):
        return data.probability(figure)
    low, high = _widened(figure, EXPORTED_FIGURES)
    shares = {"decimal": figure.middle, "low": low, "high": high}
    decimals = {key: data.decimal_text(Chance.of(share), EXPORTED_FIGURES) for key, share in shares.items()}
    return {"method": "simulated", **decimals, "trials": figure.trials}


def cells(figure: Chance | Estimate) -> list[str]:
    """For CSV, under HEADINGS."""
    exported = probability(figure)
    return [str(exported.get(key, "")) for key in HEADINGS]
