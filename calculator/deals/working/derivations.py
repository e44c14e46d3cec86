"""What the school methods share: the outcomes that they count among, and the steps that they give."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from html import escape

from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, Series, Sum, Value, sum_of
from calculator.deals.engine.conditions import Condition, quantities_in
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.tables import DealTable, table_for
from calculator.deals.working.kinds import KindNames
from calculator.deals.working.words import Phrasing
from calculator.web import numbers
from calculator.web.steps import Step, as_percent

# Longer counts are hard to read, so chances are added in their place.
LARGEST_COUNT = 10**13
MOST_DRAWS_IN_A_TREE = 3
MOST_TERMS_TYPESET = 8


@dataclass(frozen=True)
class SampleSpace:
    """An experiment with no measure. Its working is in counts of equally likely hands, or else in chances."""

    experiment: Experiment

    @cached_property
    def table(self) -> DealTable:
        return table_for(self.experiment, self.experiment.quantities)

    def table_of(self, condition: Condition) -> DealTable:
        """The table for one of the experiment's conditions, which may tell fewer kinds apart."""
        return self.table if condition == self.experiment.both else table_for(self.experiment, quantities_in(condition))

    @property
    def is_drawn_in_order(self) -> bool:
        """Whether there are a few draws, and they are made one after another."""
        experiment = self.experiment
        in_order = experiment.replace or len(experiment.deal) > 1
        return in_order and 1 < experiment.size <= MOST_DRAWS_IN_A_TREE

    @cached_property
    def all_hands(self) -> Choose | None:
        """None where the working is in chances."""
        experiment, columns = self.experiment, self.table.columns
        if len(columns) > 1 or self.is_drawn_in_order or (experiment.replace and columns[0].size > 1):
            return None
        hands = Choose(sum(experiment.deck.sizes[place] for place in columns[0].box), columns[0].size)
        return hands if hands.value < LARGEST_COUNT else None

    @property
    def whole(self) -> int:
        """What a certainty comes to."""
        return self.all_hands.count if self.all_hands else 1

    def chance(self, value: Value) -> Chance:
        return Chance.of(Fraction(value, self.whole))

    def words(self, condition: Condition) -> str:
        return Phrasing(self.experiment.deck, self.experiment.parts).condition(condition)

    def names(self, table: DealTable) -> KindNames:
        experiment = self.experiment
        sources = [experiment.deck.group(part.source) for part in experiment.deal if part.source]
        return KindNames(experiment.deck, [*table.values, *table.groups], sources if table.boxes_overlap else ())

    def step(self, title: str, text: str, formula: Formula) -> Step:
        """A count is worked out factor by factor. A chance goes straight to its value, and its percentage."""
        if self.all_hands:
            return Step(capitalised(title), text, formula)
        ending = as_percent(Chance.of(formula.value)) if 0 < formula.value < 1 else ""
        return Step(capitalised(title), text, formula, via=formula, ending=ending)

    def item(self, title: str, formula: Formula, with_formula: bool = True) -> str:
        """One line of a table of cases."""
        written = str(formula).replace("*", " × ").replace("+", " + ")
        percent = numbers.percent(self.chance(formula.value))
        if not self.all_hands:
            return (
                f"{capitalised(title)}: {written} ({percent})" if with_formula else f"{capitalised(title)}: {percent}"
            )
        count = numbers.fraction(formula.value)
        worked = count if isinstance(formula, Number) or not with_formula else f"{written} = {count}"
        return f"{capitalised(title)}: {worked} ({percent})"


@dataclass(frozen=True)
class Derivation:
    steps: list[Step]  # the last of them gives the value
    value: Value  # a count of hands, or a chance
    length: float  # about how many products there are to work out


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def symbol(text: str) -> str:
    """MathML to open an equation, such as n(S)."""
    return f"<mtext>{escape(text)}</mtext>"


def added(terms: list[Formula]) -> Formula:
    """A long sum is typeset with its middle left out."""
    if len(terms) > MOST_TERMS_TYPESET:
        return Series(Sum, terms.__getitem__, range(len(terms)))
    return sum_of(*terms) if terms else Number(0)


def by_complement(space: SampleSpace, opposite: Derivation, opposite_words: str) -> Derivation:
    text = _("It is shorter to work out the opposite, which is {opposite}.").format(opposite=opposite_words)
    title = _("Take that from the whole count") if space.all_hands else _("Take that from 1")
    remaining = Number(space.whole) - Number(opposite.value)
    steps = [Step(_("Use the complement"), text), *opposite.steps, space.step(title, "", remaining)]
    return replace(opposite, steps=steps, value=remaining.value, length=opposite.length + 0.5)
