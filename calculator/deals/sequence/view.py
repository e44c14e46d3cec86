"""Cards in a set order."""

from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.deals.engine.sequences import ANY
from calculator.deals.lists.as_read import STYLES, GroupMenu, deck_context, left_out_lines
from calculator.deals.questions import SequenceQuestion
from calculator.deals.sequence.form import SequenceForm
from calculator.deals.working import sequence as words
from calculator.deals.working.words import typed_name
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(gettext_noop("Ace, king, queen"), "order=aces,kings,queens"),
    Example(gettext_noop("A heart, then an ace"), "order=hearts,aces"),
    Example(gettext_noop("The third card is an ace"), "order=any,any,aces"),
    Example(gettext_noop("Land, land, spell"), "cards=24+land%0A20+spell&deck=60&order=land,land,spell"),
]


class SequenceAnswer(Answer):
    def __init__(self, form: SequenceForm) -> None:
        self.order = form.question()
        self.chance = self.order.chance
        self.verdict = words.verdict(self.order)
        together = self.order.in_any_order()
        self.any_order = together.chance if together else None
        self.left_out = left_out_lines(form)

    def summary(self) -> Summary:
        percent = numbers.percent(self.chance)
        title = f"{percent}: {words.order_name(self.order)}"
        return Summary(title, words.sentence(self.order), percent)

    @cached_property
    def sections(self) -> list[Section]:
        return words.working(self.order)

    def beside_any_order(self) -> str:
        if not self.any_order:
            return _("These groups overlap in too many ways to count the same cards in any order.")
        return words.beside_any_order(self.order, self.any_order)

    def json(self) -> data.Json:
        return {
            "probability": data.probability(self.chance),
            "any_order": data.probability(self.any_order) if self.any_order else None,
            "deck": self.order.deck.size,
            "left_out": self.left_out,
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["card", "group", *data.chance_headings("so_far")]
        for number, turn in enumerate(self.order.turns, start=1):
            yield [str(number), turn.group.name if turn.group else ANY, *data.chance_cells(turn.so_far)]


def _extras(form: SequenceForm) -> dict[str, object]:
    menu = GroupMenu(form.listed, lambda group: typed_name(group, form.listed))
    return deck_context(form) | {"options": menu.options()}


TOOL = Tool(
    name="sequence",
    path="sequence/",
    heading=gettext_lazy("Cards in order"),
    introduction=gettext_lazy("The chance that the cards come off the top of the deck in just the order you name."),
    asks=gettext_lazy("What is the chance of an ace, then a king, then a queen?"),
    menu=Menu.DEALS,
    tab=gettext_lazy("In order"),
    templates="deals/sequence",
    form=SequenceForm,
    solve=SequenceAnswer,
    questions=[SequenceQuestion],
    examples=EXAMPLES,
    inputs=_extras,
    styles=STYLES,
    scripts=["deals/order.js", "deals/deck-list.js"],
)
