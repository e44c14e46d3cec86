"""Formulas as MathML.

Browsers do not break lines inside <math>, so an equation is a row of small <math> elements, cut before its
operators, that wraps like text.
"""

from collections.abc import Iterable, Sequence
from html import escape

from markupsafe import Markup

from calculator.core.formula import (
    Binding,
    Cancelled,
    Choose,
    Difference,
    Formula,
    Number,
    Power,
    Product,
    Ratio,
    Series,
    Sum,
    Value,
)
from calculator.web import numbers
from calculator.web.rounding import significant

MOST_TYPESET_TERMS = 5
MOST_UNBROKEN_PIECES = 3  # inside brackets
MATH = '<math displaystyle="true">'
SIGNS = {Sum: "+", Product: "×"}


def equation(sides: Sequence[Formula], opening: str = "", ending: str = "") -> Markup:
    """Equal formulas joined by equals signs, leaving out any that would look like the one before."""
    distinct = [[opening]] if opening else []
    for place, side in enumerate(sides):
        if side not in sides[:place] and (parts := pieces(side)) not in distinct:
            distinct.append(parts)
    return chained(distinct, "=", ending)


def chained(sides: Sequence[Sequence[str]], sign: str, ending: str = "") -> Markup:
    """Sides that are typeset already, with a sign before each but the first."""
    between = operator(sign)
    lines = [line(sides[0])]
    lines += [line(side, between) for side in sides[1:]]
    if ending:
        lines.append(line([ending]))
    return Markup(" ".join(lines))


def line(parts: Sequence[str], sign: str = "") -> str:
    """Each side of an equation wraps as a whole first, so that a line does not end in half of one."""
    maths = f"</math> {MATH}".join(parts)
    return f"<span>{MATH}{sign}{maths}</math></span>"


def word_ratio(name: str, top: str, bottom: str) -> str:
    """An opening such as P(A) = n(A)/n(S)."""
    name, top, bottom = (f"<mtext>{escape(words)}</mtext>" for words in (name, top, bottom))
    return f"{name}{operator('=')}<mfrac>{top}{bottom}</mfrac>"


def rounded_to(text: str, exact: bool) -> str:
    """The last piece of an equation: its value as a decimal or a percentage."""
    return f"{operator('=' if exact else '≈')}<mn>{escape(text)}</mn>"


def as_decimal(value: Value) -> str:
    """The last piece of an equation whose value is a quantity. A whole number needs none."""
    if value.denominator == 1:
        return ""
    return rounded_to(numbers.approximate(value), significant(value.numerator, value.denominator, 4).exact)


def pieces(formula: Formula) -> list[str]:
    """The MathML of a formula, cut wherever a line may break."""
    match formula:
        case Cancelled():
            return [f'<mrow class="cancelled">{_number(formula.count)}</mrow>']
        case Number():
            return [_value(formula.number)]
        case Ratio():
            return [f"<mfrac>{_row(pieces(formula.top))}{_row(pieces(formula.bottom))}</mfrac>"]
        case Product():
            return _joined("×", [_within(factor, Binding.RATIO) for factor in formula.factors])
        case Choose():
            return [_bracketed(f'<mfrac linethickness="0">{_number(formula.n)}{_number(formula.k)}</mfrac>')]
        case Sum():
            return _joined("+", map(pieces, formula.terms))
        case Difference():
            return _joined("−", [pieces(formula.whole), _within(formula.part, Binding.RATIO)])
        case Power():
            return [f"<msup>{_row(_within(formula.base, Binding.ATOM))}{_number(formula.exponent)}</msup>"]
        case Series() if len(formula.indices) > MOST_TYPESET_TERMS:
            first, second, last = (pieces(formula.term(formula.indices[place])) for place in (0, 1, -1))
            return _joined(SIGNS[formula.kind], [first, second, ["<mi>⋯</mi>"], last])
        case Series():
            return pieces(formula.written_out)
    raise TypeError(f"{type(formula).__name__} has no typesetting")


def _value(value: Value) -> str:
    if value.denominator == 1:
        return _number(value.numerator)
    return f"<mfrac><mrow>{_number(value.numerator)}</mrow><mrow>{_number(value.denominator)}</mrow></mfrac>"


def _within(formula: Formula, binding: Binding) -> list[str]:
    parts = pieces(formula)
    if formula.binding >= binding:
        return parts
    if len(parts) <= MOST_UNBROKEN_PIECES:
        return [_bracketed(_row(parts))]
    return [_row(['<mo form="prefix">(</mo>', parts[0]]), *parts[1:-1], _row([parts[-1], "<mo>)</mo>"])]


def _joined(sign: str, operands: Iterable[list[str]]) -> list[str]:
    between = operator(sign)
    parts: list[str] = []
    for operand in operands:
        parts += [between + operand[0], *operand[1:]] if parts else operand
    return parts


def operator(sign: str) -> str:
    return f'<mo form="infix">{sign}</mo>'


def _row(parts: list[str]) -> str:
    return f"<mrow>{''.join(parts)}</mrow>"


def _bracketed(markup: str) -> str:
    return f"<mrow><mo>(</mo>{markup}<mo>)</mo></mrow>"


def _number(number: int) -> str:
    if number < numbers.FIRST_LONG:
        return f"<mn>{numbers.whole(number)}</mn>"
    ends, length = numbers.shortened(number)
    return f'<munder><mn>{ends}</mn><mtext class="length">{escape(length)}</mtext></munder>'
