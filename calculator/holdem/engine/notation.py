"""Reading a range as players write it.

The text is first respelled into the usual forms, then cut into terms. A term is a percentage, or one shape of hand,
or a run from one shape to another. A plus is short for a run to the top.

>>> from calculator.holdem.engine.ranges import spell_range
>>> spell_range(read_range("aa kk QQ, AKs; 109s-76s, AhQh+, KcQc-KcJc"))
'QQ+,AKs,T9s,98s,87s,76s,AhQh,KcQc,KcJc'
"""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from calculator.core.cards import ACE, JOKER, RANKS, Card, NotACardError, read_cards
from calculator.core.cards import RANK_PATTERN as RANK
from calculator.holdem.engine.deals import Hole, Range, in_order
from calculator.holdem.engine.hand_words import in_notation
from calculator.holdem.engine.ranges import EVERY_HAND, OFFSUIT, RANDOM, SUITED, HandClass, holes_of, top_range
from calculator.poker.engine.games import Game

MAX_RANGE_TEXT = 1_000

ANY_HAND = (RANDOM, "any", "all", "xx", "xxxx", "**", "****", "*", "acak")

_SUIT = "[shdc♠♥♦♣]"
_CARD = RANK + _SUIT
RANKS_AND_SUITING = re.compile(f"({RANK})({RANK})([so]?)", re.ASCII)
PERCENTAGE = re.compile(r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6})%", re.ASCII)
# A plus raises the lower card, so it adds nothing where the ranks already touch.
_CONNECTORS = "|".join(f"{high}{_SUIT}?{low}" for high, low in pairwise(["K", "Q", "J", "(?:T|10)", *"98765432"]))
IDLE_PLUS = re.compile(rf"\b(?:{_CONNECTORS})(?:o|{_SUIT})? ?\+", re.IGNORECASE)

RESPELLINGS = [
    (r" ?(?:[-–—−]|\.\.) ?", "-"),
    (r" ?\+", "+ "),
    (r"\bany (?:two|2|four|4)(?: cards)?\b", RANDOM),
    (rf"\b(?:any|all) (?={RANK})", ""),  # QQ+ any AK
    (r"(?<=\d) ?(?:%|per ?cent\b|persen\b)(?: (?:teratas|terbaik))?", "%"),
    (r"\btop[ -]?(?=[\d.,]+%)", ""),
    (r"(?<![\w.])(\d{1,2}),(\d+%)", r"\1.\2"),  # 12,5%
    (rf"(?<!\w)({_CARD})(?: |\+ +)({_CARD})(?!\w)", r"\1\2"),  # Ah Kh
    (rf"\b({RANK})({RANK})({_SUIT})({_SUIT})(?!\w)", r"\1\3\2\4"),  # AKhh
    (rf"\b({RANK})\1-(?!\w)", r"\1\1-22"),  # TT-
    (rf"\b({RANK})({RANK}[so])-({RANK}[so])\b", r"\1\2-\1\3"),  # A2s-5s
    (rf"\b({RANK}{RANK})-({RANK}{RANK})([so])\b", r"\1\3-\2\3"),  # A5-A2s
]
# A card with any lower one, as in Kxs and KhXh.
ANY_KICKER = re.compile(rf"(?P<high>(?:10|[3-9tjqka]){_SUIT}?)x(?P<suit>o|{_SUIT})?")


class NotARangeError(ValueError):
    """Its argument is the piece of text that could not be read."""


@dataclass(frozen=True)
class RankPair:
    """Two ranks, with what is said of their suits: nothing, SUITED, OFFSUIT, or the suit of each card."""

    high: int
    low: int
    suits: str | tuple[int, int]

    def holes(self) -> frozenset[Hole]:
        if isinstance(self.suits, tuple):
            high_suit, low_suit = self.suits
            return frozenset([in_order(Card(self.high, high_suit), Card(self.low, low_suit))])
        if self.high == self.low:
            return holes_of(HandClass(self.high, self.low))
        classes = (HandClass(self.high, self.low, suiting == SUITED) for suiting in self.suits or (SUITED, OFFSUIT))
        return frozenset().union(*map(holes_of, classes))

    def highest(self) -> "RankPair":
        """Where a plus runs to: aces for a pair, and otherwise the best kicker."""
        if self.high == self.low:
            return replace(self, high=ACE, low=ACE)
        return replace(self, low=self.high - 1)


def read_range(text: str) -> Range:
    text = in_notation(text.strip("[]{}() "))
    for pattern, usual in RESPELLINGS:
        text = re.sub(pattern, usual, text, flags=re.IGNORECASE)
    terms = [_term(word) for word in dict.fromkeys(re.split(r"[\s,;]+", text)) if word]
    if len(terms) == 1:
        return terms[0]
    return Range(frozenset().union(*(term.holes for term in terms)))


def _term(word: str) -> Range:
    spelling = word.lower()
    if spelling in ANY_HAND:
        return EVERY_HAND
    if (found := PERCENTAGE.fullmatch(spelling)) and Decimal(found[1]) <= 100:
        return top_range(Decimal(found[1]).normalize())
    if found := ANY_KICKER.fullmatch(spelling):
        spelling = f"{found['high']}2{found['suit'] or ''}+"

    if spelling.endswith("+"):
        first = _shape(spelling.removesuffix("+"))
        last = first and first.highest()
    else:
        start, dash, end = spelling.partition("-")
        first = _shape(start)
        last = _shape(end) if dash else first
    shapes = _run(first, last) if first and last else []
    # A dash may also stand between the two cards of one hand.
    if not shapes and (one_hand := _two_cards(spelling)) and "+" not in spelling:
        shapes = [one_hand]
    if not shapes:
        raise NotARangeError(word)
    return Range(frozenset().union(*(shape.holes() for shape in shapes)))


def _shape(spelling: str) -> RankPair | None:
    found = RANKS_AND_SUITING.fullmatch(spelling)
    if not found:
        return _two_cards(spelling)
    low, high = sorted([RANKS[found[1]], RANKS[found[2]]])
    is_a_suited_pair = high == low and found[3]
    return None if is_a_suited_pair else RankPair(high, low, found[3])


def _two_cards(spelling: str) -> RankPair | None:
    try:
        cards = read_cards(spelling)
    except NotACardError:
        return None
    if len(cards) != Game.HOLDEM.hole_cards or len(set(cards)) < len(cards) or JOKER in cards:
        return None
    high, low = in_order(*cards)
    return RankPair(high.rank, low.rank, (high.suit, low.suit))


def _run(first: RankPair, last: RankPair) -> list[RankPair]:
    """The ends share their suits, and either their gap or their high card. Otherwise there is no run."""
    if first.suits != last.suits:
        return []
    lows = range(min(first.low, last.low), max(first.low, last.low) + 1)
    gap = first.high - first.low
    if gap == last.high - last.low:
        return [RankPair(low + gap, low, first.suits) for low in lows]
    if first.high == last.high and first.high not in lows:
        return [RankPair(first.high, low, first.suits) for low in lows]
    return []
