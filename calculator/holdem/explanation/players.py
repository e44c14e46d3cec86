"""Each player's odds, final hands and range, as the page lists them."""

from dataclasses import dataclass

from django.utils.text import capfirst

from calculator.holdem.engine.deals import Deal, Hole, Range
from calculator.holdem.engine.odds import ChanceOrEstimate, Odds
from calculator.holdem.engine.ranges import grid, holes_of, spell_range
from calculator.holdem.explanation import words
from calculator.poker import names
from calculator.web import charts


@dataclass(frozen=True)
class PlayerRow:
    """One player, or the opponents who share a range and so have the same odds."""

    position: int
    name: str
    cards: Hole | None
    detail: str  # the hand so far, or the range
    remarks: list[str]
    win: ChanceOrEstimate
    tie: ChanceOrEstimate
    equity: ChanceOrEstimate
    win_length: str
    tie_length: str
    is_ahead: bool


@dataclass(frozen=True)
class EndingRow:
    name: str
    figures: list[ChanceOrEstimate]


@dataclass(frozen=True)
class GridCell:
    ranks: str
    suiting: str
    left: int  # of its hands, in the range and still to be dealt
    hands: int


@dataclass(frozen=True)
class RangeGrid:
    heading: str
    notation: str
    rows: list[list[GridCell]]


def player_rows(odds: Odds, seats: list[int]) -> list[PlayerRow]:
    return [_player_row(odds, position, alike) for position, alike in words.seats_alike(odds.deal, seats).items()]


def _player_row(odds: Odds, position: int, seats: list[int]) -> PlayerRow:
    deal, record = odds.deal, odds.records[position]
    detail = words.hand_so_far(position, deal)
    if position in deal.ranges:
        detail = f"{words.holding(deal.ranges[position])} ({words.hand_count(deal.hand_count(position))})"
    return PlayerRow(
        position=position,
        name=words.each_of(seats),
        cards=deal.known.get(position),
        detail=capfirst(detail),
        remarks=words.omaha_remarks(position, deal),
        win=odds.figure(record.win),
        tie=odds.figure(record.tie),
        equity=odds.figure(record.equity),
        win_length=charts.length(record.win),
        tie_length=charts.length(record.tie),
        is_ahead=position in odds.favourites,
    )


def ending_rows(odds: Odds, players: list[PlayerRow]) -> list[EndingRow]:
    rows = []
    for hand in odds.endings[0]:
        chances = [odds.endings[player.position][hand] for player in players]
        if not all(chance.impossible for chance in chances):
            rows.append(EndingRow(names.name(hand), [odds.figure(chance) for chance in chances]))
    return rows


def range_grids(deal: Deal, players: list[PlayerRow]) -> list[RangeGrid]:
    grids = []
    for player in players:
        hands = deal.ranges.get(player.position)
        if hands and not hands.is_random:
            grids.append(_range_grid(player.name, hands, deal))
    return grids


def _range_grid(name: str, hands: Range, deal: Deal) -> RangeGrid:
    unseen = frozenset(deal.unseen)
    left = frozenset(filter(unseen.issuperset, hands.holes))
    rows = []
    for classes in grid(deal.rules):
        cells = []
        for hand_class in classes:
            label, holes = str(hand_class), holes_of(hand_class)
            cells.append(GridCell(label[:2], label[2:], len(holes & left), len(holes)))
        rows.append(cells)
    notation = spell_range(Range(hands.holes)).replace(",", ", ")
    return RangeGrid(f"{name}: {words.hand_count(len(left))}", notation, rows)
