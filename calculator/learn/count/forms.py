"""The forms of the pages that count by listing."""

import re
from dataclasses import dataclass
from math import comb
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.chance.form import too_many_draws
from calculator.learn.engine.letter_patterns import FEWEST_LETTERS, MOST_LETTERS, LetterPattern
from calculator.learn.engine.listing import IN_ORDER, PAGE_SIZE
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, MAX_SUITS, USUAL_SUITS, Rules
from calculator.poker.fields import CardList, Cards, not_in_deck
from calculator.poker.rules_form import DECKS, PlainDeckForm, numbers
from calculator.web.fields import NumberMenu, Parameter, WholeNumber
from calculator.web.forms import QuestionForm
from calculator.web.numbers import whole

MAX_SEED = 40
MOST_PAGES = comb(len(IN_ORDER), len(IN_ORDER) // 2) // PAGE_SIZE + 1


class Letters(Parameter):
    def parse(self, text: str) -> str:
        letters = re.sub("[ ,-]", "", text)
        if not re.fullmatch(f"[A-Za-z]{{{FEWEST_LETTERS},{MOST_LETTERS}}}", letters):
            message = _("Write {fewest} to {most} letters, such as AABCD.")
            raise ValidationError(message.format(fewest=FEWEST_LETTERS, most=MOST_LETTERS))
        return letters.upper()


class Seed(Parameter):
    def parse(self, text: str) -> str:
        if len(text) > MAX_SEED:
            raise ValidationError(_("Use at most {limit} characters.").format(limit=MAX_SEED))
        return text


class PatternForm(QuestionForm[LetterPattern]):
    always_spelled = ("pattern",)

    pattern = Letters(
        initial="AABCD", label=gettext_lazy("Pattern"), help_text=gettext_lazy("Equal letters share a rank")
    )
    ranks = NumberMenu(DECKS, initial=MAX_RANKS, label=gettext_lazy("Deck"))
    suits = NumberMenu(numbers(1, MAX_SUITS), initial=USUAL_SUITS, label=gettext_lazy("Suits"))

    def clean(self) -> None:
        if not self.errors and len((asked := self.question()).letters) > asked.rules.size:
            self.add_error(
                "pattern", " ".join([too_many_draws(len(asked.letters), asked.rules.size), _("Name fewer.")])
            )

    def question(self) -> LetterPattern:
        asked = self.cleaned_data
        return LetterPattern(asked["pattern"], Rules(ranks=asked["ranks"], suits=asked["suits"]))


@dataclass(frozen=True)
class Listing:
    cards: Cards
    choose: int
    page: int

    @property
    def total(self) -> int:
        return comb(len(self.cards), self.choose)

    @property
    def pages(self) -> int:
        return -(-self.total // PAGE_SIZE)


class CombinationsForm(QuestionForm[Listing]):
    always_spelled = ("choose",)
    other_parameters = ("from",)

    choose = WholeNumber(0, len(IN_ORDER), initial=HAND_SIZE, label=gettext_lazy("Cards to choose"))
    page = WholeNumber(1, MOST_PAGES, initial=1, label=gettext_lazy("Page"))

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # `from` is a keyword, so it cannot be declared like the others.
        source = CardList(label=_("From these cards"), help_text=_("Leave it empty for the whole deck"))
        self.fields = {"from": source, **self.fields}

    def clean(self) -> None:
        if self.errors:
            return
        listing = self.question()
        if message := not_in_deck(listing.cards, Rules()):
            self.add_error("from", message)
        elif listing.choose > len(listing.cards):
            self.add_error("choose", _("Enter {maximum} or less.").format(maximum=len(listing.cards)))
        elif listing.page > listing.pages:
            self.add_error("page", _("The last page is number {pages}.").format(pages=whole(listing.pages)))

    def question(self) -> Listing:
        asked = self.cleaned_data
        return Listing(asked["from"] or IN_ORDER, asked["choose"], asked["page"])


class ShuffleForm(QuestionForm[str | None]):
    seed = Seed(
        label=gettext_lazy("Seed"), help_text=gettext_lazy("Any word or number. The same seed gives the same order.")
    )

    def question(self) -> str | None:
        seed: str | None = self.cleaned_data["seed"]
        return seed


class EveryHandForm(PlainDeckForm[Rules]):
    def question(self) -> Rules:
        return self.rules()
