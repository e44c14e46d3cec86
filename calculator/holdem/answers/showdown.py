"""Two players or more: wins, ties and equity."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.cards import Card, spell
from calculator.core.chance import Chance, Estimate
from calculator.holdem.answers.common import DrawShown, HoldemAnswer
from calculator.holdem.engine.deals import Hole, Range
from calculator.holdem.engine.outs import main_draw
from calculator.holdem.engine.ranges import EVERY_HAND, grid, holes_of
from calculator.holdem.explanation import next_card, words
from calculator.holdem.explanation.working import showdown_working
from calculator.holdem.form import HoldemForm
from calculator.poker import names
from calculator.web import charts, data, estimates, numbers
from calculator.web.answer import Summary
from calculator.web.cards import symbols
from calculator.web.links import Link, link_to_route, path_of
from calculator.web.steps import Section, steps_json

MAX_PLAYERS_AT_A_GLANCE = 3

Figure = Chance | Estimate


@dataclass(frozen=True)
class Player:
    name: str
    cards: Hole | None
    detail: str  # the hand so far, or the range
    win: Figure
    tie: Figure
    equity: Figure
    bar: tuple[str, str]  # the lengths of the wins and of the ties
    ahead: bool


class ShowdownAnswer(HoldemAnswer):
    template = "holdem/showdown.html"

    def __init__(self, form: HoldemForm) -> None:
        super().__init__(form)
        self.players = [self._player(position) for position in range(len(self.seats))]
        self.settled = not self.deal.to_come and not self.deal.has_range
        self.lead = next_card.lead(self.odds, self.seats) if self.has_next_card else None

    def _player(self, position: int) -> Player:
        seat, record, figure = self.deal.seats[position], self.odds.records[position], self.odds.figure
        detail = words.made_so_far(position, self.deal)
        if isinstance(seat, Range):
            detail = f"{words.holding(seat)} ({words.hand_count(len(self.deal.holes[position]))})"
        return Player(
            words.player(self.seats[position]),
            self.deal.known.get(position),
            capfirst(detail),
            figure(record.wins),
            figure(record.ties),
            figure(*record.pots),
            (charts.length(Chance(record.wins, record.total)), charts.length(Chance(record.ties, record.total))),
            position in self.odds.favourites,
        )

    def summary(self) -> Summary:
        match_up = words.match_up(self.deal)
        if self.settled:
            winners = self.odds.favourites
            result = _("{players} split the pot") if len(winners) > 1 else _("{players} wins")
            result = result.format(players=words.players([self.seats[position] for position in winners]))
            title = _("{result} with {hand}").format(result=result, hand=words.made_so_far(winners[0], self.deal))
            return Summary(title, f"{title}.", result)
        equity = self.players[0].equity
        title = _("{percent} equity: {match_up}").format(percent=estimates.percent(equity), match_up=match_up)
        sentence = _("In the long run, {match_up} takes {percent} of the pot.")
        glance = " · ".join(estimates.brief(player.equity) for player in self.players)
        if len(self.players) > MAX_PLAYERS_AT_A_GLANCE:
            glance = f"{self.players[0].name}: {estimates.brief(equity)}"
        return Summary(title, sentence.format(match_up=match_up, percent=estimates.labelled(equity)), glance)

    def ending_rows(self) -> list[tuple[str, list[Figure]]]:
        rows = ((hand, [ending[hand] for ending in self.odds.endings]) for hand in self.odds.endings[0])
        return [(names.name(hand), list(map(self.odds.figure, counts))) for hand, counts in rows if any(counts)]

    def range_grids(self) -> list[tuple[str, list[list[tuple[str, int, int]]]]]:
        """For each range: its cells, with how many of their hands are left and how many there are."""
        grids = []
        for player, seat, holes in zip(self.players, self.deal.seats, self.deal.holes, strict=True):
            if isinstance(seat, Range) and seat != EVERY_HAND:
                left = frozenset(holes)
                cells = [
                    [(str(kind), len(holes_of(kind) & left), len(holes_of(kind))) for kind in row]
                    for row in grid(self.deal.rules)
                ]
                grids.append((f"{player.name}: {words.hand_count(len(holes))}", cells))
        return grids

    @cached_property
    def draws_shown(self) -> list[DrawShown]:
        strong = {position: main_draw(options, self.deal.rules) for position, options in self.draws.items()}
        return [self.draw_shown(position, draw) for position, draw in strong.items() if draw]

    def next_equities(self) -> list[list[tuple[str, str, bool]]]:
        """By rank and suit: the card, the first player's equity after it, and whether it changes the lead."""
        changing = {card for change in self.lead.changes for card in change.cards} if self.lead else set()

        def cell(card: Card) -> tuple[str, str, bool]:
            after = self.odds.after_each_card.get(card)
            return symbols([card]), numbers.brief_percent(Chance(*after[0].pots)) if after else "", card in changing

        rules = self.deal.rules
        return [[cell(Card(rank, suit)) for suit in range(rules.suits)] for rank in reversed(rules.all_ranks)]

    @cached_property
    def sections(self) -> list[Section]:
        return [] if self.settled else showdown_working(self.odds, self.seats)

    def _chances_json(self, position: int) -> dict[str, data.Json]:
        player = self.players[position]
        return {key: estimates.probability(getattr(player, key)) for key in ("win", "tie", "equity")}

    def onward(self) -> list[Link]:
        if self.settled:
            return [
                link_to_route(_("See what decided it"), "compare", [pair for pair in self.query if pair[0] != "dead"])
            ]
        return [Link(_("Counting outs in hold’em"), path_of("lesson", "counting-outs"))] if self.lead else []

    def json(self) -> data.Json:
        positions = range(len(self.players))
        answer = {"players": [self._chances_json(at) | {"hands": self.hands_json(at)} for at in positions]}
        lead = self.lead and {
            "seats": self.lead.seats,
            "changes": {spell([card]): change.seats for change in self.lead.changes for card in change.cards},
        }
        return {**answer, **self.shared_json(), "lead": lead, "steps": steps_json(self.sections)}

    def table(self) -> data.Table:
        yield ["seat", "outcome", *estimates.HEADINGS]
        for position, (seat, player) in enumerate(zip(self.seats, self.players, strict=True)):
            endings = {str(hand): self.odds.figure(count) for hand, count in self.odds.endings[position].items()}
            for outcome, figure in {"win": player.win, "tie": player.tie, "equity": player.equity, **endings}.items():
                yield [str(seat), outcome, *estimates.cells(figure)]
