"""Who wins."""

from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import spell
from calculator.poker import questions
from calculator.poker.compare import explanation as words
from calculator.poker.compare.form import CompareForm
from calculator.poker.engine.showdown import Made, best_five, standing, winners
from calculator.poker.rules_text import rules_used
from calculator.web import data
from calculator.web.answer import Answer, Summary
from calculator.web.links import Link, path_of
from calculator.web.phrases import listed
from calculator.web.registry import Example, Menu, Tool

EXAMPLES = [
    Example(gettext_noop("A kicker decides"), "hand=KsKhAdQcTs&hand=KdKcAhJsTh"),
    Example(gettext_noop("Hold’em: the board plays"), "hand=TdJs&hand=3s3d&board=6cQcAd6sAc"),
    Example(gettext_noop("The lowest straight"), "hand=As2d3h4h5c&hand=2s3d4c5s6h"),
    Example(gettext_noop("Deuces wild"), "hand=2s2hKdKc7s&hand=AhQh9h4h2d&wild=2"),
]


class Player(NamedTuple):
    seat: int
    made: Made
    wins: bool
    name: str
    notes: str


class CompareAnswer(Answer):
    def __init__(self, form: CompareForm) -> None:
        question = form.question()
        self.rules, self.board, self.by_suit = question.rules, question.board, question.by_suit
        self.rules_used = rules_used(self.rules)
        hands = [best_five(hand + question.board, self.rules) for hand in question.hands.values()]
        self.winners = winners(hands, self.by_suit)
        self.best = hands[self.winners[0]]
        self.players = [
            self._player(seat, made, position in self.winners)
            for position, (seat, made) in enumerate(zip(question.hands, hands, strict=True))
        ]

    def _player(self, seat: int, made: Made, wins: bool) -> Player:
        notes = [words.wild_cards_play_as(made, self.rules), "" if wins else words.what_decided(self.best, made)]
        return Player(seat, made, wins, capfirst(words.full_name(made)), capfirst(" ".join(notes).strip()))

    def best_first(self) -> list[Player]:
        return sorted(self.players, key=lambda player: standing(player.made, self.by_suit), reverse=True)

    def reason(self) -> str:
        if len(self.winners) > 1:
            return words.why_split(self.by_suit)
        return words.what_decided(self.best, self.best_first()[1].made)

    def summary(self) -> Summary:
        seats = listed([str(player.seat) for player in self.players if player.wins])
        result = _("Hands {seats} split the pot") if len(self.winners) > 1 else _("Hand {seats} wins")
        result = result.format(seats=seats)
        title = _("{result} with {hand}").format(result=result, hand=words.full_name(self.best))
        return Summary(title, f"{title}. {self.reason()}", result)

    def onward(self) -> list[Link]:
        return [Link(_("Poker’s ranking and tie-breaks"), path_of("lesson", "poker-rules"))]

    def json(self) -> data.Json:
        players = [
            {"seat": seat, "hand": made.hand, "best": spell(made.cards), "plays_as": spell(made.plays_as)}
            for seat, made, *_words in self.players
        ]
        return {"winners": [position + 1 for position in self.winners], "players": players, "reason": self.reason()}

    def table(self) -> data.Table:
        yield ["seat", "wins", "hand", "name", "best"]
        for seat, made, wins, name, _notes in self.players:
            yield [str(seat), "yes" if wins else "no", made.hand, name, spell(made.cards)]


TOOL = Tool(
    name="compare",
    path="compare/",
    heading=gettext_lazy("Who wins"),
    introduction=gettext_lazy("Settle a showdown: each hand’s best five cards, and what decided it."),
    asks=gettext_lazy("Which poker hand wins?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Who wins"),
    templates="poker/compare",
    form=CompareForm,
    solve=CompareAnswer,
    questions=[questions.CompareQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css"],
    scripts=["poker/picker.js"],
)
