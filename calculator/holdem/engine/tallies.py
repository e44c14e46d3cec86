"""Showdowns counted: what each player ends with, and among how many the pot is shared."""

from dataclasses import dataclass
from math import lcm

import numpy as np

from calculator.holdem.engine.evaluator import TIER_SHIFT, Strength
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand, Rules

# A tally has a row for each player. It counts showdowns by the tier of the player's hand, then again by the number
# of winners that the player is among, which is 0 for a loss.
TIERS = len(Hand)


def sharing(strengths: Strength) -> Strength:
    """For each player (a row) in each showdown, the number of winners if the player is one."""
    best = strengths == strengths.max(axis=0)
    winners: Strength = best * best.sum(axis=0, dtype=np.uint16)
    return winners


def tally(strengths: Strength, weights: Array | int = 1) -> Array:
    players = len(strengths)
    both = np.zeros((players, players + 1, TIERS), dtype=np.int64)
    cells = (sharing(strengths) * TIERS + (strengths >> TIER_SHIFT)).astype(np.intp)
    for counts, row in zip(both.reshape(players, -1), cells, strict=True):
        np.add.at(counts, row, weights)
    return np.hstack([both.sum(axis=1), both.sum(axis=2)])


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
    def pots(self) -> tuple[int, int]:
        """The pots taken and the pots played, cut into pieces that every split can share out."""
        pieces = lcm(*self.splits)
        taken = pieces * self.wins + sum(count * pieces // winners for winners, count in self.splits.items())
        return taken, pieces * self.total


def records(counts: Array) -> list[Record]:
    return [Record(tuple(row)) for row in counts[:, TIERS:].tolist()]


def endings(counts: Array, rules: Rules) -> list[dict[Hand, int]]:
    """Each player's showdowns by hand, best first."""
    return [
        {hand: count for hand, count in zip(rules.order, row[::-1], strict=True) if hand is not Hand.FIVE_OF_A_KIND}
        for row in counts[:, :TIERS].tolist()
    ]
