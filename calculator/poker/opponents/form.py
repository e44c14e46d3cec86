from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.poker.engine.opponents import MAX_DEALT_TO, MAX_DRAWING, Game
from calculator.poker.engine.rules import Hand
from calculator.poker.fields import CardList, HandKind, not_five_from_deck
from calculator.poker.rules_form import PlainDeckForm, numbers
from calculator.web.fields import NumberMenu, Option

DEALT, DRAWN = "dealt", "drawn"


@dataclass(frozen=True)
class OpponentsQuestion:
    game: Game
    players: int
    goal: Hand


class OpponentsForm(PlainDeckForm[OpponentsQuestion]):
    always_spelled = ("players", "goal", "stage")
    field_order = ("players", "goal", "stage", "hand")

    players = NumberMenu(numbers(1, MAX_DEALT_TO), initial=1, label=gettext_lazy("Opponents"))
    goal = HandKind(initial=Hand.ONE_PAIR, label=gettext_lazy("Holding at least"))
    stage = Option(
        [(DEALT, gettext_lazy("As dealt")), (DRAWN, gettext_lazy("After the draw"))],
        initial=DEALT,
        label=gettext_lazy("When"),
    )
    hand = CardList(
        label=gettext_lazy("Your own five cards (optional)"),
        help_text=gettext_lazy("Rank and suit: s ♠, h ♥, d ♦, c ♣"),
    )

    def clean(self) -> None:
        if not self.rules_are_valid():
            return
        if (hand := self.cleaned_data.get("hand")) and (message := not_five_from_deck(hand, self.rules())):
            self.add_error("hand", message)
        if self.errors:
            return
        game, players = self.question().game, self.cleaned_data["players"]
        if game.drawn and players > MAX_DRAWING:
            self.add_error("players", _("At most {limit} opponents can draw. Choose fewer.").format(limit=MAX_DRAWING))
        elif players > game.seats:
            message = _("Each opponent needs up to {each} cards, so these {size} serve only {seats}. Choose fewer.")
            self.add_error("players", message.format(each=game.cards_each, size=len(game.pile), seats=game.seats))

    def question(self) -> OpponentsQuestion:
        asked = self.cleaned_data
        game = Game(self.rules(), asked["stage"] == DRAWN, frozenset(asked["hand"] or ()))
        return OpponentsQuestion(game, asked["players"], asked["goal"])
