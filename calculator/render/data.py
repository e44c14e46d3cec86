"""Answers for programs: JSON values and CSV. They are the same in every language."""

import csv
import io
from collections.abc import Iterable, Sequence

from calculator.engine.chance import Chance
from calculator.engine.formula import exact_text
from calculator.render.rounding import significant

Json = dict[str, object]
Table = Iterable[Sequence[str]]

DECIMAL_FIGURES = 12
SMALLEST_POSITIONAL = -6
FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
# JSON and CSV give whole fractions, so they have fewer rows where rows × digits would pass this.
MAX_EXPORTED_DIGITS = 150_000


def decimal_text(chance: Chance, figures: int = DECIMAL_FIGURES) -> str:
    """
    >>> decimal_text(Chance(1, 3)), decimal_text(Chance(1, 3 * 10**600))
    ('0.333333333333', '3.33333333333e-601')
    """
    rounded = significant(*chance, figures)
    if rounded.exponent < SMALLEST_POSITIONAL:
        return f"{rounded.mantissa}e{rounded.exponent}"
    return rounded.positional


def probability(chance: Chance) -> Json:
    return {"method": "exact", "fraction": exact_text(chance.fraction), "decimal": decimal_text(chance)}


def chance_headings(name: str) -> list[str]:
    return [f"{name}_fraction", f"{name}_decimal"]


def chance_cells(chance: Chance) -> list[str]:
    return [exact_text(chance.fraction), decimal_text(chance)]


def csv_text(table: Table) -> str:
    text = io.StringIO()
    # A spreadsheet would run a visitor's "=name" as a formula.
    csv.writer(text).writerows(
        [f"'{cell}" if cell.startswith(FORMULA_MARKS) else cell for cell in row] for row in table
    )
    return text.getvalue()
