from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.engine.drawing import MAX_CARDS, MAX_DIGITS, Draw, Mode, Wanted
from calculator.explain.phrases import cards, target_cards
from calculator.forms.base import QuestionForm
from calculator.forms.fields import Option, WholeNumber, YesNo
from calculator.render.numbers import whole


class DrawingForm(QuestionForm[tuple[Draw, Wanted]]):
    always_spelled = ("deck", "targets", "draws", "mode", "k")

    deck = WholeNumber(
        1, MAX_CARDS, initial=52, label=gettext_lazy("Deck size"), help_text=gettext_lazy("e.g. 52 cards")
    )
    targets = WholeNumber(
        0, MAX_CARDS, initial=4, label=gettext_lazy("Target cards"), help_text=gettext_lazy("e.g. 4 aces")
    )
    draws = WholeNumber(
        0, MAX_CARDS, initial=5, label=gettext_lazy("Cards drawn"), help_text=gettext_lazy("e.g. 5 for poker")
    )
    mode = Option(
        [
            (Mode.AT_LEAST, gettext_lazy("at least")),
            (Mode.EXACTLY, gettext_lazy("exactly")),
            (Mode.AT_MOST, gettext_lazy("at most")),
            (Mode.MORE_THAN, gettext_lazy("more than")),
            (Mode.FEWER_THAN, gettext_lazy("fewer than")),
            (Mode.BETWEEN, gettext_lazy("between")),
        ],
        initial=Mode.AT_LEAST,
        label=gettext_lazy("I want"),
    )
    k = WholeNumber(0, MAX_CARDS, initial=1, label=gettext_lazy("How many"))
    k2 = WholeNumber(0, MAX_CARDS, label=gettext_lazy("Up to"))
    replace = YesNo(initial=False, label=gettext_lazy("Put each card back after drawing it"))

    def clean(self) -> None:
        self._check_range()
        self._check_deck()

    def _check_range(self) -> None:
        if self.cleaned_data.get("mode") is not Mode.BETWEEN:
            # The field is out of sight, so whatever it holds must not stand in the way.
            self.errors.pop("k2", None)
            self.cleaned_data["k2"] = None
        elif bounds := self.cleaned("k", "k2"):
            low, high = bounds
            if high is None:
                self.cleaned_data["k2"] = min(low + 1, MAX_CARDS)
            elif high < low:
                self.add_error("k2", _("The range starts at {low}, so end it at {low} or more.").format(low=whole(low)))

    def _check_deck(self) -> None:
        deck, targets, draws, replace = map(self.cleaned_data.get, ("deck", "targets", "draws", "replace"))
        if deck is None:
            return
        if targets is not None and targets > deck:
            message = _("A deck of {deck} cannot hold {targets}. Enter {deck} or less, or make the deck larger.")
            self.add_error("targets", message.format(deck=whole(deck), targets=target_cards(targets)))
        if draws is not None and replace is False and draws > deck:
            message = _("You cannot draw {drawn} from a deck of {deck}. Draw fewer, or put each card back.")
            self.add_error("draws", message.format(deck=whole(deck), drawn=cards(draws)))
        if (sizes := self.cleaned("deck", "targets", "draws", "replace")) and Draw(*sizes).too_big:
            message = _(
                "The count of outcomes would have more than {limit} digits, which is the limit for an exact "
                "answer. Draw fewer cards."
            )
            self.add_error("draws", message.format(limit=whole(MAX_DIGITS)))

    def question(self) -> tuple[Draw, Wanted]:
        asked = self.cleaned_data
        draw = Draw(asked["deck"], asked["targets"], asked["draws"], asked["replace"])
        return draw, Wanted(asked["mode"], asked["k"], asked["k2"] or 0)
