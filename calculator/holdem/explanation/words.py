"""Players, ranges and streets, named."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from calculator.holdem.engine.deals import Deal, Range, Seat, Street
from calculator.holdem.engine.match_ups import CannotDealError
from calculator.holdem.engine.ranges import spell_range
from calculator.poker.compare.explanation import full_name
from calculator.poker.compare.omaha import which_played, why_less_than_it_looks
from calculator.poker.engine.games import Game
from calculator.poker.engine.showdown import MadeHand, best_hand
from calculator.poker.rules_text import rules_used
from calculator.web.cards import symbols
from calculator.web.links import Link, path_of
from calculator.web.numbers import approximate, whole
from calculator.web.phrases import listed

STREETS = {Street.FLOP: gettext_noop("Flop"), Street.TURN: gettext_noop("Turn"), Street.RIVER: gettext_noop("River")}

# A sentence names so many groups of opponents, and counts them if there are more.
MOST_OPPONENTS_NAMED = 2
# Enough for every digit of an amount or a percentage that a field accepts.
EVERY_FIGURE = 20


def player(seat: int) -> str:
    return _("Player {seat}").format(seat=seat)


def players(seats: Sequence[int]) -> str:
    if len(seats) == 1:
        return player(seats[0])
    return _("Players {seats}").format(seats=listed([str(seat) for seat in seats]))


def each_of(seats: list[int]) -> str:
    if len(seats) == 1:
        return player(seats[0])
    is_a_run = len(seats) > 2 and seats[-1] - seats[0] == len(seats) - 1
    named = _("Players {seats}").format(seats=f"{seats[0]}–{seats[-1]}") if is_a_run else players(seats)
    return _("{players}, each").format(players=named)


def seats_alike(deal: Deal, seats: list[int]) -> dict[int, list[int]]:
    """Opponents with the same range are shown once. These are the seats of each group, by its first position."""
    opponents: dict[Seat, list[int]] = {}
    for held, seat in zip(deal.seats[1:], seats[1:], strict=True):
        opponents.setdefault(held, []).append(seat)
    return {seats.index(alike[0]): alike for alike in [seats[:1], *opponents.values()]}


def hand_count(number: int) -> str:
    return ngettext("{number} hand", "{number} hands", number).format(number=whole(number))


def out_count(number: int) -> str:
    return ngettext("{number} out", "{number} outs", number).format(number=whole(number))


def in_full(number: Decimal | Fraction) -> str:
    """A number that the visitor gave, unrounded."""
    return approximate(Fraction(number), EVERY_FIGURE)


def range_name(hands: Range) -> str:
    """In a spelling that reads back."""
    if hands.is_random:
        return _("random")
    if hands.top_percent is not None:
        return _("top {percent}%").format(percent=in_full(hands.top_percent))
    return spell_range(hands).replace(",", ", ")


def holding(seat: Seat, players: int = 1) -> str:
    """What one player holds, or what each of several does."""
    if not isinstance(seat, Range):
        return symbols(seat)
    if seat.is_random:
        return _("a random hand") if players == 1 else _("{number} random hands").format(number=players)
    text = _("the range {range}") if seat.top_percent is None else _("the {range} of hands")
    named = text.format(range=range_name(seat))
    return named if players == 1 else _("{number} players with {range}").format(number=players, range=named)


def moment(deal: Deal) -> str:
    street = _("on the board {cards}").format(cards=symbols(deal.board)) if deal.board else _("before the flop")
    return _("{moment} in Omaha").format(moment=street) if deal.game is Game.OMAHA else street


def match_up(deal: Deal) -> str:
    first, *others = deal.seats
    groups = [holding(seat, len(list(alike))) for seat, alike in groupby(others)]
    against = listed(groups)
    if len(groups) > MOST_OPPONENTS_NAMED:
        against = _("{number} other hands").format(number=len(others))
    return _("{hand} against {others} {moment}").format(hand=holding(first), others=against, moment=moment(deal))


def made_so_far(position: int, deal: Deal) -> MadeHand | None:
    hole = deal.known.get(position)
    return best_hand(hole, deal.board, deal.game, deal.rules) if hole and deal.board else None


def hand_so_far(position: int, deal: Deal) -> str:
    made = made_so_far(position, deal)
    return full_name(made) if made else ""


def omaha_remarks(position: int, deal: Deal) -> list[str]:
    """Which two hole cards play, and why the hand is less than it looks."""
    if deal.game is not Game.OMAHA or not (made := made_so_far(position, deal)):
        return []
    hole = deal.known[position]
    remarks = [which_played(hole, made), why_less_than_it_looks(hole, deal.board, deal.rules)]
    return [remark for remark in remarks if remark]


def rules_in_play(deal: Deal) -> str:
    if deal.game is not Game.OMAHA:
        return rules_used(deal.rules)
    omaha = _("Omaha: exactly two of a player’s four cards play, with three of the board.")
    return f"{omaha} {rules_used(deal.rules)}"


def cannot_deal(error: CannotDealError) -> str:
    if error.proved:
        return _("These ranges cannot all be dealt: they need the same cards. Widen one, or take a player away.")
    return _(
        "These ranges need the same cards, so they can hardly ever all be dealt, if at all. "
        "Widen one, or take a player away."
    )


def lesson_on_outs() -> Link:
    return Link(_("Counting outs in hold’em"), path_of("lesson", "counting-outs"))
