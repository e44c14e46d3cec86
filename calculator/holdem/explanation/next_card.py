"""Outs: how they are counted, and the chance of hitting one beside the rule of 2 and 4."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.holdem.engine.odds import Odds
from calculator.holdem.engine.outs import PERCENT_PER_OUT, DrawingHand, Outs
from calculator.holdem.explanation import words
from calculator.poker import names
from calculator.web import numbers
from calculator.web.cards import symbols
from calculator.web.phrases import cards as card_count
from calculator.web.steps import Step, as_percent


@dataclass(frozen=True)
class OutChance:
    """The true chance of hitting an out, beside the rule of 2 and 4."""

    street: str
    chance: Chance
    by_the_rule: str


@dataclass(frozen=True)
class OutsToHand:
    hand: str
    cards: list[Card]


@dataclass(frozen=True)
class DrawExplanation:
    heading: str
    makes: list[OutsToHand]
    chances: list[OutChance]
    steps: list[Step]
    remark: str


def streets_to_come(to_come: int) -> list[str]:
    return [_("On the turn"), _("By the river")] if to_come > 1 else [_("On the river")]


def out_chances(outs: Outs, to_come: int) -> list[OutChance]:
    chances = []
    for cards, street in enumerate(streets_to_come(to_come), start=1):
        by_the_rule = f"{len(outs.cards)} × {PERCENT_PER_OUT * cards} = {outs.rule_of_thumb(cards)}%"
        chances.append(OutChance(street, outs.within(cards), by_the_rule))
    return chances


def draw_heading(draw: DrawingHand) -> str:
    outs = words.out_count(len(draw.outs.cards))
    return _("{outs} to {hand} or better").format(outs=outs, hand=names.in_sentence(draw.goal))


def draw_shown(draw: DrawingHand, odds: Odds, position: int, seat: int | None = None) -> DrawExplanation:
    """The heading names the seat, if one is given."""
    heading, to_come = draw_heading(draw), odds.deal.to_come
    return DrawExplanation(
        heading=f"{words.player(seat)}: {heading}" if seat else heading,
        makes=[OutsToHand(names.name(hand), cards) for hand, cards in draw.makes.items()],
        chances=out_chances(draw.outs, to_come),
        steps=counting_outs(draw, to_come),
        remark=_other_ways_there(draw, odds, position),
    )


def counting_outs(draw: DrawingHand, to_come: int) -> list[Step]:
    outs, unseen = len(draw.outs.cards), draw.outs.unseen
    steps = [_count_the_outs(draw)] if len(draw.ways) > 1 else []
    text = _("It is equally likely to be any of the {unseen} cards not yet seen.").format(unseen=unseen)
    steps.append(Step(_("The next card"), text, Number(outs) / unseen, ending=as_percent(draw.outs.within(1))))
    if to_come > 1:
        text = _("Count backwards: to miss, both cards must come from the {others} that are not outs.")
        either = Number(1) - Choose(unseen - outs, to_come) / Choose(unseen, to_come)
        ending = as_percent(draw.outs.within(to_come))
        steps.append(Step(_("Either of two cards"), text.format(others=unseen - outs), either, ending=ending))
    return steps


def _count_the_outs(draw: DrawingHand) -> Step:
    ways = [f"{names.name(hand)}: {card_count(len(cards))}" for hand, cards in draw.ways.items()]
    text = _("Add up the unseen cards that complete each hand.")
    count: Formula = sum_of(*(Number(len(cards)) for cards in draw.ways.values()))
    if draw.twice:
        count -= len(draw.twice)
        overlap = _("A card is only one out, so take off what is in two lists: {cards}.")
        text += " " + overlap.format(cards=symbols(draw.twice))
    return Step(_("Count the outs"), text, count, via=count, items=ways)


def _other_ways_there(draw: DrawingHand, odds: Odds, position: int) -> str:
    """Where the chance of the hand is not that of hitting an out."""
    by_the_river = odds.at_least(draw.goal, position)
    if odds.simulated or by_the_river == draw.outs.within(odds.deal.to_come):
        return ""
    return _(
        "Outs are not the only way there: with all that the board may bring, "
        "the chance of {hand} or better is {percent}."
    ).format(hand=names.in_sentence(draw.goal), percent=numbers.percent(by_the_river))
