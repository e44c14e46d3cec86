"""Answers for programs: JSON values and CSV. They are the same in every language."""

from collections.abc import Iterable, Sequence

from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.web.rounding import significant

Json = dict[str, object]
Table = Iterable[Sequence[str]]

DECIMAL_FIGURES = 12
SMALLEST_POSITIONAL = -6
# JSON and CSV give whole fractions, so they have fewer rows where rows × digits would pass this.
MAX_EXPORTED_DIGITS = 150_000


def decimal_text(chance: Chance, figures: int = DECIMAL_FIGURES) -> str:
    """
    >>> decimal_text(Chance(1, 3)), decimal_text(Chance(1, 3 * 10**600))
    ('0.333333333333', '3.33333333333e-601')
    """
    rounded = significant(chance.favourable, chance.total, figures)
    if rounded.exponent < SMALLEST_POSITIONAL:
        return f"{rounded.mantissa}e{rounded.exponent}"
    return rounded.positional


def probability(chance: Chance) -> Json:
    return {"method": "exact", "fraction": exact_text(chance.fraction), "decimal": decimal_text(chance)}


def chance_headings(name: str) -> list[str]:
    return [f"{name}_fraction", f"{name}_decimal"]


def chance_cells(chance: Chance) -> list[str]:
    return [exact_text(chance.fraction), decimal_text(chance)]
