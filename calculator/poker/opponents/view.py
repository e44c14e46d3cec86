"""What the others hold."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from calculator.core.chance import Chance, Estimate
from calculator.poker import names
from calculator.poker.engine.opponents import GoalOdds, nobody_dealt_better, odds_against
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.showdown import MadeHand, best_five
from calculator.poker.opponents import explanation
from calculator.poker.opponents.form import OpponentsForm
from calculator.poker.opponents.working import working
from calculator.poker.questions import DrawQuestion, OpponentsQuestion, Stage
from calculator.poker.rules_text import rules_used
from calculator.web import data, estimates
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address_of, link_to, path_of
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(gettext_noop("Two pair among four"), "players=4&goal=two-pair&stage=dealt"),
    Example(gettext_noop("The same, after the draw"), "players=4&goal=two-pair&stage=drawn"),
    Example(gettext_noop("Are my aces good?"), "players=3&goal=two-pair&stage=dealt&hand=AsAh7d4c2s"),
    Example(gettext_noop("32 cards"), "players=2&goal=one-pair&stage=dealt&ranks=8"),
]

GRID_HANDS = [hand for hand in reversed(Hand) if hand not in (Hand.HIGH_CARD, Hand.FIVE_OF_A_KIND)]


@dataclass(frozen=True)
class OpponentsCell:
    players: int
    text: str
    href: str
    current: bool


@dataclass(frozen=True)
class OpponentsRow:
    name: str
    cells: list[OpponentsCell]


@dataclass(frozen=True)
class OwnHand:
    made: MadeHand
    nobody_better: Chance | Estimate


@dataclass(frozen=True)
class OpponentsAnswer(Answer):
    question: OpponentsQuestion
    odds: dict[Hand, GoalOdds]
    figure: Chance | Estimate
    own: OwnHand | None

    @property
    def is_exact(self) -> bool:
        return isinstance(self.figure, Chance)

    @property
    def seats(self) -> range:
        return range(1, self.question.opposition.seats + 1)

    @property
    def independent(self) -> Chance:
        return self.odds[self.question.goal].if_independent(self.question.players)

    @cached_property
    def sections(self) -> list[Section]:
        return working(self.question, self.odds)

    def summary(self) -> Summary:
        return explanation.summary(self.question, self.figure)

    def shortcut_sentence(self) -> str:
        return explanation.shortcut(self.independent)

    def own_sentence(self, own: OwnHand) -> str:
        return explanation.own_hand(own.made, self.question.players, own.nobody_better)

    def rules_used(self) -> str:
        rules = rules_used(self.question.rules)
        if self.question.stage is Stage.DRAWN:
            return f"{rules} {explanation.standard_draw()}"
        return rules

    def grid(self) -> list[OpponentsRow]:
        seats, rows = self.seats, []
        for hand in GRID_HANDS:
            cells = [self._cell(hand, players) for players in seats]
            rows.append(OpponentsRow(names.name(hand), cells))
        return rows

    def _cell(self, hand: Hand, players: int) -> OpponentsCell:
        odds = self.odds[hand]
        text = explanation.in_the_grid(odds.among(players), odds.terms.one)
        question = replace(self.question, goal=hand, players=players)
        return OpponentsCell(players, text, address_of(question), current=question == self.question)

    def onward(self) -> list[Link]:
        question = self.question
        if question.hand:
            return [link_to(_("What to draw"), DrawQuestion(hand=question.hand, rules=question.rules))]
        return [Link(_("What to draw"), path_of("draw"))]

    def json(self) -> data.Json:
        found: data.Json = {
            "probability": estimates.probability(self.figure),
            "independent": data.probability(self.independent),
        }
        if self.own:
            found["best"] = estimates.probability(self.own.nobody_better)
        return found | {"steps": steps_json(self.sections)}

    def table(self) -> data.Table:
        yield ["goal", "players", *estimates.HEADINGS]
        for hand in GRID_HANDS:
            for players in self.seats:
                yield [hand, str(players), *estimates.cells(self.odds[hand].among(players))]


def solve(form: OpponentsForm) -> OpponentsAnswer:
    question = form.question()
    odds = odds_against(question.opposition)
    own = None
    if question.hand:
        made = best_five(question.hand, question.rules)
        own = OwnHand(made, nobody_dealt_better(question.opposition, question.players))
    return OpponentsAnswer(question, odds, odds[question.goal].among(question.players), own)


TOOL = Tool(
    name="opponents",
    path="opponents/",
    heading=gettext_lazy("What the others hold"),
    introduction=gettext_lazy("The chance that someone else at the table has a pair, two pair or better."),
    asks=gettext_lazy("How likely is it that another player has a pair or better?"),
    menu=Menu.POKER,
    tab=pgettext_lazy("a poker tab", "Opponents"),
    templates="poker/opponents",
    form=OpponentsForm,
    solve=solve,
    questions=[OpponentsQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css", "poker/opponents.css"],
    scripts=["poker/picker.js"],
)
