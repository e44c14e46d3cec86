"""Known hold'em hands against one range before the flop, with any dead cards.

As in preflop.py, every showdown is first settled by ranks alone: 91 pairs of ranks meet 6,188 multisets. Two
corrections follow. One is for the showdowns where the range's hand has a flush, and one for those where only a known
hand has. Seven cards with a flush make nothing better by their ranks, so a flush needs no other table.

With the other two kings dead, kings are one hand, and beat the aces on 43,998 of the 1,370,754 boards:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.notation import read_range
>>> from calculator.holdem.engine.tallies import records
>>> deal = Deal((read_cards("AsAh"), read_range("KK")), dead=read_cards("KsKh"))
>>> aces, kings = records(sum(parts(deal)))
>>> aces.total, kings.wins
(1370754, 43998)
"""

from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import DEUCE, USUAL_SUITS
from calculator.holdem.engine.deals import Deal, Street, numbered
from calculator.holdem.engine.evaluator import HELD_IN_SUIT, RANK_ROWS, SUIT_ROWS, Evaluator, Levels, evaluator
from calculator.holdem.engine.kinds import IN_SUIT, NO_SUIT, HandKinds, seen_from, suited_ranks
from calculator.holdem.engine.one_range import BELOW_LEVEL_ABOVE, below_level_above
from calculator.holdem.engine.preflop import SuitedBoards, stock_outside, suited_boards
from calculator.holdem.engine.runouts import with_stand_ins
from calculator.holdem.engine.tallies import TIERS, ShowdownCounts, by_tier, empty_tally, tally
from calculator.poker.engine.multisets import Array, Multisets
from calculator.poker.engine.rules import HAND_SIZE

# By the cards left of a rank, and the cards of it on the board.
BINOMIALS = np.array([[comb(n, k) for k in range(Street.RIVER + 1)] for n in range(USUAL_SUITS + 1)], dtype=np.uint16)


@dataclass(frozen=True)
class SuitView:
    """The deal as one suit sees it."""

    deal: Deal
    judge: Evaluator
    known: Array
    kinds: HandKinds
    gone_in_suit: Array  # the mask of the known and the dead cards
    stocks: Array  # for each kind: what is left of each rank outside the suit, once that hand is dealt too

    @classmethod
    def of(cls, deal: Deal, hands: Array, suit: int) -> "SuitView":
        known, kinds = seen_from(suit, deal.known_hands), HandKinds.of(hands, suit)
        gone = np.concatenate([known.ravel(), seen_from(suit, numbered(deal.dead))])
        stocks = stock_outside(suit, gone).repeat(len(kinds.numbers), axis=0)
        for cards in kinds.cards.T:
            outside = np.flatnonzero(cards < IN_SUIT)
            stocks[outside, cards[outside] + DEUCE] -= 1
        judge = evaluator(deal.game, deal.rules, deal.last_street)
        return cls(deal, judge, known, kinds, suited_ranks(gone), stocks)

    def ways(self, outside_the_suit: Multisets) -> NDArray[np.uint16]:
        """By kind and multiset: the ways to deal one of its hands, and those board cards."""
        ways = self.kinds.counts.astype(np.uint16)[:, None].repeat(len(outside_the_suit.keys), axis=1)
        for rank in self.deal.rules.all_ranks:
            on_the_board = outside_the_suit.counts_of(np.array(rank))
            ways *= BINOMIALS.take(on_the_board, axis=1)[self.stocks[:, rank]]
        return ways

    def can_meet(self, held: Array, boards: SuitedBoards) -> NDArray[np.bool_]:
        """By the ranks that a hand holds in the suit, and the board's: whether all of those cards are there to deal."""
        return (held[:, None] | self.gone_in_suit) & boards.masks == 0

    def shares(self, known: Levels, levels: Levels, weights: ShowdownCounts) -> Array:
        """A tally without the range's tiers. The first axis is the hands, and the others are the boards."""
        counts = below_level_above(known, levels, weights)
        stand_ins = with_stand_ins(self.deal, known.reshape(len(known), -1), BELOW_LEVEL_ABOVE)
        rows = tally(self.judge, stand_ins.reshape(len(stand_ins), -1), counts.ravel())
        rows[list(self.deal.ranges), :TIERS] = 0
        return rows

    def tally_by_ranks(self, weights: ShowdownCounts) -> Array:
        """For the view from no suit, with weights by pair of ranks and multiset."""
        levels = self.judge.on_every_multiset(self.kinds.cards)
        rows = self.shares(self.judge.on_every_multiset(self.known), levels, weights)
        rows[list(self.deal.ranges), :TIERS] = by_tier(self.judge, levels, weights)
        return rows


