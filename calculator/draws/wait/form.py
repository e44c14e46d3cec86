"""Reads the query string into a WaitQuestion. It checks, and counts nothing."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS, Draw
from calculator.draws.forms import HEAVY_DIGITS, TargetsForm, TargetsName, at_most, replace_field, too_many_digits
from calculator.draws.questions import WaitQuestion
from calculator.web.fields import WholeNumber
from calculator.web.numbers import whole


class WaitForm(TargetsForm[WaitQuestion]):
    always_spelled = ("deck", "targets", "at")
    opening_name = "aces"

    at = WholeNumber(1, MAX_CARDS, initial=1, label=gettext_lazy("Card number"), help_text=gettext_lazy("1 is the top"))
    replace = replace_field()
    name = TargetsName(initial="", label=gettext_lazy("Name of the ones you want"))

    def clean(self) -> None:
        self.check_targets()
        if self.errors:
            return
        draw = self._draw()
        if draw.draws > draw.deck and not draw.replace:
            message = _("The last one is number {deck}.").format(deck=whole(draw.deck))
            self.add_error("at", f"{message} {at_most(draw.deck)}")
        elif draw.too_big:
            self.add_error("at", f"{too_many_digits(MAX_DIGITS)} {at_most(draw.most_draws())}")

    def question(self) -> WaitQuestion:
        return WaitQuestion(**self.cleaned_data)

    def is_heavy(self) -> bool:
        return self._draw().counting.log10_total > HEAVY_DIGITS

    def _draw(self) -> Draw:
        """All the cards up to the one asked about."""
        wait = self.question().wait
        return wait.first(wait.at)
