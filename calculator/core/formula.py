"""Formulas as data. One tree is both evaluated and typeset, so working cannot disagree with its result.

>>> full_houses = Choose(13, 1) * Choose(4, 3) * Choose(12, 1) * Choose(4, 2)
>>> str(full_houses), full_houses.value
('C(13,1)*C(4,3)*C(12,1)*C(4,2)', 3744)
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from functools import cached_property, lru_cache

Value = int | Fraction

# A longer series is written as its value alone.
MAX_WRITTEN_TERMS = 101

# One answer asks for the same coefficient several times, and one of 20,000 digits is slow.
choose = lru_cache(maxsize=256)(math.comb)


def exact_text(value: Value) -> str:
    """All the digits, as `12` or `5/13`. `str` refuses integers of more than 4,300."""
    top = f"{Decimal(value.numerator):f}"
    return top if value.denominator == 1 else f"{top}/{Decimal(value.denominator):f}"


class Binding(IntEnum):
    """How tightly a formula holds together, which decides where brackets go."""

    SUM = 1
    RATIO = 2
    PRODUCT = 3
    POWER = 4
    ATOM = 5


class Formula:
    """No ABC and no cached_property, because a page matches and evaluates hundreds of these and both are slow."""

    @property
    def value(self) -> Value:
        remembered: dict[str, Value] = vars(self)
        if "value" not in remembered:
            remembered["value"] = self.evaluate()
        return remembered["value"]

    @property
    def count(self) -> int:
        """The value of a formula that counts something."""
        value = self.value
        if value.denominator != 1:
            raise ValueError(f"{self} is not a whole number")
        return value.numerator

    @property
    def binding(self) -> Binding:
        return Binding.ATOM

    def evaluate(self) -> Value:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError

    def simplified(self) -> Formula:
        """The same formula with its parts worked out: one line of a hand calculation."""
        return Number(self.value)

    def text_within(self, binding: Binding) -> str:
        return f"({self})" if self.binding < binding else str(self)

    def __mul__(self, other: Formula | int) -> Product:
        earlier = self.factors if isinstance(self, Product) else (self,)
        return Product((*earlier, _formula(other)))

    def __add__(self, other: Formula | int) -> Sum:
        return Sum((self, _formula(other)))

    def __sub__(self, other: Formula | int) -> Difference:
        return Difference(self, _formula(other))

    def __truediv__(self, other: Formula | int) -> Ratio:
        return Ratio(self, _formula(other))

    def __pow__(self, exponent: int) -> Power:
        return Power(self, exponent)


def _formula(operand: Formula | int) -> Formula:
    return operand if isinstance(operand, Formula) else Number(operand)


@dataclass(frozen=True)
class Number(Formula):
    number: Value

    @property
    def binding(self) -> Binding:
        return Binding.ATOM if self.number.denominator == 1 else Binding.RATIO

    @property
    def value(self) -> Value:
        return self.number

    def __str__(self) -> str:
        return exact_text(self.number)


class Cancelled(Number):
    """A factor that is shown struck out."""


@dataclass(frozen=True)
class Choose(Formula):
    n: int
    k: int

    def evaluate(self) -> Value:
        return choose(self.n, self.k)

    def __str__(self) -> str:
        return f"C({self.n},{self.k})"


@dataclass(frozen=True)
class Power(Formula):
    base: Formula
    exponent: int

    @property
    def binding(self) -> Binding:
        return Binding.POWER

    def evaluate(self) -> Value:
        power: Value = self.base.value**self.exponent
        return power

    def __str__(self) -> str:
        return f"{self.base.text_within(Binding.ATOM)}^{self.exponent}"

    def simplified(self) -> Formula:
        return Number(self.base.value) ** self.exponent


@dataclass(frozen=True)
class Product(Formula):
    factors: tuple[Formula, ...]

    @property
    def binding(self) -> Binding:
        return Binding.PRODUCT

    def evaluate(self) -> Value:
        """Fractions are multiplied across the top and the bottom, and reduced once."""
        values = [factor.value for factor in self.factors]
        top = math.prod([value.numerator for value in values])
        bottom = math.prod([value.denominator for value in values])
        return top if bottom == 1 else Fraction(top, bottom)

    def __str__(self) -> str:
        return "*".join(factor.text_within(Binding.PRODUCT) for factor in self.factors)

    def simplified(self) -> Formula:
        return Product(tuple(Number(factor.value) for factor in self.factors))


@dataclass(frozen=True)
class Ratio(Formula):
    top: Formula
    bottom: Formula

    @property
    def binding(self) -> Binding:
        return Binding.RATIO

    def evaluate(self) -> Value:
        return Fraction(self.top.value, self.bottom.value)

    def __str__(self) -> str:
        return f"{self.top.text_within(Binding.PRODUCT)}/{self.bottom.text_within(Binding.POWER)}"

    def simplified(self) -> Formula:
        return Number(self.top.value) / Number(self.bottom.value)


@dataclass(frozen=True)
class Sum(Formula):
    terms: tuple[Formula, ...]

    @property
    def binding(self) -> Binding:
        return Binding.SUM

    def evaluate(self) -> Value:
        return sum(term.value for term in self.terms)

    def __str__(self) -> str:
        return "+".join(map(str, self.terms))

    def simplified(self) -> Formula:
        return Sum(tuple(Number(term.value) for term in self.terms))


@dataclass(frozen=True)
class Difference(Formula):
    whole: Formula
    part: Formula

    @property
    def binding(self) -> Binding:
        return Binding.SUM

    def evaluate(self) -> Value:
        return self.whole.value - self.part.value

    def __str__(self) -> str:
        return f"{self.whole}-{self.part.text_within(Binding.RATIO)}"

    def simplified(self) -> Formula:
        return Number(self.whole.value) - Number(self.part.value)


@dataclass(frozen=True)
class Series(Formula):
    """A sum or product that follows a pattern, and is typeset with its middle left out when it is long.

    `known` is its value where the engine has a quicker way to it than term by term.
    """

    kind: type[Sum] | type[Product]
    term: Callable[[int], Formula]
    indices: range
    known: Value | None = None

    @property
    def binding(self) -> Binding:
        return Binding.SUM if self.kind is Sum else Binding.PRODUCT

    @cached_property
    def written_out(self) -> Sum | Product:
        return self.kind(tuple(map(self.term, self.indices)))

    def evaluate(self) -> Value:
        return self.written_out.value if self.known is None else self.known

    def __str__(self) -> str:
        return exact_text(self.value) if len(self.indices) > MAX_WRITTEN_TERMS else str(self.written_out)


def product_of(*factors: Formula) -> Formula:
    """The factors multiplied, or the only one as it is."""
    flat: list[Formula] = []
    for factor in factors:
        flat += factor.factors if isinstance(factor, Product) else [factor]
    return flat[0] if len(flat) == 1 else Product(tuple(flat))


def sum_of(*terms: Formula) -> Formula:
    """The terms added, or the only one as it is."""
    return terms[0] if len(terms) == 1 else Sum(terms)
