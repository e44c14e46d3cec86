"""The ranking table."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext_lazy, pgettext_lazy

from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.poker import names
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.table import HandRow, ranking_table
from calculator.poker.hands import explanation, presets
from calculator.poker.hands.form import PIQUET_RANKS, RankingForm
from calculator.poker.hands.paradox import Paradox, paradox
from calculator.poker.hands.rows import ROW_HEADINGS, listed_rows, row_cells, row_json
from calculator.poker.questions import Cards, HandQuestion, RankingQuestion
from calculator.poker.rules_text import deck_name, rules_used
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.charts import LogScale
from calculator.web.links import address_of
from calculator.web.registry import Menu, Tool


@dataclass(frozen=True)
class RankingLine:
    """One hand, as the table, the chart and the comparison show it."""

    row: HandRow
    name: str
    percent: str
    href: str
    cards: Cards
    upset: str
    bar: str
    versus: Chance
    change: str


@dataclass(frozen=True)
class RankingAnswer(Answer):
    rules: Rules
    versus: Rules
    hands: dict[Hand, HandRow]

    @property
    def total(self) -> int:
        return self.hands[Hand.HIGH_CARD].chance.total

    @cached_property
    def rows(self) -> list[HandRow]:
        return listed_rows(self.hands)

    @cached_property
    def scale(self) -> LogScale:
        return LogScale.covering([row.chance for row in self.rows])

    def summary(self) -> Summary:
        return explanation.table_summary(self.rows, self.rules)

    def deck_name(self) -> str:
        return deck_name(self.rules)

    def versus_name(self) -> str:
        return deck_name(self.versus)

    def rules_used(self) -> str:
        return rules_used(self.rules)

    def paradox(self) -> Paradox | None:
        return paradox(self.rules)

    def upsets(self) -> str:
        return explanation.upsets(self.rows)

    def lines(self) -> list[RankingLine]:
        versus = ranking_table(self.versus)
        return [self._line(row, versus[row.hand].chance) for row in self.rows]

    def _line(self, row: HandRow, versus: Chance) -> RankingLine:
        return RankingLine(
            row,
            name=names.name(row.hand),
            percent=numbers.percent(row.chance),
            href=address_of(HandQuestion(hand=row.hand, rules=self.rules)),
            cards=() if row.chance.impossible else example_of(row.hand, self.rules),
            upset=explanation.upset(row),
            bar=self.scale.length(row.chance),
            versus=versus,
            change=explanation.change(row.chance, versus),
        )

    def json(self) -> data.Json:
        hands = {str(hand): row_json(row) | {"rarer_than": list(row.rarer_than)} for hand, row in self.hands.items()}
        return {"total": exact_text(self.total), "hands": hands}

    def table(self) -> data.Table:
        yield ["hand", "name", *ROW_HEADINGS]
        for row in self.rows:
            yield [row.hand, names.name(row.hand), *row_cells(row)]


def _deck_to_compare_with(question: RankingQuestion) -> Rules:
    """Unless one is asked for, the first of these that differs: plain with the same deal, plain with five, 32 cards."""
    rules = question.rules
    plain = Rules(ace_low=rules.ace_low, ranking=rules.ranking, dealt=rules.dealt)
    if question.versus:
        return replace(plain, ranks=question.versus)
    others = (plain, replace(plain, dealt=HAND_SIZE), replace(plain, ranks=PIQUET_RANKS))
    return next(other for other in others if other != rules)


def solve(form: RankingForm) -> RankingAnswer:
    question = form.question()
    return RankingAnswer(question.rules, _deck_to_compare_with(question), ranking_table(question.rules))


TOOL = Tool(
    name="hands",
    path="hands/",
    heading=gettext_lazy("Poker hand probabilities"),
    introduction=gettext_lazy("How often each hand is dealt, for any deck. Open a hand to see how it is counted."),
    asks=gettext_lazy("How often is each poker hand dealt?"),
    menu=Menu.POKER,
    tab=pgettext_lazy("a poker tab", "Ranking"),
    templates="poker/hands",
    form=RankingForm,
    solve=solve,
    questions=[RankingQuestion],
    inputs=presets.inputs,
    styles=["poker/poker.css"],
)
