"""Formulas in letters, as a textbook prints them, for steps that give the general formula before the numbers.

Each side of an equation is a list of MathML pieces, and a line may break between any two.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from markupsafe import Markup

from calculator.core.chance import Chance
from calculator.core.formula import Number
from calculator.web import mathml, numbers
from calculator.web.rounding import significant
from calculator.web.steps import Step

Side = Sequence[str]

SIGNS = "+−×=≈<>≤≥"
DECIMAL_FIGURES = 6


def letters(text: str) -> str:
    """A short run of letters, numbers and signs, with spaces between them.

    >>> letters("n − 1")
    '<mrow><mi>n</mi><mo form="infix">−</mo><mn>1</mn></mrow>'
    """
    return row(*map(_token, text.split()))


def _token(text: str) -> str:
    if text in SIGNS:
        return mathml.operator(escape(text))
    if text.isalpha():
        return f"<mi>{text}</mi>"
    if text[0].isdigit():
        return f"<mn>{text}</mn>"
    return f'<mo stretchy="false" lspace="0" rspace="0">{text}</mo>'


def row(*parts: str) -> str:
    return f"<mrow>{''.join(parts)}</mrow>"


def over(top: str, bottom: str) -> str:
    return f"<mfrac>{top}{bottom}</mfrac>"


def choose(n: str, k: str) -> str:
    return f'<mrow><mo>(</mo><mfrac linethickness="0">{letters(n)}{letters(k)}</mfrac><mo>)</mo></mrow>'


def power(base: str, exponent: str) -> str:
    return f"<msup>{letters(base)}{letters(exponent)}</msup>"


def root(inside: str) -> str:
    return f"<msqrt>{inside}</msqrt>"


def joined(sign: str, parts: Sequence[str]) -> list[str]:
    first, *rest = parts
    return [first, *(mathml.operator(sign) + part for part in rest)]


def chance_that(event: str) -> str:
    """P(X ≥ 1), from "X ≥ 1"."""
    return letters(f"P ( {event} )")


def is_short_decimal(chance: Chance) -> bool:
    """Whether its decimal is shown without rounding."""
    return significant(chance.favourable, chance.total, DECIMAL_FIGURES).exact


def as_decimal(chance: Chance) -> str:
    """The last piece of an equation whose value is a chance."""
    return mathml.rounded_to(numbers.decimal(chance, DECIMAL_FIGURES), is_short_decimal(chance))


def unbroken(text: str) -> str:
    """Keeps each "N = 52" of a sentence on one line."""
    return text.replace(" = ", f"{numbers.NBSP}={numbers.NBSP}")


@dataclass(kw_only=True)
class TextbookStep(Step):
    """A step whose equation opens in letters."""

    sides: Sequence[Side]
    sign: str = "="  # between the sides
    shows_formula: bool = True
    shows_value: bool = True  # the exact one, which `ending` may stand in for

    @property
    def equation(self) -> Markup:
        sides = list(self.sides)
        if self.formula and self.shows_formula:
            sides.append(mathml.pieces(self.formula))
        if self.formula and self.shows_value:
            sides.append(mathml.pieces(Number(self.formula.value)))

        distinct = [side for previous, side in pairwise(sides) if side != previous]
        return mathml.chained([sides[0], *distinct], self.sign, self.ending)
