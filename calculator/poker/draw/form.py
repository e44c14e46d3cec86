from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import Card, read_cards
from calculator.poker.engine.holds import Goal
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.fields import CardList, Cards, HandKind, Rank, not_five_from_deck, not_in_deck
from calculator.poker.rules_form import HouseRulesForm
from calculator.web.cards import symbols

EXAMPLE = read_cards("9c9dAh7s4c")
EXAMPLE_FOR_SHORT_DECKS = read_cards("JcJdAhQsTc")


@dataclass(frozen=True)
class DrawQuestion:
    rules: Rules
    hand: Cards
    keep: Cards | None  # None asks for the best hold
    goal: Goal


class DrawForm(HouseRulesForm[DrawQuestion]):
    always_spelled = ("hand", "goal")
    field_order = ("hand", "goal", "goal_rank", "keep")

    hand = CardList(label=gettext_lazy("Your five cards"), help_text=gettext_lazy("Rank and suit: s ♠, h ♥, d ♦, c ♣"))
    keep = CardList(label=gettext_lazy("Cards to keep"), help_text=gettext_lazy("Leave it empty for the best choice"))
    goal = HandKind(initial=Hand.TWO_PAIR, label=gettext_lazy("Goal: at least"))
    goal_rank = Rank(unset=gettext_lazy("Any"), label=gettext_lazy("Its top rank, at least"))

    def clean(self) -> None:
        super().clean()
        if "hand" in self.errors or not self.rules_are_valid():
            return
        rules, hand = self.rules(), self.cleaned_data["hand"]
        if hand is None:
            hand = self.cleaned_data["hand"] = EXAMPLE_FOR_SHORT_DECKS if not_in_deck(EXAMPLE, rules) else EXAMPLE
        if message := not_five_from_deck(hand, rules):
            self.add_error("hand", message)
        elif strays := Counter[Card](self.cleaned_data.get("keep")) - Counter(hand):
            card = next(iter(strays))
            if card in hand:
                message = _("{card} is there twice. Keep it once.")
            else:
                message = _("{card} is not in your hand. Change it, or empty this field for the best choice.")
            self.add_error("keep", message.format(card=symbols([card])))

    def question(self) -> DrawQuestion:
        asked = self.cleaned_data
        rules, lead = self.rules(), asked["goal_rank"] or 0
        if asked["goal"] in (Hand.STRAIGHT, Hand.STRAIGHT_FLUSH) and lead < min(rules.straights):
            lead = 0  # every straight is led by a higher rank
        return DrawQuestion(rules, asked["hand"], asked["keep"], Goal(asked["goal"], lead))
