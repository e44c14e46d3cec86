"""The figures of a lesson. Each is a formula, which gives its value, and often a question that a tool can check it by.

>>> both_aces = Probability(fraction(4, 52) * fraction(3, 51))
>>> str(both_aces), both_aces.percent
('1/221', '0.4525%')
"""

from dataclasses import dataclass
from functools import reduce
from operator import mul

from django.utils.translation import gettext as _
from markupsafe import Markup

from calculator.core.answers.attempts import Attempt
from calculator.core.answers.slips import complement
from calculator.core.chance import Chance
from calculator.core.formula import Formula, Number, Value
from calculator.learn.count.questions import WaysQuestion
from calculator.learn.guide import typesetting
from calculator.learn.solving import answer_to, check_quantity, counting_slips, probability_only
from calculator.web import mathml, numbers
from calculator.web.checking.feedback import Feedback, check
from calculator.web.forms import query_text
from calculator.web.links import address_of
from calculator.web.steps import as_percent


def fraction(top: int, bottom: int) -> Formula:
    """Shown as it is written, and not reduced."""
    return Number(top) / bottom


def counting_down(start: int, factors: int) -> Formula:
    """
    >>> str(counting_down(8, 3))
    '8*7*6'
    """
    return reduce(mul, range(start - 1, start - factors, -1), Number(start))


@dataclass(frozen=True)
class Figure:
    """A count, a mean or some other quantity."""

    formula: Formula
    question: object = None
    via: Formula | None = None  # the line between the formula and its value, in place of the usual one

    def __str__(self) -> str:
        return numbers.fraction(self.value)

    @property
    def value(self) -> Value:
        return self.formula.value

    @property
    def number(self) -> Formula:
        """For use in a later formula."""
        return Number(self.value)

    @property
    def rounded(self) -> str:
        return numbers.approximate(self.value)

    @property
    def href(self) -> str:
        return address_of(self.question)

    @property
    def ending(self) -> str:
        return mathml.as_decimal(self.value)

    def equation(self, name: str = "") -> Markup:
        return Markup('<div class="equation">{}</div>').format(self._sides(name))

    def mistaken(self) -> Markup:
        """Labelled, so that nobody who skims the page copies it."""
        return Markup('<div class="equation mistaken"><b>{}</b> {}</div>').format(_("Wrong:"), self._sides(""))

    def _sides(self, name: str) -> Markup:
        opening = typesetting.term(name) if name else ""
        return mathml.equation([self.formula, self.via or self.formula.simplified(), self.number], opening, self.ending)

    def check(self, attempt: Attempt) -> Feedback | None:
        asked = self.question
        slips = counting_slips(asked.n, asked.r) if isinstance(asked, WaysQuestion) and asked.r else {}
        return check_quantity(attempt, self.value, slips)


class Probability(Figure):
    @property
    def chance(self) -> Chance:
        return Chance.of(self.value)

    @property
    def percent(self) -> str:
        return numbers.percent(self.chance)

    @property
    def decimal(self) -> str:
        return numbers.decimal(self.chance, figures=4)

    @property
    def one_in(self) -> str:
        return numbers.one_in(self.chance)

    @property
    def odds(self) -> str:
        return numbers.odds(self.chance)

    @property
    def ending(self) -> str:
        """A mistake may give more than 1."""
        return as_percent(self.chance) if self.value < 1 else ""

    def check(self, attempt: Attempt) -> Feedback | None:
        if self.question:
            return probability_only(answer_to(self.question, attempt).feedback)
        return probability_only(check(attempt, self.chance, [complement(self.chance)]))


class WrongAnswer(Probability):
    """A usual mistake on the question. Its link puts it to the answer check."""

    @property
    def href(self) -> str:
        href, attempt = super().href, query_text([("answer", self.formula)])
        joiner = "&" if "?" in href else "?"
        return f"{href}{joiner}{attempt}"
