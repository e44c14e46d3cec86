"""A number that may have been rounded stands for every value that rounds to it. Arithmetic on such numbers keeps
the least and the greatest result that those values could give (interval arithmetic).

>>> total = RoundedNumber.written("0.54") + RoundedNumber.written("0.18")
>>> float(total.low), float(total.value), float(total.high)
(0.71, 0.72, 0.73)
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

FEWEST_FIGURES = 2


@dataclass(frozen=True)
class RoundedNumber:
    value: Fraction  # as it is written
    low: Fraction
    high: Fraction

    @classmethod
    def exactly(cls, value: Fraction | int) -> RoundedNumber:
        return cls(Fraction(value), Fraction(value), Fraction(value))

    @classmethod
    def written(cls, digits: str, cut_short: bool = False, fewest_figures: int = FEWEST_FIGURES) -> RoundedNumber:
        """Good to its last place, unless it has too few figures to be a rounding. 0.666... is `cut_short`."""
        value = Fraction(digits)
        figures = len(digits.replace(".", "").lstrip("0"))
        if figures < fewest_figures:
            return cls.exactly(value)
        last_place = Fraction(1, 10 ** len(digits.partition(".")[2]))
        return cls(value, value - last_place / 2, value + (last_place if cut_short else last_place / 2))

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    def __contains__(self, value: Fraction) -> bool:
        return self.low <= value <= self.high

    def __add__(self, other: RoundedNumber) -> RoundedNumber:
        return RoundedNumber(self.value + other.value, self.low + other.low, self.high + other.high)

    def __sub__(self, other: RoundedNumber) -> RoundedNumber:
        return RoundedNumber(self.value - other.value, self.low - other.high, self.high - other.low)

    def __mul__(self, other: RoundedNumber) -> RoundedNumber:
        ends = [self.low * other.low, self.low * other.high, self.high * other.low, self.high * other.high]
        return RoundedNumber(self.value * other.value, min(ends), max(ends))

    def __truediv__(self, other: RoundedNumber) -> RoundedNumber:
        return self * other**-1

    def __pow__(self, exponent: int) -> RoundedNumber:
        value = self.value**exponent
        if Fraction(0) in self:
            # Its powers could be anything, so it is taken at its word.
            return RoundedNumber.exactly(value)
        ends = [self.low**exponent, self.high**exponent]
        return RoundedNumber(value, min(ends), max(ends))

    def within(self, share: Fraction) -> RoundedNumber:
        """Held to within a share of its written value, however much its parts were rounded."""
        margin = abs(self.value) * share
        return RoundedNumber(self.value, max(self.low, self.value - margin), min(self.high, self.value + margin))


ONE = RoundedNumber.exactly(1)
HUNDRED = RoundedNumber.exactly(100)
