"""Every board for some known hands, without listing the boards.

First the boards are settled by their ranks alone: 6,188 multisets stand for them all. Then each suit corrects that, on
the boards where it gives someone a flush. No board has three cards of two suits, so the corrections add up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from calculator.holdem.engine.deals import RIVER, Deal
from calculator.holdem.engine.evaluator import DEUCE, RANK_KEYS, evaluator, numbered, pair_number
from calculator.holdem.engine.tallies import TIERS, tally
from calculator.poker.engine.multisets import SYMBOLS, Array, Multisets, multisets
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, USUAL_SUITS, Rules

# Seen from one suit, a card is its rank, plus this if it is of that suit.
IN_SUIT = MAX_RANKS
NO_SUIT = -1
VIEWS = (NO_SUIT, *range(USUAL_SUITS))


def seen_from(suit: int, cards: Array) -> Array:
    return cards // USUAL_SUITS + IN_SUIT * (cards % USUAL_SUITS == suit)


@dataclass(frozen=True)
class SuitedBoards:
    """The boards with so many cards of one suit: a set of ranks in it, and a multiset of ranks outside it."""

    masks: Array
    others: Multisets
    places: Array  # of the whole board's multiset, by mask and by the others


@lru_cache(maxsize=36)
def _suited_boards(rules: Rules, size: int, suited: int) -> SuitedBoards:
    ranks = np.array(list(combinations(rules.all_ranks, suited))) - DEUCE
    others = multisets(size - suited, tuple(rules.all_ranks))
    places = evaluator(rules, size).places(RANK_KEYS[ranks].sum(axis=1)[:, None] + others.keys)
    return SuitedBoards((1 << ranks).sum(axis=1), others, places)


def _left(each: int, taken: Sequence[int]) -> Array:
    """The stock of each rank, as `Multisets.ways` takes it."""
    stock = [each] * SYMBOLS
    for rank in taken:
        stock[rank + DEUCE] -= 1
    return np.array([stock])


def _mask(cards: Sequence[int]) -> int:
    return sum(1 << card - IN_SUIT for card in cards if card >= IN_SUIT)


def by_ranks(holes: Array, dead: Sequence[int], rules: Rules, size: int = RIVER) -> Array:
    """The tally if there were no flushes. The cards are seen from no suit."""
    table = evaluator(rules, size)
    [ways] = table.boards.ways(_left(USUAL_SUITS, [*holes.ravel().tolist(), *dead]))
    return tally(table.by_ranks[pair_number(*holes.T)], ways)


def correction(holes: Array, dead: Sequence[int], rules: Rules, size: int = RIVER) -> Array:
    """What the flushes of one suit change in that tally. The cards are seen from that suit."""
    table = evaluator(rules, size)
    gone = [*holes.ravel().tolist(), *dead]
    held = [_mask(hole) for hole in holes.tolist()]
    stock = _left(USUAL_SUITS - 1, [card for card in gone if card < IN_SUIT])
    places, ways, masks = [], [], []
    for suited in range(HAND_SIZE - max(map(int.bit_count, held)), size + 1):
        boards = _suited_boards(rules, size, suited)
        free = boards.masks & _mask(gone) == 0
        places.append(boards.places[free].ravel())
        masks.append((boards.masks[free], len(boards.others.keys)))
        ways.append(np.tile(boards.others.ways(stock)[0], len(masks[-1][0])))
    if not places:
        return np.zeros((len(holes), TIERS + len(holes) + 1), dtype=np.int64)
    place, weights = np.concatenate(places), np.concatenate(ways)
    before = table.by_ranks[pair_number(*(holes % IN_SUIT).T)].take(place, axis=1)
    flushes = [table.by_suit[np.array(held)[:, None] | mask].repeat(others, axis=1) for mask, others in masks]
    return tally(np.maximum(before, np.hstack(flushes)), weights) - tally(before, weights)


def part(suit: int, holes: Array, dead: Sequence[int], rules: Rules, size: int = RIVER) -> Array:
    return (by_ranks if suit == NO_SUIT else correction)(holes, dead, rules, size)


def dead_seen_from(suit: int, deal: Deal) -> tuple[int, ...]:
    return tuple(sorted(seen_from(suit, numbered([deal.dead])[0]).tolist()))


def parts(deal: Deal, size: int = RIVER) -> list[Array]:
    """The tally by ranks, then each suit's correction."""
    holes = numbered(list(deal.known.values()))
    return [part(suit, seen_from(suit, holes), dead_seen_from(suit, deal), deal.rules, size) for suit in VIEWS]
