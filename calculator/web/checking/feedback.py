"""Telling a student whether an answer is right and, if it is not, which slip it looks like."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import tee

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Mistake, Verdict, judge
from calculator.core.chance import Chance
from calculator.core.formula import Product
from calculator.web import numbers
from calculator.web.checking.diagnoses import Diagnosis, Rows, usual_diagnosis
from calculator.web.data import Json
from calculator.web.steps import Step, as_percent

CLOSE = Fraction(1, 20)


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    heading: str
    text: str
    case: str = ""  # introduces the cards
    cards: Rows = ()
    is_count: bool = False  # the favourable outcomes were counted rightly, but not divided

    @property
    def in_full(self) -> str:
        return f"{self.heading}. {self.text}"

    @property
    def steps(self) -> list[Step]:
        if not (mistake := self.verdict.mistake):
            return []
        ending = as_percent(Chance.of(mistake.value)) if 0 <= mistake.value <= 1 else ""
        # The student's own fractions are left as they are.
        via = mistake.formula if isinstance(mistake.formula, Product) else None
        return [Step(_("What that slip gives"), "", mistake.formula, via, ending=ending)]

    def json(self) -> Json:
        slip = self.verdict.mistake.slip if self.verdict.mistake else None
        return {"correct": self.verdict.correct, "slip": slip, "text": self.in_full}


def check(
    attempt: Attempt,
    chance: Chance,
    mistakes: Iterable[Mistake],
    diagnose: Callable[[Mistake], Diagnosis] = usual_diagnosis,
    totals: Sequence[int] = (),
) -> Feedback:
    """`mistakes` are the subject's own, likeliest first, and `diagnose` puts one into words.

    An answer may be a count of outcomes, out of the chance's own total or one of `totals`.
    """
    totals = [chance.total, *totals]
    mistakes, again = tee(mistakes)
    verdict = judge(attempt, chance, mistakes, totals)
    if verdict.correct and attempt.claims[-1].counts(chance.fraction, totals):
        text = _("That is the number of favourable outcomes. Divide by the number of all outcomes to get the chance.")
        return Feedback(verdict, _("Right count"), text, is_count=True)
    if verdict.correct:
        return Feedback(verdict, _("Right"), _praise(verdict, attempt, chance.fraction, totals))
    if verdict.mistake is None:
        return Feedback(verdict, _("Not quite"), _advice(verdict, attempt, chance.fraction, list(again)))
    diagnosis = diagnose(verdict.mistake)
    return Feedback(verdict, _("Not quite"), diagnosis.text, diagnosis.case, [row for row in diagnosis.cards if row])


def _praise(verdict: Verdict, attempt: Attempt, exact: Fraction, totals: Sequence[int]) -> str:
    sentences = [_("That agrees with the exact answer, {fraction}.").format(fraction=numbers.fraction(exact))]
    if attempt.claims[-1].as_percentage(exact, totals):
        sentences.append(_("Your number was read as a percentage, so write % after it."))
    if verdict.too_rough:
        sentences.append(_("A usual slip rounds to the same figure, so give more digits to be sure."))
    return " ".join(sentences)


def _advice(verdict: Verdict, attempt: Attempt, exact: Fraction, mistakes: Iterable[Mistake]) -> str:
    """For a wrong answer that is no known slip."""
    if verdict.partly_right:
        return _("One of the values that you wrote is right, but they are not all equal. Check each step.")
    result = attempt.claims[-1]
    for reading in result.readings:
        if not result.is_formula and _is_close(reading.value, exact, mistakes):
            return _("It is close. Check your rounding: give two digits or more, and round only at the end.")
        if "%" not in attempt.text and exact * 100 in reading:
            return _("If you meant a percentage, add the % sign.")
    return _("It matches none of the usual slips. Go through the working from its first step, and compare.")


def _is_close(value: Fraction, exact: Fraction, mistakes: Iterable[Mistake]) -> bool:
    """A figure that is nearer to what a slip gives is more likely that slip, badly rounded."""
    miss = abs(value - exact)
    return miss <= exact * CLOSE and all(abs(value - mistake.value) >= miss for mistake in mistakes)
