"""Working out a student's formula. It is parsed, never executed, and each operation is sized up before it is done.

>>> evaluate("1 - C(48,5) / 52C5").value
Fraction(18472, 54145)
"""

import re
from fractions import Fraction
from math import comb, lgamma, log, log10, perm

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from calculator.core.answers.rounded import HUNDRED, RoundedNumber
from calculator.core.answers.spelling import plain_formula

MAX_ANSWER_LENGTH = 300
MAX_ANSWER_DIGITS = 2_000
LARGEST_SELECTION = 10**12

# Marks between groups of three digits are grouping. Any other is the decimal mark.
GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?: \d{3})+)(?![\de])"
DECIMAL = r"\d*[.,]\d+|\d+"
NUMBER = rf"(?:{GROUPED}|{DECIMAL})(?:e[-+]?\d{{1,4}})?(?:\.\.+)?"
GRAMMAR = rf"""
    ?sum: product | sum "+" product -> add | sum "-" product -> subtract
    ?product: power | product "*" power -> multiply | product "/" power -> divide
    ?power: atom | atom "^" power -> raise_to | atom "^" "-" power -> lower_to
    ?atom: NUMBER -> number | SELECTION -> selection | "(" sum ")" | atom "!" -> factorial | atom "%" -> percent

    SELECTION: /[cp]\(\d+,\d+\)/
    NUMBER: /{NUMBER}/
    %ignore " "
"""


class NotAFormulaError(ValueError):
    pass


class TooLargeError(ValueError):
    pass


def digits_of(number: str) -> str:
    """A number's digits and decimal point, without its grouping or its exponent."""
    number = number.rstrip(".")
    if re.fullmatch(GROUPED, number):
        return re.sub(r"\D", "", number)
    return number.partition("e")[0].replace(",", ".")


def scale_of(number: str) -> RoundedNumber:
    """The power of ten after a number's `e`."""
    exponent = number.rstrip(".").partition("e")[2]
    return RoundedNumber.exactly(Fraction(10) ** int(exponent or 0))


def _length(number: RoundedNumber) -> float:
    """The digits of the longest integer that it is made of."""
    ends = (number.value, number.low, number.high)
    return log10(max(max(abs(end.numerator), end.denominator) for end in ends))


def _within_the_limit(digits: float) -> None:
    if digits > MAX_ANSWER_DIGITS:
        raise TooLargeError


def _checked(number: RoundedNumber) -> RoundedNumber:
    _within_the_limit(_length(number))
    return number


def _whole(value: Fraction, most: int) -> int:
    if value.denominator != 1 or value < 0:
        raise NotAFormulaError
    if value > most:
        raise TooLargeError
    return value.numerator


@v_args(inline=True)
class _Evaluator(Transformer[Token, RoundedNumber]):
    def number(self, text: Token) -> RoundedNumber:
        """In a formula, only a decimal can be a rounding."""
        digits = digits_of(text)
        if "." not in digits:
            return RoundedNumber.exactly(int(digits)) * scale_of(text)
        return RoundedNumber.written(digits, cut_short=text.endswith("..")) * scale_of(text)

    def selection(self, text: Token) -> RoundedNumber:
        n, k = (_whole(Fraction(digits), LARGEST_SELECTION) for digits in re.findall(r"\d+", text))
        ordered = text.startswith("p")
        if k <= n:
            log_orders = 0 if ordered else lgamma(k + 1)
            _within_the_limit((lgamma(n + 1) - lgamma(n - k + 1) - log_orders) / log(10))
        return RoundedNumber.exactly(perm(n, k) if ordered else comb(n, k))

    def factorial(self, number: RoundedNumber) -> RoundedNumber:
        return _checked(RoundedNumber.exactly(perm(_whole(number.value, MAX_ANSWER_DIGITS))))

    def raise_to(self, base: RoundedNumber, exponent: RoundedNumber) -> RoundedNumber:
        times = _whole(exponent.value, 10 * MAX_ANSWER_DIGITS)
        _within_the_limit(_length(base) * times)
        return base**times

    def lower_to(self, base: RoundedNumber, exponent: RoundedNumber) -> RoundedNumber:
        return self.raise_to(base**-1, exponent)

    def percent(self, number: RoundedNumber) -> RoundedNumber:
        return _checked(number / HUNDRED)

    def add(self, left: RoundedNumber, right: RoundedNumber) -> RoundedNumber:
        return _checked(left + right)

    def subtract(self, left: RoundedNumber, right: RoundedNumber) -> RoundedNumber:
        return _checked(left - right)

    def multiply(self, left: RoundedNumber, right: RoundedNumber) -> RoundedNumber:
        return _checked(left * right)

    def divide(self, left: RoundedNumber, right: RoundedNumber) -> RoundedNumber:
        return _checked(left / right)


PARSER = Lark(GRAMMAR, parser="lalr", start="sum", transformer=_Evaluator())


def evaluate(text: str) -> RoundedNumber:
    """Raises NotAFormulaError, TooLargeError or ZeroDivisionError."""
    try:
        result = PARSER.parse(plain_formula(text))
    except UnexpectedInput:
        raise NotAFormulaError from None
    assert isinstance(result, RoundedNumber)
    return result
