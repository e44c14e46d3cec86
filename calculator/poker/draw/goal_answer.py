"""The answer for five-card draw: the chance of a goal, for every hold."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.chance import Chance
from calculator.poker import names
from calculator.poker.draw import advice
from calculator.poker.draw.answers import DrawAnswer, HoldLine
from calculator.poker.draw.working import draw_count
from calculator.poker.engine.holds import Goal, Hold, ranked
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.questions import OpponentsQuestion, Stage
from calculator.web import numbers
from calculator.web.answer import Summary
from calculator.web.links import Link, address_of, link_to, path_of
from calculator.web.steps import Section


@dataclass(frozen=True)
class OutcomeLine:
    name: str
    chance: Chance
    reaches_goal: bool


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
