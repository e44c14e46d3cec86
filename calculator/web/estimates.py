"""Figures that may be simulated. A simulated one has only the digits that its interval supports."""

from fractions import Fraction

from django.utils.translation import gettext as _

from calculator.core.chance import Chance, Estimate
from calculator.web import data, numbers

HEADINGS = ("method", "fraction", "decimal", "low", "high")
EXPORTED_FIGURES = 6
SMALLEST_IN_A_GRID = Fraction(1, 1000)


def _short(share: Fraction) -> str:
    return numbers.percent(Chance.of(share), figures=3 if share >= Fraction(1, 10) else 2)


def percent(figure: Chance | Estimate) -> str:
    """A simulation that never saw the event, or always did, gives a bound and not 0% or 100%."""
    if isinstance(figure, Chance):
        return numbers.percent(figure)
    if figure.middle == 0:
        return f"<{_short(figure.high)}"
    if figure.middle == 1:
        return f">{_short(figure.low).lstrip('>')}"
    return f"~{_short(figure.middle)}"


def brief(figure: Chance | Estimate) -> str:
    """For a grid, where the few hits of a rare hand would pass for precision."""
    if isinstance(figure, Estimate) and figure.high < SMALLEST_IN_A_GRID:
        return f"<{_short(SMALLEST_IN_A_GRID)}"
    return numbers.percent(figure, figures=3) if isinstance(figure, Chance) else percent(figure)


def interval(figure: Estimate) -> str:
    if figure.middle in (0, 1):
        return percent(figure)
    return _("{low} to {high}").format(low=_short(figure.low), high=_short(figure.high))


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
    shares = {"decimal": figure.middle, "low": figure.low, "high": figure.high}
    decimals = {key: data.decimal_text(Chance.of(share), EXPORTED_FIGURES) for key, share in shares.items()}
    return {"method": "simulated", **decimals, "trials": figure.trials}


def cells(figure: Chance | Estimate) -> list[str]:
    """For CSV, under HEADINGS."""
    exported = probability(figure)
    return [str(exported.get(key, "")) for key in HEADINGS]
