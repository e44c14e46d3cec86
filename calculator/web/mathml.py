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
SIGNS = {Sum: "+", Product: "×"}


def equation(sides: Sequence[Formula], opening: str = "", ending: str = "") -> Markup:
    """Equal formulas joined by equals signs, leaving out any that would look like the one before."""
    distinct = [[opening]] if opening else []
    for side in sides:
        if (parts := pieces(side)) not in distinct:
            distinct.append(parts)

    lines = [distinct[0]]
    for first, *rest in distinct[1:]:
        lines.append([operator("=") + first, *rest])
    if ending:
        lines.append([ending])
    return Markup(" ".join(map(line, lines)))


def line(parts: list[str]) -> str:
    """Each side of an equation wraps as a whole first, so that a line does not end in half of one."""
    maths = " ".join([f'<math displaystyle="true">{piece}</math>' for piece in parts])
    return f"<span>{maths}</span>"


def word_ratio(name: str, top: str, bottom: str) -> str:
    """An opening such as P(A) = n(A)/n(S)."""
    name, top, bottom = (f"<mtext>{escape(words)}</mtext>" for words in (name, top, bottom))
    return f"{name}{operator('=')}<mfrac>{top}{bottom}</mfrac>"


def rounded_to(text: str, exact: bool) -> str:
    """The last piece of an equation: its value as a decimal or a percentage."""
    return f"{operator('=' if exact else '≈')}<mn>{escape(text)}</mn>"


def as_decimal(value: Value) -> str:
    """The last piece of an equation whose value is a quantity. A whole number needs none."""
    exact = significant(value.numerator, value.denominator, 4).exact
    return "" if value.denominator == 1 else rounded_to(numbers.approximate(value), exact)


def pieces(formula: Formula) -> list[str]:
    """The MathML of a formula, cut wherever a line may break."""
    match formula:
        case Number():
            return [_value(formula)]
        case Sum(terms):
            return _joined("+", map(pieces, terms))
        case Product(factors):
            return _joined("×", (_within(factor, Binding.RATIO) for factor in factors))
        case Difference(whole, part):
            return _joined("−", [pieces(whole), _within(part, Binding.RATIO)])
        case Series(kind, term, indices) if len(indices) > MOST_TYPESET_TERMS:
            first, second, last = (pieces(term(indices[place])) for place in (0, 1, -1))
            return _joined(SIGNS[kind], [first, second, ["<mi>⋯</mi>"], last])
        case Series():
            return pieces(formula.written_out())
        case Ratio(top, bottom):
            return [f"<mfrac>{_row(pieces(top))}{_row(pieces(bottom))}</mfrac>"]
        case Power(base, exponent):
            return [f"<msup>{_row(_within(base, Binding.ATOM))}{_number(exponent)}</msup>"]
        case Choose(n, k):
            return [_bracketed(f'<mfrac linethickness="0">{_number(n)}{_number(k)}</mfrac>')]
    raise TypeError(f"{type(formula).__name__} has no typesetting")


def _value(formula: Number) -> str:
    top, bottom = formula.number.numerator, formula.number.denominator
    if isinstance(formula, Cancelled):
        return f'<mrow class="cancelled">{_number(top)}</mrow>'
    if bottom == 1:
        return _number(top)
    return f"<mfrac>{_row([_number(top)])}{_row([_number(bottom)])}</mfrac>"


def _within(formula: Formula, binding: Binding) -> list[str]:
    parts = pieces(formula)
    if formula.binding >= binding:
        return parts
    if len(parts) <= MOST_UNBROKEN_PIECES:
        return [_bracketed(_row(parts))]
    return [_row(['<mo form="prefix">(</mo>', parts[0]]), *parts[1:-1], _row([parts[-1], "<mo>)</mo>"])]


def _joined(sign: str, operands: Iterable[list[str]]) -> list[str]:
    parts: list[str] = []
    for first, *rest in operands:
        parts += [operator(sign) + first if parts else first, *rest]
    return parts


def operator(sign: str) -> str:
    return f'<mo form="infix">{sign}</mo>'


def _row(parts: list[str]) -> str:
    return f"<mrow>{''.join(parts)}</mrow>"


def _bracketed(markup: str) -> str:
    return f"<mrow><mo>(</mo>{markup}<mo>)</mo></mrow>"


def _number(number: int) -> str:
    if not numbers.is_long(number):
        return f"<mn>{numbers.whole(number)}</mn>"
    ends, length = numbers.shortened(number)
    return f'<munder><mn>{ends}</mn><mtext class="length">{escape(length)}</mtext></munder>'
