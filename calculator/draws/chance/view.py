"""The calculator."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.draws.chance import sentences, spreadsheet, textbook, walkthrough
from calculator.draws.chance.checking import check_draw
from calculator.draws.chance.form import ChanceForm
from calculator.draws.chance.measures import measures
from calculator.draws.chance.repeating import ExpectedFrequency, Simulation
from calculator.draws.engine.drawing import DistributionRow, Solution, solve, window
from calculator.draws.engine.trials import successes
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.draws.wording import Wording
from calculator.web import charts, data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.checking.feedback import Feedback
from calculator.web.forms import Query
from calculator.web.links import Link, address, link_to, path_of
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, Step, steps_json

MOST_ROWS_WITHOUT_SCROLLING = 14

EXAMPLES = [
    Example(gettext_noop("At least one ace"), "deck=52&targets=4&draws=5&mode=at-least&k=1&name=aces"),
    Example(gettext_noop("Exactly two hearts"), "deck=52&targets=13&draws=5&mode=exactly&k=2&name=hearts"),
    Example(gettext_noop("Pocket aces"), "deck=52&targets=4&draws=2&mode=exactly&k=2&name=aces"),
    Example(gettext_noop("A four-of in 60 cards"), "deck=60&targets=4&draws=7&mode=at-least&k=1&name=copies"),
    Example(gettext_noop("Two to four lands"), "deck=60&targets=24&draws=7&mode=between&k=2&k2=4&name=lands"),
    Example(gettext_noop("Three copies in 40"), "deck=40&targets=3&draws=5&mode=at-least&k=1&name=copies"),
    Example(
        gettext_noop("2 red balls, from 5 red and 3 blue"), "deck=8&targets=5&draws=3&mode=exactly&k=2&name=red+balls"
    ),
]


class TableRow(NamedTuple):
    hits: str
    exactly: str
    at_least: str
    at_most: str
    picked: bool


@dataclass(frozen=True)
class ChanceAnswer(Answer):
    solution: Solution
    wording: Wording
    feedback: Feedback | None
    expected: ExpectedFrequency | None
    simulation: Simulation | None
    query: Query

    @property
    def chance(self) -> Chance:
        return self.solution.chance

    def summary(self) -> Summary:
        summary = sentences.summary(self.solution, self.wording)
        if self.expected:
            summary = summary._replace(sentence=f"{summary.sentence} {self.expected.sentence}")
        return summary.with_feedback(self.feedback)

    @cached_property
    def verdict(self) -> str:
        return sentences.verdict(self.solution, self.wording)

    @property
    def in_symbols(self) -> str:
        return textbook.in_brief(self.solution)

    @cached_property
    def _percent_of_each(self) -> dict[int, str]:
        rows = self.solution.rows
        return dict(zip([row.hits for row in rows], numbers.percents(row.exactly for row in rows), strict=True))

    @property
    def chart(self) -> charts.ColumnChart:
        chances = {row.hits: row.exactly for row in self.solution.rows}
        return charts.column_chart(chances, self.solution.cases, self._percent_of_each)

    @property
    def chart_caption(self) -> str:
        return sentences.chart_caption(self.wording)

    @property
    def wanted(self) -> str:
        return sentences.wanted_phrase(self.solution.wanted, self.wording)

    @cached_property
    def sections(self) -> list[Section]:
        return walkthrough.walkthrough(self.solution, self.wording)

    @cached_property
    def other_method(self) -> Section:
        return walkthrough.other_method(self.solution, self.wording)

    @property
    def counts_are_readable(self) -> bool:
        return walkthrough.counts_are_readable(self.solution)

    @property
    def measures(self) -> list[Step]:
        return measures(self.solution.draw, self.wording)

    @property
    def spreadsheet_formula(self) -> str:
        return spreadsheet.for_this_language(spreadsheet.spreadsheet_formula(self.solution) or "")

    @property
    def table_rows(self) -> list[TableRow]:
        rows = self.solution.rows
        exactly = self._percent_of_each.values()
        at_least = numbers.percents(row.at_least for row in rows)
        at_most = numbers.percents(row.at_most for row in rows)
        hits = [numbers.whole(row.hits) for row in rows]
        picked = [row.hits in self.solution.cases for row in rows]
        return list(map(TableRow, hits, exactly, at_least, at_most, picked))

    @property
    def table_scrolls(self) -> bool:
        return len(self.solution.rows) > MOST_ROWS_WITHOUT_SCROLLING

    @property
    def table_note(self) -> str:
        return sentences.table_note(self.solution, self.wording)

    @property
    def deal_again(self) -> str:
        assert self.simulation is not None
        return address(path_of(TOOL.name), self.query, seed=self.simulation.next_seed)

    def onward(self) -> list[Link]:
        draw, name = self.solution.draw, self.wording.name
        k = max(1, self.solution.wanted.k)
        needed = NeededQuestion(deck=draw.deck, draws=draw.draws, k=k, replace=draw.replace, name=name)
        wait = WaitQuestion(deck=draw.deck, targets=draw.targets, replace=draw.replace, name=name)
        how_many = _("How many {name} for 90%?").format(name=self.wording.plural if name else _("copies"))
        return [link_to(how_many, needed), link_to(_("When does the first one come?"), wait)]

    def json(self) -> data.Json:
        draw = self.solution.draw
        steps = steps_json([*self.sections, self.other_method])
        found: data.Json = {
            "probability": data.probability(self.chance),
            "distribution": {str(row.hits): data.probability(row.exactly) for row in self._exported_rows()},
            "mean": exact_text(draw.mean.value),
            "variance": exact_text(draw.variance.value),
            "sd": data.decimal_text(Chance.of(draw.standard_deviation)),
            "spreadsheet": spreadsheet.spreadsheet_formula(self.solution),
            "steps": steps,
        }
        if self.expected:
            found["expected"] = exact_text(self.expected.formula.value)
            steps.append(self.expected.step.json())
        if self.feedback:
            found["check"] = self.feedback.json()
        if self.simulation:
            found["successes"] = self.simulation.successes
        return found

    def table(self) -> data.Table:
        headings = data.chance_headings
        yield ["targets", *headings("exactly"), *headings("at_least"), *headings("at_most")]
        cells = data.chance_cells
        for row in self._exported_rows():
            yield [str(row.hits), *cells(row.exactly), *cells(row.at_least), *cells(row.at_most)]

    def _exported_rows(self) -> list[DistributionRow]:
        """Whole fractions are long, so there may be fewer rows than on the page."""
        solution = self.solution
        size = data.MAX_EXPORTED_DIGITS // (round(solution.counting.log10_total) + 1)
        shown = range(solution.rows[0].hits, solution.rows[-1].hits + 1)
        kept = window(shown, solution.draw.mean.value, solution.wanted.k, size)
        return [row for row in solution.rows if row.hits in kept]


def answer(form: ChanceForm) -> ChanceAnswer:
    question = form.question()
    attempt, trials, seed = (form.cleaned_data[name] for name in ("answer", "trials", "seed"))
    solution = solve(question.draw, question.wanted)
    return ChanceAnswer(
        solution,
        form.wording,
        feedback=check_draw(attempt, solution, form.wording) if attempt else None,
        expected=ExpectedFrequency(solution.chance, question.repeats) if question.repeats else None,
        simulation=Simulation(solution.chance, seed, successes(solution, trials, seed)) if trials else None,
        query=form.parameters(),
    )


TOOL = Tool(
    name="calculator",
    path="",
    heading=gettext_lazy("Card probability calculator"),
    introduction=gettext_lazy("The exact chance of drawing the cards you want, with every step of the working."),
    asks=gettext_lazy("What is the chance of drawing the cards I want?"),
    menu=Menu.CALCULATOR,
    tab=gettext_lazy("Chance"),
    templates="draws/chance",
    form=ChanceForm,
    solve=answer,
    questions=[ChanceQuestion],
    examples=EXAMPLES,
    styles=["draws/draws.css"],
    scripts=["draws/name.js"],
)
