"""Two ranges before the flop.

Seen from one suit, a hand is one of 338 kinds. So all the match-ups of two ranges come down to some pairs of kinds,
each counted once. For the usual decks every pair is counted ahead and stored: `manage.py holdem_tables` writes them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculator.core.work import TooMuchWorkError
from calculator.holdem.engine.deals import Deal, Hole
from calculator.holdem.engine.evaluator import numbered, pair_number
from calculator.holdem.engine.preflop import IN_SUIT, NO_SUIT, VIEWS, dead_seen_from, part, seen_from
from calculator.holdem.engine.ranges import any_hand
from calculator.holdem.engine.tallies import TIERS
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Ranking, Rules

# Pairs of kinds to count while a visitor waits. One known hand never needs more than 1,443.
MAX_LIVE_PAIRS = 2_000

# The two cards of each kind, by its pair number.
KINDS: Array = np.array([(high, low) for high in range(2 * IN_SUIT) for low in range(high + 1)])
COLUMNS = TIERS + 3  # lost, won and tied

FOLDER = Path(__file__).with_name("tables")
STORED = {
    Rules(): FOLDER / "52-cards.npz",
    Rules(ranks=9): FOLDER / "36-cards.npz",
    Rules(ranks=9, ranking=Ranking.SHORT_DECK): FOLDER / "36-cards-short-deck.npz",
}

RANK_KINDS = IN_SUIT * (IN_SUIT + 1) // 2  # those with no card in the suit come first


class Table(NamedTuple):
    """The first player's row of the tally, by the kind of each player."""

    by_ranks: NDArray[np.int32]
    corrections: NDArray[np.int32]

    def seen_from(self, suit: int) -> NDArray[np.int32]:
        return self.by_ranks if suit == NO_SUIT else self.corrections


def possible(first: list[Hole], second: list[Hole]) -> NDArray[np.bool_]:
    """Which hands of the first and of the second share no card."""
    one, other = ((1 << numbered(holes)).sum(axis=1) for holes in (first, second))
    apart: NDArray[np.bool_] = one[:, None] & other == 0
    return apart


def _pairs_of_kinds(deal: Deal) -> Iterator[tuple[int, Array, Array, Array]]:
    """From each suit: the pairs of kinds that meet, and in how many match-ups."""
    rows, columns = np.nonzero(possible(*deal.holes))
    holes = [numbered(seat) for seat in deal.holes]
    for suit in VIEWS:
        first, second = (pair_number(*seen_from(suit, seat).T) for seat in holes)
        pairs = first[rows] * len(KINDS) + second[columns]
        # Sorting is quicker for a few match-ups, and a count of every pair for many.
        if len(pairs) < len(KINDS) ** 2:
            met, times = np.unique(pairs, return_counts=True)
        else:
            met = np.flatnonzero(counts := np.bincount(pairs))
            times = counts[met]
        yield suit, met // len(KINDS), met % len(KINDS), times


def _without_idle_rules(rules: Rules) -> Rules:
    """With nothing wild there is no five of a kind for a royal flush to beat."""
    return replace(rules, ranking=Ranking.TRADITIONAL) if rules.ranking is Ranking.ROYAL_TOP else rules


def is_stored(deal: Deal) -> bool:
    return len(deal.seats) == 2 and not deal.dead and _without_idle_rules(deal.rules) in STORED


@lru_cache(maxsize=len(STORED))
def stored_table(rules: Rules) -> Table:
    with np.load(STORED[rules]) as file:
        return Table(*(np.moveaxis(file[name], 0, -1) for name in Table._fields))


def store(rules: Rules, table: Table) -> None:
    # Like figures side by side compress better.
    by_ranks, corrections = (np.ascontiguousarray(np.moveaxis(half, -1, 0)) for half in table)
    np.savez_compressed(STORED[rules], by_ranks=by_ranks, corrections=corrections)


def stored_parts(deal: Deal) -> list[Array]:
    """The tally by ranks, then each suit's correction."""
    table = stored_table(_without_idle_rules(deal.rules))
    return [
        times @ table.seen_from(suit)[[first, second], [second, first]]
        for suit, first, second, times in _pairs_of_kinds(deal)
    ]


def live_parts(deal: Deal) -> list[Array]:
    """The tally by ranks, then the corrections. Raises TooMuchWorkError before it counts any."""
    # Suits that see the same dead cards make the same corrections.
    cases: Counter[tuple[int, tuple[int, ...], int, int]] = Counter()
    for suit, first, second, times in _pairs_of_kinds(deal):
        if len(times) > MAX_LIVE_PAIRS:
            raise TooMuchWorkError
        dead = dead_seen_from(suit, deal)
        for one, other, count in zip(first.tolist(), second.tolist(), times.tolist(), strict=True):
            cases[min(suit, 0), dead, one, other] += count
    if len(cases) > MAX_LIVE_PAIRS:
        raise TooMuchWorkError
    totals = np.zeros((2, 2, COLUMNS), dtype=np.int64)
    for (suit, dead, one, other), count in cases.items():
        totals[int(suit != NO_SUIT)] += count * part(suit, KINDS[[one, other]], dead, deal.rules)
    return list(totals)


def table_entries(rules: Rules) -> list[tuple[int, int, int]]:
    """The suit and the two kinds of everything that a table holds, each pair in one order."""
    anything = any_hand(rules)
    return [
        (suit, one, other)
        for suit, first, second, _times in _pairs_of_kinds(Deal((anything, anything), rules=rules))
        if suit in (NO_SUIT, 0)
        for one, other in zip(first.tolist(), second.tolist(), strict=True)
        if one <= other
    ]


def counted_table(rules: Rules, entries: Iterable[tuple[int, int, int]]) -> Table:
    table = Table(*(np.zeros((kinds, kinds, COLUMNS), dtype=np.int32) for kinds in (RANK_KINDS, len(KINDS))))
    for suit, one, other in entries:
        table.seen_from(suit)[[one, other], [other, one]] = part(suit, KINDS[[one, other]], (), rules)
    return table
