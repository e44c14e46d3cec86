"""A student's answer, as it stands in an exercise book: perhaps a name for it, then one or more claims with equals
signs between them. It matches a chance only if all of its claims do.

>>> Attempt.read("P(X ≥ 2) = 1 - 0.2857 = 5/7 (about 0.7)").matches(Fraction(5, 7), totals=[])
True
>>> Attempt.read("5/7 = 0.8").matches(Fraction(5, 7), totals=[])
False
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculator.core.answers.arithmetic import MAX_ANSWER_LENGTH, NotAFormulaError, TooLargeError
from calculator.core.answers.claims import Claim, read_claim

# Such as P(X = 2), n(A), E(X), Fh(A) or P(2). P(52,5) is a count of permutations.
NAMED_QUANTITY = re.compile(r"\b(?:p|pr|prob|n|e|fh) ?[(\[](?:(?:[^()\[\]]|\([^()]*\))*[a-z<>=≤≥][^()\[\]]*|\d+)[)\]]")
QUANTITY = "quantity"  # stands in for one of those
NAME = (
    r"(?:(?:so|jadi),? )?(?:(?:the|my) )?"
    rf"(?:{QUANTITY}|answer|ans|chance|probability|prob|odds|it|jawaban|jawab|peluang|hasil|p|x|e|n|fh)(?:nya)?"
)
OPENING = re.compile(rf"^{NAME}(?: ?:| is| are| adalah| ialah| (?=\d))")
ROUGHLY = re.compile(r"^(?:about|approximately|approx\.?|roughly|around|exactly|sekitar|kira-kira|tepat|±) ?")
UNITS = "hands?|ways?|outcomes?|chance|times|points?|cara|kemungkinan|kombinasi|susunan|kali|poin"
UNIT = re.compile(rf"(?<!no) (?:{UNITS})\.?$|(?<!\.)\.$")
PERCENT = re.compile(r" ?(?:persen|per ?cent)\b")
EQUALS = re.compile(r"=>|->|(?<!\()[=≈≃≅~→⇒]|,? (?:or|atau) ")
# "5/7 (71.4%)", or the page's own "34.12% about 1 in 2.93"
RESTATED = re.compile(r"(.+?) \(([^()]+)\)|(.+?),? ((?:about|sekitar) .+)|(.+%),? (1 (?:in|dari) .+)")


@dataclass(frozen=True)
class Attempt:
    text: str
    claims: Sequence[Claim]
    # The same, but with even one figure taken as a rounding, which will do beside a claim that has more.
    rough_claims: Sequence[Claim]

    @classmethod
    def read(cls, text: str) -> "Attempt":
        """Raises NotAFormulaError, TooLargeError or ZeroDivisionError."""
        if len(text) > MAX_ANSWER_LENGTH:
            raise TooLargeError
        statements = [statement for side in _sides(text) for statement in _statements(side)]
        claims = [read_claim(statement) for statement in statements]
        return cls(text, claims, [read_claim(statement, fewest_figures=1) for statement in statements])

    def matches(self, chance: Fraction, totals: Sequence[int]) -> bool:
        """`totals` are the numbers of outcomes that a count may be out of."""
        agree = all(claim.matches(chance, totals) for claim in self.rough_claims)
        return agree and self.partly_matches(chance, totals)

    def equals(self, value: Fraction) -> bool:
        """For a quantity that is no chance, so that 600 is not tried as a percentage for 6."""
        agree = all(claim.equals(value) for claim in self.rough_claims)
        return agree and any(claim.equals(value) for claim in self.claims)

    def partly_matches(self, chance: Fraction, totals: Sequence[int]) -> bool:
        return any(claim.matches(chance, totals) for claim in self.claims)


def _sides(text: str) -> list[str]:
    """The text between the equals signs, without the sides that only name the answer."""
    text = PERCENT.sub("%", text.lower().replace("…", "..."))
    text = OPENING.sub("", NAMED_QUANTITY.sub(QUANTITY, text)).rstrip("= ")
    *earlier, last = (side.strip() for side in EQUALS.split(text))
    with_values = [side for side in earlier if side and QUANTITY not in side and not re.fullmatch(NAME, side)]
    return [*with_values, last]


def _statements(side: str) -> list[str]:
    """A side may say its value twice. A bracket that says something else is a factor."""
    side = _bare(side)
    if found := RESTATED.fullmatch(side):
        first, second = (_bare(part) for part in found.groups() if part)
        if first != second and _say_the_same(first, second):
            return [first, second]
    return [side]


def _bare(statement: str) -> str:
    return UNIT.sub("", ROUGHLY.sub("", statement.lstrip("≈~= ")))


def _say_the_same(first: str, second: str) -> bool:
    try:
        one, other = read_claim(first, fewest_figures=1), read_claim(second, fewest_figures=1)
    except NotAFormulaError:
        return False
    return any(a.low <= b.high and b.low <= a.high for a in one.readings for b in other.readings)
