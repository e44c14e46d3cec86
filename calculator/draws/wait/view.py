"""When the first target comes: the answer in each of its renderings, and the tool's declaration."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.formula import exact_text
from calculator.draws.engine.waiting import Position, Wait
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.draws.wait.explanation import WaitExplanation
from calculator.draws.wait.form import WaitForm
from calculator.web import charts, data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.rounding import magnitude
from calculator.web.steps import steps_json

EXAMPLES = [
    Example(gettext_noop("The first ace is card 10"), "deck=52&targets=4&at=10&name=aces"),
    Example(gettext_noop("The first heart is card 3"), "deck=52&targets=13&at=3&name=hearts"),
    Example(gettext_noop("A four-of comes as card 8"), "deck=60&targets=4&at=8&name=copies"),
    Example(gettext_noop("A red ball at the third try"), "deck=8&targets=5&at=3&replace=yes&name=red+balls"),
]


@dataclass(frozen=True)
class WaitAnswer(Answer):
    wait: Wait
    position: Position  # the one asked about
    nearby: list[Position]
    explanation: WaitExplanation

    @property
    def verdict(self) -> str:
        return self.explanation.verdict()

    def summary(self) -> Summary:
        return Summary(self.explanation.title(), self.explanation.sentence(), numbers.percent(self.position.exactly))

    def chart(self) -> charts.ColumnChart:
        chances = {position.number: position.exactly for position in self.nearby}
        return charts.column_chart(chances, picked=range(self.wait.at, self.wait.at + 1))

    def onward(self) -> list[Link]:
        wait, name = self.wait, self.explanation.wording.name
        by_then = ChanceQuestion(deck=wait.deck, targets=wait.targets, draws=wait.at, replace=wait.replace, name=name)
        needed = NeededQuestion(find="draws", deck=wait.deck, targets=wait.targets, replace=wait.replace, name=name)
        return [link_to(_("How many come by then?"), by_then), link_to(_("How many draws for 90%?"), needed)]

    def json(self) -> data.Json:
        mean = self.wait.mean
        return {
            "probability": data.probability(self.position.exactly),
            "by": data.probability(self.position.by),
            "mean": exact_text(mean.value) if mean else None,
            "steps": steps_json(self.explanation.working()),
        }

    def table(self) -> data.Table:
        # Whole fractions are long, so there may be fewer rows than on the page.
        rows = data.MAX_EXPORTED_DIGITS // (magnitude(self.position.by.total) + 1)
        yield ["at", *data.chance_headings("exactly"), *data.chance_headings("by")]
        for position in self.nearby:
            if abs(position.number - self.wait.at) <= rows // 2:
                yield [str(position.number), *data.chance_cells(position.exactly), *data.chance_cells(position.by)]


def answer(form: WaitForm) -> WaitAnswer:
    wait = form.question().wait
    nearby = wait.nearby()
    position = next(position for position in nearby if position.number == wait.at)
    return WaitAnswer(wait, position, nearby, WaitExplanation(wait, position, form.wording))


TOOL = Tool(
    name="wait",
    path="wait/",
    heading=gettext_lazy("Waiting for a card"),
    introduction=gettext_lazy("Turn the cards over one by one: when does the first of the ones you want come?"),
    asks=gettext_lazy("When does the first one come?"),
    menu=Menu.CALCULATOR,
    tab=gettext_lazy("First card"),
    templates="draws/wait",
    form=WaitForm,
    solve=answer,
    questions=[WaitQuestion],
    examples=EXAMPLES,
    styles=["draws/draws.css"],
    scripts=["draws/name.js"],
)
