"""The two answers of /draw/: the chance of a goal, and the return of a video poker hold."""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import exact_text
from calculator.poker import names
from calculator.poker.draw import advice, pay_advice
from calculator.poker.draw.working import draw_count, return_count
from calculator.poker.engine.holds import Goal, Hold, ranked
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.video_poker import Payout, PayTable
from calculator.poker.fields import CardList
from calculator.poker.questions import Cards, DrawQuestion, OpponentsQuestion, Stage
from calculator.poker.rules_text import rules_used
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.cards import as_typed, card_name
from calculator.web.links import Link, address_of, link_to, path_of
from calculator.web.steps import Section, steps_json

key_of = CardList().spell


@dataclass(frozen=True)
class Toggle:
    """A card of the hand, as a link to the hold in which it changes sides."""

    card: Card
    name: str
    spelling: str
    kept: bool
    href: str


@dataclass(frozen=True)
class HoldLine:
    label: str
    cards: Cards
    figure: str
    detail: str
    href: str
    current: bool


@dataclass(frozen=True)
class OutcomeLine:
    name: str
    chance: Chance
    reaches_goal: bool


@dataclass(frozen=True)
class PayLine:
    name: str
    best: Payout
    rival: Payout


@dataclass(frozen=True)
class DrawAnswer(Answer):
    template: ClassVar[str]

    question: DrawQuestion
    holds: list[Hold]  # from keeping all to keeping none
    ranking: list[Hold]  # best first

    @property
    def best(self) -> Hold:
        return self.ranking[0]

    @cached_property
    def hold(self) -> Hold:
        """The visitor's own, or else the best."""
        if self.question.keep is None:
            return self.best
        return next(hold for hold in self.ranking if sorted(hold.cards) == sorted(self.question.keep))

    @property
    def goal(self) -> Goal:
        return self.question.whole_goal

    @property
    def chance(self) -> Chance:
        return self.hold.chance(self.goal)

    @property
    def pile(self) -> list[Card]:
        return self.question.rules.without(self.question.hand)

    @abstractmethod
    def sections(self) -> list[Section]: ...

    def rules_used(self) -> str:
        return rules_used(self.question.rules)

    def address_keeping(self, cards: Cards) -> str:
        return address_of(replace(self.question, keep=cards))

    def toggles(self) -> list[Toggle]:
        hand = self.question.hand
        # Places and not cards, because two jokers are alike.
        unplaced, kept_places = Counter(self.hold.cards), set()
        for place, card in enumerate(hand):
            if unplaced[card]:
                unplaced[card] -= 1
                kept_places.add(place)
        toggles = []
        for place, card in enumerate(hand):
            other_hold = tuple(hand[kept] for kept in sorted(kept_places ^ {place}))
            href = self.address_keeping(other_hold)
            toggles.append(Toggle(card, card_name(card), as_typed([card]), place in kept_places, href))
        return toggles

    def hold_json(self, hold: Hold) -> data.Json:
        return {
            "total": str(hold.total),
            "counts": {str(hand): str(count) for hand, count in hold.counts.items()},
            "goal": data.probability(hold.chance(self.goal)),
        }

    def json(self) -> data.Json:
        return {
            "best": key_of(self.best.cards),
            "keep": key_of(self.hold.cards),
            "probability": data.probability(self.chance),
            "holds": {key_of(hold.cards): self.hold_json(hold) for hold in self.holds},
            "steps": steps_json(self.sections()),
        }

    def table(self) -> data.Table:
        yield ["keep", *data.chance_headings("goal"), "total", *self.question.rules.order]
        for hold in self.ranking:
            counts = map(str, (hold.total, *hold.counts.values()))
            yield [key_of(hold.cards), *data.chance_cells(hold.chance(self.goal)), *counts]


@dataclass(frozen=True)
class GoalAnswer(DrawAnswer):
    template = "poker/draw/goal.html"

    @cached_property
    def kicker(self) -> advice.KickerAdvice:
        return advice.kicker(self.question.hand, self.holds)

    def summary(self) -> Summary:
        return advice.summary(self.question.hand, self.hold, self.goal)

    def recommendation(self) -> str:
        return advice.recommendation(self.hold, self.best, self.goal)

    def kicker_note(self) -> str:
        return self.kicker.text if self.goal.hand is Hand.TWO_PAIR else ""

    def ranked_by(self) -> str:
        return advice.ranked_by(self.goal)

    def sections(self) -> list[Section]:
        return draw_count(self.hold, self.pile, self.goal)

    def outcomes(self) -> list[OutcomeLine]:
        """Each hand that the hold can end as. The goal's kind is split at its rank, so the lines add up to the goal."""
        hold, goal = self.hold, self.goal
        good_enough = hold.rules.or_better(goal.hand)
        lines = []
        for hand, count in hold.counts.items():
            high_enough = hold.count(goal) if hand is goal.hand else count
            if 0 < high_enough < count:
                lines.append(OutcomeLine(advice.kind_name(goal), Chance(high_enough, hold.total), True))
                lines.append(OutcomeLine(advice.lower_kind_name(goal), Chance(count - high_enough, hold.total), False))
            elif count:
                reaches_goal = hand in good_enough and high_enough > 0
                lines.append(OutcomeLine(names.name(hand), Chance(count, hold.total), reaches_goal))
        return lines

    def hold_lines(self) -> list[HoldLine]:
        return [
            _chance_line(str(place), hold, self.goal, self.address_keeping(hold.cards), hold is self.hold)
            for place, hold in enumerate(self.ranking, start=1)
        ]

    def goal_lines(self) -> list[HoldLine]:
        """The best hold for each goal that can be reached and is not already made, from the lowest goal up."""
        order, standing = self.question.rules.order, self.holds[0]
        goals = {*map(Goal, Hand), *self.kicker.goals, self.goal}
        lines = []
        for goal in sorted(goals, key=lambda goal: (-order.index(goal.hand), goal.lead)):
            if standing.chance(goal).certain:
                continue
            best = ranked(self.holds, goal)[0]
            if not best.chance(goal).impossible:
                href = address_of(replace(self.question, keep=None, goal=goal.hand, goal_rank=goal.lead or None))
                lines.append(_chance_line(capfirst(advice.goal_name(goal)), best, goal, href, goal == self.goal))
        return lines

    def onward(self) -> list[Link]:
        rules = self.question.rules
        lesson = Link(_("Keeping a kicker"), path_of("lesson", "keeping-a-kicker"))
        if rules != Rules(ranks=rules.ranks, ace_low=rules.ace_low):
            return [lesson]  # that page knows only plain decks
        others = OpponentsQuestion(stage=Stage.DRAWN, hand=self.question.hand, rules=rules)
        return [link_to(_("What the others hold"), others), lesson]


def _chance_line(label: str, hold: Hold, goal: Goal, href: str, current: bool) -> HoldLine:
    chance = hold.chance(goal)
    return HoldLine(label, hold.cards, numbers.percent(chance), numbers.fraction(chance.fraction), href, current)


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