def parts(deal: Deal) -> list[Array]:
    """The tally by ranks, and its correction for flushes."""
    [hands] = map(deal.hands, deal.ranges)
    plain = SuitView.of(deal, hands, NO_SUIT)
    views = [SuitView.of(deal, hands, suit) for suit in range(USUAL_SUITS)]
    every_showdown = plain.ways(plain.judge.rank_multisets)

    correction = empty_tally(len(deal.seats))
    with_a_flush = np.zeros(every_showdown.shape, dtype=np.int64)
    for boards in suited_boards(deal.rules, deal.last_street):
        # By pair of ranks, the board's other cards and its mask. The suits can share it, as they share the ranks.
        moved = np.zeros((len(plain.kinds.numbers), *boards.places.T.shape), dtype=np.uint8)
        for view in views:
            ways = view.ways(boards.others)
            has_flush = (view.kinds.cards >= IN_SUIT).sum(axis=1) + boards.suited >= HAND_SIZE
            moved += _by_pair_of_ranks(plain, view, boards, ways, has_flush)
            correction += _where_the_range_has_a_flush(view, boards, ways, has_flush)
            correction += _where_only_a_known_hand_has(plain, view, boards, ways, ~has_flush)
        places = boards.places.T.ravel()
        for by_multiset, by_board in zip(with_a_flush, moved, strict=True):
            np.add.at(by_multiset, places, by_board.ravel().astype(np.int64))
    correction -= plain.tally_by_ranks(with_a_flush.astype(np.uint16))
    return [plain.tally_by_ranks(every_showdown), correction]


def _by_pair_of_ranks(
    plain: SuitView, view: SuitView, boards: SuitedBoards, ways: NDArray[np.uint16], chosen: NDArray[np.bool_]
) -> NDArray[np.uint8]:
    """The showdowns of the chosen kinds, by their pair of ranks, the board's other cards and its mask."""
    rows = np.searchsorted(plain.kinds.numbers, RANK_ROWS[view.kinds.numbers])
    can_meet = view.can_meet(suited_ranks(view.kinds.cards), boards).view(np.uint8)
    weights = np.zeros((len(plain.kinds.numbers), *boards.places.T.shape), dtype=np.uint8)
    # Up to four kinds share a pair of ranks. They differ in which of the two cards are in the suit.
    suited_cards = (view.kinds.cards >= IN_SUIT).sum(axis=1)
    first_rank, second_rank = (view.kinds.cards % IN_SUIT).T
    suitings = 2 * suited_cards + (first_rank < second_rank)
    for suiting in np.unique(suitings[chosen]):
        kinds = chosen & (suitings == suiting)
        weights[rows[kinds]] += ways[kinds, :, None].astype(np.uint8) * can_meet[kinds, None]
    return weights


def _known_levels(view: SuitView, boards: SuitedBoards) -> tuple[Levels, Levels]:
    """By ranks alone and truly: by known hand, the board's other cards and its mask."""
    by_ranks = view.judge.on_every_multiset(view.known).take(boards.places.T, axis=1)
    flushes = view.judge.on_every_mask(view.known).take(boards.masks, axis=1)
    return by_ranks, np.maximum(by_ranks, flushes[:, None])


def _where_the_range_has_a_flush(
    view: SuitView, every_board: SuitedBoards, ways: NDArray[np.uint16], has_flush: NDArray[np.bool_]
) -> Array:
    """The true tally of those showdowns. Only the hand's cards in the suit matter, so the kinds are merged by them."""
    boards = every_board.without(view.gone_in_suit)
    suit_rows, merged_into = np.unique(SUIT_ROWS[view.kinds.numbers[has_flush]], return_inverse=True)
    merged_ways = np.zeros((len(suit_rows), ways.shape[1]), dtype=np.uint16)
    np.add.at(merged_ways, merged_into, ways[has_flush])
    can_meet = view.can_meet(HELD_IN_SUIT[suit_rows], boards)
    flushes = view.judge.by_suit[suit_rows].take(boards.masks, axis=1)

    _, known = _known_levels(view, boards)
    rows = view.shares(known, flushes[:, None], merged_ways[:, :, None] * can_meet.astype(np.uint16)[:, None])
    rows[list(view.deal.ranges), :TIERS] = by_tier(view.judge, flushes, merged_ways.sum(axis=1)[:, None] * can_meet)
    return rows


def _where_only_a_known_hand_has(
    plain: SuitView, view: SuitView, every_board: SuitedBoards, ways: NDArray[np.uint16], no_flush: NDArray[np.bool_]
) -> Array:
    """What that changes in the tally by ranks. The range's own hands stay what they were."""
    boards = every_board.without(view.gone_in_suit)
    if not no_flush.any() or not view.judge.on_every_mask(view.known)[:, boards.masks].any():
        return empty_tally(len(view.deal.seats))
    weights = _by_pair_of_ranks(plain, view, boards, ways, no_flush)
    levels = view.judge.on_every_multiset(plain.kinds.cards).take(boards.places.T, axis=1)
    by_ranks, truly = _known_levels(view, boards)
    return view.shares(truly, levels, weights) - view.shares(by_ranks, levels, weights)
