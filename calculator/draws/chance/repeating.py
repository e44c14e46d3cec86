"""Doing the whole draw many times: how often it should succeed, and how often it did in a simulation."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.core.chance import Chance, Estimate
from calculator.core.formula import Formula, Number
from calculator.draws.engine.drawing import MAX_CARDS
from calculator.web import charts, estimates, mathml, numbers
from calculator.web.numbers import whole
from calculator.web.steps import Step


@dataclass(frozen=True)
class ExpectedFrequency:
    chance: Chance
    repeats: int

    @property
    def formula(self) -> Formula:
        return Number(self.repeats) * Number(self.chance.fraction)

    @property
    def sentence(self) -> str:
        text = _("Done {repeats} times, its expected frequency is {expected}.")
        value = self.formula.value
        expected = numbers.approximate(value)
        if value.denominator > 1:
            expected = _("about {number}").format(number=expected)
        return text.format(repeats=whole(self.repeats), expected=expected)

    @property
    def step(self) -> Step:
        text = _("On average, it happens the number of repeats times the chance.")
        ending = mathml.as_decimal(self.formula.value)
        return Step(_("Expected frequency"), text, self.formula, via=self.formula, ending=ending)


@dataclass(frozen=True)
class Simulation:
    chance: Chance
    seed: int
    successes: dict[int, int]  # so far, after some of the deals

    @property
    def trials(self) -> int:
        return max(self.successes)

    @property
    def next_seed(self) -> int:
        return self.seed % MAX_CARDS + 1

    @property
    def expected(self) -> ExpectedFrequency:
        return ExpectedFrequency(self.chance, self.trials)

    @property
    def sentence(self) -> str:
        hits = self.successes[self.trials]
        text = _("Simulated: it happened in {hits} of {trials} deals, which is {share}. The exact chance is {chance}.")
        result = text.format(
            hits=whole(hits),
            trials=whole(self.trials),
            share=numbers.percent(Chance(hits, self.trials)),
            chance=numbers.percent(self.chance),
        )
        interval = estimates.interval(Estimate.of(hits, self.trials))
        return " ".join([result, _("The 95% interval from these deals is {interval}.").format(interval=interval)])

    @property
    def chart(self) -> charts.FrequencyChart:
        return charts.FrequencyChart.of(self.successes, self.chance)
