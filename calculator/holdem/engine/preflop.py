"""Every board for some known hands, without listing the boards.

First the boards are settled by their ranks alone: 6,188 multisets stand for them all. Then each suit corrects that, on
the boards where it gives someone a flush. No board has three cards of two suits, so the corrections add up.

By ranks alone, aces in different suits always tie. Each suit then hands some boards to the player who holds its ace:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.tallies import records
>>> by_ranks, spades, *others = parts(Deal((read_cards("AsAh"), read_cards("AdAc"))))
>>> records(by_ranks)[0].ties, records(spades)[0].wins
(1712304, 18605)
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from calculator.core.cards import DEUCE, USUAL_SUITS
from calculator.holdem.engine.deals import Deal, numbered
from calculator.holdem.engine.evaluator import FEWEST_SUITED, RANK_KEYS, Evaluator, evaluator
from calculator.holdem.engine.kinds import IN_SUIT, NO_SUIT, VIEWS, seen_from, suited_ranks
from calculator.holdem.engine.tallies import empty_tally, tally
from calculator.poker.engine.multisets import SYMBOLS, Array, Multisets, multisets
from calculator.poker.engine.rules import Rules


@dataclass(frozen=True)
class SuitedBoards:
    """The boards with so many cards of one suit: a set of ranks in it, and a multiset of ranks outside it."""

    suited: int
    masks: Array
    others: Multisets
    places: Array  # of the whole board's multiset, by mask and by the others

    def without(self, ranks: Array) -> "SuitedBoards":
        """Those that need none of this mask of ranks in the suit."""
        free = np.flatnonzero(self.masks & ranks == 0)
        return SuitedBoards(self.suited, self.masks[free], self.others, self.places.take(free, axis=0))


@lru_cache(maxsize=12)
def suited_boards(rules: Rules, board_size: int) -> list[SuitedBoards]:
    """With three cards of the suit, then four, then five."""
    alphabet = tuple(rules.all_ranks)
    groups = []
    for suited in range(FEWEST_SUITED, board_size + 1):
        ranks = np.array(list(combinations(alphabet, suited))) - DEUCE
        others = multisets(board_size - suited, alphabet)
        keys = RANK_KEYS[ranks].sum(axis=1)[:, None] + others.keys
        places = np.searchsorted(multisets(board_size, alphabet).keys, keys)
        groups.append(SuitedBoards(suited, (1 << ranks).sum(axis=1), others, places))
    return groups


def stock_outside(suit: int, gone: Array) -> Array:
    """What is left of each rank outside the suit, as `Multisets.ways` takes it. `gone` is seen from that suit."""
    each = USUAL_SUITS if suit == NO_SUIT else USUAL_SUITS - 1
    return each - np.bincount(gone[gone < IN_SUIT] + DEUCE, minlength=SYMBOLS)[None]


def part(judge: Evaluator, suit: int, hands: Array, dead: Array) -> Array:
    """The tally by ranks for NO_SUIT, and otherwise that suit's correction. The cards are seen from the suit."""
    gone = np.concatenate([hands.ravel(), dead])
    if suit != NO_SUIT:
        return _correction(judge, suit, hands, gone)
    [ways] = judge.rank_multisets.ways(stock_outside(NO_SUIT, gone))
    return tally(judge, judge.on_every_multiset(hands), ways)


def _correction(judge: Evaluator, suit: int, hands: Array, gone: Array) -> Array:
    """Takes the boards on which someone has a flush out of the tally by ranks, and puts them back as they truly end."""
    flush_by_mask = judge.on_every_mask(hands)
    stock, gone_in_suit = stock_outside(suit, gone), suited_ranks(gone)
    places, ways, flushes = [], [], []
    for every_board in suited_boards(judge.rules, len(judge.rank_multisets.symbols)):
        if flush_by_mask.take(every_board.masks, axis=1).any():
            boards = every_board.without(gone_in_suit)
            flush = flush_by_mask.take(boards.masks, axis=1)
            places.append(boards.places.ravel())
            ways.append(boards.others.ways(stock).repeat(len(boards.masks), axis=0).ravel())
            flushes.append(flush.repeat(len(boards.others.keys), axis=1))
    if not places:
        return empty_tally(len(hands))

    place, weights = np.concatenate(places), np.concatenate(ways)
    by_ranks = judge.on_every_multiset(hands)
    truly = np.maximum(by_ranks.take(place, axis=1), np.concatenate(flushes, axis=1))
    taken_out = np.zeros_like(judge.rank_multisets.keys)
    np.add.at(taken_out, place, weights)
    return tally(judge, truly, weights) - tally(judge, by_ranks, taken_out)


def parts(deal: Deal) -> list[Array]:
    """The tally by ranks, then each suit's correction."""
    judge, dead = evaluator(deal.game, deal.rules, deal.last_street), numbered(deal.dead)
    return [part(judge, suit, seen_from(suit, deal.known_hands), seen_from(suit, dead)) for suit in VIEWS]
