"""After the flop there are at most 1,176 ways to finish the board, the runouts, so each is played out.

On the turn, seven of the 44 rivers complete this flush without giving the set a full house or four of a kind:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.tallies import records
>>> deal = Deal((read_cards("AhKh"), read_cards("7s7d")), board=read_cards("Qh7h2c3s"))
>>> record, _ = records(every_match_up(deal).tally)
>>> record.wins, record.total
(7, 44)
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from calculator.core.cards import DECK, Card
from calculator.holdem.engine.deals import Deal, card_sets, every_choice, numbered
from calculator.holdem.engine.evaluator import RANK_ROWS, SUIT_ROWS, Boards, Evaluator, Levels, evaluator
from calculator.holdem.engine.kinds import HandKinds
from calculator.holdem.engine.match_ups import MatchUps, cards_held
from calculator.holdem.engine.tallies import TIERS, Record, shares_by_board
from calculator.poker.engine.multisets import Array

# Match-ups × runouts × players, where they are played out one by one.
MAX_HANDS_PLAYED = 40_000_000
# Larger arrays would not stay in the processor's cache.
HANDS_AT_ONCE = 200_000


@dataclass(frozen=True)
class Runouts:
    """Ways to finish a board. They may use cards that a range could hold."""

    judge: Evaluator
    cards: Array  # a row for each
    boards: Boards

    @classmethod
    def of(cls, deal: Deal) -> "Runouts":
        cards = every_choice(numbered(deal.unseen), deal.to_come)
        so_far = numbered(deal.board)[:, None].repeat(len(cards), axis=1)
        judge = evaluator(deal.game, deal.rules, deal.last_street)
        return cls(judge, cards, judge.boards(np.vstack([so_far, cards.T])))

    def __getitem__(self, some: Array) -> "Runouts":
        boards = Boards(self.boards.places[some], self.boards.suits[some], self.boards.masks[some])
        return Runouts(self.judge, self.cards[some], boards)

    def levels(self, hands: Array) -> Levels:
        """A row for each hand."""
        return self.judge.on_every_board(hands, self.boards)

    def by_suit(self) -> dict[int, Array]:
        """Their positions, by the suit that can make a flush on them."""
        return {suit: np.flatnonzero(self.boards.suits == suit) for suit in np.unique(self.boards.suits).tolist()}

    def levels_of_kinds(self, kinds: HandKinds) -> Levels:
        """A row for each kind, for runouts that all have the suit that the kinds are seen from."""
        by_ranks = self.judge.by_ranks.take(self.boards.places, axis=1)[RANK_ROWS[kinds.numbers]]
        if not self.boards.masks.any():
            return by_ranks
        flushes = self.judge.by_suit.take(self.boards.masks, axis=1)[SUIT_ROWS[kinds.numbers]]
        return np.maximum(by_ranks, flushes)


@dataclass(frozen=True)
class Showdowns:
    """The result of playing out every runout."""

    runouts: Runouts
    tiers: Array  # by player and tier
    shares: Array  # by player, share and runout

    @property
    def tally(self) -> Array:
        return np.hstack([self.tiers, self.shares.sum(axis=2)])

    def after_each_card(self) -> dict[Card, list[Record]]:
        """The players' records where that card is among those to come. One that a range always holds is left out."""
        by_card = np.zeros((len(DECK), *self.shares.shape[:2]), dtype=np.int64)
        for cards in self.runouts.cards.T:
            np.add.at(by_card, cards, np.moveaxis(self.shares, -1, 0))
        after = {}
        for card, rows in zip(DECK, by_card.tolist(), strict=True):
            if any(rows[0]):
                after[card] = [Record(tuple(row)) for row in rows]
        return after


def every_match_up(deal: Deal) -> Showdowns:
    """Plays each match-up on each runout. Raises TooMuchWorkError before it plays any."""
    players = len(deal.seats)
    hands_per_match_up = players * comb(len(deal.unseen), deal.to_come)
    match_ups = MatchUps.of(deal, limit=MAX_HANDS_PLAYED // hands_per_match_up)
    runouts = Runouts.of(deal)
    tables = [runouts.levels(hands) for hands in match_ups.hands]
    held = cards_held([card_sets(hands) for hands in match_ups.hands], match_ups.choices)

    tiers = np.zeros((players, TIERS), dtype=np.int64)
    shares = np.zeros((players, players + 1, len(runouts.cards)), dtype=np.int64)
    for some in blocks(len(held), HANDS_AT_ONCE // hands_per_match_up):
        levels = np.array([table[chosen] for table, chosen in zip(tables, match_ups.choices[:, some], strict=True)])
        possible = held[some, None] & card_sets(runouts.cards) == 0
        shares += shares_by_board(levels, possible)
        for counts, own_levels in zip(tiers, levels, strict=True):
            counts += np.bincount(runouts.judge.tiers.take(own_levels[possible]), minlength=TIERS)
    return Showdowns(runouts, tiers, shares)


def blocks(count: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]


def with_stand_ins(deal: Deal, known: Levels, cases: Sequence[Sequence[int | None]]) -> Levels:
    """Levels by player, case and board, where a made-up level stands in for all the hands of a range that fare alike.

    `known` has a row for each known hand. A case says for each range how far it is above the best of them:
    0 is a tie, and None is below.
    """
    best_known = known.max(axis=0, initial=0)
    levels = np.zeros((len(deal.seats), len(cases), len(best_known)), dtype=np.uint16)
    levels[list(deal.known)] = known[:, None]
    for case, margins in enumerate(cases):
        for position, margin in zip(deal.ranges, margins, strict=True):
            if margin is not None:
                levels[position, case] = best_known + margin
    return levels
