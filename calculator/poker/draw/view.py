"""What to draw."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.core.cards import RANK_LETTERS, Card
from calculator.core.chance import Chance
from calculator.poker import names, questions
from calculator.poker.draw import advice
from calculator.poker.draw.form import DrawForm
from calculator.poker.draw.working import draw_count
from calculator.poker.engine.holds import Goal, Hold, all_holds, ranked
from calculator.poker.engine.rules import Hand
from calculator.poker.fields import CardList
from calculator.poker.rules_text import rules_used
from calculator.web import data, numbers
from calculator.web.answer import Answer, Summary
from calculator.web.cards import card_name, symbols
from calculator.web.links import Link, address, link_to_route, path_of
from calculator.web.registry import Example, Menu, Tool
from calculator.web.steps import Section, steps_json

EXAMPLES = [
    Example(gettext_noop("A pair and an ace: keep the ace?"), "hand=9c9dAh7s4c&goal=two-pair"),
    Example(gettext_noop("A pair, changing three"), "hand=9c9dAh7s4c&goal=two-pair&keep=9c9d"),
    Example(gettext_noop("A pair, changing two"), "hand=9c9dAh7s4c&goal=two-pair&keep=9c9dAh"),
    Example(gettext_noop("Two pair, changing one"), "hand=JsJh4d4c9s&goal=full-house&keep=JsJh4d4c"),
    Example(gettext_noop("Three of a kind, changing two"), "hand=8s8h8dKc2s&goal=full-house&keep=8s8h8d"),
    Example(gettext_noop("Three of a kind, changing one"), "hand=8s8h8dKc2s&goal=full-house&keep=8s8h8dKc"),
    Example(gettext_noop("Four to a flush"), "hand=AhJh8h3hKc&goal=flush&keep=AhJh8h3h"),
    Example(gettext_noop("Open straight draw"), "hand=9s8h7d6cKc&goal=straight&keep=9s8h7d6c"),
    Example(gettext_noop("Inside straight draw"), "hand=9s8h6d5cKc&goal=straight&keep=9s8h6d5c"),
]

KEEP = CardList()


class Toggle(NamedTuple):
    """A card of the hand, as a link to the hold in which it changes sides."""

    card: Card
    name: str
    kept: bool
    href: str
    value: str


class HoldLine(NamedTuple):
    label: str
    cards: Sequence[Card]
    chance: Chance
    href: str
    current: bool


class DrawAnswer(Answer):
    def __init__(self, form: DrawForm) -> None:
        question = form.question()
        self.query, self.path = form.parameters(), path_of("draw")
        self.hand, self.rules, self.goal = question.hand, question.rules, question.goal
        self.holds = all_holds(self.hand, self.rules)
        self.ranking = ranked(self.holds, self.goal)
        kept = sorted(self.ranking[0].cards if question.keep is None else question.keep)
        self.hold = next(hold for hold in self.ranking if sorted(hold.cards) == kept)
        self.chance = self.hold.chance(self.goal)
        self.goal_name = advice.goal_name(self.goal)
        self.recommendation = advice.recommendation(self.hold, self.ranking, self.goal)
        self.kicker, self.kicker_goals = advice.kicker(self.hand, self.holds)
        self.rules_used = rules_used(self.rules)

    def summary(self) -> Summary:
        percent = numbers.percent(self.chance)
        title = _("{percent} for {goal} from {hand}: {action}").format(
            percent=percent, goal=self.goal_name, hand=symbols(self.hand), action=advice.action(self.hold.cards)
        )
        return Summary(title, advice.outcome(self.hold, self.goal), percent)

    @cached_property
    def sections(self) -> list[Section]:
        return draw_count(self.hold, self.rules.without(self.hand), self.goal)

    def toggles(self) -> list[Toggle]:
        unplaced, kept = Counter(self.hold.cards), []
        for card in self.hand:
            kept.append(unplaced[card] > 0)
            unplaced[card] -= 1
        toggles = []
        for place, card in enumerate(self.hand):
            cards = tuple(other for at, other in enumerate(self.hand) if kept[at] != (at == place))
            href = address(self.path, self.query, keep=KEEP.spell(cards))
            toggles.append(Toggle(card, card_name(card), kept[place], href, KEEP.show(cards)))
        return toggles

    def outcomes(self) -> list[tuple[str, Chance, bool]]:
        """Each hand that the hold can end as, and whether all of those reach the goal."""
        hold, lines = self.hold, []
        for hand, count in hold.counts.items():
            if count:
                reaches = hold.chance(Goal(hand)).favourable <= self.chance.favourable
                lines.append((names.name(hand), Chance(count, hold.total), reaches))
        return lines

    def hold_lines(self) -> list[HoldLine]:
        def line(place: int, hold: Hold) -> HoldLine:
            href = address(self.path, self.query, keep=KEEP.spell(hold.cards))
            return HoldLine(str(place), hold.cards, hold.chance(self.goal), href, hold is self.hold)

        return [line(place, hold) for place, hold in enumerate(self.ranking, start=1)]

    def goal_lines(self) -> list[HoldLine]:
        """The best hold for each goal that can be reached and is not already made."""
        goals = {*(Goal(hand) for hand in Hand), *self.kicker_goals, self.goal}
        query = [(name, text) for name, text in self.query if name not in ("keep", "goal_rank")]
        lines = []
        for goal in sorted(goals, key=lambda goal: (-self.rules.order.index(goal.hand), goal.lead)):
            best = ranked(self.holds, goal)[0]
            if not best.chance(goal).impossible and not self.holds[0].chance(goal).certain:
                rank = {"goal_rank": RANK_LETTERS[goal.lead]} if goal.lead else {}
                href = address(self.path, query, goal=goal.hand, **rank)
                label = capfirst(advice.goal_name(goal))
                lines.append(HoldLine(label, best.cards, best.chance(goal), href, goal == self.goal))
        return lines

    def onward(self) -> list[Link]:
        plain = [(name, text) for name, text in self.query if name in ("hand", "ranks", "ace_low")]
        others = (
            [] if self.rules.wilds else [link_to_route(_("What the others hold"), "opponents", plain, stage="drawn")]
        )
        return [*others, Link(_("Keeping a kicker"), path_of("lesson", "keeping-a-kicker"))]

    def json(self) -> data.Json:
        holds = {
            KEEP.spell(hold.cards): {
                "total": str(hold.total),
                "counts": {str(hand): str(count) for hand, count in hold.counts.items()},
                "goal": data.probability(hold.chance(self.goal)),
            }
            for hold in self.holds
        }
        return {
            "best": KEEP.spell(self.ranking[0].cards),
            "keep": KEEP.spell(self.hold.cards),
            "probability": data.probability(self.chance),
            "holds": holds,
            "steps": steps_json(self.sections),
        }

    def table(self) -> data.Table:
        yield ["keep", *data.chance_headings("goal"), "total", *self.rules.order]
        for hold in self.ranking:
            counts = map(str, (hold.total, *hold.counts.values()))
            yield [KEEP.spell(hold.cards), *data.chance_cells(hold.chance(self.goal)), *counts]


TOOL = Tool(
    name="draw",
    path="draw/",
    heading=gettext_lazy("What to draw"),
    introduction=gettext_lazy("Five-card draw: the exact outcome of every way to keep and change your cards."),
    asks=gettext_lazy("Which cards should I keep in five-card draw or video poker?"),
    menu=Menu.POKER,
    tab=gettext_lazy("Five-card draw"),
    templates="poker/draw",
    form=DrawForm,
    solve=DrawAnswer,
    questions=[questions.DrawQuestion],
    examples=EXAMPLES,
    styles=["poker/poker.css"],
    scripts=["poker/picker.js"],
)
