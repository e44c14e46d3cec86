from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from calculator.poker.engine.rules import Hand
from calculator.poker.fields import Rank
from calculator.poker.questions import HandQuestion, RankingQuestion
from calculator.poker.rules_form import DECKS, AnyDeckForm
from calculator.web.checking.field import AttemptField
from calculator.web.fields import NumberMenu, YesNo

PIQUET_RANKS = 8  # the 32-card deck


class RankingForm(AnyDeckForm[RankingQuestion]):
    folded = (*AnyDeckForm.folded, "versus")

    versus = NumberMenu(DECKS, unset=gettext_lazy("The usual deck"), label=gettext_lazy("Compare with"))

    def usual_question(self) -> RankingQuestion:
        return RankingQuestion()

    def question(self) -> RankingQuestion:
        return RankingQuestion(rules=self.rules(), versus=self.cleaned_data.get("versus"))


class HandForm(AnyDeckForm[HandQuestion]):
    folded = (*AnyDeckForm.folded, "lead")

    better = YesNo(initial=False, label=gettext_lazy("Count the better hands too"))
    lead = Rank(unset=gettext_lazy("Automatic"), label=gettext_lazy("Leading rank"))
    answer = AttemptField()

    hand: Hand

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        form = cls(request.GET)
        form.hand = Hand(argument)
        return form

    @classmethod
    def arguments_for(cls, question: HandQuestion) -> tuple[str, ...]:
        return (question.hand,)

    def usual_question(self) -> HandQuestion:
        return HandQuestion(hand=self.hand)

    def question(self) -> HandQuestion:
        asked = self.cleaned_data
        return HandQuestion(
            hand=self.hand, rules=self.rules(), better=bool(asked.get("better")), lead=asked.get("lead")
        )
