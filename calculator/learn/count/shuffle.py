"""The deck in order, shuffled by a seed, and the hand on top."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import spell
from calculator.learn.count.forms import ShuffleForm
from calculator.learn.engine.listing import IN_ORDER, seed_after, shuffled
from calculator.poker.compare.explanation import full_name
from calculator.poker.engine.rules import HAND_SIZE, Rules
from calculator.poker.engine.showdown import best_five
from calculator.poker.hands.presets import hand_address
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.cards import symbols
from calculator.web.links import address, path_of
from calculator.web.registry import Example, Menu, Tool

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


TOOL = Tool(
    name="shuffle",
    path="count/shuffle/",
    heading=gettext_lazy("Shuffle and deal"),
    introduction=gettext_lazy("Shuffle the deck and deal the top five cards. Every order is equally likely."),
    asks=gettext_lazy("What does a shuffled deck look like?"),
    menu=Menu.LEARN,
    templates="learn/shuffle",
    form=ShuffleForm,
    solve=ShuffleAnswer,
    examples=EXAMPLES,
    styles=["learn/count.css"],
)
