from fractions import Fraction
from typing import NamedTuple


class Chance(NamedTuple):
    """So many of so many equally likely outcomes.

    It is left unreduced: reducing is the dearest step on long counts, and most chances are only rounded.
    """

    favourable: int
    total: int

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
