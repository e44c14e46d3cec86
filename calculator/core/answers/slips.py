"""Judging a student's answer. Each subject works out what its usual slips would give, and the answer is held
against the right chance first and then against each of those.

>>> two_aces = Chance(6, 1326)
>>> put_back = Mistake(Slip.WITH_REPLACEMENT, Number(4) / 52 * (Number(4) / 52))
>>> judge(Attempt.read("1/169"), two_aces, [put_back, complement(two_aces)], totals=[1326]).mistake.slip
<Slip.WITH_REPLACEMENT: 'with-replacement'>
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import factorial

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.claims import Claim
from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number

MOST_ORDERED = 10


class Slip(StrEnum):
    WITH_REPLACEMENT = "with-replacement"
    DECK_NOT_REDUCED = "deck-not-reduced"
    TARGETS_NOT_REDUCED = "targets-not-reduced"
    OVERLAP_COUNTED_TWICE = "overlap-counted-twice"
    GIVEN_IGNORED = "given-ignored"
    GIVEN_REVERSED = "given-reversed"
    COMPLEMENT = "complement"
    EXACTLY_FOR_AT_LEAST = "exactly-for-at-least"
    WITHOUT_REPLACEMENT = "without-replacement"
    AT_LEAST_FOR_EXACTLY = "at-least-for-exactly"
    DOUBLE_COUNTED = "double-counted"
    ORDERED = "ordered"
    BETTER_HANDS_INCLUDED = "better-hands-included"


@dataclass(frozen=True)
class Mistake:
    """A slip, as it would turn out on one question."""

    slip: Slip
    formula: Formula  # the chance that it gives
    times: Fraction = Fraction(1)  # how much too large an ordering slip is

    @property
    def value(self) -> Fraction:
        return Fraction(self.formula.value)


@dataclass(frozen=True)
class Verdict:
    correct: bool
    mistake: Mistake | None = None
    too_rough: bool = False  # right to the digits given, but so is the result of a slip
    partly_right: bool = False  # one side of an equals sign is right, and another is not


def judge(attempt: Attempt, chance: Chance, mistakes: Iterable[Mistake], totals: Sequence[int]) -> Verdict:
    """The first of the mistakes that fits is named. An answer may be a count of outcomes, out of one of `totals`."""
    exact = chance.fraction
    wrong = (mistake for mistake in mistakes if mistake.value != exact)
    if not attempt.matches(exact, totals):
        fitting = next((mistake for mistake in wrong if attempt.partly_matches(mistake.value, totals)), None)
        if fitting:
            return Verdict(correct=False, mistake=fitting)
        return Verdict(correct=False, partly_right=attempt.partly_matches(exact, totals))
    if any(claim.is_exact for claim in attempt.claims):
        return Verdict(correct=True)

    also_fitting = [mistake for mistake in wrong if attempt.matches(mistake.value, totals)]
    for mistake in also_fitting:
        if any(_spells_out(claim, mistake) for claim in attempt.claims):
            return Verdict(correct=False, mistake=mistake)
    return Verdict(correct=True, too_rough=bool(also_fitting))


def _spells_out(claim: Claim, mistake: Mistake) -> bool:
    """Whether a formula is the slip's own, though its rounding leaves room for the right answer too."""
    if claim.has_rounded_power and mistake.slip is Slip.WITH_REPLACEMENT:
        return True
    return claim.is_formula and claim.readings[0].value == mistake.value


def complement(chance: Chance) -> Mistake:
    return Mistake(Slip.COMPLEMENT, Number(1) - Number(chance.fraction))


def out_by_orders(chance: Chance, times: Fraction) -> Mistake:
    """The chance made `times` as large, by counting orders that should not be counted or missing some that should."""
    return Mistake(Slip.ORDERED, Number(chance.fraction) * Number(times), times)


def ordering_mistakes(chance: Chance, cards: int) -> Iterator[Mistake]:
    """Too large or too small by 2!, 3! and so on, up to the orders of all the cards."""
    for things in range(2, min(cards, MOST_ORDERED) + 1):
        yield out_by_orders(chance, Fraction(factorial(things)))
        yield out_by_orders(chance, Fraction(1, factorial(things)))
