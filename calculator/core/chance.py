"""A chance, exact or simulated."""

from dataclasses import dataclass
from fractions import Fraction
from functools import total_ordering
from math import isqrt

Z_95 = Fraction(196, 100)  # standard deviations on either side of a 95% interval


@total_ordering
@dataclass(frozen=True, eq=False, slots=True)
class Chance:
    """So many of so many equally likely outcomes. It compares, adds and multiplies as the number that it is.

    It is left unreduced: reducing is the dearest step on long counts, and most chances are only rounded.

    >>> Chance(1, 2) > Chance(2, 100), Chance(1, 2) == Chance(26, 52)
    (True, True)
    >>> Chance(4, 52) + Chance(13, 52) - Chance(1, 52)
    Chance(favourable=16, total=52)
    """

    favourable: int
    total: int

    @classmethod
    def of(cls, share: Fraction | int) -> "Chance":
        return cls(share.numerator, share.denominator)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Chance):
            return NotImplemented
        mine, theirs = self.against(other)
        return mine == theirs

    def __lt__(self, other: "Chance") -> bool:
        mine, theirs = self.against(other)
        return mine < theirs

    def __hash__(self) -> int:
        return hash(self.fraction)

    def __add__(self, other: "Chance") -> "Chance":
        if self.total == other.total:
            return Chance(self.favourable + other.favourable, self.total)
        mine, theirs = self.against(other)
        return Chance(mine + theirs, self.total * other.total)

    def __sub__(self, other: "Chance") -> "Chance":
        return self + Chance(-other.favourable, other.total)

    def __mul__(self, other: "Chance") -> "Chance":
        return Chance(self.favourable * other.favourable, self.total * other.total)

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.favourable, self.total)

    @property
    def opposite(self) -> "Chance":
        return Chance(self.total - self.favourable, self.total)

    @property
    def impossible(self) -> bool:
        return self.favourable == 0

    @property
    def certain(self) -> bool:
        return self.favourable == self.total

    def against(self, other: "Chance") -> tuple[int, int]:
        """Two whole numbers in the ratio of the two chances."""
        return self.favourable * other.total, other.favourable * self.total

    def at_least_once_in(self, tries: int) -> "Chance":
        """In so many independent tries."""
        return Chance(self.opposite.favourable**tries, self.total**tries).opposite


def _root_rounded_up(square: Fraction) -> Fraction:
    scale = 10**12
    return Fraction(isqrt(int(square * scale**2)) + 1, scale)


@dataclass(frozen=True)
class Estimate:
    """A simulated chance, with its 95% interval."""

    middle: Fraction
    low: Fraction
    high: Fraction
    trials: int

    @classmethod
    def of(cls, hits: int | Fraction, trials: int) -> "Estimate":
        """Wilson's interval, which stays honest when there are few hits or none."""
        z_squared = Z_95**2
        variance = Fraction(hits * (trials - hits), trials)
        radius = _root_rounded_up(z_squared * (variance + z_squared / 4))
        centre = hits + z_squared / 2
        low = (centre - radius) / (trials + z_squared)
        high = (centre + radius) / (trials + z_squared)
        return cls(Fraction(hits, trials), max(low, Fraction(0)), min(high, Fraction(1)), trials)

    @property
    def opposite(self) -> "Estimate":
        return Estimate(1 - self.middle, 1 - self.high, 1 - self.low, self.trials)

    def at_least_once_in(self, tries: int) -> "Estimate":
        middle, low, high = (1 - (1 - chance) ** tries for chance in (self.middle, self.low, self.high))
        return Estimate(middle, low, high, self.trials)
