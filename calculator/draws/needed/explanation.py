"""The fewest copies or draws for a chance, with both sides of the threshold."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance
from calculator.core.formula import Number
from calculator.draws.chance.sentences import wanted_phrase
from calculator.draws.chance.walkthrough import walkthrough
from calculator.draws.engine.drawing import Mode, Wanted, solve
from calculator.draws.engine.needed import Search
from calculator.draws.forms import at_most, too_many_digits
from calculator.draws.wording import Wording
from calculator.web import numbers
from calculator.web.answer import RefusalError
from calculator.web.steps import Section, Step

MOST_FIGURES = 16


@dataclass(frozen=True)
class NeededExplanation:
    search: Search
    fewest: int | None
    wording: Wording

    def goal(self) -> str:
        return numbers.approximate(self.search.goal * 100, MOST_FIGURES) + "%"

    def result(self) -> str:
        return _("Out of reach") if self.fewest is None else self._amount(self.fewest)

    def title(self) -> str:
        return _("{result} for a {goal} chance").format(result=self.result(), goal=self.goal())

    def sought(self) -> str:
        """The heading of the numbers that were tried."""
        if not self.search.finds_draws:
            return capfirst(self.wording.plural)
        return _("Cards drawn") if self.wording.about_cards else _("Number drawn")

    def sentence(self) -> str:
        search, wording = self.search, self.wording
        pattern = self._out_of_reach() if self.fewest is None else self._reached()
        if search.replace:
            pattern += " " + _("Each one is put back after it is drawn.")
        return pattern.format(
            goal=self.goal(),
            wanted=wanted_phrase(self._wanted, wording),
            deck=numbers.whole(search.deck),
            given=wording.targets(search.given) if search.finds_draws else wording.things(search.given),
            amount=self._amount(self.fewest or 0),
            name=wording.plural,
            source=wording.source,
        )

    def _out_of_reach(self) -> str:
        if self.search.has_no_end and self.search.given:
            return _("No number of draws makes {wanted} certain, because every draw could miss.")
        if self.search.finds_draws:
            return _("No number of draws gives {wanted}, because {source} holds only {given}.")
        return _("No number of {name} gives {wanted}, because you draw only {given}.")

    def _reached(self) -> str:
        if self.search.finds_draws and self.wording.about_cards:
            return _("For a {goal} chance of {wanted} from a deck of {deck} that holds {given}, draw {amount}.")
        if self.search.finds_draws:
            return _("For a {goal} chance of {wanted} from {deck} that include {given}, you need {amount}.")
        if self.wording.about_cards:
            return _("For a {goal} chance of {wanted} when you draw {given}, a deck of {deck} needs {amount}.")
        return _("For a {goal} chance of {wanted} when you draw {given}, the {deck} must include {amount}.")

    def threshold(self) -> str:
        """What the answer gives, and what one fewer does."""
        return " ".join(step.text for step in self._both_sides())

    def beside_the_goal(self, chance: Chance) -> str:
        """A percentage with digits enough to show which side of the goal it is on."""
        if numbers.all_nines(chance):
            return numbers.percent(chance)
        goal = Chance.of(self.search.goal)
        for figures in range(4, MOST_FIGURES):
            percent = numbers.rounded_percent(chance, figures)
            shown = Chance.of(Fraction(percent.mantissa) * Fraction(10) ** percent.exponent / 100)
            if (shown < goal, shown > goal) == (chance < goal, chance > goal):
                break
        return numbers.percent(chance, figures)

    def working(self) -> list[Section]:
        heading = _("How it is worked out")
        if self.fewest is None:
            return [Section(heading, [Step(_("See what is possible"), self.sentence())])]
        text = _(
            "One more never lowers the chance, so look for the place where it crosses the goal. "
            "Compare exact fractions, not rounded ones."
        )
        count = walkthrough(solve(self.search.draw(self.fewest), self._wanted), self.wording)[0]
        return [
            Section(heading, [Step(_("Find the crossing"), text), *self._both_sides()]),
            Section(_("The chance with {amount}").format(amount=self._amount(self.fewest)), count.steps),
        ]

    def _both_sides(self) -> list[Step]:
        if self.fewest is None:
            return []
        enough = _("With {amount} the chance is {chance}, which reaches {goal}.")
        steps = [self._side(_("Enough"), enough, self.fewest)]
        if self.fewest == 0:
            return steps
        if self._rounds_to_the_goal(self.search.chance(self.fewest - 1)):
            short = _("With {amount} it is {chance}, which rounds to {goal} but misses it.")
        else:
            short = _("With {amount} it is {chance}, which falls short.")
        return [*steps, self._side(_("One fewer"), short, self.fewest - 1)]

    def _side(self, title: str, pattern: str, number: int) -> Step:
        chance = self.search.chance(number)
        text = pattern.format(amount=self._amount(number), chance=self.beside_the_goal(chance), goal=self.goal())
        return Step(title, text, Number(chance.fraction))

    def _rounds_to_the_goal(self, chance: Chance) -> bool:
        """At the number of decimals that the goal was given in."""
        percent, last_place = self.search.goal * 100, Fraction(1)
        while percent % last_place:
            last_place /= 10
        return chance >= Chance.of((percent - last_place / 2) / 100)

    @property
    def _wanted(self) -> Wanted:
        return Wanted(Mode.AT_LEAST, self.search.k)

    def _amount(self, number: int) -> str:
        if not self.search.finds_draws:
            return self.wording.targets(number)
        if self.wording.about_cards:
            return self.wording.things(number)
        return ngettext("{number} draw", "{number} draws", number).format(number=numbers.whole(number))


def too_long(search: Search) -> RefusalError:
    """The refusal of a search that meets a count past the limit, by a field that can mend it."""
    reason = too_many_digits(search.digit_limit)
    if search.replace and not search.finds_draws:
        return RefusalError("draws", f"{reason} {at_most(search.draw(0).most_draws(search.digit_limit))}")
    if search.replace:
        return RefusalError("chance", " ".join([reason, _("Ask for a lower chance, or for fewer of them.")]))
    return RefusalError("deck", " ".join([reason, _("Use smaller numbers.")]))
