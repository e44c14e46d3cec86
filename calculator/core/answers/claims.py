"""One statement of a chance, in English or Indonesian: a number, a formula, "5 out of 7", or odds. Some can be meant
in more than one way, so a claim has several readings and is true if any of them is.

>>> read_claim("2.5 to 1 in favour").matches(Fraction(5, 7), totals=[])
True
>>> read_claim("71.4").matches(Fraction(5, 7), totals=[])
True
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculator.core.answers.arithmetic import DECIMAL, NUMBER, NotAFormulaError, digits_of, evaluate, scale_of
from calculator.core.answers.rounded import FEWEST_FIGURES, HUNDRED, ONE, RoundedNumber
from calculator.core.answers.spelling import plain_formula

# However its parts were rounded, a formula is allowed no more error than the roughest number of two figures.
ROUGHEST = Fraction(1, 20)
# With this few outcomes, a whole number that could be a count of them is not also tried as a percentage.
FEW_OUTCOMES = 1_000

IN_WORDS = {
    r"never|impossible|no chance|zero|tidak pernah|mustahil|tidak mungkin(?: berhasil)?|nol": Fraction(0),
    r"always|certain|a sure thing|selalu|pasti(?: berhasil)?": Fraction(1),
    r"(?:evens?|seimbang)(?: \(1 (?:to|:) 1\))?|(?:a |one )?half|setengah": Fraction(1, 2),
}
# 16/4 is a chance written upside down, and not a count of 4.
SMALL_FRACTION = re.compile(r"\d{1,3} ?/ ?\d+")
ALL_BUT = re.compile(r"all but (.+)|hampir pasti \(gagal (.+)\)")
OUT_OF = re.compile(r"(.+?)(?: chances?)? (?:in|out of|of|dari|banding|per) (.+)")
IN_FAVOUR = r"in favou?r|on|for"
ODDS = [
    re.compile(rf"(?P<wins>.+?)(?: to | ?: ?)(?P<losses>.+?) (?:{IN_FAVOUR})"),
    re.compile(r"(?P<losses>.+?)(?: to | ?: ?)(?P<wins>.+?) against"),
    re.compile(r"(?P<wins>.+?) berhasil ?(?::|banding) ?(?P<losses>.+?) gagal"),
    re.compile(r"(?P<losses>.+?) gagal ?(?::|banding) ?(?P<wins>.+?) berhasil"),
    # Odds that name no side are against, as bookmakers give them.
    re.compile(r"(?P<losses>.+?) to (?P<wins>.+)"),
    re.compile(r"(?P<losses>[1-9][\d.,]*) ?: ?(?P<wins>1)(?<!^1:1)"),
]


@dataclass(frozen=True)
class Claim:
    readings: Sequence[RoundedNumber]
    count: int | None = None  # where it could be a number of outcomes
    percentages: Sequence[RoundedNumber] = ()  # its readings if a % sign was left off
    is_formula: bool = False
    has_rounded_power: bool = False  # as 0.92^5 has

    @property
    def is_exact(self) -> bool:
        return all(reading.is_exact for reading in self.readings)

    def matches(self, chance: Fraction, totals: Sequence[int]) -> bool:
        """`totals` are the numbers of outcomes that a count may be out of."""
        return self.equals(chance) or self.counts(chance, totals) or self.as_percentage(chance, totals) is not None

    def equals(self, value: Fraction) -> bool:
        return any(value in reading for reading in self.readings)

    def counts(self, chance: Fraction, totals: Sequence[int]) -> bool:
        """Whether it is the number of favourable outcomes, and not the chance itself."""
        return self.count != chance and any(self.count == chance * total for total in totals)

    def as_percentage(self, chance: Fraction, totals: Sequence[int]) -> Fraction | None:
        """The share that it stands for, if it matches as a percentage without its sign."""
        if self.count is not None and any(self.count <= total <= FEW_OUTCOMES for total in totals):
            return None
        return next((reading.value for reading in self.percentages if chance in reading), None)


def read_claim(text: str, fewest_figures: int = FEWEST_FIGURES) -> Claim:
    """`text` is in lower case. Raises what `evaluate` does."""
    for words, chance in IN_WORDS.items():
        if re.fullmatch(words, text):
            return Claim([RoundedNumber.exactly(chance)])
    if found := ALL_BUT.fullmatch(text):
        failures = read_claim(found[1] or found[2], fewest_figures)
        return Claim([ONE - reading for reading in failures.readings])
    for pattern in ODDS:
        if found := pattern.fullmatch(text):
            against = _ratios(found["losses"], found["wins"], fewest_figures)
            return Claim([ONE / (ONE + ratio) for ratio in against])
    if found := OUT_OF.fullmatch(text):
        return Claim(_ratios(found[1], found[2], fewest_figures))
    return _number(text, fewest_figures) or _formula(text)


def _meanings(text: str, fewest_figures: int) -> list[RoundedNumber]:
    """Of a lone number, and empty for anything else. 34.116 is a decimal in English and whole in Indonesian."""
    number = plain_formula(text)
    if not re.fullmatch(NUMBER, number):
        return []
    spellings = [digits_of(number)]
    if re.fullmatch(DECIMAL, number):
        spellings.append(number.replace(",", "."))
    cut_short = number.endswith("..")
    return [RoundedNumber.written(digits, cut_short, fewest_figures) * scale_of(number) for digits in spellings]


def _ratios(top: str, bottom: str, fewest_figures: int) -> list[RoundedNumber]:
    """A number set against 1 may be rounded, as in "1 in 21". In "20 out of 28" both are exact."""
    if top in ("1", "one", "satu") and (meanings := _meanings(bottom, fewest_figures)):
        return [ONE / meaning for meaning in meanings]
    if bottom == "1" and (meanings := _meanings(top, fewest_figures)):
        return meanings
    if re.search("[-+]", plain_formula(top)) and not top.startswith(("(", "[")):
        # "1 - 2 out of 7" could be read two ways.
        raise NotAFormulaError
    return [(evaluate(top) / evaluate(bottom)).within(ROUGHEST)]


def _number(text: str, fewest_figures: int) -> Claim | None:
    meanings = _meanings(text.removesuffix("%").strip(), fewest_figures)
    if not meanings:
        return None
    if text.endswith("%"):
        return Claim([meaning / HUNDRED for meaning in meanings])
    is_whole = "." not in digits_of(plain_formula(text)) and meanings[0].value.denominator == 1
    count = meanings[0].value.numerator if is_whole else None
    return Claim(meanings, count, [meaning / HUNDRED for meaning in meanings if meaning.value > 1])


def _formula(text: str) -> Claim:
    result = evaluate(text).within(ROUGHEST)
    plain = plain_formula(text)
    is_count = result.is_exact and result.value.denominator == 1 and not SMALL_FRACTION.fullmatch(plain)
    times_hundred = re.search(r"\* ?100$|^100 ?\*", plain)
    return Claim(
        [result],
        count=result.value.numerator if is_count else None,
        percentages=[result / HUNDRED] if times_hundred else [],
        is_formula=True,
        has_rounded_power=not result.is_exact and "^" in plain,
    )
