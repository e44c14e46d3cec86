"""The deck in order, shuffled by a seed, and the hand on top."""

from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst

from calculator.engine.learning.listing import IN_ORDER, seed_after, shuffled
from calculator.engine.poker.cards import spell
from calculator.engine.poker.rules import HAND_SIZE, Rules
from calculator.engine.poker.showdown import best_five
from calculator.explain.poker.showdown import full_name
from calculator.forms.count import ShuffleForm
from calculator.render import data
from calculator.render.cards import symbols
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.views.layout import address, path_of
from calculator.views.poker.tables import hand_address
from calculator.views.tool import Answer, Example, Summary, Tool, respond

EXAMPLES = [Example(gettext_noop("The deck in order"), ""), Example(gettext_noop("Seed 1"), "seed=1")]


class ShuffleAnswer(Answer):
    def __init__(self, form: ShuffleForm) -> None:
        self.seed = form.question()
        self.deck = shuffled(self.seed) if self.seed else list(IN_ORDER)
        self.top = self.deck[:HAND_SIZE]
        self.made = best_five(self.top, Rules())
        self.hand_link = hand_address(self.made.hand, [])
        self.next_seed = seed_after(self.seed or "")
        self.next_link = address(path_of("shuffle"), seed=self.next_seed)

    def summary(self) -> Summary:
        if not self.seed:
            return Summary(_("The deck in order"), _("Suit by suit, from the 2 up to the ace."), _("The deck in order"))
        hand = full_name(self.made)
        text = _("The top five cards are {cards}: {hand}.").format(cards=symbols(self.top), hand=hand)
        return Summary(f"{capfirst(hand)}: {symbols(self.top)}", text, capfirst(hand))

    def json(self) -> data.Json:
        return {"deck": [spell([card]) for card in self.deck], "hand": self.made.hand}

    def table(self) -> data.Table:
        return [["position", "card"], *([str(place), spell([card])] for place, card in enumerate(self.deck, start=1))]


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("Shuffle the deck and deal the top five cards. Every order is equally likely.")
    tool = Tool("shuffle", "shuffle", _("Shuffle and deal"), introduction, EXAMPLES, ["css/count.css"])
    return respond(request, tool, ShuffleForm(request.GET), ShuffleAnswer)
