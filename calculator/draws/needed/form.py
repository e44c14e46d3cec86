from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.work import TooMuchWorkError
from calculator.draws.chance.form import TargetsForm, draws_field, too_many_digits, too_many_draws
from calculator.draws.engine.drawing import MAX_CARDS
from calculator.draws.engine.needed import MAX_SEARCH_DIGITS, Needed, Search
from calculator.web.fields import Option, Percentage, WholeNumber
from calculator.web.forms import Query

TARGETS, DRAWS = "targets", "draws"


class NeededForm(TargetsForm[Needed]):
    always_spelled = ("find", "chance", "k", "deck", TARGETS, DRAWS)
    field_order = always_spelled

    find = Option(
        [(TARGETS, gettext_lazy("copies in the deck")), (DRAWS, gettext_lazy("cards to draw"))],
        initial=TARGETS,
        label=gettext_lazy("Find the number of"),
    )
    chance = Percentage(initial=Decimal(90), label=gettext_lazy("For a chance of (%)"))
    k = WholeNumber(0, MAX_CARDS, initial=1, label=gettext_lazy("Targets, at least"))
    draws = draws_field()

    def clean(self) -> None:
        if (sought := self.cleaned_data.get("find")) is None:
            return
        # The field for what is sought is out of sight, so whatever it holds must not stand in the way.
        self.errors.pop(sought, None)
        self.cleaned_data[sought] = self.fields[sought].initial
        if sought == DRAWS:
            self.check_targets()
        elif (sizes := self.cleaned(DRAWS, "deck")) and sizes[0] > sizes[1]:
            self.add_error(DRAWS, " ".join([too_many_draws(*sizes), _("Draw fewer cards.")]))
        if self.errors:
            return
        asked = self.cleaned_data
        search = Search(
            asked["deck"], asked[TARGETS if sought == DRAWS else DRAWS], asked["k"], Fraction(asked["chance"]) / 100
        )
        try:
            self.needed = Needed(search, sought == DRAWS, search.fewest())
        except TooMuchWorkError:
            self.add_error("deck", " ".join([too_many_digits(MAX_SEARCH_DIGITS), _("Use smaller numbers.")]))

    def question(self) -> Needed:
        return self.needed

    def parameters(self) -> Query:
        return [(name, text) for name, text in super().parameters() if name != self.cleaned_data["find"]]
