"""A student's answer, and whether it is a given chance.

>>> Attempt.read("1 in 21").matches(Fraction(198, 4165), totals=[])
True
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from calculator.core.answers.arithmetic import GROUPED, MAX_ANSWER_LENGTH, TooLargeError, evaluate

FEWEST_FIGURES = 2

NUMBER = rf"{GROUPED}|\d*[.,]\d+|\d+"
ODDS = re.compile(r"(\d+(?:[.,]\d+)?) to 1(?: against)?")
ROUNDED = re.compile(
    rf"(?P<one_in>1 (?:in|out of|dari|banding) )?(?P<number>{NUMBER})(?:e(?P<power>-?\d{{1,4}}))? ?(?P<percent>%)?"
)


class Reading(NamedTuple):
    """A number as it may have been meant, give or take its rounding."""

    value: Fraction
    slack: Fraction = Fraction(0)
    one_in: bool = False

    def matches(self, chance: Fraction) -> bool:
        if self.one_in:
            return chance > 0 and abs(1 / chance - self.value) <= self.slack
        return abs(chance - self.value) <= self.slack


@dataclass(frozen=True)
class Attempt:
    text: str
    readings: tuple[Reading, ...]
    count: int | None  # where it could be a number of hands
    rounded: bool = True  # a plain number, and not a formula

    @classmethod
    def read(cls, text: str) -> "Attempt":
        """Raises what `evaluate` does."""
        if len(text) > MAX_ANSWER_LENGTH:
            raise TooLargeError
        # Of "a/b = 0.3", the side that is not yet rounded.
        plain = re.split("[=≈]", text.lower().lstrip("=≈~ "))[0].strip()
        plain = re.sub(" ?(persen|percent)$", "%", plain)
        if odds := ODDS.fullmatch(plain):
            failures = _rounded(odds[1].replace(",", "" if re.fullmatch(GROUPED, odds[1]) else "."), Fraction(1), True)
            return cls(text, (failures._replace(value=failures.value + 1),), None)
        found = ROUNDED.fullmatch(plain)
        if not found:
            value = evaluate(plain)
            return cls(text, (Reading(value),), value.numerator if value.denominator == 1 else None, rounded=False)
        number, one_in = found["number"], bool(found["one_in"])
        scale = Fraction(10) ** int(found["power"] or 0) / (100 if found["percent"] else 1)
        # "34.116" is a decimal in one language and a whole number in the other, so both are tried.
        spellings = [re.sub(r"\D", "", number)] if number.isdecimal() or re.fullmatch(GROUPED, number) else []
        is_count = bool(spellings) and scale == 1 and not one_in and not found["percent"]
        count = int(spellings[0]) if is_count else None
        if re.fullmatch(r"\d*[.,]\d+", number):
            spellings.append(number.replace(",", "."))
        return cls(text, tuple(_rounded(spelling, scale, one_in) for spelling in spellings), count)

    def matches(self, chance: Fraction, totals: Sequence[int]) -> bool:
        """`totals` are the numbers of outcomes that a count may be out of."""
        if self.count is not None and any(self.count == chance * total for total in totals):
            return True
        return any(reading.matches(chance) for reading in self.readings)


def _rounded(number: str, scale: Fraction, one_in: bool) -> Reading:
    figures, decimals = len(number.replace(".", "").lstrip("0")), len(number.partition(".")[2])
    slack = scale / 10**decimals / 2 if figures >= FEWEST_FIGURES else Fraction(0)
    return Reading(Fraction(number) * scale, slack, one_in)
