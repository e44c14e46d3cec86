from dataclasses import fields

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS, Draw, Mode
from calculator.draws.engine.trials import MAX_TRIALS, MIN_TRIALS, cards_dealt, most_trials
from calculator.draws.forms import (
    HEAVY_DIGITS,
    TargetsForm,
    at_most,
    draws_field,
    name_field,
    replace_field,
    too_many_digits,
    too_many_draws,
)
from calculator.draws.questions import ChanceQuestion
from calculator.web.checking.field import AttemptField
from calculator.web.fields import Option, WholeNumber
from calculator.web.numbers import whole

# Dealing more cards than this can take a tenth of a second.
HEAVY_DEALING = 3_000_000


class ChanceForm(TargetsForm[ChanceQuestion]):
    always_spelled = ("deck", "targets", "draws", "mode", "k")
    opening_name = "aces"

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
    replace = replace_field()
    name = name_field()

    answer = AttemptField()
    repeats = WholeNumber(
        1,
        MAX_CARDS,
        label=gettext_lazy("Times that the whole draw is done"),
        help_text=gettext_lazy("For the expected frequency"),
    )
    trials = WholeNumber(MIN_TRIALS, MAX_TRIALS, label=gettext_lazy("Deals to simulate"))
    seed = WholeNumber(0, MAX_CARDS, initial=1, label=gettext_lazy("Seed"))

    def clean(self) -> None:
        self._check_range()
        self.check_targets()
        self._check_draws()
        self._check_trials()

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
        if not (sizes := self.cleaned("deck", "draws", "replace")):
            return
        deck, draws, replace = sizes
        if draws > deck and not replace:
            could_put_back = not Draw(deck, 0, draws, replace=True).too_big
            advice = _("Draw fewer, or put each one back.") if could_put_back else at_most(deck)
            self.add_error("draws", f"{too_many_draws(draws, deck, self.wording)} {advice}")
        elif (draw := self._draw()) and draw.too_big:
            self.add_error("draws", f"{too_many_digits(MAX_DIGITS)} {at_most(draw.most_draws())}")

    def _check_trials(self) -> None:
        trials = self.cleaned_data.get("trials")
        if not trials or not (draw := self._draw()) or trials <= (most := most_trials(draw)):
            return
        if most:
            message = _("This question has too many cards to deal so often. Choose {most} deals or fewer.")
        else:
            message = _("This question has too many cards to simulate. Empty this box to see the exact answer.")
        self.add_error("trials", message.format(most=whole(most)))

    def _draw(self) -> Draw | None:
        sizes = self.cleaned("deck", "targets", "draws", "replace")
        return Draw(*sizes) if sizes else None

    def is_heavy(self) -> bool:
        draw, trials = self.question().draw, self.cleaned_data["trials"]
        return draw.counting.log10_total > HEAVY_DIGITS or bool(trials and cards_dealt(draw, trials) > HEAVY_DEALING)

    def question(self) -> ChanceQuestion:
        return self._question

    @cached_property
    def _question(self) -> ChanceQuestion:
        return ChanceQuestion(**{field.name: self.cleaned_data[field.name] for field in fields(ChanceQuestion)})
