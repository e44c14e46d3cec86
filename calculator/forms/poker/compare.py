from dataclasses import dataclass, replace

from django.http import QueryDict

from calculator.engine.poker.cards import read_cards
from calculator.engine.poker.rules import HAND_SIZE, Rules
from calculator.engine.poker.showdown import MAX_CARDS_TO_CHOOSE_FROM, MAX_PLAYERS, MIN_PLAYERS
from calculator.explain.phrases import cards as card_count
from calculator.forms.base import Control, Query
from calculator.forms.fields import Option
from calculator.forms.poker.fields import CardList, Cards, not_in_deck
from calculator.forms.poker.rules import HouseRulesForm
from calculator.render.language import gettext as _
from calculator.render.language import gettext_lazy

SPLIT, SUIT = "split", "suit"
EXAMPLE = [read_cards("KsKhAdQcTs"), read_cards("KdKcAhJsTh")]
SEATS = {f"hand-{seat}": seat for seat in range(1, MAX_PLAYERS + 1)}


@dataclass(frozen=True)
class CompareQuestion:
    rules: Rules
    hands: dict[int, Cards]  # by seat, from 1
    board: Cards
    by_suit: bool


class CompareForm(HouseRulesForm[CompareQuestion]):
    """The address repeats `hand`. Inside the form each seat is a field of its own, so that it has its own message."""

    folded = (*HouseRulesForm.folded, "ties")
    field_order = ("board", "ties")

    board = CardList(label=gettext_lazy("Shared cards (optional)"), help_text=gettext_lazy("The board, as in hold’em"))
    ties = Option(
        [(SPLIT, gettext_lazy("Split the pot")), (SUIT, gettext_lazy("Go by suit: ♠ ♥ ♦ ♣"))],
        initial=SPLIT,
        label=gettext_lazy("Equal hands"),
    )

    def __init__(self, query: QueryDict) -> None:
        self.typed_hands = query.getlist("hand")
        data = query.copy()
        for name, seat in SEATS.items():
            data[name] = "".join(self.typed_hands[seat - 1 : seat])
        super().__init__(data)
        seats = {name: CardList(label=_("Hand {seat}").format(seat=seat)) for name, seat in SEATS.items()}
        self.fields = {**seats, **self.fields}

    def clean(self) -> None:
        super().clean()
        if any(text.strip() for text in self.typed_hands[MAX_PLAYERS:]):
            self.add_error("hand-1", _("Compare at most {limit} hands.").format(limit=MAX_PLAYERS))
        if self.errors:
            return
        if not self._hands() and not self.cleaned_data["board"]:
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
            if not fewest <= len(hand) <= most:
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

    def _hands(self) -> dict[int, Cards]:
        return {seat: hand for name, seat in SEATS.items() if (hand := self.cleaned_data[name])}

    def question(self) -> CompareQuestion:
        asked = self.cleaned_data
        return CompareQuestion(self.rules(), self._hands(), asked["board"] or (), asked["ties"] == SUIT)

    def _as_repeated(self, query: Query) -> Query:
        """An empty seat between two hands stays in the address, so that the hands keep their numbers."""
        hands = {SEATS[name]: text for name, text in query if name in SEATS}
        repeated = [("hand", hands.get(seat, "")) for seat in range(1, max(hands, default=0) + 1)]
        return repeated + [(name, text) for name, text in query if name not in SEATS]

    def parameters(self) -> Query:
        return self._as_repeated(super().parameters())

    def typed(self) -> Query:
        return self._as_repeated(super().typed())

    def json_errors(self) -> dict[str, list[str]]:
        errors: dict[str, list[str]] = {}
        for name, messages in self.messages().items():
            prefix = f"{self.fields[name].label}: " if name in SEATS else ""
            errors.setdefault("hand" if name in SEATS else name, []).extend(prefix + text for text in messages)
        return errors

    def control(self, name: str) -> Control:
        control = super().control(name)
        return replace(control, name="hand") if name in SEATS else control
