from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import read_cards, spell
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import HAND_SIZE, Rules
from calculator.poker.engine.showdown import MAX_CARDS_TO_CHOOSE_FROM, MIN_PLAYERS
from calculator.poker.fields import CardList, Cards, not_in_deck
from calculator.poker.rules_form import HouseRulesForm
from calculator.poker.seats import SEATS, SeatedForm
from calculator.web.fields import Option
from calculator.web.forms import Query
from calculator.web.phrases import cards as card_count

SPLIT, SUIT = "split", "suit"
EXAMPLE = [read_cards("KsKhAdQcTs"), read_cards("KdKcAhJsTh")]


@dataclass(frozen=True)
class CompareQuestion:
    rules: Rules
    hands: dict[int, Cards]  # by seat, from 1
    board: Cards
    by_suit: bool


class CompareForm(SeatedForm[CompareQuestion], HouseRulesForm[CompareQuestion]):
    folded = (*HouseRulesForm.folded, "ties")
    field_order = ("board", "ties")

    board = CardList(label=gettext_lazy("Shared cards (optional)"), help_text=gettext_lazy("The board, as in hold’em"))
    ties = Option(
        [(SPLIT, gettext_lazy("Split the pot")), (SUIT, gettext_lazy("Go by suit: ♠ ♥ ♦ ♣"))],
        initial=SPLIT,
        label=gettext_lazy("Equal hands"),
    )

    @classmethod
    def query_for(cls, question: Any) -> Query:
        hands = [("hand", spell(hand)) for hand in question.hands]
        return hands + super().query_for(replace(question, board=question.board or None))

    def seat_field(self, seat: int) -> CardList:
        return CardList(label=_("Hand {seat}").format(seat=seat))

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if all(self.cleaned_data[name] is None for name in SEATS) and not self.cleaned_data["board"]:
            self.cleaned_data |= zip(SEATS, EXAMPLE, strict=False)
        question = self.question()
        if len(question.board) > HAND_SIZE:
            self.add_error("board", _("Share at most {limit} cards.").format(limit=HAND_SIZE))
        elif message := not_in_deck(question.board, question.rules):
            self.add_error("board", message)
        else:
            self._check_hands(question)

    def _check_hands(self, question: CompareQuestion) -> None:
        taken = list(question.board)
        fewest, most = max(1, HAND_SIZE - len(taken)), MAX_CARDS_TO_CHOOSE_FROM - len(taken)
        for seat, hand in question.hands.items():
            if message := not_in_deck([*taken, *hand], question.rules):
                if not not_in_deck(hand, question.rules):
                    message += " " + self._also_held(seat, question)
                self.add_error(f"hand-{seat}", message)
                continue
            taken += hand
            if len(hand) == Game.HOLDEM.hole_cards and not question.board:
                message = _("Add the shared cards below. For the odds before they are dealt, use the Hold’em page.")
                self.add_error(f"hand-{seat}", message)
            elif not fewest <= len(hand) <= most:
                message = _("This hand has {cards}. Give it {fewest} to {most}.")
                self.add_error(f"hand-{seat}", message.format(cards=card_count(len(hand)), fewest=fewest, most=most))
        if len(question.hands) < MIN_PLAYERS:
            empty = next(name for name, seat in SEATS.items() if seat not in question.hands)
            self.add_error(empty, _("Enter at least two hands to compare."))

    def _also_held(self, seat: int, question: CompareQuestion) -> str:
        own = set(question.hands[seat])
        earlier = (other for other, hand in question.hands.items() if other < seat and own & set(hand))
        if holder := next(earlier, None):
            return _("See hand {seat}.").format(seat=holder)
        return _("See the shared cards.")

    def question(self) -> CompareQuestion:
        asked = self.cleaned_data
        return CompareQuestion(self.rules(), self.seated(), asked["board"] or (), asked["ties"] == SUIT)
