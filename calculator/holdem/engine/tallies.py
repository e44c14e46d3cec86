"""Showdowns counted: what each player ends with, and among how many the pot is shared.

A player who loses 5 showdowns, wins 3 and ties 2 with one other player takes 3 + 2/2 of the 10 pots:

>>> record = Record((5, 3, 2))
>>> str(record.win.fraction), str(record.tie.fraction), str(record.equity.fraction)
('3/10', '1/5', '2/5')
"""

from dataclasses import dataclass
from math import lcm

import numpy as np
from numpy.typing import NDArray

from calculator.core.chance import Chance
from calculator.holdem.engine.evaluator import Evaluator, Levels
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand, Rules

# A tally has a row for each player. It counts showdowns by the tier of the player's hand, then again by the player's
# share: the number of winners that the player is among, which is 0 for a loss.
TIERS = len(Hand)

# How many showdowns each entry of an array stands for. Small types make the large arrays quick.
ShowdownCounts = NDArray[np.integer]


def empty_tally(players: int) -> Array:
    return np.zeros((players, TIERS + players + 1), dtype=np.int64)


def sharing(levels: Levels) -> NDArray[np.uint8]:
    """For each player (the first axis) in each showdown, the number of winners if the player is one."""
    is_winner = (levels == levels.max(axis=0)).view(np.uint8)
    return is_winner * is_winner.sum(axis=0, dtype=np.uint8)


def tally(judge: Evaluator, levels: Levels, weights: Array | int = 1) -> Array:
    """From a row for each player and a column for each showdown, which counts as often as its weight says."""
    players = len(levels)
    by_share_and_tier = np.zeros((players, players + 1, TIERS), dtype=np.int64)
    # A stand-in for a hand above the very best level takes that level's tier.
    cells = sharing(levels) * np.uint8(TIERS) + judge.tiers.take(levels, mode="clip")
    for counts, own_cells in zip(by_share_and_tier, cells.astype(np.intp), strict=True):
        np.add.at(counts.ravel(), own_cells, weights)
    return np.concatenate([by_share_and_tier.sum(axis=1), by_share_and_tier.sum(axis=2)], axis=1)


def by_tier(judge: Evaluator, levels: Levels, weights: ShowdownCounts) -> Array:
    """The weights, added up by the tier of their levels."""
    by_level = np.zeros(len(judge.tiers), dtype=np.int64)
    np.add.at(by_level, levels.ravel().astype(np.intp), weights.ravel().astype(np.int64))
    tiers = np.zeros(TIERS, dtype=np.int64)
    np.add.at(tiers, judge.tiers, by_level)
    return tiers


def shares_by_board(levels: Levels, weights: NDArray[np.integer | np.bool_]) -> Array:
    """By player, share and board. `levels` is by player, showdown and board, and `weights` by the last two."""
    shares = sharing(levels)
    counts = [((shares == share) * weights).sum(axis=1) for share in range(len(levels) + 1)]
    return np.stack(counts, axis=1)


@dataclass(frozen=True)
class Record:
    """One player's showdowns."""

    shares: tuple[int, ...]  # by the number of winners that the player is among

    @property
    def total(self) -> int:
        return sum(self.shares)

    @property
    def wins(self) -> int:
        return self.shares[1]

    @property
    def ties(self) -> int:
        return sum(self.shares[2:])

    @property
    def splits(self) -> dict[int, int]:
        """The ties, by the number of players who share the pot."""
        return {winners: count for winners, count in enumerate(self.shares) if winners > 1 and count}

    @property
    def win(self) -> Chance:
        return Chance(self.wins, self.total)

    @property
    def tie(self) -> Chance:
        return Chance(self.ties, self.total)

    @property
    def equity(self) -> Chance:
        """The share of all the pots. Each is cut into so many pieces that every split can share it out."""
        pieces = lcm(*self.splits)
        from_ties = sum(count * pieces // winners for winners, count in self.splits.items())
        return Chance(pieces * self.wins + from_ties, pieces * self.total)


def records(counts: Array) -> list[Record]:
    return [Record(tuple(row)) for row in counts[:, TIERS:].tolist()]


def endings(counts: Array, rules: Rules) -> list[dict[Hand, Chance]]:
    """For each player, the chance of ending with each hand, best first."""
    players = []
    for worst_first in counts[:, :TIERS].tolist():
        total = sum(worst_first)
        by_hand = {hand: Chance(count, total) for hand, count in zip(rules.order, worst_first[::-1], strict=True)}
        del by_hand[Hand.FIVE_OF_A_KIND]  # nothing is wild
        players.append(by_hand)
    return players
