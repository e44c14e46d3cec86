from dataclasses import dataclass, replace

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.engine.poker.cards import RANK_LETTERS, TEN
from calculator.engine.poker.rules import MAX_RANKS, MIN_RANKS, Ranking, Rules
from calculator.forms.base import Question, QuestionForm
from calculator.forms.fields import NumberMenu, Option, YesNo
from calculator.render.cards import rank_name

PIQUET_RANKS = 8  # the 32-card deck


def _deck_label(ranks: int) -> str:
    deck = Rules(ranks=ranks)
    return _("{size} cards, {lowest}–A").format(size=deck.size, lowest=deck.lowest)


def _rank_label(rank: int) -> str:
    return rank_name(rank).capitalize()


DECKS = [(ranks, lazy(_deck_label, str)(ranks)) for ranks in range(MAX_RANKS, MIN_RANKS - 1, -1)]


class Rank(Option):
    def __init__(self) -> None:
        ranks = [(rank, lazy(_rank_label, str)(rank)) for rank in reversed(RANK_LETTERS)]
        super().__init__([(None, gettext_lazy("Automatic")), *ranks], label=gettext_lazy("Leading rank"))

    def parse(self, text: str) -> object:
        return TEN if text == "10" else super().parse(text)

    def spell(self, value: int | None) -> str:
        return RANK_LETTERS[value] if value else ""


class RulesForm(QuestionForm[Question]):
    ranks = NumberMenu(DECKS, initial=MAX_RANKS, label=gettext_lazy("Deck"))
    ace_low = YesNo(
        gettext_lazy("High or low"),
        gettext_lazy("High only"),
        initial=True,
        label=gettext_lazy("Ace in a straight"),
    )
    ranking = Option(
        [
            (Ranking.TRADITIONAL, gettext_lazy("Traditional")),
            (Ranking.SHORT_DECK, gettext_lazy("Flush over full house")),
            (Ranking.TWO_PAIR_OVER_TRIPS, gettext_lazy("Two pair over three of a kind")),
            (Ranking.ROYAL_TOP, gettext_lazy("Royal flush over five of a kind")),
        ],
        initial=Ranking.TRADITIONAL,
        label=gettext_lazy("Ranking"),
    )

    def rules(self) -> Rules:
        asked = self.cleaned_data
        return Rules(ranks=asked["ranks"], ace_low=asked["ace_low"], ranking=asked["ranking"])

    def rule_parameters(self) -> dict[str, str]:
        """The part of the query that carries over to another poker page."""
        return {name: text for name, text in self.parameters().items() if name in RulesForm.base_fields}


@dataclass(frozen=True)
class TableQuestion:
    rules: Rules
    versus: Rules


class TableForm(RulesForm[TableQuestion]):
    versus = NumberMenu(DECKS, unset=gettext_lazy("Automatic"), label=gettext_lazy("Compare with"))

    def question(self) -> TableQuestion:
        rules = self.rules()
        usual = PIQUET_RANKS if rules.ranks == MAX_RANKS else MAX_RANKS
        return TableQuestion(rules, replace(rules, ranks=self.cleaned_data["versus"] or usual))


@dataclass(frozen=True)
class HandQuestion:
    rules: Rules
    lead: int | None


class HandForm(RulesForm[HandQuestion]):
    lead = Rank()

    def question(self) -> HandQuestion:
        return HandQuestion(self.rules(), self.cleaned_data["lead"])
