from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.work import TooMuchWorkError
from calculator.deals.engine.combos import MAX_DRAWS, MAX_MULLIGANS, Combo
from calculator.deals.engine.conditions import Condition, Count, names_in
from calculator.deals.engine.decks import Deck
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.rows import Row, text_of_rows
from calculator.deals.fields import ConditionText
from calculator.deals.form import DeckForm, too_much_work
from calculator.draws.chance.form import too_many_draws
from calculator.web.fields import WholeNumber

CONDITIONS = ("when", "given")
EXAMPLE = "red = 2 and kings = 1"


class ComboForm(DeckForm[Combo]):
    always_spelled = ("draws", "when")

    draws = WholeNumber(0, MAX_DRAWS, initial=5, label=gettext_lazy("Cards drawn"))
    when = ConditionText(label=gettext_lazy("I want"))
    given = ConditionText(label=gettext_lazy("Given that"))
    mulligans = WholeNumber(0, MAX_MULLIGANS, initial=0, label=gettext_lazy("Mulligans"))

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        # Without JavaScript the rows arrive beside the text, and count unless it was the text that was changed.
        for name in CONDITIONS:
            columns = [query.getlist(f"{name}-{part}") for part in Row._fields]
            rows_text = text_of_rows(map(Row._make, zip(*columns, strict=False)))
            if f"{name}-shown" in query and query.get(name, "") == query[f"{name}-shown"]:
                data[name] = rows_text
        super().__init__(data)

    def clean(self) -> None:
        if not (deck := self.whole_deck()):
            return
        asked = self.cleaned_data
        if "when" in asked and not asked["when"]:
            asked["when"] = _first_question(deck)
        for name in CONDITIONS:
            if asked.get(name):
                self.check_names(name, names_in(asked[name]))
        if asked.get("draws", 0) > deck.size:
            advice = _("Draw fewer, or set a larger deck size.")
            self.add_error("draws", f"{too_many_draws(asked['draws'], deck.size)} {advice}")
        if self.errors:
            return
        try:
            self.combo = Combo(deck, asked["draws"], asked["when"], asked["given"], asked["mulligans"])
        except TooMuchWorkError:
            self.add_error("when", too_much_work())
            return
        if not self.combo.one_hand.total:
            self.add_error("given", _("No hand of this size meets that, so it cannot be given. Change it."))
        else:
            self.fit_into_a_link(deck, self.combo.groups, "when")

    def question(self) -> Combo:
        return self.combo


def _first_question(deck: Deck) -> Condition:
    return parse_condition(EXAMPLE) if deck.standard else Count((next(iter(deck.groups.values())).name,))
