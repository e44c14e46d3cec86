"""The formulas checked by dealing every hand."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.learn.count.forms import EveryHandForm
from calculator.learn.engine.every_hand import tally
from calculator.poker import names
from calculator.poker.engine.table import ranking_table
from calculator.poker.hands import presets as tables
from calculator.poker.rules_text import rules_used
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.numbers import whole
from calculator.web.registry import Example, Menu, Tool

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


TOOL = Tool(
    name="every-hand",
    path="count/every-hand/",
    heading=gettext_lazy("Check by dealing every hand"),
    introduction=gettext_lazy("Do not take the formulas on trust: go through every hand, and tally what it is."),
    asks=gettext_lazy("Do the formulas agree with dealing every hand?"),
    menu=Menu.LEARN,
    templates="learn/every-hand",
    form=EveryHandForm,
    solve=EveryHandAnswer,
    examples=EXAMPLES,
)
