from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.work import TooMuchWorkError
from calculator.deals.engine.sequences import ANY, MAX_ORDER, Order, is_any
from calculator.deals.fields import OrderText
from calculator.deals.form import DeckForm, too_much_work
from calculator.deals.working.words import typed_name
from calculator.draws.chance.form import too_many_draws
from calculator.web.forms import Control

EXAMPLE = ("aces", "kings", "queens")


class SequenceForm(DeckForm[Order]):
    order = OrderText(
        label=gettext_lazy("From the top card down"),
        help_text=gettext_lazy("Groups or cards, with commas between them"),
    )

    def clean(self) -> None:
        if not (deck := self.whole_deck()) or "order" in self.errors:
            return
        example = EXAMPLE if deck.standard else tuple(group.name for group in deck.groups.values())[:2]
        names = self.cleaned_data["order"] = self.cleaned_data["order"] or example[: deck.size]
        if len(names) > deck.size:
            self.add_error("order", " ".join([too_many_draws(len(names), deck.size), _("Name fewer.")]))
        elif len(names) > MAX_ORDER:
            self.add_error("order", _("An order can have {limit} cards. Name fewer.").format(limit=MAX_ORDER))
        else:
            self.check_names("order", (name for name in names if not is_any(name)))
        if self.errors:
            return
        try:
            self.counted = Order(deck, names)
        except TooMuchWorkError:
            self.add_error("order", too_much_work())
        else:
            self.fit_into_a_link(deck, [group for group in self.counted.groups if group], "order")

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name != "order" or self.errors or not self.listed.standard:
            return control
        names = (typed_name(group, self.listed) if group else ANY for group in self.counted.groups)
        return replace(control, value=", ".join(names))

    def question(self) -> Order:
        return self.counted
