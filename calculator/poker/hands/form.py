from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.fields import Rank
from calculator.poker.rules_form import DECKS, AnyDeckForm
from calculator.web.checking.field import AttemptField
from calculator.web.fields import NumberMenu

PIQUET_RANKS = 8  # the 32-card deck


@dataclass(frozen=True)
class TableQuestion:
    rules: Rules
    versus: Rules


class TableForm(AnyDeckForm[TableQuestion]):
    folded = (*AnyDeckForm.folded, "versus")

    versus = NumberMenu(DECKS, unset=gettext_lazy("The usual deck"), label=gettext_lazy("Compare with"))

    def question(self) -> TableQuestion:
        """The other deck is the first of these that differs: plain with the same deal, plain with five, 32 cards."""
        rules = self.rules()
        plain = Rules(ace_low=rules.ace_low, ranking=rules.ranking, dealt=rules.dealt)
        if ranks := self.cleaned_data["versus"]:
            return TableQuestion(rules, replace(plain, ranks=ranks))
        others = (plain, replace(plain, dealt=HAND_SIZE), replace(plain, ranks=PIQUET_RANKS))
        return TableQuestion(rules, next(other for other in others if other != rules))


@dataclass(frozen=True)
class HandQuestion:
    hand: Hand
    rules: Rules
    lead: int | None


class HandForm(AnyDeckForm[HandQuestion]):
    folded = (*AnyDeckForm.folded, "lead")

    lead = Rank(unset=gettext_lazy("Automatic"), label=gettext_lazy("Leading rank"))
    answer = AttemptField()

    hand: Hand

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        form = cls(request.GET)
        form.hand = Hand(argument)
        return form

    @classmethod
    def arguments_for(cls, question: Any) -> tuple[str, ...]:
        return (question.hand,)

    def question(self) -> HandQuestion:
        return HandQuestion(self.hand, self.rules(), self.cleaned_data["lead"])
