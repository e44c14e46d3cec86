"""Outs, and the cards that change the lead."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.holdem.engine.odds import Odds, favourites
from calculator.holdem.engine.outs import PERCENT_PER_OUT, Draw, Outs, leaders
from calculator.holdem.explanation import words
from calculator.poker import names
from calculator.web import numbers
from calculator.web.cards import symbols
from calculator.web.phrases import cards as card_count
from calculator.web.steps import Step, as_percent


class Thumb(NamedTuple):
    """The true chance of hitting an out, beside the rule of thumb."""

    label: str
    chance: Chance
    rule: str


def thumbs(outs: Outs, to_come: int) -> list[Thumb]:
    labels = [_("On the turn"), _("By the river")] if to_come > 1 else [_("On the river")]
    return [
        Thumb(
            label, outs.within(cards), f"{len(outs.cards)} × {PERCENT_PER_OUT * cards} = {outs.rule_of_thumb(cards)}%"
        )
        for cards, label in enumerate(labels, start=1)
    ]


def draw_heading(draw: Draw) -> str:
    outs = words.out_count(len(draw.outs.cards))
    return _("{outs} to {hand} or better").format(outs=outs, hand=names.in_sentence(draw.goal))


def counting_outs(draw: Draw, to_come: int) -> list[Step]:
    outs, unseen = len(draw.outs.cards), draw.outs.unseen
    ways = [f"{names.name(hand)}: {card_count(len(cards))}" for hand, cards in draw.ways.items()]
    text = _("Add up the unseen cards that complete each hand.")
    count: Formula = sum_of(*(Number(len(cards)) for cards in draw.ways.values()))
    if draw.twice:
        count -= len(draw.twice)
        text += " " + _("A card is only one out, so take off what is in two lists: {cards}.").format(
            cards=symbols(draw.twice)
        )
    steps = [
        *([Step(_("Count the outs"), text, count, via=count, items=ways)] if len(ways) > 1 else []),
        Step(
            _("The next card"),
            _("It is equally likely to be any of the {unseen} cards not yet seen.").format(unseen=unseen),
            Number(outs) / unseen,
            ending=as_percent(draw.outs.within(1)),
        ),
    ]
    if to_come > 1:
        text = _("Count backwards: to miss, both cards must come from the {others} that are not outs.")
        either = Number(1) - Choose(unseen - outs, to_come) / Choose(unseen, to_come)
        ending = as_percent(draw.outs.within(to_come))
        steps.append(Step(_("Either of two cards"), text.format(others=unseen - outs), either, ending=ending))
    return steps


def running_cards(draw: Draw, by_the_river: Chance, to_come: int) -> str:
    """Where the chance of the hand is not that of hitting an out."""
    if by_the_river.fraction == draw.outs.within(to_come).fraction:
        return ""
    return _(
        "Outs are not the only way there: with all that the board may bring, "
        "the chance of {hand} or better is {percent}."
    ).format(hand=names.in_sentence(draw.goal), percent=numbers.percent(by_the_river))


@dataclass(frozen=True)
class Change:
    """The next cards that put the same players ahead."""

    seats: list[int]
    heading: str
    cards: list[Card]
    thumbs: list[Thumb]
    remark: str


@dataclass(frozen=True)
class Lead:
    seats: list[int]
    sentence: str
    changes: list[Change]


def lead(odds: Odds, seats: list[int]) -> Lead:
    """Known hands lead by the best hand so far. Against a range, the leader is whoever has the more equity."""
    deal = odds.deal
    if deal.has_range:
        now = odds.favourites
        after = {card: favourites(records) for card, records in odds.after_each_card.items()}
        text = _("{players} have the same equity now.") if len(now) > 1 else _("{players} is the favourite now.")
    else:
        now = leaders(deal, 0)[()]
        after = {card: ahead for (card,), ahead in leaders(deal, 1).items()}
        text = _("{players} share the lead with {hand}.") if len(now) > 1 else _("{players} leads with {hand}.")
    groups = defaultdict(list)
    for card, ahead in after.items():
        groups[ahead].append(card)
    leading, kept = [seats[position] for position in now], len(groups.pop(now, []))
    text += " " + (
        _("{changing} of the {all} next cards would change that.") if groups else _("No next card changes that.")
    )
    sentence = text.format(
        players=words.players(leading), hand=words.made_so_far(now[0], deal), changing=len(after) - kept, all=len(after)
    )
    in_order = sorted(groups, key=lambda ahead: (len(ahead), ahead))
    return Lead(leading, sentence, [_change(ahead, Outs(groups[ahead], len(after)), odds, seats) for ahead in in_order])


def _change(ahead: tuple[int, ...], outs: Outs, odds: Odds, seats: list[int]) -> Change:
    leading, deal = [seats[position] for position in ahead], odds.deal
    figures = {"players": words.players(leading), "cards": card_count(len(outs.cards))}
    if len(ahead) > 1:
        return Change(leading, _("{players} are level: {cards}").format(**figures), outs.cards, [], "")
    if deal.has_range:
        return Change(leading, _("{players} becomes the favourite: {cards}").format(**figures), outs.cards, [], "")
    wins, remark = Chance(odds.records[ahead[0]].wins, odds.total), ""
    if wins.fraction != outs.within(deal.to_come).fraction:
        remark = _("The other card matters too. In the end, {players} wins {percent} of the time.")
        remark = remark.format(percent=numbers.percent(wins), **figures)
    heading = _("{players} takes the lead: {outs}").format(outs=words.out_count(len(outs.cards)), **figures)
    return Change(leading, heading, outs.cards, thumbs(outs, deal.to_come), remark)
