"""Cards in a set order."""

from functools import cached_property

from django.http import HttpRequest, HttpResponse

from calculator.engine.groups.sequences import ANY
from calculator.explain.groups import sequence as words
from calculator.explain.groups.words import typed_name
from calculator.explain.steps import Section, steps_json
from calculator.forms.groups.sequence import SequenceForm
from calculator.render import data, numbers
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.views.groups.deck import STYLES, GroupMenu, deck_context, left_out_lines
from calculator.views.tool import Answer, Example, Summary, Tool, respond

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
    return deck_context(form) | {"appendix": "sequence/appendix.html", "options": menu.options()}


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("The chance that the cards come off the top of the deck in just the order you name.")
    scripts = ["js/order.js", "js/deck-list.js"]
    tool = Tool("sequence", "sequence", _("Cards in order"), introduction, EXAMPLES, STYLES, scripts, _extras)
    return respond(request, tool, SequenceForm(request.GET), SequenceAnswer)
