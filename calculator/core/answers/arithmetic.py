"""Working out a student's formula. It is parsed, never executed, and each operation is sized up before it is done.

>>> evaluate("1 - C(48,5) / 52C5")
Fraction(18472, 54145)
"""

import re
from fractions import Fraction
from math import comb, lgamma, log, log10, perm

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

MAX_ANSWER_LENGTH = 300
MAX_ANSWER_DIGITS = 2_000

GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?: \d{3})+)(?![\d])"
RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
# Where a multiplication sign is left out, as in 4C(13,5) or (1/2)(1/3).
SIDE_BY_SIDE = re.compile(r"(?<=[\d)!]) ?(?=[cp]? ?\()|(?<=\)) ?(?=\d)", re.IGNORECASE)
GRAMMAR = rf"""
    ?sum: product | sum "+" product -> add | sum ("-" | "−") product -> subtract
    ?product: power
        | product ("*" | "×" | "·" | "x"i) power -> multiply
        | product ("/" | "÷" | ":") power -> divide
    ?power: atom | atom ("^" | "**") power -> raise_to
    ?atom: NUMBER -> number | SELECTION -> selection | "(" sum ")" | atom "!" -> factorial | atom "%" -> percent

    SELECTION.2: /[cp] ?\( ?\d+ ?[,;] ?\d+ ?\)|\d+ ?(?:choose|c|p) ?\d+/i
    NUMBER: /{GROUPED}|\d*[.,]\d+|\d+/
    %ignore " "
"""


class NotAFormulaError(ValueError):
    pass


class TooLargeError(ValueError):
    pass


def read_number(text: str) -> Fraction:
    """Marks between groups of three digits are grouping. Any other is the decimal mark."""
    return Fraction(re.sub(r"\D", "", text) if re.fullmatch(GROUPED, text) else text.replace(",", "."))


def _digits(value: Fraction) -> float:
    return log10(max(abs(value.numerator), value.denominator))


def _within_the_limit(digits: float) -> None:
    if digits > MAX_ANSWER_DIGITS:
        raise TooLargeError


def _whole(value: Fraction, most: int) -> int:
    if value.denominator != 1 or value < 0:
        raise NotAFormulaError
    if value > most:
        raise TooLargeError
    return value.numerator


def _checked(value: Fraction) -> Fraction:
    _within_the_limit(_digits(value))
    return value


@v_args(inline=True)
class _Evaluator(Transformer[Token, Fraction]):
    def number(self, text: Token) -> Fraction:
        return read_number(text)

    def selection(self, text: Token) -> Fraction:
        n, k = (_whole(Fraction(digits), 10**12) for digits in re.findall(r"\d+", text))
        ordered = "p" in text.lower()
        if k <= n:
            _within_the_limit((lgamma(n + 1) - lgamma(n - k + 1) - (0 if ordered else lgamma(k + 1))) / log(10))
        return Fraction((perm if ordered else comb)(n, k))

    def factorial(self, value: Fraction) -> Fraction:
        return _checked(Fraction(perm(_whole(value, MAX_ANSWER_DIGITS))))

    def raise_to(self, base: Fraction, exponent: Fraction) -> Fraction:
        times = _whole(exponent, 10 * MAX_ANSWER_DIGITS)
        _within_the_limit(_digits(base) * times)
        return base**times

    def percent(self, value: Fraction) -> Fraction:
        return _checked(value / 100)

    def add(self, left: Fraction, right: Fraction) -> Fraction:
        return _checked(left + right)

    def subtract(self, left: Fraction, right: Fraction) -> Fraction:
        return _checked(left - right)

    def multiply(self, left: Fraction, right: Fraction) -> Fraction:
        return _checked(left * right)

    def divide(self, left: Fraction, right: Fraction) -> Fraction:
        return _checked(left / right)


PARSER = Lark(GRAMMAR, parser="lalr", start="sum", transformer=_Evaluator())


def evaluate(text: str) -> Fraction:
    """Raises NotAFormulaError, TooLargeError or ZeroDivisionError."""
    text = RAISED.sub(lambda found: f"^{found[0]}", text).translate(PLAIN_DIGITS)
    try:
        value = PARSER.parse(SIDE_BY_SIDE.sub("*", text))
    except UnexpectedInput:
        raise NotAFormulaError from None
    assert isinstance(value, Fraction)
    return value
