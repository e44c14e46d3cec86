"""Who is ahead now, and the next cards that would change that."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.odds import Odds, favourites
from calculator.holdem.engine.outs import Outs, leaders, leaders_after_each_card
from calculator.holdem.explanation import words
from calculator.holdem.explanation.next_card import (
    OutChance,
    out_chances,
)
from calculator.web import numbers
from calculator.web.cards import symbols
from calculator.web.phrases import cards as card_count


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


def explain_lead(odds: Odds, seats: list[int]) -> Lead:
    """Known hands lead by the best hand so far. Against a range, the leader is whoever has the most equity."""
    deal = odds.deal
    if deal.ranges:
        now = odds.favourites
        after = {card: favourites(records) for card, records in odds.after_each_card.items()}
    else:
        now = leaders(deal)
        after = leaders_after_each_card(deal)
    changing = {card: ahead for card, ahead in after.items() if ahead != now}
    leading = [seats[position] for position in now]
    who_leads = _who_leads(deal, leading, hand=words.hand_so_far(now[0], deal))
    return Lead(
        seats=leading,
        sentence=f"{who_leads} {_how_many_change_it(len(changing), len(after))}",
        changes=_changes(changing, len(after), odds, seats),
        next_cards=[_next_card(card, odds, card in changing) for card in deal.rules.cards],
    )


def _who_leads(deal: Deal, leading: list[int], hand: str) -> str:
    are_level = len(leading) > 1
    if deal.ranges:
        text = _("{players} have the same equity now.") if are_level else _("{players} is the favourite now.")
    else:
        text = _("{players} share the lead with {hand}.") if are_level else _("{players} leads with {hand}.")
    return text.format(players=words.players(leading), hand=hand)


def _how_many_change_it(changing: int, unseen: int) -> str:
    if not changing:
        return _("No next card changes that.")
    return _("{changing} of the {all} next cards would change that.").format(changing=changing, all=unseen)


def _changes(changing: dict[Card, tuple[int, ...]], unseen: int, odds: Odds, seats: list[int]) -> list[LeadChange]:
    """Those that put one player ahead come before the ties."""
    cards_by_leaders = defaultdict(list)
    for card, ahead in changing.items():
        cards_by_leaders[ahead].append(card)
    in_order = sorted(cards_by_leaders, key=lambda ahead: (len(ahead), ahead))
    return [_change(ahead, Outs(cards_by_leaders[ahead], unseen), odds, seats) for ahead in in_order]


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
