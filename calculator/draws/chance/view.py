"""The calculator."""

from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.chance import Chance, Estimate
from calculator.core.formula import Number, exact_text
from calculator.draws.chance import sentences
from calculator.draws.chance.checking import check_draw
from calculator.draws.chance.form import DrawingForm
from calculator.draws.chance.spread import mean_and_variance
from calculator.draws.chance.walkthrough import walkthrough
from calculator.draws.engine.drawing import MAX_CARDS, Row, solve, window
from calculator.draws.engine.trials import successes
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.web import charts, data, estimates, mathml, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address, link_to, path_of
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, Step, steps_json

MAX_ROWS_WITHOUT_SCROLLING = 14


EXAMPLES = [
    Example.of(gettext_noop("At least one ace"), deck=52, targets=4, draws=5, mode="at-least", k=1),
    Example.of(gettext_noop("Exactly one ace"), deck=52, targets=4, draws=5, mode="exactly", k=1),
    Example.of(gettext_noop("Pocket aces"), deck=52, targets=4, draws=2, mode="exactly", k=2),
    Example.of(gettext_noop("A four-of in 60 cards"), deck=60, targets=4, draws=7, mode="at-least", k=1),
    Example.of(gettext_noop("Three copies in 40"), deck=40, targets=3, draws=5, mode="at-least", k=1),
    Example.of(gettext_noop("2 red balls, from 5 red and 3 blue"), deck=8, targets=5, draws=3, mode="exactly", k=2),
]


class DrawingAnswer(Answer):
    def __init__(self, form: DrawingForm) -> None:
        self.solution = solve(*form.question())
        self.chance = self.solution.chance
        self.sentence = sentences.sentence(self.solution)
        self.verdict = sentences.verdict(self.solution)
        attempt, trials, seed = map(form.cleaned_data.__getitem__, ("answer", "trials", "seed"))
        self.feedback = check_draw(attempt, self.solution) if attempt else None
        self.successes = successes(self.solution, trials, seed) if trials else {}
        self.next_seed = str(seed % MAX_CARDS + 1)
        self.query = form.parameters()

    def summary(self) -> Summary:
        summary = Summary(sentences.title(self.solution), self.sentence, numbers.headline(self.chance))
        return summary.with_feedback(self.feedback)

    def trial_sentence(self) -> str:
        trials, hits = max(self.successes.items())
        text = _("Simulated: it happened in {hits} of {trials} deals, which is {share}. The exact chance is {chance}.")
        interval = estimates.interval(Estimate.of(hits, trials))
        text += " " + _("The 95% interval from these deals is {interval}.").format(interval=interval)
        share, chance = numbers.percent(Chance(hits, trials)), numbers.percent(self.chance)
        return text.format(hits=numbers.whole(hits), trials=numbers.whole(trials), share=share, chance=chance)

    def expected_frequency(self) -> list[Step]:
        expected = Number(max(self.successes)) * Number(self.chance.fraction)
        text = _("On average, it happens the number of deals times the chance.")
        return [Step(_("Expected frequency"), text, expected, via=expected, ending=mathml.as_decimal(expected.value))]

    def trial_chart(self) -> charts.FrequencyChart:
        return charts.FrequencyChart.of(self.successes, self.chance)

    def next_trial_link(self) -> str:
        return address(path_of("calculator"), self.query, seed=self.next_seed)

    @cached_property
    def sections(self) -> list[Section]:
        return walkthrough(self.solution)

    def spread(self) -> list[Step]:
        return mean_and_variance(self.solution.draw)

    def chart(self) -> charts.ColumnChart:
        return charts.column_chart({row.hits: row.exactly for row in self.solution.rows}, self.solution.cases)

    def wanted(self) -> str:
        return sentences.wanted_phrase(self.solution.wanted)

    def scrolls(self) -> bool:
        return len(self.solution.rows) > MAX_ROWS_WITHOUT_SCROLLING

    def window_note(self) -> str:
        rows, possible = self.solution.rows, self.solution.counting.possible
        if len(rows) == len(possible):
            return ""
        ends = map(numbers.whole, (possible[0], possible[-1], rows[0].hits, rows[-1].hits))
        return _(
            "You can get from {fewest} to {most} target cards. The table shows {first} to {last}, around the mean."
        ).format(**dict(zip(("fewest", "most", "first", "last"), ends, strict=True)))

    def _exported_rows(self) -> list[Row]:
        solution = self.solution
        size = data.MAX_EXPORTED_DIGITS // (round(solution.counting.log10_total) + 1)
        shown = range(solution.rows[0].hits, solution.rows[-1].hits + 1)
        kept = window(shown, solution.draw.mean.value, solution.wanted.k, size)
        return [row for row in solution.rows if row.hits in kept]

    def onward(self) -> list[Link]:
        draw, k = self.solution.draw, max(1, self.solution.wanted.k)
        if draw.replace:
            return []
        return [
            link_to(_("How many copies for 90%?"), NeededQuestion(deck=draw.deck, draws=draw.draws, k=k)),
            link_to(_("When does the first one come?"), WaitQuestion(deck=draw.deck, targets=draw.targets)),
        ]

    def json(self) -> data.Json:
        return {
            "probability": data.probability(self.chance),
            "distribution": {str(row.hits): data.probability(row.exactly) for row in self._exported_rows()},
            "mean": exact_text(self.solution.draw.mean.value),
            "variance": exact_text(self.solution.draw.variance.value),
            "steps": steps_json(self.sections),
            **({"check": self.feedback.json()} if self.feedback else {}),
            **({"successes": self.successes} if self.successes else {}),
        }

    def table(self) -> data.Table:
        columns = ("exactly", "at_least", "at_most")
        yield ["targets", *(heading for column in columns for heading in data.chance_headings(column))]
        for row in self._exported_rows():
            yield [
                str(row.hits),
                *(cell for column in columns for cell in data.chance_cells(getattr(row, column))),
            ]


TOOL = Tool(
    name="calculator",
    path="",
    heading=gettext_lazy("Card probability calculator"),
    introduction=gettext_lazy("The exact chance of drawing the cards you want, with every step of the working."),
    asks=gettext_lazy("What is the chance of drawing the cards I want?"),
    menu=Menu.CALCULATOR,
    tab=gettext_lazy("Chance"),
    templates="draws/chance",
    form=DrawingForm,
    solve=DrawingAnswer,
    questions=[ChanceQuestion],
    examples=EXAMPLES,
)
