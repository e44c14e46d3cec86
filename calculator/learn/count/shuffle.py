"""The deck in order, shuffled by a seed, and the hand on top."""

import secrets
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import Card, spell
from calculator.learn.count import sentences
from calculator.learn.count.forms import ShuffleForm
from calculator.learn.count.questions import ShuffleQuestion
from calculator.learn.engine.listing import IN_ORDER, shuffled
from calculator.poker.compare.explanation import full_name
from calculator.poker.engine.rules import HAND_SIZE, Rules
from calculator.poker.engine.showdown import MadeHand, best_five
from calculator.poker.questions import HandQuestion
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address_of, link_to
from calculator.web.registry import Example, Menu, Page, Tool

FRESH_SEEDS = 2**32

EXAMPLES = [Example(gettext_noop("The deck in order"), ""), Example(gettext_noop("Seed 1"), "seed=1")]


@dataclass(frozen=True)
class ShuffleAnswer(Answer):
    seed: str | None
    deck: list[Card]
    made: MadeHand

    @property
    def top(self) -> list[Card]:
        return self.deck[:HAND_SIZE]

    def summary(self) -> Summary:
        if not self.seed:
            return sentences.of_the_deck_in_order()
        return sentences.of_a_deal(self.top, full_name(self.made))

    def hand_link(self) -> Link:
        return link_to(_("How likely was that hand?"), HandQuestion(hand=self.made.hand))

    def json(self) -> data.Json:
        return {"deck": [spell([card]) for card in self.deck], "hand": self.made.hand}

    def table(self) -> data.Table:
        yield ["position", "card"]
        for position, card in enumerate(self.deck, start=1):
            yield [str(position), spell([card])]


def answer(form: ShuffleForm) -> ShuffleAnswer:
    seed = form.question().seed
    deck = shuffled(seed) if seed else list(IN_ORDER)
    return ShuffleAnswer(seed, deck, best_five(deck[:HAND_SIZE], Rules()))


def to_a_fresh_seed(request: HttpRequest) -> HttpResponse:
    """Pages are cached, so a seed written into one would be everybody's. This redirect is never stored."""
    question = ShuffleQuestion(seed=str(secrets.randbelow(FRESH_SEEDS)))
    return HttpResponseRedirect(f"{address_of(question)}#answer")


TOOL = Tool(
    name="shuffle",
    path="count/shuffle/",
    heading=gettext_lazy("Shuffle and deal"),
    introduction=gettext_lazy("Shuffle the deck and deal the top five cards. Every order is equally likely."),
    asks=gettext_lazy("What does a shuffled deck look like?"),
    menu=Menu.LEARN,
    templates="learn/shuffle",
    form=ShuffleForm,
    solve=answer,
    questions=[ShuffleQuestion],
    examples=EXAMPLES,
    styles=["learn/count.css"],
    scripts=["learn/shuffle.js"],
)


class Redirect(Page):
    @property
    def paths(self) -> list[str]:
        """It has no page for the sitemap."""
        return []


FRESH = Redirect(
    name="fresh-shuffle",
    path="count/shuffle/fresh/",
    heading=gettext_lazy("Shuffle and deal"),
    view=to_a_fresh_seed,
)
