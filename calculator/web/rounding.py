"""Rounding a ratio with integers alone, because a float turns 10^-601 into 0."""

from math import log10
from typing import NamedTuple


class Rounded(NamedTuple):
    """`digits` with a point after the first, times ten to the `exponent`."""

    digits: str
    exponent: int
    exact: bool

    @property
    def mantissa(self) -> str:
        return f"{self.digits[0]}.{self.digits[1:]}".rstrip(".")

    @property
    def positional(self) -> str:
        if self.exponent < 0:
            return f"0.{'0' * (-self.exponent - 1)}{self.digits}"
        point = self.exponent + 1
        padded = self.digits.ljust(point, "0")
        return f"{padded[:point]}.{padded[point:]}".rstrip(".")


def magnitude(top: int, bottom: int = 1) -> int:
    """The power of ten at or just below a positive ratio.

    >>> magnitude(999), magnitude(1000), magnitude(1, 11)
    (2, 3, -2)
    """
    estimate = log10(top) - log10(bottom)
    nearest = round(estimate)
    if abs(estimate - nearest) > 1e-9:
        return nearest - (estimate < nearest)
    top, bottom = _shifted(top, bottom, -nearest)
    return nearest - (top < bottom)


def significant(top: int, bottom: int, figures: int) -> Rounded:
    """A ratio rounded half up. Trailing zeros stay unless the result is exact.

    >>> significant(2, 3, 4).positional, significant(1, 2, 4).positional
    ('0.6667', '0.5')
    """
    if top == 0:
        return Rounded("0", 0, exact=True)
    exponent = magnitude(top, bottom)
    top, bottom = _shifted(top, bottom, figures - 1 - exponent)
    quotient, remainder = divmod(top, bottom)
    digits = str(quotient + (2 * remainder >= bottom))
    if remainder == 0:
        return Rounded(digits.rstrip("0"), exponent, exact=True)
    return Rounded(digits[:figures], exponent + len(digits) - figures, exact=False)


def _shifted(top: int, bottom: int, places: int) -> tuple[int, int]:
    return (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)
