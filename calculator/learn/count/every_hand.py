"""The formulas checked by dealing every hand."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy, gettext_noop

from calculator.learn.count import sentences
from calculator.learn.count.forms import EveryHandForm
from calculator.learn.count.questions import EveryHandQuestion
from calculator.learn.engine.every_hand import tally
from calculator.poker import names
from calculator.poker.engine import textbook
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.questions import HandQuestion
from calculator.poker.rules_text import rules_used
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, link_to
from calculator.web.registry import Example, Menu, Tool

EXAMPLES = [Example(gettext_noop("52 cards"), ""), Example(gettext_noop("32 cards"), "ranks=8")]


@dataclass(frozen=True)
class TwoCounts:
    hand: Hand
    dealt: int
    by_formula: int

    @property
    def agree(self) -> bool:
        return self.dealt == self.by_formula


@dataclass(frozen=True)
class EveryHandAnswer(Answer):
    rules: Rules
    rows: list[TwoCounts]

    @property
    def total(self) -> int:
        return sum(row.dealt for row in self.rows)

    @property
    def agree(self) -> bool:
        return all(row.agree for row in self.rows)

    def summary(self) -> Summary:
        return sentences.of_every_hand(self.total, self.agree)

    def rules_used(self) -> str:
        return rules_used(self.rules)

    def link(self, hand: Hand) -> Link:
        return link_to(names.name(hand), HandQuestion(hand=hand, rules=self.rules))

    def json(self) -> data.Json:
        hands = {row.hand: {"dealt": str(row.dealt), "formula": str(row.by_formula)} for row in self.rows}
        return {"total": str(self.total), "agree": self.agree, "hands": hands}

    def table(self) -> data.Table:
        yield ["hand", "dealt", "formula"]
        for row in self.rows:
            yield [row.hand, str(row.dealt), str(row.by_formula)]


def answer(form: EveryHandForm) -> EveryHandAnswer:
    rules = form.question()
    dealt, by_formula = tally(rules), textbook.hand_counts(rules)
    # One pack of four suits has no five of a kind.
    hands = [hand for hand in rules.order if hand is not Hand.FIVE_OF_A_KIND]
    return EveryHandAnswer(rules, [TwoCounts(hand, dealt[hand], by_formula[hand]) for hand in hands])


TOOL = Tool(
    name="every-hand",
    path="count/every-hand/",
    heading=gettext_lazy("Check by dealing every hand"),
    introduction=gettext_lazy("Do not take the formulas on trust: go through every hand, and tally what it is."),
    asks=gettext_lazy("Do the formulas agree with dealing every hand?"),
    menu=Menu.LEARN,
    templates="learn/every-hand",
    form=EveryHandForm,
    solve=answer,
    questions=[EveryHandQuestion],
    examples=EXAMPLES,
)
