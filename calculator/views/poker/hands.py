"""The ranking table."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from calculator.engine.chance import Chance
from calculator.engine.formula import exact_text
from calculator.engine.poker.cards import Card
from calculator.engine.poker.examples import example_of
from calculator.engine.poker.rules import Hand
from calculator.engine.poker.table import HandRow, ranking_table
from calculator.explain.poker import names
from calculator.explain.poker.paradox import Paradox, paradox
from calculator.explain.poker.rules import deck_name, rules_used
from calculator.forms.poker.tables import TableForm
from calculator.render import data, numbers
from calculator.render.charts import LogScale
from calculator.render.language import gettext as _
from calculator.views.poker import tables
from calculator.views.tool import Answer, Summary, Tool, respond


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


def view(request: HttpRequest) -> HttpResponse:
    introduction = _("How often each hand is dealt, for any deck. Open a hand to see how it is counted.")
    tool = Tool("hands", "hands", _("Poker hand probabilities"), introduction, tables.PRESETS, presets=True)
    return respond(request, tool, TableForm(request.GET), TableAnswer)
