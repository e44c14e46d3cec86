"""The house rules, in three sizes: a plain deck, one with wild cards, and any deck."""

from dataclasses import fields, replace
from typing import Any, ClassVar, cast

from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import USUAL_SUITS
from calculator.poker.engine import rules as limits
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, MIN_RANKS, Ranking, Rules
from calculator.poker.fields import WildCards, Wilds
from calculator.web.cards import rank_name, symbols
from calculator.web.fields import NumberMenu, Option, YesNo
from calculator.web.forms import Control, Query, Question, QuestionForm

# The language of the page that a form was sent from. A link has none.
TYPED_IN = "typed-in"

# Tables beyond these take over a tenth of a second.
QUICK_DEAL = 7
FEW_WILD_CARDS = 4


def _deck_label(ranks: int) -> str:
    deck = Rules(ranks=ranks)
    return _("{size} cards, {lowest}–A").format(size=deck.size, lowest=deck.lowest)


def numbers(first: int, last: int) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in range(first, last + 1)]


DECKS = [(ranks, lazy(_deck_label, str)(ranks)) for ranks in range(MAX_RANKS, MIN_RANKS - 1, -1)]


def ranking_menu() -> Option:
    return Option(
        [
            (Ranking.TRADITIONAL, gettext_lazy("Traditional")),
            (Ranking.SHORT_DECK, gettext_lazy("Flush over full house")),
            (Ranking.TWO_PAIR_OVER_TRIPS, gettext_lazy("Two pair over three of a kind")),
            (Ranking.ROYAL_TOP, gettext_lazy("Royal flush over five of a kind")),
        ],
        initial=Ranking.TRADITIONAL,
        label=gettext_lazy("Ranking"),
    )


def game_menu() -> Option:
    games = [(Game.HOLDEM, gettext_lazy("Hold’em")), (Game.OMAHA, gettext_lazy("Omaha"))]
    return Option(games, initial=Game.HOLDEM, label=gettext_lazy("Game"))


class PlainDeckForm(QuestionForm[Question]):
    folded: ClassVar[tuple[str, ...]] = ("ranks", "ace_low")

    ranks = NumberMenu(DECKS, initial=MAX_RANKS, label=gettext_lazy("Deck"))
    ace_low = YesNo(
        gettext_lazy("High or low"), gettext_lazy("High only"), initial=True, label=gettext_lazy("Ace in a straight")
    )

    @classmethod
    def query_for(cls, question: Any) -> Query:
        """The question's own fields that are parameters here, and those that its `rules` stand for."""
        values = {field.name: getattr(question, field.name) for field in fields(question)}
        values |= {field.name: getattr(question.rules, field.name) for field in fields(Rules)}
        values["wild"] = Wilds(question.rules.wild_ranks, question.rules.wild_cards)
        in_order = [*(cls.field_order or ()), *cls.base_fields]
        return cls.spelled({name: values[name] for name in in_order if name in values and name in cls.base_fields})

    def rule_names(self) -> list[str]:
        return [name for name in self.fields if name in AnyDeckForm.base_fields]

    def rules_are_valid(self) -> bool:
        return self.cleaned(*self.rule_names()) is not None

    def rules(self) -> Rules:
        asked = {name: self.cleaned_data[name] for name in self.rule_names()}
        wild = asked.pop("wild", Wilds())
        return Rules(**asked, wild_ranks=wild.ranks, wild_cards=wild.cards)


class HouseRulesForm(PlainDeckForm[Question]):
    folded: ClassVar[tuple[str, ...]] = ("ranks", "jokers", "wild", "ace_low", "ranking")
    other_parameters = (TYPED_IN,)

    jokers = NumberMenu(numbers(0, limits.MAX_JOKERS), initial=0, label=gettext_lazy("Jokers"))
    wild = WildCards(label=gettext_lazy("Wild cards"), help_text=gettext_lazy("e.g. 2, or Js, Jh"))
    ranking = ranking_menu()

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        # Only an Indonesian page's own form sends this, so “As” in a link is always the ace of spades.
        cast(WildCards, self.fields["wild"]).as_is_any_ace = query.get(TYPED_IN) == "id"

    def clean(self) -> None:
        if not self.rules_are_valid():
            return
        rules = self.rules()
        missing = [rank_name(rank) for rank in sorted(rules.wild_ranks) if rank < rules.lowest]
        missing += [symbols([card]) for card in sorted(rules.wild_cards) if not rules.has(card)]
        if missing:
            message = _("{card} is not in this deck. Change the card or the deck.")
            self.add_error("wild", message.format(card=missing[0]))

    def control(self, name: str) -> Control:
        """The wild cards show as they were understood, so that sending the form again cannot change them."""
        control = super().control(name)
        if name == "wild" and name in self.cleaned_data:
            return replace(control, value=self.fields[name].show(self.cleaned_data[name]))
        return control


class AnyDeckForm(HouseRulesForm[Question]):
    folded: ClassVar[tuple[str, ...]] = ("jokers", "wild", "suits", "packs", "ace_low", "ranking")

    suits = NumberMenu(numbers(1, limits.MAX_SUITS), initial=USUAL_SUITS, label=gettext_lazy("Suits"))
    packs = NumberMenu(numbers(1, limits.MAX_PACKS), initial=1, label=gettext_lazy("Packs"))
    dealt = NumberMenu(numbers(HAND_SIZE, limits.MAX_DEALT), initial=HAND_SIZE, label=gettext_lazy("Cards dealt"))

    def is_heavy(self) -> bool:
        """With many wild cards in a large deal, several suits at once can hold a straight flush."""
        rules = self.rules()
        if rules.dealt > QUICK_DEAL:
            return rules.wilds > 0
        return rules.dealt > HAND_SIZE and rules.wilds > FEW_WILD_CARDS

    def clean(self) -> None:
        super().clean()
        if not self.rules_are_valid():
            return
        rules = self.rules()
        if rules.dealt > rules.size:
            message = _("You cannot deal {dealt} cards from a deck of {size}. Deal fewer, or make the deck larger.")
            self.add_error("dealt", message.format(dealt=rules.dealt, size=rules.size))
        elif rules.wild_cards and rules.dealt > limits.MAX_DEALT_WITH_WILD_CARDS:
            message = _("With single wild cards the limit is {limit} cards. Deal fewer, or make whole ranks wild.")
            self.add_error("dealt", message.format(limit=limits.MAX_DEALT_WITH_WILD_CARDS))
