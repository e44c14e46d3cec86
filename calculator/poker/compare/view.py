"""Who wins."""

from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, pgettext_lazy

from calculator.core.cards import spell
from calculator.poker.compare import explanation, omaha
from calculator.poker.compare.form import CompareForm
from calculator.poker.engine.showdown import MadeHand, best_hand, standing, winners
from calculator.poker.questions import Cards, CompareQuestion, Ties
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, path_of
from calculator.web.registry import Example, Menu, Tool

EXAMPLES = [
    Example(gettext_noop("A kicker decides"), "hand=KsKhAdQcTs&hand=KdKcAhJsTh"),
    Example(gettext_noop("Hold’em: the board plays"), "hand=TdJs&hand=3s3d&board=6cQcAd6sAc"),
    Example(gettext_noop("Omaha: one heart is no flush"), "hand=AhAsKdQc&hand=9h8hJcJd&board=KhQh6h3h7s&game=omaha"),
    Example(gettext_noop("The lowest straight"), "hand=As2d3h4h5c&hand=2s3d4c5s6h"),
    Example(gettext_noop("Deuces wild"), "hand=2s2hKdKc7s&hand=AhQh9h4h2d&wild=2"),
]


@dataclass(frozen=True)
class ShownHand:
    seat: int
    hole: Cards
    made: MadeHand
    wins: bool

    @property
    def name(self) -> str:
        return capfirst(explanation.full_name(self.made))

    @property
    def own_cards(self) -> Cards:
        """Those of the best five that are not from the board."""
        own, _shared = self.made.split(self.hole)
        return tuple(own)


@dataclass(frozen=True)
class CompareAnswer(Answer):
    question: CompareQuestion
    players: list[ShownHand]

    @property
    def by_suit(self) -> bool:
        return self.question.ties is Ties.SUIT

    @property
    def winners(self) -> list[ShownHand]:
        return [player for player in self.players if player.wins]

    def best_first(self) -> list[ShownHand]:
        return sorted(self.players, key=lambda player: standing(player.made, self.by_suit), reverse=True)

    def reason(self) -> str:
        if len(self.winners) > 1:
            return explanation.why_split(self.by_suit)
        best, runner_up, *_others = self.best_first()
        return explanation.what_decided(best.made, runner_up.made)

    def summary(self) -> Summary:
        seats = [player.seat for player in self.winners]
        return explanation.summary(self.question, seats, self.winners[0].made, self.reason())

    def doubt(self) -> str:
        return omaha.could_be_meant(self.question)

    def notes(self, player: ShownHand) -> str:
        beaten_by = None if player.wins else self.winners[0].made
        return explanation.notes(player.hole, player.made, beaten_by, self.question)

    def rules_used(self) -> str:
        return explanation.showdown_rules(self.question)

    def onward(self) -> list[Link]:
        return [Link(_("Poker’s ranking and tie-breaks"), path_of("lesson", "poker-rules"))]

    def json(self) -> data.Json:
        players = [
            {
                "seat": player.seat,
                "hand": player.made.hand,
                "best": spell(player.made.cards),
                "plays_as": spell(player.made.plays_as),
                "own": spell(player.own_cards),
            }
            for player in self.players
        ]
        positions = [position for position, player in enumerate(self.players, start=1) if player.wins]
        return {"winners": positions, "players": players, "reason": self.reason()}

    def table(self) -> data.Table:
        yield ["seat", "wins", "hand", "name", "best"]
        for player in self.players:
            wins = "yes" if player.wins else "no"
            yield [str(player.seat), wins, player.made.hand, player.name, spell(player.made.cards)]


def solve(form: CompareForm) -> CompareAnswer:
    question = form.question()
    made = [best_hand(hole, question.board, question.game, question.rules) for hole in question.seated.values()]
    winning = winners(made, by_suit=question.ties is Ties.SUIT)
    players = []
    for position, (seat, hole) in enumerate(question.seated.items()):
        players.append(ShownHand(seat, hole, made[position], wins=position in winning))
    return CompareAnswer(question, players)


TOOL = Tool(
    name="compare",
    path="compare/",
    heading=gettext_lazy("Who wins"),
    introduction=gettext_lazy("Settle a showdown: each hand’s best five cards, and what decided it."),
    asks=gettext_lazy("Which poker hand wins?"),
    menu=Menu.POKER,
    tab=pgettext_lazy("a poker tab", "Who wins"),
    templates="poker/compare",
    form=CompareForm,
    solve=solve,
    questions=[CompareQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css"],
    scripts=["poker/picker.js"],
)
