"""How many copies, or draws, a chance needs."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.draws.engine.needed import Search
from calculator.draws.needed.explanation import NeededExplanation, too_long
from calculator.draws.needed.form import NeededForm
from calculator.draws.questions import ChanceQuestion, NeededQuestion
from calculator.web import charts, data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import steps_json

NEIGHBOURS = 5

EXAMPLES = [
    Example(gettext_noop("Draws for 70% of an ace"), "find=draws&chance=70&k=1&deck=52&targets=4&name=aces"),
    Example(gettext_noop("Lands for two in the opener"), "find=targets&chance=90&k=2&deck=60&draws=7&name=lands"),
    Example(gettext_noop("Starters in 40 cards"), "find=targets&chance=85&k=1&deck=40&draws=5&name=starters"),
]


@dataclass(frozen=True)
class NeededAnswer(Answer):
    search: Search
    fewest: int | None
    nearby: dict[int, Chance]  # empty where no number reaches the goal
    explanation: NeededExplanation

    def summary(self) -> Summary:
        return Summary(self.explanation.title(), self.explanation.sentence(), self.explanation.result())

    def chart(self) -> charts.ColumnChart:
        return charts.column_chart(self.nearby, picked=range(self.fewest or 0, max(self.nearby) + 1))

    def onward(self) -> list[Link]:
        if self.fewest is None:
            return []
        draw = self.search.draw(self.fewest)
        question = ChanceQuestion(
            deck=draw.deck,
            targets=draw.targets,
            draws=draw.draws,
            k=self.search.k,
            replace=draw.replace,
            name=self.explanation.wording.name,
        )
        return [link_to(_("Open it in the calculator"), question)]

    def json(self) -> data.Json:
        return {
            "needed": self.fewest,
            "probability": self._probability(short_by=0),
            "just_short": self._probability(short_by=1),
            "steps": steps_json(self.explanation.working()),
        }

    def _probability(self, short_by: int) -> data.Json | None:
        if self.fewest is None or self.fewest < short_by:
            return None
        return data.probability(self.nearby[self.fewest - short_by])

    def table(self) -> data.Table:
        yield ["draws" if self.search.finds_draws else "targets", *data.chance_headings("probability")]
        for number, chance in self.nearby.items():
            yield [str(number), *data.chance_cells(chance)]


def answer(form: NeededForm) -> NeededAnswer:
    search = form.question().search
    try:
        fewest = search.fewest()
    except TooMuchWorkError:
        raise too_long(search) from None
    nearby = {} if fewest is None else search.around(fewest, NEIGHBOURS)
    return NeededAnswer(search, fewest, nearby, NeededExplanation(search, fewest, form.wording))


TOOL = Tool(
    name="needed",
    path="needed/",
    heading=gettext_lazy("How many do I need?"),
    introduction=gettext_lazy("Work backwards from the chance you want to the copies, or the draws, that it takes."),
    asks=gettext_lazy("How many copies, or draws, give me a 90% chance?"),
    menu=Menu.CALCULATOR,
    tab=gettext_lazy("Copies needed"),
    templates="draws/needed",
    form=NeededForm,
    solve=answer,
    questions=[NeededQuestion],
    examples=EXAMPLES,
    styles=["draws/draws.css"],
)
