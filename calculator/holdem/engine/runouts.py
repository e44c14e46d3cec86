"""After the flop there are at most 1,176 ways to finish the board, so each is played out."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import Card
from calculator.holdem.engine.deals import RIVER, Deal
from calculator.holdem.engine.evaluator import TIER_SHIFT, Strength, evaluator, numbered
from calculator.holdem.engine.tallies import TIERS, sharing, tally
from calculator.poker.engine.multisets import Array

CARDS = 52
STRENGTH_BITS = 16


@dataclass(frozen=True)
class Runouts:
    cards: list[tuple[Card, ...]]
    tally: Array
    shares: Array  # by player, by the number of winners that the player is among, and by runout

    def after_each_card(self) -> dict[Card, Array]:
        """The shares, where that card is one of those to come."""
        places = defaultdict(list)
        for place, runout in enumerate(self.cards):
            for card in runout:
                places[card].append(place)
        return {card: self.shares[..., holding].sum(axis=-1) for card, holding in places.items()}


def played(deal: Deal, size: int = RIVER) -> Runouts:
    """Every way to bring the board to this size."""
    runouts = list(combinations(deal.unseen, size - len(deal.board)))
    boards = numbered([deal.board + runout for runout in runouts])
    table = evaluator(deal.rules, size)
    if deal.has_range:
        first, second = (_Side.of(numbered(holes), boards, deal) for holes in deal.holes)
        return Runouts(runouts, *_heads_up(first, second))
    strengths = table.strength(numbered(list(deal.known.values()))[:, None], boards)
    winners = np.arange(len(strengths) + 1)[:, None]
    return Runouts(runouts, tally(strengths), (sharing(strengths)[:, None] == winners).astype(np.int64))


@dataclass(frozen=True)
class _Side:
    """One player's hands (rows) on every board (columns)."""

    holes: Array
    alive: NDArray[np.bool_]  # the hand shares no card with the board
    strengths: Strength

    @classmethod
    def of(cls, holes: Array, boards: Array, deal: Deal) -> "_Side":
        alive = (1 << holes).sum(axis=1)[:, None] & (1 << boards).sum(axis=1) == 0
        return cls(holes, alive, evaluator(deal.rules, RIVER).strength(holes[:, None], boards))

    def piles(self, shared: Array) -> tuple[Array, Array]:
        """The hands in piles: on each board, one for all and one for each shared card. Keys, and how many of each."""
        starts = np.arange(self.alive.shape[1], dtype=np.uint32) * (CARDS + 1) << STRENGTH_BITS
        cards = np.vstack([self.holes.T, np.full(len(self.holes), CARDS)]).astype(np.uint32)
        keys = [
            ((card[rows, None] << STRENGTH_BITS) + starts + self.strengths[rows])[self.alive[rows]]
            for card, rows in zip(cards, np.isin(cards, [*shared, CARDS]), strict=True)
        ]
        distinct, counts = np.unique(np.concatenate(keys), return_counts=True)
        return distinct.astype(np.int64), counts

    def opponents(self, other: "_Side") -> Array:
        """For each hand on each board, how many of the other's hands can sit beside it."""
        holding = ((other.holes == card).any(axis=1) for card in range(CARDS))
        with_card = np.array([other.alive[rows].sum(axis=0, dtype=np.int16) for rows in holding])
        # The very same hand is taken out once for each of its cards.
        same = np.isin((1 << self.holes).sum(axis=1), (1 << other.holes).sum(axis=1))
        blocked = with_card[self.holes[:, 0]] + with_card[self.holes[:, 1]] - same[:, None]
        counts: Array = ((other.alive.sum(axis=0, dtype=np.int16) - blocked) * self.alive).astype(np.int64)
        return counts


def _wins(own: tuple[Array, Array], other: tuple[Array, Array], boards: int) -> Array:
    """On each board: the pairs where the own hand is the better, less the pairs that share a card."""
    (keys, counts), (other_keys, other_counts) = own, other
    below = np.concatenate([[0], other_counts.cumsum()])
    piles = keys >> STRENGTH_BITS
    weaker = below[np.searchsorted(other_keys, keys)] - below[np.searchsorted(other_keys, piles << STRENGTH_BITS)]
    in_piles = np.zeros((boards, CARDS + 1), dtype=np.int64)
    np.add.at(in_piles.ravel(), piles, counts * weaker)
    wins: Array = in_piles[:, CARDS] - in_piles[:, :CARDS].sum(axis=1)
    return wins


def _heads_up(first: _Side, second: _Side) -> tuple[Array, Array]:
    hands = np.zeros((2, TIERS), dtype=np.int64)
    for counts, own, other in zip(hands, (first, second), (second, first), strict=True):
        opponents = own.opponents(other)
        np.add.at(counts, (own.strengths >> TIER_SHIFT).astype(np.intp).ravel(), opponents.ravel())
    total = opponents.sum(axis=0)
    shared = np.intersect1d(first.holes, second.holes)
    one, other_piles = first.piles(shared), second.piles(shared)
    wins, losses = _wins(one, other_piles, len(total)), _wins(other_piles, one, len(total))
    ties = total - wins - losses
    shares = np.array([[losses, wins, ties], [wins, losses, ties]])
    return np.hstack([hands, shares.sum(axis=2)]), shares
