from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS, Draw, Mode, Wanted
from calculator.draws.engine.trials import MAX_TRIALS, MIN_TRIALS, most_trials
from calculator.draws.fields import Name
from calculator.web.checking.field import AttemptField
from calculator.web.fields import Option, WholeNumber, YesNo
from calculator.web.forms import Question, QuestionForm
from calculator.web.numbers import whole
from calculator.web.phrases import cards, target_cards


class TargetsForm(QuestionForm[Question]):
    """A deck with one kind of target."""

    deck = WholeNumber(
        1, MAX_CARDS, initial=52, label=gettext_lazy("Deck size"), help_text=gettext_lazy("e.g. 52 cards")
    )
    targets = WholeNumber(
        0, MAX_CARDS, initial=4, label=gettext_lazy("Target cards"), help_text=gettext_lazy("e.g. 4 aces")
    )

    name = Name(initial="", label=gettext_lazy("What are they called?"))

    def check_targets(self) -> None:
        deck, targets = self.cleaned_data.get("deck"), self.cleaned_data.get("targets")
        if deck is not None and targets is not None and targets > deck:
            message = _("A deck of {deck} cannot hold {targets}. Enter {deck} or less, or make the deck larger.")
            self.add_error("targets", message.format(deck=whole(deck), targets=target_cards(targets)))


def draws_field() -> WholeNumber:
    return WholeNumber(
        0, MAX_CARDS, initial=5, label=gettext_lazy("Cards drawn"), help_text=gettext_lazy("e.g. 5 for poker")
    )


def too_many_draws(draws: int, deck: int) -> str:
    return _("You cannot draw {drawn} from a deck of {deck}.").format(drawn=cards(draws), deck=whole(deck))


def too_many_digits(limit: int) -> str:
    message = _("The count of outcomes would have more than {limit} digits, which is the limit for an exact answer.")
    return message.format(limit=whole(limit))


class DrawingForm(TargetsForm[tuple[Draw, Wanted]]):
    always_spelled = ("deck", "targets", "draws", "mode", "k")

    draws = draws_field()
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

    answer = AttemptField()
    repeats = WholeNumber(1, MAX_CARDS, label=gettext_lazy("Times it is done"))
    trials = WholeNumber(MIN_TRIALS, MAX_TRIALS, label=gettext_lazy("Number of deals"))
    seed = WholeNumber(0, MAX_CARDS, initial=1, label=gettext_lazy("Seed"))

    def clean(self) -> None:
        self._check_range()
        self.check_targets()
        self._check_draws()
        if not self.errors and (self.cleaned_data["trials"] or 0) > (most := most_trials(self.question()[0])):
            message = _("This question has too many cards to deal so often. Choose {most} deals or fewer.")
            self.add_error("trials", message.format(most=whole(most)))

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

    def _check_draws(self) -> None:
        deck, draws, replace = self.cleaned("deck", "draws", "replace") or (0, 0, False)
        if draws > deck and not replace:
            self.add_error("draws", " ".join([too_many_draws(draws, deck), _("Draw fewer, or put each card back.")]))
        if (sizes := self.cleaned("deck", "targets", "draws", "replace")) and Draw(*sizes).too_big:
            self.add_error("draws", " ".join([too_many_digits(MAX_DIGITS), _("Draw fewer cards.")]))

    def question(self) -> tuple[Draw, Wanted]:
        asked = self.cleaned_data
        draw = Draw(asked["deck"], asked["targets"], asked["draws"], asked["replace"])
        return draw, Wanted(asked["mode"], asked["k"], asked["k2"] or 0)
