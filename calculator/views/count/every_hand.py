"""The formulas checked by dealing every hand."""

from django.http import HttpRequest, HttpResponse

from calculator.engine.learning.every_hand import tally
from calculator.engine.poker.table import ranking_table
from calculator.explain.poker import names
from calculator.explain.poker.rules import rules_used
from calculator.forms.count import EveryHandForm
from calculator.render import data
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.render.numbers import whole
from calculator.views.poker import tables
from calculator.views.tool import Answer, Example, Summary, Tool, respond

EXAMPLES = [Example(gettext_noop("52 cards"), ""), Example(gettext_noop("32 cards"), "ranks=8")]


class EveryHandAnswer(Answer):
    def __init__(self, form: EveryHandForm) -> None:
        rules, self.query = form.question(), form.parameters()
        self.rules_used = rules_used(rules)
        self.dealt = tally(rules)
        self.counted = {row.hand: row.chance.favourable for row in tables.listed_rows(ranking_table(rules))}
        self.agree = all(self.dealt[hand] == count for hand, count in self.counted.items())

    def summary(self) -> Summary:
        result = _("Every count agrees") if self.agree else _("Some counts disagree")
        text = _("All {total} hands were dealt and sorted one by one, without any formula.")
        return Summary(result, text.format(total=whole(self.dealt.total())), result)

    def rows(self) -> list[tuple[str, str, int, int]]:
        return [
            (names.name(hand), tables.hand_address(hand, self.query), self.dealt[hand], count)
            for hand, count in self.counted.items()
        ]

    def json(self) -> data.Json:
        hands = {hand: {"dealt": str(self.dealt[hand]), "formula": str(count)} for hand, count in self.counted.items()}
        return {"total": str(self.dealt.total()), "agree": self.agree, "hands": hands}

    def table(self) -> data.Table:
        rows = ([hand, str(self.dealt[hand]), str(count)] for hand, count in self.counted.items())
        return [["hand", "dealt", "formula"], *rows]


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("Do not take the formulas on trust: go through every hand, and tally what it is.")
    tool = Tool("every-hand", "every-hand", _("Check by dealing every hand"), introduction, EXAMPLES)
    return respond(request, tool, EveryHandForm(request.GET), EveryHandAnswer)
