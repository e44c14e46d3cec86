"""Waiting for the first target, in words and steps."""

from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.formula import Formula, Number, Product, Series
from calculator.draws.chance.sentences import none_there
from calculator.draws.engine.waiting import Position, Wait
from calculator.draws.notation import TextbookStep, chance_that, choose, letters, over, power, unbroken
from calculator.draws.wording import Wording
from calculator.web import mathml, numbers
from calculator.web.numbers import whole
from calculator.web.steps import Section, Step, as_percent

AT_K = [chance_that("X = k")]
GEOMETRIC = [power("( 1 − p )", "k − 1") + letters("p")]
NEGATIVE_HYPERGEOMETRIC = [over(choose("N − k", "K − 1"), choose("N", "K"))]


@dataclass(frozen=True)
class WaitExplanation:
    wait: Wait
    position: Position
    wording: Wording

    def title(self) -> str:
        return self._fill(_("{chance}: the first {one} comes at draw {at}, from {deck}"))

    def sentence(self) -> str:
        """The question read back, with its answer."""
        if self.wording.about_cards and self.wait.replace:
            situation = _("Draw one card at a time from a deck of {deck} that holds {targets}, putting each back.")
        elif self.wording.about_cards:
            situation = _("Turn over the cards of a deck of {deck} that holds {targets}.")
        elif self.wait.replace:
            situation = _("Draw one at a time from {deck} that include {targets}, putting each back.")
        else:
            situation = _("Draw one at a time from {deck} that include {targets}.")
        result = _("The chance that the first {one} comes at draw number {at} is {chance}.")
        return self._fill(f"{situation} {result}")

    def verdict(self) -> str:
        """Why the event is impossible or certain. Empty for any other."""
        if self.wait.targets == 0:
            return " ".join([_("This cannot happen."), none_there(self.wording)])
        if self.position.exactly.impossible:
            reason = _("{source} holds only {others}, so the first {one} comes by draw number {latest}.")
            others, latest = self.wording.others(self.wait.others), whole(self.wait.others + 1)
            return " ".join([_("This cannot happen."), capfirst(self._fill(reason, others=others, latest=latest))])
        if self.position.exactly.certain:
            return " ".join([_("This always happens."), capfirst(self._fill(_("{source} holds nothing but {name}.")))])
        return ""

    def sooner_and_on_average(self) -> str:
        text = _("The chance that it comes then or sooner is {chance}.")
        sentences = [text.format(chance=numbers.in_words(self.position.by))]
        if mean := self.wait.mean:
            sentences.append(
                _("On average it comes at draw number {mean}.").format(mean=numbers.approximate(mean.value))
            )
        return " ".join(sentences)

    def chart_caption(self) -> str:
        return self._fill(_("The chance that the first {one} comes at each draw."))

    def working(self) -> list[Section]:
        if self.position.exactly.impossible:
            steps = [Step(_("Count the favourable ways"), self.verdict(), Number(0))]
        elif self.wait.at == 1:
            steps = [self._first_draw(), self._average()]
        else:
            steps = [*self._miss_then_hit(), self._average()]
        return [Section(_("How it is worked out"), steps)]

    def distribution(self) -> Step:
        """The general formula, as a textbook gives it."""
        if self.wait.replace:
            text = _(
                "Let X be the draw that brings the first {one}. Each one goes back, so X has the geometric "
                "distribution, with p = {share}. You asked for k = {at}."
            )
        else:
            text = _(
                "Let X be the draw that brings the first {one}. Nothing goes back, so X has the negative "
                "hypergeometric distribution, with N = {deck} in all and K = {targets}. You asked for k = {at}."
            )
        share = numbers.fraction(self._hit().value)
        formula = GEOMETRIC if self.wait.replace else NEGATIVE_HYPERGEOMETRIC
        return TextbookStep(_("Name the distribution"), unbroken(self._fill(text, share=share)), sides=[AT_K, formula])

    def _first_draw(self) -> Step:
        text = _("Each is equally likely to be the one drawn.")
        return Step(_("The first draw"), text, self._hit(), ending=as_percent(self.position.exactly))

    def _miss_then_hit(self) -> list[Step]:
        misses, left = self._misses(), self.wait.cards_left(self.wait.at)
        if self.wait.replace:
            miss_text = _("No {one} comes before draw number {at}. Every draw has the same chance of missing.")
        else:
            miss_text = _("No {one} comes before draw number {at}. Each miss leaves one fewer to draw from.")
        hit_text = _("That draw is from {left}, with the {targets} still there.")
        sooner_text = _("The only other outcome is that this draw misses too. Take that from 1.")

        exactly = Number(misses.value) * self._hit()
        by = Number(1) - Number(misses.value) * (Number(left - self.wait.targets) / left)
        hit_text = self._fill(hit_text, left=self.wording.things(left))
        return [
            Step(_("Miss first"), self._fill(miss_text), misses, via=misses),
            Step(_("Then hit"), hit_text, exactly, via=exactly, ending=as_percent(self.position.exactly)),
            Step(_("Then or sooner"), sooner_text, by, via=by, ending=as_percent(self.position.by)),
        ]

    def _hit(self) -> Formula:
        """The chance that the card asked about is a target, once all before it have missed."""
        return Number(self.wait.targets) / self.wait.cards_left(self.wait.at)

    def _misses(self) -> Formula:
        """The chance that every card before it misses."""
        wait = self.wait

        def miss(gone: int) -> Formula:
            return Number(wait.others - gone) / (wait.deck - gone)

        if wait.replace:
            return miss(0) ** (wait.at - 1)
        return Series(Product, miss, range(wait.at - 1), known=self.position.exactly.fraction / self._hit().value)

    def _average(self) -> Step:
        mean = self.wait.mean
        assert mean is not None
        if self.wait.replace:
            text = _("Something that happens with the chance p takes 1/p tries on average.")
        else:
            text = _(
                "Lay them all in a row. The gaps before, between and after the {name} are equally long on average."
            )
        return Step(_("The average wait"), self._fill(text), mean, ending=mathml.as_decimal(mean.value))

    def _fill(self, text: str, **more: str) -> str:
        """A sentence with the question's own names and numbers put in."""
        wait, wording = self.wait, self.wording
        return text.format(
            deck=whole(wait.deck),
            targets=wording.targets(wait.targets),
            at=whole(wait.at),
            chance=numbers.percent(self.position.exactly),
            name=wording.plural,
            one=wording.singular,
            source=wording.source,
            **more,
        )
