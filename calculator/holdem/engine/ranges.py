"""Ranges of starting hands: the grid of 169 classes, the strongest few percent, and how a range is written.

A class is a pair, or two ranks suited or offsuit. A range is written as its runs of classes, then any hands left over:

>>> spell_range(Range(top_range(Decimal(5)).holes))
'77+,AJs+,AKo'
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from calculator.core.cards import RANK_LETTERS, USUAL_SUITS, Card, spell
from calculator.holdem.engine.deals import STARTING_HANDS, Hole, Range, in_order
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Rules

# Hands named card by card, beyond whole classes.
MAX_SINGLE_HANDS = 60

RANDOM = "random"
SUITED, OFFSUIT = "s", "o"

EVERY_HAND = Range(frozenset(combinations(Rules().cards, Game.HOLDEM.hole_cards)))


class HandClass(NamedTuple):
    """A cell of the grid."""

    high: int
    low: int
    suited: bool = False

    @classmethod
    def of(cls, hole: Hole) -> "HandClass":
        high, low = hole
        return cls(high.rank, low.rank, high.suit == low.suit)

    @property
    def is_pair(self) -> bool:
        return self.high == self.low

    def __str__(self) -> str:
        ranks = RANK_LETTERS[self.high] + RANK_LETTERS[self.low]
        if self.is_pair:
            return ranks
        return ranks + (SUITED if self.suited else OFFSUIT)


@cache  # there are 169
def holes_of(hand_class: HandClass) -> frozenset[Hole]:
    holes = set()
    for high_suit, low_suit in product(range(USUAL_SUITS), repeat=2):
        if (high_suit == low_suit) == hand_class.suited:
            holes.add(in_order(Card(hand_class.high, high_suit), Card(hand_class.low, low_suit)))
    return frozenset(holes)


def grid(rules: Rules) -> list[list[HandClass]]:
    """Pairs on the diagonal, suited hands above it and offsuit hands below."""
    ranks = rules.all_ranks[::-1]
    rows = []
    for row in ranks:
        rows.append([HandClass(max(row, column), min(row, column), suited=row > column) for column in ranks])
    return rows


CLASSES = {str(hand_class): hand_class for row in grid(Rules()) for hand_class in row}

# By exact equity against one random hand, with 52 cards. Links that say "15%" depend on this order: never change it.
_BY_EQUITY = """
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55 QJs K9s A5s
    A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o
    A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o
    22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s
    76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s
    73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
"""
STRONGEST_FIRST = [CLASSES[name] for name in _BY_EQUITY.split()]


def top_range(percent: Decimal) -> Range:
    """Whole classes, the strongest first, until at least that share of all the starting hands is in."""
    holes: set[Hole] = set()
    for hand_class in STRONGEST_FIRST:
        if 100 * len(holes) >= percent * STARTING_HANDS:
            break
        holes |= holes_of(hand_class)
    return Range(frozenset(holes), top_percent=percent)


@dataclass(frozen=True)
class RangeParts:
    classes: frozenset[HandClass]  # those that are there whole
    singles: list[Hole]  # the hands left over, highest first


def parts_of(holes: frozenset[Hole]) -> RangeParts:
    classes = frozenset(hand_class for hand_class in STRONGEST_FIRST if holes_of(hand_class) <= holes)
    singles = holes.difference(*map(holes_of, classes))
    return RangeParts(classes, sorted(singles, key=lambda hole: (-hole[0].rank, -hole[1].rank, hole)))


def _lines() -> list[list[HandClass]]:
    """The pairs, then each high card with its suited kickers, then each with its offsuit ones."""
    ranks = Rules().all_ranks[::-1]
    lines = [[HandClass(rank, rank) for rank in ranks]]
    for suited, high in product((True, False), ranks):
        lines.append([HandClass(high, low, suited) for low in ranks if low < high])
    return lines


LINES = _lines()


def spell_range(hands: Range) -> str:
    """As a permalink writes it."""
    if hands.is_random:
        return RANDOM
    if hands.top_percent is not None:
        return f"{hands.top_percent:f}%"
    parts = parts_of(hands.holes)
    words = []
    for line in LINES:
        for is_in_the_range, run in groupby(line, parts.classes.__contains__):
            if is_in_the_range:
                words.append(_spell_run(run, top=line[0]))
    return ",".join([*words, *map(spell, parts.singles)])


def _spell_run(run: Iterable[HandClass], top: HandClass) -> str:
    first, *rest = run
    if not rest:
        return str(first)
    return f"{rest[-1]}+" if first == top else f"{first}-{rest[-1]}"


def is_one_class(holes: frozenset[Hole]) -> bool:
    parts = parts_of(holes)
    return len(parts.classes) == 1 and not parts.singles
