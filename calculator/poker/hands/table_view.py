"""The ranking table."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.poker import names, questions
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.table import HandRow, ranking_table
from calculator.poker.hands import presets as tables
from calculator.poker.hands.form import TableForm
from calculator.poker.hands.paradox import Paradox, paradox
from calculator.poker.rules_text import deck_name, rules_used
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.charts import LogScale
from calculator.web.registry import Menu, Tool


@dataclass(frozen=True)
class Line:
    """One hand, as the table, the chart and the comparison show it."""

    row: HandRow
    name: str
    percent: str
    href: str
    cards: list[Card]
    upset: str
    bar: str
    versus: Chance
    change: str


def _change(chance: Chance, versus: Chance) -> str:
    if chance.impossible or versus.impossible:
        return ""
    here, there = chance.against(versus)
    if here == there:
        return _("the same")
    pattern = _("{number} × as common") if here > there else _("{number} × as rare")
    return pattern.format(number=numbers.factor(max(here, there), min(here, there)))


class TableAnswer(Answer):
    def __init__(self, form: TableForm) -> None:
        question = form.question()
        self.query = form.rule_parameters()
        self.rules, self.versus = question.rules, question.versus
        self.deck, self.versus_deck = deck_name(self.rules), deck_name(self.versus)
        self.hands = ranking_table(self.rules)
        self.total = self.hands[Hand.HIGH_CARD].chance.total
        self.rules_used = rules_used(self.rules)
        self.rows = tables.listed_rows(self.hands)
        self.scale = LogScale.covering([row.chance for row in self.rows])

    def summary(self) -> Summary:
        best = next(row for row in self.rows if row.chance.favourable)
        commonest = max(self.rows, key=lambda row: row.chance.favourable)
        figures = {
            "deck": self.deck,
            "total": numbers.whole(self.total),
            "best": names.in_sentence(best.hand),
            "one_in": numbers.about_one_in(best.chance),
            "commonest": names.in_sentence(commonest.hand),
            "percent": numbers.percent(commonest.chance),
        }
        return Summary(
            _("Poker hands from {deck}: {best} is {one_in}").format(**figures),
            _(
                "There are {total} different hands ({deck}). The best, {best}, is {one_in}. The "
                "commonest is {commonest}, at {percent}."
            ).format(**figures),
            _("{total} hands").format(**figures),
        )

    def paradox(self) -> Paradox | None:
        return paradox(self.rules)

    def upsets(self) -> str:
        return names.upsets(self.rows)

    def lines(self) -> list[Line]:
        versus = ranking_table(self.versus)
        return [
            Line(
                row,
                name=names.name(row.hand),
                percent=numbers.percent(row.chance),
                href=tables.hand_address(row.hand, self.query),
                cards=[] if row.chance.impossible else list(example_of(row.hand, self.rules)),
                upset=names.upset(row),
                bar=self.scale.length(row.chance),
                versus=versus[row.hand].chance,
                change=_change(row.chance, versus[row.hand].chance),
            )
            for row in self.rows
        ]

    def json(self) -> data.Json:
        hands = {
            str(hand): tables.row_json(row) | {"rarer_than": list(row.rarer_than)} for hand, row in self.hands.items()
        }
        return {"total": exact_text(self.total), "hands": hands}

    def table(self) -> data.Table:
        yield ["hand", "name", *tables.ROW_HEADINGS]
        for row in self.rows:
            yield [row.hand, names.name(row.hand), *tables.row_cells(row)]


TOOL = Tool(
    name="hands",
    path="hands/",
    heading=gettext_lazy("Poker hand probabilities"),
    introduction=gettext_lazy("How often each hand is dealt, for any deck. Open a hand to see how it is counted."),
    asks=gettext_lazy("How often is each poker hand dealt?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Ranking table"),
    templates="poker/hands",
    form=TableForm,
    solve=TableAnswer,
    questions=[questions.RankingQuestion],
    examples=tables.PRESETS,
    presets=True,
)
