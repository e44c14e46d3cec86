from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.poker.engine.opponents import MAX_DEALT_TO, MAX_DRAWING, Opposition
from calculator.poker.engine.rules import Hand
from calculator.poker.fields import CardList, HandKind, not_five_from_deck
from calculator.poker.picker import PickerForm
from calculator.poker.questions import OpponentsQuestion, Stage
from calculator.poker.rules_form import PlainDeckForm, numbers
from calculator.web.fields import NumberMenu, Option


class OpponentsForm(PickerForm[OpponentsQuestion], PlainDeckForm[OpponentsQuestion]):
    always_spelled = ("players", "goal", "stage")
    field_order = ("players", "goal", "stage", "hand")
    needs_a_hand = False

    players = NumberMenu(numbers(1, MAX_DEALT_TO), initial=1, label=gettext_lazy("Opponents"))
    goal = HandKind(initial=Hand.ONE_PAIR, label=gettext_lazy("Holding at least"))
    stage = Option(
        [(Stage.DEALT, gettext_lazy("As dealt")), (Stage.DRAWN, gettext_lazy("After the draw"))],
        initial=Stage.DEALT,
        label=gettext_lazy("When"),
    )
    hand = CardList(
        label=gettext_lazy("Your own five cards (optional)"),
        help_text=gettext_lazy("Rank and suit: s ♠, h ♥, d ♦, c ♣"),
    )

    def clean(self) -> None:
        if not self.rules_are_valid():
            return
        hand = self.cleaned_data.get("hand")
        if hand and (message := not_five_from_deck(hand, self.rules())):
            self.add_error("hand", message)
        if not self.errors:
            self._check_seats(self.question().opposition, self.cleaned_data["players"])

    def _check_seats(self, opposition: Opposition, players: int) -> None:
        if opposition.drawn and players > MAX_DRAWING:
            self.add_error("players", _("At most {limit} opponents can draw. Choose fewer.").format(limit=MAX_DRAWING))
        elif players > opposition.seats:
            message = _("Each opponent needs up to {each} cards, so these {size} serve only {seats}. Choose fewer.")
            figures = {"each": opposition.cards_each, "size": len(opposition.pile), "seats": opposition.seats}
            self.add_error("players", message.format(**figures))

    def is_heavy(self) -> bool:
        return self.question().stage is Stage.DRAWN

    def question(self) -> OpponentsQuestion:
        asked = self.cleaned_data
        return OpponentsQuestion(
            players=asked["players"],
            goal=asked["goal"],
            stage=asked["stage"],
            hand=asked["hand"] or None,
            rules=self.rules(),
        )
