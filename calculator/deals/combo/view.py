"""Cards and bags: any condition on what is drawn."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.core.work import TooMuchWorkError
from calculator.deals.answer import DealAnswer
from calculator.deals.combo import notes
from calculator.deals.combo.distribution import Distribution
from calculator.deals.combo.form import ComboForm
from calculator.deals.combo.inputs import combo_inputs
from calculator.deals.engine import counting
from calculator.deals.engine.conditions import Comparison, Drawn, comparisons_in, without_not
from calculator.deals.engine.counting import Change, DealSolution
from calculator.deals.engine.experiments import Experiment, QuestionError
from calculator.deals.examples import COMBO_EXAMPLES
from calculator.deals.form import SCRIPTS, STYLES
from calculator.deals.lists.as_read import left_out_lines
from calculator.deals.questions import ComboQuestion
from calculator.deals.working.refusals import refusal, too_much_work
from calculator.draws.chance.repeating import ExpectedFrequency
from calculator.draws.questions import NeededQuestion
from calculator.web import charts, data
from calculator.web.answer import RefusalError
from calculator.web.links import Link, link_to
from calculator.web.registry import Menu, Tool
from calculator.web.steps import Section

MOST_LINKS = 4


@dataclass
class ComboAnswer(DealAnswer[DealSolution]):
    expected: ExpectedFrequency | None
    is_for_a_list: bool

    @property
    def experiment(self) -> Experiment:
        return self.solution.experiment

    @cached_property
    def by_draws(self) -> dict[int, Chance]:
        return counting.by_draws(self.solution)

    @cached_property
    def distribution(self) -> Distribution | None:
        return Distribution.of(self.solution)

    @cached_property
    def changes(self) -> list[Change] | None:
        """The chance with one copy more and fewer. None where that is too much work."""
        return counting.changes(self.solution) if self.is_for_a_list else []

    @cached_property
    def mulligan_warning(self) -> str:
        """Under the London rule each mulligan costs a card, which matters if the question needs nearly all of them."""
        mulligans = self.experiment.mulligans
        if not mulligans or self.experiment.deal or self.chance.impossible:
            return ""
        kept = max(0, self.experiment.draws - mulligans)
        return "" if _can_be_met_with(kept, self.solution) else notes.mulligan_warning(kept, mulligans)

    @cached_property
    def sections(self) -> list[Section]:
        working = super().sections
        return [*working, Section(_("Expected frequency"), [self.expected.step])] if self.expected else working

    def chart(self) -> charts.ColumnChart:
        draws = self.experiment.draws
        return charts.column_chart(self.by_draws, range(draws, draws + 1))

    def onward(self) -> list[Link]:
        """For each "at least" of a list's question, the copies that would meet it on its own."""
        experiment, links = self.experiment, {}
        if not self.is_for_a_list or experiment.deal or experiment.replace:
            return []
        for comparison in comparisons_in(without_not(experiment.when)):
            match comparison:
                case Comparison(Drawn([name]), ">=", int(k)) if k > 0 and (group := experiment.deck.find(name)):
                    label = _("{group} alone: how many copies for 90%?").format(group=f"“{group.name}”")
                    links[label] = link_to(label, NeededQuestion(deck=self.deck_size, draws=experiment.draws, k=k))
        return list(links.values())[:MOST_LINKS]

    def json(self) -> data.Json:
        content = super().json() | {"by_draws": _by_number(self.by_draws)}
        if self.distribution:
            content["distribution"] = _by_number(self.distribution.chances)
            content["mean"] = exact_text(self.distribution.mean)
        if self.expected:
            content["expected"] = exact_text(self.expected.formula.value)
        return content

    def table(self) -> data.Table:
        heading, chances = "draws", self.by_draws or {self.experiment.size: self.chance}
        if self.distribution:
            heading, chances = "value", self.distribution.chances
        yield [heading, *data.chance_headings("probability")]
        for number, chance in chances.items():
            yield [str(number), *data.chance_cells(chance)]


def _can_be_met_with(cards: int, solution: DealSolution) -> bool:
    """Whether some hand of this many cards, or fewer, is as wanted."""
    if any(size <= cards and not chance.impossible for size, chance in solution.by_size.items()):
        return True
    smaller = replace(solution.experiment, draws=cards, given=None, measure=None, mulligans=0)
    try:
        return not all(chance.impossible for chance in counting.count(smaller, largest=cards).by_size.values())
    except TooMuchWorkError:
        return True


def _by_number(chances: dict[int, Chance]) -> data.Json:
    return {str(number): data.probability(chance) for number, chance in chances.items()}


def solve(form: ComboForm) -> ComboAnswer:
    experiment, repeats = form.question(), form.cleaned_data["repeats"]
    try:
        solution = counting.count(experiment, largest=counting.charted_size(experiment))
    except TooMuchWorkError:
        raise RefusalError("when", too_much_work()) from None
    except QuestionError as error:
        raise RefusalError(error.field, refusal(error, experiment.deck)) from None
    return ComboAnswer(
        solution,
        deck_size=experiment.deck.size,
        left_out=left_out_lines(form),
        attempt=form.cleaned_data["answer"],
        expected=ExpectedFrequency(solution.chance, repeats) if repeats else None,
        is_for_a_list=form.has_a_deck_list,
    )


TOOL = Tool(
    name="combo",
    path="combo/",
    heading=gettext_lazy("Cards and bags"),
    introduction=gettext_lazy("Say what is there, how it is drawn and what you want."),
    asks=gettext_lazy("What is the chance of two marbles of one colour, or an ace or a heart?"),
    menu=Menu.DEALS,
    tab=gettext_lazy("Cards and bags"),
    templates="deals/combo",
    form=ComboForm,
    solve=solve,
    questions=[ComboQuestion],
    inputs=combo_inputs,
    examples=COMBO_EXAMPLES,
    presets=True,
    styles=STYLES,
    scripts=SCRIPTS,
)
