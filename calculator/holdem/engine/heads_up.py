"""Two hold'em players before the flop, from a stored table.

Seen from one suit, a hand is one of 338 kinds. So all the match-ups of two ranges come down to pairs of kinds, and for
the usual decks every pair is counted ahead: `manage.py holdem_tables` writes the tables.

Each of the 6 pairs of aces meets each of the 6 pairs of kings, on 1,712,304 boards:

>>> from calculator.holdem.engine.notation import read_range
>>> from calculator.holdem.engine.tallies import records
>>> records(sum(parts(Deal((read_range("AA"), read_range("KK"))))))[0].total == 6 * 6 * 1_712_304
True
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import SPADES
from calculator.holdem.engine import preflop
from calculator.holdem.engine.deals import Deal, Street, card_sets, every_choice, numbered
from calculator.holdem.engine.evaluator import evaluator
from calculator.holdem.engine.kinds import CARDS_OF_KIND, IN_SUIT, KIND, NO_SUIT, VIEWS, HandKinds, pairs_below
from calculator.holdem.engine.tallies import empty_tally
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Ranking, Rules

PLAYERS = 2
FOLDER = Path(__file__).with_name("tables")
STORED = {
    Rules(): FOLDER / "52-cards.npz",
    Rules(ranks=9): FOLDER / "36-cards.npz",
    Rules(ranks=9, ranking=Ranking.SHORT_DECK): FOLDER / "36-cards-short-deck.npz",
}


class StoredTable(NamedTuple):
    """The first player's row of the tally: by its column, then by the kind of each player."""

    by_ranks: NDArray[np.int32]
    corrections: NDArray[np.int32]

    def seen_from(self, suit: int) -> NDArray[np.int32]:
        return self.by_ranks if suit == NO_SUIT else self.corrections


class KindMatchUp(NamedTuple):
    """Two kinds that can meet, as one suit sees them."""

    suit: int
    one: int
    other: int


def is_stored(deal: Deal) -> bool:
    is_heads_up = deal.game is Game.HOLDEM and len(deal.seats) == PLAYERS
    return is_heads_up and not deal.dead and _without_idle_rules(deal.rules) in STORED


def _without_idle_rules(rules: Rules) -> Rules:
    """With nothing wild there is no five of a kind for a royal flush to beat."""
    return replace(rules, ranking=Ranking.TRADITIONAL) if rules.ranking is Ranking.ROYAL_TOP else rules


def parts(deal: Deal) -> list[Array]:
    """The tally by ranks, then each suit's correction."""
    table = stored_table(_without_idle_rules(deal.rules))
    first, second = deal.hands(0), deal.hands(1)
    tallies = []
    for suit in VIEWS:
        one, other, match_ups = _kinds_that_meet(first, second, suit)
        counts = table.seen_from(suit)
        tallies.append(np.array([counts[:, one, other] @ match_ups, counts[:, other, one] @ match_ups]))
    return tallies


def _kinds_that_meet(first: Array, second: Array, suit: int) -> tuple[Array, Array, Array]:
    """Each pair of kinds, and in how many match-ups without a shared card it occurs."""
    if len(first) == len(second) == 1:
        match_up = card_sets(first) & card_sets(second) == 0
        return KIND[suit, *first.T], KIND[suit, *second.T], match_up.astype(np.int64)
    one, other = HandKinds.of(first, suit), HandKinds.of(second, suit)
    match_ups = np.outer(one.counts, other.counts) - one.holding @ other.holding.T
    # A hand against itself was taken off once for each of its two cards.
    sets = card_sets(first), card_sets(second)
    _, in_first, in_second = np.intersect1d(*sets, assume_unique=True, return_indices=True)
    np.add.at(match_ups, (one.rows[in_first], other.rows[in_second]), 1)
    rows, columns = np.nonzero(match_ups)
    return one.numbers[rows], other.numbers[columns], match_ups[rows, columns]


@lru_cache(maxsize=len(STORED))
def stored_table(rules: Rules) -> StoredTable:
    with np.load(STORED[rules]) as file:
        return StoredTable(*(file[name] for name in StoredTable._fields))


def store(rules: Rules, table: StoredTable) -> None:
    np.savez_compressed(STORED[rules], by_ranks=table.by_ranks, corrections=table.corrections)


def table_entries(rules: Rules) -> list[KindMatchUp]:
    """Everything that a table holds, each pair of kinds in one order. Every suit makes the same corrections."""
    hands = every_choice(numbered(rules.cards), Game.HOLDEM.hole_cards)
    entries = []
    for suit in (NO_SUIT, SPADES):
        first, second, _match_ups = _kinds_that_meet(hands, hands, suit)
        pairs = zip(first.tolist(), second.tolist(), strict=True)
        entries += [KindMatchUp(suit, one, other) for one, other in pairs if one <= other]
    return entries


def counted_table(rules: Rules, entries: Iterable[KindMatchUp]) -> StoredTable:
    judge, no_dead_cards = evaluator(Game.HOLDEM, rules, Street.RIVER), numbered([])
    columns = empty_tally(PLAYERS).shape[1]
    # The kinds with no card in the suit come first, and they are all that there is with no suit.
    sizes = len(pairs_below(IN_SUIT)), len(CARDS_OF_KIND)
    table = StoredTable(*(np.zeros((columns, kinds, kinds), dtype=np.int32) for kinds in sizes))
    for suit, one, other in entries:
        rows = preflop.part(judge, suit, CARDS_OF_KIND[[one, other]], no_dead_cards)
        table.seen_from(suit)[:, [one, other], [other, one]] = rows.T
    return table
