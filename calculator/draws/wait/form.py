from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.draws.chance.form import TargetsForm, too_many_digits
from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS
from calculator.draws.engine.waiting import Wait
from calculator.web.fields import WholeNumber
from calculator.web.numbers import whole


class WaitForm(TargetsForm[Wait]):
    always_spelled = ("deck", "targets", "at")

    at = WholeNumber(1, MAX_CARDS, initial=1, label=gettext_lazy("Card number"), help_text=gettext_lazy("1 is the top"))

    def clean(self) -> None:
        self.check_targets()
        deck, at = self.cleaned("deck", "at") or (0, 0)
        if at > deck:
            self.add_error("at", _("The last card is number {deck}. Enter {deck} or less.").format(deck=whole(deck)))
        if not self.errors and self.question().too_big:
            self.add_error("at", " ".join([too_many_digits(MAX_DIGITS), _("Choose an earlier card.")]))

    def question(self) -> Wait:
        return Wait(*map(self.cleaned_data.__getitem__, ("deck", "targets", "at")))
