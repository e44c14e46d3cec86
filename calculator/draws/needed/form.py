from decimal import Decimal

from django.utils.translation import gettext_lazy

from calculator.draws.engine.drawing import MAX_CARDS
from calculator.draws.forms import TargetsForm, at_most, draws_field, name_field, replace_field, too_many_draws
from calculator.draws.questions import NeededQuestion
from calculator.web.fields import Option, Percentage, WholeNumber
from calculator.web.forms import Query

TARGETS, DRAWS = "targets", "draws"
# No search in a smaller deck takes long, unless its cards are put back.
HEAVY_DECK = 1_000


class NeededForm(TargetsForm[NeededQuestion]):
    always_spelled = ("find", "chance", "k", "deck", TARGETS, DRAWS)
    field_order = always_spelled

    find = Option(
        [(TARGETS, gettext_lazy("how many there must be")), (DRAWS, gettext_lazy("how many to draw"))],
        initial=TARGETS,
        label=gettext_lazy("Find"),
    )
    chance = Percentage(initial=Decimal(90), label=gettext_lazy("For a chance of (%)"))
    k = WholeNumber(0, MAX_CARDS, initial=1, label=gettext_lazy("Of at least"))
    draws = draws_field()
    replace = replace_field()
    name = name_field()

    def clean(self) -> None:
        if (sought := self.cleaned_data.get("find")) is None:
            return
        # The field for what is sought is out of sight, so whatever it holds must not stand in the way.
        self.errors.pop(sought, None)
        self.cleaned_data[sought] = self.fields[sought].initial
        if sought == DRAWS:
            self.check_targets()
            return
        draws, deck, replace = self.cleaned(DRAWS, "deck", "replace") or (0, 0, False)
        if draws > deck and not replace:
            self.add_error(DRAWS, f"{too_many_draws(draws, deck, self.wording)} {at_most(deck)}")

    def question(self) -> NeededQuestion:
        given = {name: value for name, value in self.cleaned_data.items() if name != self.cleaned_data["find"]}
        return NeededQuestion(**given)

    def is_heavy(self) -> bool:
        question = self.question()
        return question.deck > HEAVY_DECK or question.replace

    def parameters(self) -> Query:
        return [(name, text) for name, text in super().parameters() if name != self.cleaned_data["find"]]
