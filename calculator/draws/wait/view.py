"""When the first target comes."""

from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.formula import exact_text
from calculator.draws.engine.drawing import window
from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.draws.wait import explanation as waiting
from calculator.draws.wait.form import WaitForm
from calculator.web import charts, data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.rounding import magnitude
from calculator.web.steps import Section, steps_json

POSITIONS_SHOWN = 50

EXAMPLES = [
    Example(gettext_noop("The first ace is card 10"), "deck=52&targets=4&at=10"),
    Example(gettext_noop("The first heart is card 3"), "deck=52&targets=13&at=3"),
    Example(gettext_noop("A four-of comes as card 8"), "deck=60&targets=4&at=8"),
]


class WaitAnswer(Answer):
    def __init__(self, form: WaitForm) -> None:
        wait = self.wait = form.question()
        last = max(wait.at, min(wait.latest, wait.deck))
        self.positions = wait.positions(window(range(1, last + 1), wait.at, wait.at, POSITIONS_SHOWN))
        self.position = self.positions[wait.at - self.positions[0].number]
        self.verdict = waiting.verdict(wait)
        self.mean = numbers.approximate(wait.mean.value) if wait.targets else ""

    def summary(self) -> Summary:
        percent = numbers.percent(self.position.exactly)
        title = _("{percent}: the first target is card {at} of {deck}").format(
            percent=percent, at=numbers.whole(self.wait.at), deck=numbers.whole(self.wait.deck)
        )
        return Summary(title, waiting.sentence(self.wait, self.position), percent)

    @cached_property
    def sections(self) -> list[Section]:
        return waiting.working(self.wait, self.position)

    def chart(self) -> charts.ColumnChart:
        chances = {position.number: position.exactly for position in self.positions}
        return charts.column_chart(chances, range(self.wait.at, self.wait.at + 1))

    def onward(self) -> list[Link]:
        deck, targets = self.wait.deck, self.wait.targets
        return [
            link_to(_("How many come by then?"), ChanceQuestion(deck=deck, targets=targets, draws=self.wait.at)),
            link_to(_("How many draws for 90%?"), NeededQuestion(find="draws", deck=deck, targets=targets)),
        ]

    def json(self) -> data.Json:
        return {
            "probability": data.probability(self.position.exactly),
            "by": data.probability(self.position.by),
            "mean": exact_text(self.wait.mean.value) if self.wait.targets else None,
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        reach = data.MAX_EXPORTED_DIGITS // (magnitude(self.position.by.total) + 1) // 2
        yield ["at", *data.chance_headings("exactly"), *data.chance_headings("by")]
        for position in self.positions:
            if abs(position.number - self.wait.at) <= reach:
                yield [str(position.number), *data.chance_cells(position.exactly), *data.chance_cells(position.by)]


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
    solve=WaitAnswer,
    questions=[WaitQuestion],
    examples=EXAMPLES,
)
