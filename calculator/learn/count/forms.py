"""The forms of the pages that count by listing."""

import re
from dataclasses import replace
from math import comb
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import USUAL_SUITS, spell
from calculator.draws.forms import at_most, too_many_draws
from calculator.learn.count.questions import CombinationsQuestion, ShuffleQuestion
from calculator.learn.engine.letter_patterns import FEWEST_LETTERS, MOST_LETTERS, LetterPattern
from calculator.learn.engine.listing import IN_ORDER, PAGE_SIZE, Listing
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, MAX_SUITS, Rules
from calculator.poker.fields import CardList, not_in_deck
from calculator.poker.rules_form import DECKS, PlainDeckForm, numbers
from calculator.web.fields import NumberMenu, Parameter, WholeNumber
from calculator.web.forms import Control, Query, QuestionForm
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
        if self.errors:
            return
        pattern = self.question()
        letters, deck = len(pattern.letters), pattern.rules.size
        if letters > deck:
            advice = _("Use at most {limit} letters.").format(limit=deck)
            self.add_error("pattern", f"{too_many_draws(letters, deck)} {advice}")

    def question(self) -> LetterPattern:
        asked = self.cleaned_data
        return LetterPattern(asked["pattern"], Rules(ranks=asked["ranks"], suits=asked["suits"]))


class CombinationsForm(QuestionForm[CombinationsQuestion]):
    always_spelled = ("choose",)
    other_parameters = ("from",)

    choose = WholeNumber(0, len(IN_ORDER), initial=HAND_SIZE, label=gettext_lazy("Cards to choose"))
    page = WholeNumber(1, MOST_PAGES, initial=1, label=gettext_lazy("Go to page"))

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # `from` is a keyword, so it cannot be declared like the others.
        source = CardList(label=_("From these cards"), help_text=_("Leave it empty for the whole deck"))
        self.fields = {"from": source, **self.fields}

    @classmethod
    def query_for(cls, question: CombinationsQuestion) -> Query:
        source = [("from", spell(question.cards))] if question.cards else []
        return source + cls.spelled({"choose": question.choose, "page": question.page})

    def clean(self) -> None:
        if self.errors:
            return
        listing = self.listing()
        if message := not_in_deck(listing.cards, Rules()):
            self.add_error("from", message)
        elif listing.choose > len(listing.cards):
            self.add_error("choose", at_most(len(listing.cards)))
        elif listing.page > listing.pages:
            self.add_error("page", _("The last page is number {pages}.").format(pages=whole(listing.pages)))

    def question(self) -> CombinationsQuestion:
        asked = self.cleaned_data
        return CombinationsQuestion(cards=asked["from"], choose=asked["choose"], page=asked["page"])

    def listing(self) -> Listing:
        question = self.question()
        return Listing(question.cards or IN_ORDER, question.choose, question.page)

    def control(self, name: str) -> Control:
        """The box for the page comes back empty, so that a new question starts on its first page."""
        control = super().control(name)
        if name == "page" and not control.errors:
            return replace(control, value="", default="", note="")
        return control


class ShuffleForm(QuestionForm[ShuffleQuestion]):
    seed = Seed(
        label=gettext_lazy("Seed"), help_text=gettext_lazy("Any word or number. The same seed gives the same order.")
    )

    def question(self) -> ShuffleQuestion:
        return ShuffleQuestion(seed=self.cleaned_data["seed"])


class EveryHandForm(PlainDeckForm[Rules]):
    def question(self) -> Rules:
        return self.rules()
