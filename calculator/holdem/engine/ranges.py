"""Ranges of starting hands, in the usual notation.

>>> spell_range(read_range("aa kk QQ, AKs; 109s-76s, AhJd"))
'QQ+,AKs,T9s,98s,87s,76s,AhJd'
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from calculator.core.cards import ACE, JOKER, RANK_LETTERS, RANKS, Card, NotACardError, read_cards, spell
from calculator.holdem.engine.deals import HOLE_SIZE, Hole, Range, in_order
from calculator.poker.engine.rules import USUAL_SUITS, Rules

MAX_RANGE_TEXT = 1_000
# Hands named card by card, beyond whole classes. With this many, two ranges still fit a permalink.
MAX_SINGLE_HANDS = 60

RANDOM = "random"
ANY_HAND = (RANDOM, "any", "all", "xx", "**", "*", "100%", "acak")
SUITED, OFFSUIT = "s", "o"
LOWEST = min(RANK_LETTERS)

_RANK = "(?:10|[2-9tjqka])"
_SUIT = "[shdc♠♥♦♣]"
_CLASS = f"({_RANK})({_RANK}|x)([so]?)"
TERM = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?", re.ASCII)
# A plus raises the lower card, so it adds nothing where the ranks already touch.
IDLE_PLUS = re.compile(r"\b(KQ|QJ|J(?:T|10)|(?:T|10)9|98|87|76|65|54|43|32)[so]? ?\+", re.IGNORECASE)

RESPELLINGS = [
    (r" ?(?:[-–—−]|\.\.) ?", "-"),
    (r" ?\+", "+ "),
    (r"\bany (?:two|2)(?: cards)?\b", RANDOM),
    (rf"(?<!\w)({_RANK}{_SUIT}) ({_RANK}{_SUIT})(?!\w)", r"\1\2"),  # Ah Kh
    (rf"\b({_RANK})({_RANK})({_SUIT})({_SUIT})(?!\w)", r"\1\3\2\4"),  # AKhh
    (rf"\b({_RANK})\1-(?!\w)", r"\1\1-22"),  # TT-
    (rf"\b({_RANK})({_RANK}[so])-({_RANK}[so])\b", r"\1\2-\1\3"),  # A2s-5s
    (rf"\b({_RANK}{_RANK})-({_RANK}{_RANK})([so])\b", r"\1\3-\2\3"),  # A5-A2s
]


class NotARangeError(ValueError):
    """Its argument is the piece of text that could not be read."""


class HandClass(NamedTuple):
    """A cell of the grid: a pair, or two ranks suited or offsuit."""

    high: int
    low: int
    suited: bool = False

    @classmethod
    def of(cls, hole: Hole) -> "HandClass":
        return cls(hole[0].rank, hole[1].rank, hole[0].suit == hole[1].suit)

    @property
    def is_pair(self) -> bool:
        return self.high == self.low

    def __str__(self) -> str:
        suits = "" if self.is_pair else SUITED if self.suited else OFFSUIT
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + suits


@cache  # there are 169
def holes_of(kind: HandClass) -> frozenset[Hole]:
    suits = product(range(USUAL_SUITS), repeat=HOLE_SIZE)
    holes = (in_order(Card(kind.high, one), Card(kind.low, other)) for one, other in suits)
    return frozenset(hole for hole in holes if hole[0] != hole[1] and HandClass.of(hole) == kind)


def grid(rules: Rules) -> list[list[HandClass]]:
    """Pairs on the diagonal, suited hands above it and offsuit hands below."""
    ranks = rules.all_ranks[::-1]
    return [[HandClass(max(row, column), min(row, column), row > column) for column in ranks] for row in ranks]


def any_hand(rules: Rules) -> Range:
    return Range(frozenset(combinations(rules.cards, HOLE_SIZE)))


EVERY_HAND = any_hand(Rules())


def read_range(text: str) -> Range:
    text = text.strip("[]{}() ")
    for pattern, usual in RESPELLINGS:
        text = re.sub(pattern, usual, text, flags=re.IGNORECASE)
    words = re.split(r"[\s,;]+", text)
    return Range(frozenset().union(*(_holes(word) for word in dict.fromkeys(words) if word)))


def _holes(word: str) -> frozenset[Hole]:
    if word.lower() in ANY_HAND:
        return EVERY_HAND.holes
    if term := TERM.fullmatch(word.lower()):
        if classes := list(_classes(*term.groups())):
            return frozenset().union(*map(holes_of, classes))
        raise NotARangeError(word)
    try:
        cards = read_cards(word)
    except NotACardError:
        raise NotARangeError(word) from None
    if len(cards) != HOLE_SIZE or cards[0] == cards[1] or JOKER in cards:
        raise NotARangeError(word)
    return frozenset([in_order(*cards)])


def _classes(one: str, other: str, suits: str, plus: str | None, *end: str) -> Iterator[HandClass]:
    for high, low in _ranks(one, other, suits, bool(plus), *end):
        if high > low:
            yield from (HandClass(high, low, kind == SUITED) for kind in suits or (SUITED, OFFSUIT))
        elif not suits:
            yield HandClass(high, low)


def _ranks(
    one: str, other: str, suits: str, plus: bool, last_one: str, last_other: str, last_suits: str
) -> list[tuple[int, int]]:
    """None, where the two ends of a run have nothing in common."""
    if "x" in (other, last_other):
        return [] if plus or last_one else [(RANKS[one], low) for low in range(LOWEST, RANKS[one])]
    low, high = sorted([RANKS[one], RANKS[other]])
    if not last_one:
        if low == high:
            return [(rank, rank) for rank in range(high, ACE + 1 if plus else high + 1)]
        return [(high, kicker) for kicker in range(low, high if plus else low + 1)]
    last_low, last_high = sorted([RANKS[last_one], RANKS[last_other]])
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if last_suits != suits:
        return []
    if high - low == last_high - last_low:
        return [(kicker + high - low, kicker) for kicker in lows]
    return [(high, kicker) for kicker in lows] if high == last_high and high not in lows else []


def split(holes: Iterable[Hole]) -> tuple[set[HandClass], list[Hole]]:
    """The classes that are there whole, and the hands left over."""
    held = frozenset(holes)
    whole = {kind for kind in map(HandClass.of, held) if holes_of(kind) <= held}
    singles = (hole for hole in held if HandClass.of(hole) not in whole)
    return whole, sorted(singles, key=lambda hole: (-hole[0].rank, -hole[1].rank, hole))


def spell_range(hands: Range) -> str:
    if hands == EVERY_HAND:
        return RANDOM
    whole, singles = split(hands.holes)
    ranks = range(ACE, LOWEST - 1, -1)
    lines = [[HandClass(rank, rank) for rank in ranks]]
    lines += [
        [HandClass(high, low, suited) for low in ranks if low < high] for suited in (True, False) for high in ranks
    ]
    words = []
    for line in lines:
        for first, *rest in (list(run) for inside, run in groupby(line, whole.__contains__) if inside):
            words.append(str(first) if not rest else f"{rest[-1]}+" if first == line[0] else f"{first}-{rest[-1]}")
    return ",".join([*words, *map(spell, singles)])
