"""The answer for video poker: the return of every hold."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.poker.draw import advice, pay_advice
from calculator.poker.draw.answers import DrawAnswer, HoldLine
from calculator.poker.draw.working import return_count
from calculator.poker.engine.holds import Hold
from calculator.poker.engine.video_poker import Payout, PayTable
from calculator.web import data
from calculator.web.answer import Summary
from calculator.web.steps import Section


@dataclass(frozen=True)
class PayLine:
    name: str
    best: Payout
    rival: Payout


@dataclass(frozen=True)
class VideoPokerAnswer(DrawAnswer):
    template = "poker/draw/video-poker.html"

    pay_table: PayTable

    @cached_property
    def rival(self) -> Hold:
        return pay_advice.rival(self.question.hand, self.hold, self.ranking)

    def return_of(self, hold: Hold) -> Fraction:
        return self.pay_table.average_return(hold)

    def cost_of(self, hold: Hold) -> Fraction:
        return self.return_of(self.best) - self.return_of(hold)

    def coins(self, value: Fraction) -> str:
        return pay_advice.coins(value)

    def summary(self) -> Summary:
        return pay_advice.summary(self.question.hand, self.hold, self.pay_table)

    def recommendation(self) -> str:
        return pay_advice.recommendation(self.hold, self.best, self.pay_table)

    def doubt(self) -> str:
        return pay_advice.doubt(self.pay_table)

    def goal_sentence(self) -> str:
        return advice.outcome(self.hold, self.goal)

    def why_best(self) -> str:
        return pay_advice.why_best(self.best, self.rival, self.pay_table)

    def sections(self) -> list[Section]:
        return return_count(self.hold, self.pile, self.pay_table)

    def pay_lines(self) -> list[PayLine]:
        pairs = zip(self.pay_table.payouts(self.best), self.pay_table.payouts(self.rival), strict=True)
        return [PayLine(pay_advice.paying_name(best.paying), best, rival) for best, rival in pairs]

    def hold_lines(self) -> list[HoldLine]:
        lines = []
        for place, hold in enumerate(self.ranking, start=1):
            figure, cost = self.coins(self.return_of(hold)), pay_advice.cost(self.cost_of(hold))
            href = self.address_keeping(hold.cards)
            lines.append(HoldLine(str(place), hold.cards, figure, cost, href, hold is self.hold))
        return lines

    def hold_json(self, hold: Hold) -> data.Json:
        return super().hold_json(hold) | {"return": exact_text(self.return_of(hold))}

    def json(self) -> data.Json:
        own = {"return": exact_text(self.return_of(self.hold)), "cost": exact_text(self.cost_of(self.hold))}
        return super().json() | own

    def table(self) -> data.Table:
        headings, *rows = super().table()
        yield [*headings, *data.chance_headings("return")]
        for row, hold in zip(rows, self.ranking, strict=True):
            yield [*row, *data.chance_cells(Chance.of(self.return_of(hold)))]
