"""Two players or more: wins, ties and equity, and whether to call."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from calculator.core.cards import spell
from calculator.core.chance import Chance, Estimate
from calculator.core.formula import exact_text
from calculator.holdem.answers.common import HoldemAnswer
from calculator.holdem.engine.odds import ChanceOrEstimate, Odds
from calculator.holdem.engine.outs import DrawingHand, draws, main_draw
from calculator.holdem.engine.pot_odds import Bet
from calculator.holdem.engine.simulation import equity_by_opponents
from calculator.holdem.explanation import next_card, showdown
from calculator.holdem.explanation.call import CallExplanation, call_summary, explain_call
from calculator.holdem.explanation.lead import Lead, explain_lead
from calculator.holdem.explanation.players import EndingRow, PlayerRow, RangeGrid, ending_rows, player_rows, range_grids
from calculator.holdem.explanation.working import showdown_working
from calculator.web import data, estimates
from calculator.web.answer import Summary
from calculator.web.links import Link
from calculator.web.steps import Section, steps_json


@dataclass(frozen=True)
class ShowdownAnswer(HoldemAnswer):
    odds: Odds

    template = "holdem/showdown.html"

    @property
    def river(self) -> Odds:
        return self.odds

    @cached_property
    def draws(self) -> dict[int, list[DrawingHand]]:
        if not self.deal.has_next_card:
            return {}
        return {position: draws(hole, self.deal) for position, hole in self.deal.known.items()}

    @cached_property
    def equity(self) -> ChanceOrEstimate:
        """Of the first player."""
        return self.odds.figure(self.odds.records[0].equity)

    @cached_property
    def players(self) -> list[PlayerRow]:
        return player_rows(self.odds, self.seats)

    @cached_property
    def call(self) -> CallExplanation | None:
        bet = self.question.bet
        return explain_call(bet, self.odds) if bet else None

    @cached_property
    def lead(self) -> Lead | None:
        if not self.deal.has_next_card or self.odds.simulated:
            return None
        return explain_lead(self.odds, self.seats)

    @cached_property
    def result(self) -> Summary:
        """Of the showdown itself, without the bet."""
        return showdown.summary(self.odds, self.seats)

    def summary(self) -> Summary:
        return call_summary(self.call, self.deal) if self.call else self.result

    def endings(self) -> list[EndingRow]:
        return ending_rows(self.odds, self.players)

    def range_grids(self) -> list[RangeGrid]:
        return range_grids(self.deal, self.players)

    def draws_shown(self) -> list[next_card.DrawExplanation]:
        shown = []
        for position, options in self.draws.items():
            if draw := main_draw(options, self.deal.rules):
                shown.append(next_card.draw_shown(draw, self.odds, position, self.seats[position]))
        return shown

    def by_opponents(self) -> list[showdown.OpponentsBar]:
        """It takes a simulation of its own, so only the page asks for it."""
        return showdown.opponents_chart(self.question, equity_by_opponents(self.deal), self.equity)

    @cached_property
    def sections(self) -> list[Section]:
        return [] if self.deal.is_settled else showdown_working(self.odds, self.seats)

    def onward(self) -> list[Link]:
        return showdown.onward(self.question)

    def _figures(self, position: int) -> dict[str, ChanceOrEstimate]:
        record = self.odds.records[position]
        chances = {"win": record.win, "tie": record.tie, "equity": record.equity}
        return {name: self.odds.figure(chance) for name, chance in chances.items()}

    def _player_json(self, position: int) -> data.Json:
        figures = {name: estimates.probability(figure) for name, figure in self._figures(position).items()}
        return {**figures, "hands": self.hands_json(position)}

    def _lead_json(self) -> data.Json | None:
        if not self.lead:
            return None
        changes = {spell([card]): change.seats for change in self.lead.changes for card in change.cards}
        return {"seats": self.lead.seats, "changes": changes}

    def json(self) -> data.Json:
        bet = self.question.bet
        about_the_bet = _bet_json(bet, self.equity) if bet else {}
        sections = [*self.sections, self.call.working] if self.call else self.sections
        return {
            "players": [self._player_json(position) for position in range(len(self.seats))],
            "probability": estimates.probability(self.equity),
            **about_the_bet,
            **self.shared_json(),
            "lead": self._lead_json(),
            "steps": steps_json(sections),
        }

    def table(self) -> data.Table:
        yield ["seat", "outcome", *estimates.HEADINGS]
        for position, seat in enumerate(self.seats):
            endings = {str(hand): self.odds.figure(chance) for hand, chance in self.odds.endings[position].items()}
            for outcome, figure in (self._figures(position) | endings).items():
                yield [str(seat), outcome, *estimates.cells(figure)]
        if bet := self.question.bet:
            yield [str(self.seats[0]), "needed", *estimates.cells(bet.needed)]


def _bet_json(bet: Bet, equity: ChanceOrEstimate) -> data.Json:
    found: data.Json = {"needed": data.probability(bet.needed), "decision": bet.decision(equity)}
    if not isinstance(equity, Estimate):
        return found | {"gain": exact_text(bet.gain(equity.fraction))}
    shares = {"gain": equity.middle, "gain_low": equity.low, "gain_high": equity.high}
    return found | {key: _signed_decimal(bet.gain(share)) for key, share in shares.items()}


def _signed_decimal(value: Fraction) -> str:
    size = data.decimal_text(Chance.of(abs(value)), estimates.EXPORTED_FIGURES)
    return f"-{size}" if value < 0 else size
