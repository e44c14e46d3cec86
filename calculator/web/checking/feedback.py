"""Telling a student whether an answer is right and, if it is not, which slip it looks like."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from typing import Any, cast

from django.utils.translation import gettext as _

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import Mistake, Verdict, judge
from calculator.core.chance import Chance
from calculator.web import numbers
from calculator.web.checking.diagnoses import Diagnosis, Rows, usual_diagnosis
from calculator.web.data import Json
from calculator.web.steps import Step, as_percent


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    heading: str
    text: str
    case: str = ""  # introduces the cards
    cards: Rows = ()

    @property
    def in_full(self) -> str:
        return f"{self.heading}. {self.text}"

    @property
    def steps(self) -> list[Step]:
        if not (mistake := self.verdict.mistake):
            return []
        value = mistake.formula.value
        ending = as_percent(Chance(value.numerator, value.denominator)) if value <= 1 else ""
        return [Step(_("What that slip gives"), "", mistake.formula, ending=ending)]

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
    """`mistakes` are the subject's own, likeliest first, and `diagnose` puts one into words. `totals` as in `judge`."""
    verdict = judge(attempt, chance, mistakes, totals)
    if verdict.mistake is None:
        return _without_a_slip(verdict, attempt, chance)
    diagnosis = diagnose(verdict.mistake)
    return Feedback(verdict, _("Not quite"), diagnosis.text, diagnosis.case, [row for row in diagnosis.cards if row])


def on_a_draw(*arguments: Any) -> Feedback:
    return cast(Feedback, import_module("calculator.draws.chance.checking").check_draw(*arguments))


def on_a_hand(*arguments: Any) -> Feedback:
    return cast(Feedback, import_module("calculator.poker.hands.checking").check_hand(*arguments))


def _without_a_slip(verdict: Verdict, attempt: Attempt, chance: Chance) -> Feedback:
    if verdict.correct:
        text = _("That agrees with the exact answer, {fraction}.").format(fraction=numbers.fraction(chance.fraction))
        if verdict.too_rough:
            text += " " + _("A usual slip rounds to the same figure, so give more digits to be sure.")
        return Feedback(verdict, _("Right"), text)
    exact = chance.fraction
    values = [1 / reading.value if reading.one_in and reading.value else reading.value for reading in attempt.readings]
    if attempt.rounded and any(abs(value - exact) <= exact * Fraction(1, 20) for value in values):
        text = _("It is close. Check your rounding: give two digits or more, and round only at the end.")
    elif any(abs(value / 100 - exact) <= exact * Fraction(1, 100) for value in values):
        text = _("If you meant a percentage, add the % sign.")
    else:
        text = _("It matches none of the usual slips. Go through the working from its first step, and compare.")
    return Feedback(verdict, _("Not quite"), text)
