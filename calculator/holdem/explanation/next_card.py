"""Outs, and the cards that change the lead."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.holdem.engine.odds import Odds, favourites
from calculator.holdem.engine.outs import PERCENT_PER_OUT, DrawingHand, Outs, leaders, leaders_after_each_card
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


@dataclass(frozen=True)
class LeadChange:
    """The next cards that put the same players ahead."""

    seats: list[int]
    heading: str
    cards: list[Card]
    chances: tuple[OutChance, ...] = ()
    remark: str = ""


@dataclass(frozen=True)
class NextCard:
    name: str
    equity: str  # of the first player once it has come; empty if it cannot
    changes_the_lead: bool


@dataclass(frozen=True)
class Lead:
    seats: list[int]
    sentence: str
    changes: list[LeadChange]
    next_cards: list[NextCard]  # the whole deck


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


def lead(odds: Odds, seats: list[int]) -> Lead:
    """Known hands lead by the best hand so far. Against a range, the leader is whoever has the most equity."""
    deal = odds.deal
    if deal.ranges:
        now = odds.favourites
        after = {card: favourites(records) for card, records in odds.after_each_card.items()}
        text = _("{players} have the same equity now.") if len(now) > 1 else _("{players} is the favourite now.")
    else:
        now = leaders(deal)
        after = leaders_after_each_card(deal)
        text = _("{players} share the lead with {hand}.") if len(now) > 1 else _("{players} leads with {hand}.")
    leading = [seats[position] for position in now]
    sentence = text.format(players=words.players(leading), hand=words.hand_so_far(now[0], deal))

    changing = {card: ahead for card, ahead in after.items() if ahead != now}
    text = _("{changing} of the {all} next cards would change that.") if changing else _("No next card changes that.")
    sentence += " " + text.format(changing=len(changing), all=len(after))

    cards_by_leaders = defaultdict(list)
    for card, ahead in changing.items():
        cards_by_leaders[ahead].append(card)
    changes = []
    for ahead in sorted(cards_by_leaders, key=lambda ahead: (len(ahead), ahead)):
        changes.append(_change(ahead, Outs(cards_by_leaders[ahead], len(after)), odds, seats))
    return Lead(leading, sentence, changes, [_next_card(card, odds, card in changing) for card in deal.rules.cards])


def _change(ahead: tuple[int, ...], outs: Outs, odds: Odds, seats: list[int]) -> LeadChange:
    leading, deal = [seats[position] for position in ahead], odds.deal
    figures = {"players": words.players(leading), "cards": card_count(len(outs.cards))}
    if len(ahead) > 1:
        return LeadChange(leading, _("{players} are level: {cards}").format(**figures), outs.cards)
    if deal.ranges:
        return LeadChange(leading, _("{players} becomes the favourite: {cards}").format(**figures), outs.cards)
    wins, remark = odds.records[ahead[0]].win, ""
    if wins != outs.within(deal.to_come):
        remark = _("The other card matters too. In the end, {players} wins {percent} of the time.")
        remark = remark.format(percent=numbers.percent(wins), **figures)
    heading = _("{players} takes the lead: {outs}").format(outs=words.out_count(len(outs.cards)), **figures)
    return LeadChange(leading, heading, outs.cards, tuple(out_chances(outs, deal.to_come)), remark)


def _next_card(card: Card, odds: Odds, changes_the_lead: bool) -> NextCard:
    records = odds.after_each_card.get(card)
    return NextCard(symbols([card]), numbers.brief_percent(records[0].equity) if records else "", changes_the_lead)
