"""The headline of a showdown, the chart against the number of opponents, and where to go next."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from calculator.core.chance import Chance, Estimate
from calculator.holdem.engine.odds import ChanceOrEstimate, Odds
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.explanation import words
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.opponents.explanation import opponent_count
from calculator.poker.questions import CompareQuestion
from calculator.web import charts, estimates
from calculator.web.answer import Summary
from calculator.web.links import Link, address_of, link_to

MOST_PLAYERS_AT_A_GLANCE = 3


@dataclass(frozen=True)
class OpponentsBar:
    link: Link
    equity: ChanceOrEstimate
    length: str
    even_share: str  # where on the bar an average hand would end


def summary(odds: Odds, seats: list[int]) -> Summary:
    if odds.deal.is_settled:
        return _who_wins(odds, seats)
    equities = [odds.figure(record.equity) for record in odds.records]
    match_up = words.match_up(odds.deal)
    title = _("{percent} equity: {match_up}").format(percent=estimates.percent(equities[0]), match_up=match_up)
    sentence = _("In the long run, {match_up} takes {percent} of the pot.")
    if len(seats) > MOST_PLAYERS_AT_A_GLANCE or (len(seats) > 2 and odds.deal.ranges):
        glance = f"{words.player(seats[0])}: {estimates.brief(equities[0])}"
    else:
        glance = " · ".join(map(estimates.brief, equities))
    return Summary(title, sentence.format(match_up=match_up, percent=estimates.labelled(equities[0])), glance)


def _who_wins(odds: Odds, seats: list[int]) -> Summary:
    winners = odds.favourites
    result = _("{players} split the pot") if len(winners) > 1 else _("{players} wins")
    result = result.format(players=words.players([seats[position] for position in winners]))
    title = _("{result} with {hand}").format(result=result, hand=words.hand_so_far(winners[0], odds.deal))
    return Summary(title, f"{words.match_up(odds.deal)}. {title}.", result)


def bar_length(figure: ChanceOrEstimate) -> str:
    return charts.length(Chance.of(figure.middle) if isinstance(figure, Estimate) else figure)


def opponents_chart(
    question: HoldemQuestion, equities: dict[int, Estimate], asked: ChanceOrEstimate
) -> list[OpponentsBar]:
    """The bar for the question itself shows the page's own figure, which may be exact."""
    staying = tuple(seat for seat in question.players.values() if seat != EVERY_HAND)
    bars = []
    for opponents, simulated in equities.items():
        is_asked = opponents == len(question.players) - 1
        equity = asked if is_asked else simulated
        label = opponent_count(opponents)
        address = address_of(replace(question, hands=staying, opponents=opponents + 1 - len(staying)))
        even_share = charts.length(Chance(1, opponents + 1))
        bars.append(OpponentsBar(Link(label, address, current=is_asked), equity, bar_length(equity), even_share))
    return bars


def onward(question: HoldemQuestion) -> list[Link]:
    deal = question.deal
    if deal.is_settled:
        hands = tuple(hand for hand in question.hands if isinstance(hand, tuple))
        compared = CompareQuestion(hands=hands, board=deal.board, game=deal.game, rules=deal.rules)
        return [link_to(_("See what decided it"), compared)]
    return [words.lesson_on_outs()] if deal.has_next_card else []
