"""How many copies, or draws, a chance needs."""

from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.draws.needed import explanation as words
from calculator.draws.needed.form import NeededForm
from calculator.draws.questions import ChanceQuestion, NeededQuestion
from calculator.web import charts, data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

NEIGHBOURS = 5

EXAMPLES = [
    Example(gettext_noop("Draws for 70% of an ace"), "find=draws&chance=70&k=1&deck=52&targets=4"),
    Example(gettext_noop("Lands for two in the opener"), "find=targets&chance=90&k=2&deck=60&draws=7"),
    Example(gettext_noop("Starters in 40 cards"), "find=targets&chance=85&k=1&deck=40&draws=5"),
]


class NeededAnswer(Answer):
    def __init__(self, form: NeededForm) -> None:
        self.needed = form.question()
        self.fewest = self.needed.fewest
        self.nearby = self.needed.nearby(NEIGHBOURS)
        self.threshold = words.threshold(self.needed)
        self.goal = words.goal_text(self.needed)
        self.sought = _("Cards drawn") if self.needed.finds_draws else _("Target cards")

    def summary(self) -> Summary:
        result = _("Out of reach") if self.fewest is None else words.amount(self.needed, self.fewest)
        title = _("{result} for a {goal} chance").format(result=result, goal=self.goal)
        return Summary(title, words.sentence(self.needed), result)

    @cached_property
    def sections(self) -> list[Section]:
        return words.working(self.needed)

    def chart(self) -> charts.ColumnChart:
        return charts.column_chart(self.nearby, range(self.fewest or 0, self.needed.search.deck + 1))

    def rows(self) -> list[tuple[int, str, bool]]:
        chances = self.nearby.items()
        return [
            (number, words.beside_the_goal(self.needed, chance), number == self.fewest) for number, chance in chances
        ]

    def onward(self) -> list[Link]:
        if self.fewest is None:
            return []
        draw = self.needed.draw(self.fewest)
        question = ChanceQuestion(deck=draw.deck, targets=draw.targets, draws=draw.draws, k=self.needed.search.k)
        return [link_to(_("Open it in the calculator"), question)]

    def json(self) -> data.Json:
        chances = {number - (self.fewest or 0): data.probability(chance) for number, chance in self.nearby.items()}
        return {
            "needed": self.fewest,
            "probability": chances.get(0),
            "just_short": chances.get(-1),
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["draws" if self.needed.finds_draws else "targets", *data.chance_headings("probability")]
        for number, chance in self.nearby.items():
            yield [str(number), *data.chance_cells(chance)]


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
    solve=NeededAnswer,
    questions=[NeededQuestion],
    examples=EXAMPLES,
)
