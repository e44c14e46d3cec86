"""Players, ranges and streets, named."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from calculator.holdem.engine.deals import FLOP, RIVER, TURN, Deal, Range, Seat
from calculator.holdem.engine.ranges import EVERY_HAND, spell_range
from calculator.poker.compare.explanation import full_name
from calculator.poker.engine.showdown import best_five
from calculator.web.cards import symbols
from calculator.web.numbers import whole
from calculator.web.phrases import listed

STREETS = {FLOP: gettext_noop("Flop"), TURN: gettext_noop("Turn"), RIVER: gettext_noop("River")}


def player(seat: int) -> str:
    return _("Player {seat}").format(seat=seat)


def players(seats: Sequence[int]) -> str:
    return _("Players {seats}").format(seats=listed(list(map(str, seats)))) if len(seats) > 1 else player(seats[0])


def hand_count(number: int) -> str:
    return ngettext("{number} hand", "{number} hands", number).format(number=whole(number))


def out_count(number: int) -> str:
    return ngettext("{number} out", "{number} outs", number).format(number=whole(number))


def range_name(hands: Range) -> str:
    """In a spelling that reads back."""
    return _("random") if hands == EVERY_HAND else spell_range(hands).replace(",", ", ")


def holding(seat: Seat) -> str:
    if not isinstance(seat, Range):
        return symbols(seat)
    return _("a random hand") if seat == EVERY_HAND else _("the range {range}").format(range=range_name(seat))


def moment(deal: Deal) -> str:
    return _("on the board {cards}").format(cards=symbols(deal.board)) if deal.board else _("before the flop")


def made_so_far(position: int, deal: Deal) -> str:
    hole = deal.known.get(position)
    return full_name(best_five(hole + deal.board, deal.rules)) if hole and deal.board else ""


def match_up(deal: Deal) -> str:
    first, *others = map(holding, deal.seats)
    against = listed(others) if len(others) <= 2 else _("{number} other hands").format(number=len(others))
    return _("{hand} against {others} {moment}").format(hand=first, others=against, moment=moment(deal))
