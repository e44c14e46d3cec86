"""What the others hold."""

from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.chance import Chance, Estimate
from calculator.poker import names, questions
from calculator.poker.compare.explanation import full_name
from calculator.poker.engine.opponents import TRIALS, at_least_one, best_as_dealt, textbook_chance
from calculator.poker.engine.rules import Hand
from calculator.poker.engine.showdown import Made, best_five
from calculator.poker.opponents import explanation as words
from calculator.poker.opponents.form import OpponentsForm
from calculator.poker.rules_text import rules_used
from calculator.web import data, estimates, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, address, link_to_route, path_of
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(gettext_noop("Two pair among four"), "players=4&goal=two-pair&stage=dealt"),
    Example(gettext_noop("The same, after the draw"), "players=4&goal=two-pair&stage=drawn"),
    Example(gettext_noop("Are my aces good?"), "players=3&goal=two-pair&stage=dealt&hand=AsAh7d4c2s"),
    Example(gettext_noop("32 cards"), "players=2&goal=one-pair&stage=dealt&ranks=8"),
]

GRID_HANDS = [hand for hand in reversed(Hand) if hand not in (Hand.HIGH_CARD, Hand.FIVE_OF_A_KIND)]


class Cell(NamedTuple):
    text: str
    detail: str
    href: str
    current: bool


class OpponentsAnswer(Answer):
    def __init__(self, form: OpponentsForm) -> None:
        question = form.question()
        self.query = form.parameters()
        self.game, self.players, self.goal = question.game, question.players, question.goal
        self.figure = at_least_one(self.game, self.players, self.goal)
        self.chance = self.figure if isinstance(self.figure, Chance) else None
        self.shortcut = textbook_chance(self.game, self.players, self.goal)
        self.seats = range(1, self.game.seats + 1)
        self.trials = TRIALS
        self.rules_used = rules_used(self.game.rules)
        self.standard_draw = words.standard_draw() if self.game.drawn else ""

    def summary(self) -> Summary:
        percent = estimates.percent(self.figure)
        if self.game.drawn:
            title = _("{percent}: {hand} or better among {opponents}, after the draw")
        else:
            title = _("{percent}: {hand} or better among {opponents}, as dealt")
        title = title.format(
            percent=percent, hand=names.in_sentence(self.goal), opponents=words.opponent_count(self.players)
        )
        return Summary(title, words.sentence(self.game, self.players, self.goal), percent)

    @cached_property
    def sections(self) -> list[Section]:
        return words.working(self.game, self.players, self.goal)

    def shortcut_sentence(self) -> str:
        text = _("The textbook shortcut 1 − (1 − p)ⁿ gives {percent}.")
        return text.format(percent=estimates.labelled(self.shortcut)) if self.players > 1 else ""

    @cached_property
    def own(self) -> Made:
        return best_five(list(self.game.own), self.game.rules)

    def own_sentence(self) -> str:
        return _("You hold {hand}. Against {opponents}, the chance that nobody is dealt better is {percent}.").format(
            hand=full_name(self.own),
            opponents=words.opponent_count(self.players),
            percent=estimates.labelled(best_as_dealt(self.game, self.players)),
        )

    def grid(self) -> list[tuple[str, list[Cell]]]:
        path = path_of("opponents")

        def cell(hand: Hand, players: int) -> Cell:
            figure = at_least_one(self.game, players, hand)
            detail = estimates.labelled(figure) if isinstance(figure, Estimate) else numbers.fraction(figure.fraction)
            href = address(path, self.query, players=players, goal=hand)
            return Cell(estimates.brief(figure), detail, href, (hand, players) == (self.goal, self.players))

        return [(names.name(hand), [cell(hand, players) for players in self.seats]) for hand in GRID_HANDS]

    def onward(self) -> list[Link]:
        own = [(name, text) for name, text in self.query if name in ("hand", "ranks", "ace_low")]
        return [link_to_route(_("What to draw"), "draw", own)]

    def json(self) -> data.Json:
        best = {"best": estimates.probability(best_as_dealt(self.game, self.players))} if self.game.own else {}
        return {
            "probability": estimates.probability(self.figure),
            "independent": estimates.probability(self.shortcut),
            **best,
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["goal", "players", *estimates.HEADINGS]
        for hand in GRID_HANDS:
            for players in self.seats:
                yield [hand, str(players), *estimates.cells(at_least_one(self.game, players, hand))]


TOOL = Tool(
    name="opponents",
    path="opponents/",
    heading=gettext_lazy("What the others hold"),
    introduction=gettext_lazy("The chance that someone else at the table has a pair, two pair or better."),
    asks=gettext_lazy("How likely is it that another player has a pair or better?"),
    menu=Menu.POKER,
    tab=gettext_lazy("What the others hold"),
    templates="poker/opponents",
    form=OpponentsForm,
    solve=OpponentsAnswer,
    questions=[questions.OpponentsQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css"],
    scripts=["poker/picker.js"],
)
