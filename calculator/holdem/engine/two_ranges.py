"""Two hold'em ranges after the flop, beside any known hands, without pairing their hands.

On each board, a running count of the other range says how many of its hands are weaker than a given one. Those that
share a card with it are then taken off, by the same count over the hands that hold each card.

On this river each of the 6 pairs of kings beats the 6 pairs of queens, and ties with the one other pair of kings:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.notation import read_range
>>> from calculator.holdem.engine.tallies import records
>>> deal = Deal((read_range("KK"), read_range("KK, QQ")), board=read_cards("2s4h7d9cJs"))
>>> record, _ = records(after_the_flop(deal).tally)
>>> record.wins, record.ties
(36, 6)
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import DECK
from calculator.holdem.engine.deals import Deal, card_sets
from calculator.holdem.engine.evaluator import Levels
from calculator.holdem.engine.kinds import HandKinds
from calculator.holdem.engine.runouts import Runouts, Showdowns, blocks, with_stand_ins
from calculator.holdem.engine.tallies import TIERS, by_tier, shares_by_board
from calculator.poker.engine.multisets import Array

RUNOUTS_AT_ONCE = 64

# How far the first range and the second are above the best known hand. None is below it.
CASES = [(2, 1), (1, 2), (1, 1), (0, None), (None, 0), (0, 0), (None, None)]

# Beside the count for each card, one for all the hands.
ANY_CARD = len(DECK)


@dataclass(frozen=True)
class RangeOnBoards:
    """A range's hands (rows) on some boards (columns)."""

    hands: Array
    possible: NDArray[np.bool_]  # the hand shares no card with the board
    levels: Levels
    places: Array  # the levels of both ranges, renumbered 1, 2, 3... on each board


@dataclass(frozen=True)
class OpposingHands:
    """For each hand of a range on each board: the hands of the other range that share no card with either."""

    weaker: Array
    level: Array
    total: Array


def after_the_flop(deal: Deal) -> Showdowns:
    runouts = Runouts.of(deal)
    judge, known = runouts.judge, runouts.levels(deal.known_hands)
    best_known = known.max(axis=0, initial=0)
    ranges = [deal.hands(position) for position in deal.ranges]
    tiers = np.zeros((len(deal.seats), TIERS), dtype=np.int64)
    counts = np.zeros((len(CASES), len(runouts.cards)), dtype=np.int64)
    for suit, with_that_suit in runouts.by_suit().items():
        kinds = [HandKinds.of(hands, suit) for hands in ranges]
        for some in blocks(len(with_that_suit), RUNOUTS_AT_ONCE):
            columns = with_that_suit[some]
            first, second = _on_boards(kinds, runouts[columns])
            opponents = _opponents(first, second), _opponents(second, first)
            counts[:, columns] = _by_case(first.levels, second.levels, *opponents, best_known[columns])
            for position, own, faced in zip(deal.ranges, (first, second), opponents, strict=True):
                tiers[position] += by_tier(judge, own.levels, faced.total)

    for position, own_levels in zip(deal.known, known, strict=True):
        tiers[position] = by_tier(judge, own_levels, counts.sum(axis=0))
    return Showdowns(runouts, tiers, shares_by_board(with_stand_ins(deal, known, CASES), counts))


def _on_boards(ranges: list[HandKinds], runouts: Runouts) -> list[RangeOnBoards]:
    levels = [runouts.levels_of_kinds(kinds) for kinds in ranges]
    on_boards = []
    for kinds, kind_levels, kind_places in zip(ranges, levels, _places_on_each_board(*levels), strict=True):
        possible = card_sets(kinds.hands)[:, None] & card_sets(runouts.cards) == 0
        on_boards.append(RangeOnBoards(kinds.hands, possible, kind_levels[kinds.rows], kind_places[kinds.rows]))
    return on_boards


def _places_on_each_board(first: Levels, second: Levels) -> list[Array]:
    """Few levels occur on any one board, so numbering those alone keeps the running counts short."""
    levels = np.vstack([first, second])
    order = np.argsort(levels, axis=0, kind="stable")
    rising = np.take_along_axis(levels, order, axis=0)
    steps_up = np.diff(rising, axis=0, prepend=rising[:1]) > 0
    places = np.empty_like(order)
    np.put_along_axis(places, order, 1 + steps_up.cumsum(axis=0), axis=0)
    return np.split(places, [len(first)])


def _opponents(own: RangeOnBoards, other: RangeOnBoards) -> OpposingHands:
    boards = own.levels.shape[1]
    last_place = max(own.places.max(), other.places.max())
    # By place, card and board: the other range's hands that hold the card, and stand at that place or below it.
    running = np.zeros((last_place + 1, ANY_CARD + 1, boards), dtype=np.int16)
    one_place = running[0].size

    def cells(side: RangeOnBoards) -> list[Array]:
        """Where in `running` each hand stands on each board: under any card, under its first and under its second."""
        start = side.places * one_place + np.arange(boards)
        return [start + card * boards for card in (ANY_CARD, side.hands[:, :1], side.hands[:, 1:])]

    for other_cells in cells(other):
        np.add.at(running.ravel(), other_cells.ravel(), other.possible.ravel().astype(np.int16))
    for place in range(last_place):
        running[place + 1] += running[place]

    def sharing_no_card(every_hand: Array, with_first_card: Array, with_second_card: Array) -> Array:
        return (every_hand - with_first_card - with_second_card) * own.possible

    own_cells = cells(own)
    weaker = sharing_no_card(*(running.take(at - one_place) for at in own_cells))
    no_stronger = sharing_no_card(*(running.take(at) for at in own_cells))
    total = sharing_no_card(running[-1, ANY_CARD], *running[-1, own.hands.T])
    # The very same hand holds both cards, so it was taken off once too often.
    same_hand = np.isin(card_sets(own.hands), card_sets(other.hands))[:, None] & own.possible
    return OpposingHands(weaker, no_stronger - weaker + same_hand, total + same_hand)


def _by_case(
    first: Levels, second: Levels, facing_first: OpposingHands, facing_second: OpposingHands, known: Levels
) -> Array:
    """For each board, the match-ups in each of the CASES. `known` is the level of the best known hand."""
    first_wins = (facing_first.weaker * (first > known)).sum(axis=0)
    second_wins = (facing_second.weaker * (second > known)).sum(axis=0)
    they_share = (facing_first.level * (first > known)).sum(axis=0)
    first_joins_the_known = (facing_first.weaker * (first == known)).sum(axis=0)
    second_joins_the_known = (facing_second.weaker * (second == known)).sum(axis=0)
    both_join_the_known = (facing_first.level * (first == known)).sum(axis=0)
    counts = [first_wins, second_wins, they_share, first_joins_the_known, second_joins_the_known, both_join_the_known]
    both_lose = facing_first.total.sum(axis=0) - sum(counts)
    return np.array([*counts, both_lose])
