from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from calculator.core.cards import ACE, JOKER, Card
from calculator.core.cards import USUAL_SUITS as USUAL_SUITS

HAND_SIZE = 5
MIN_RANKS = 5
MAX_RANKS = 13
MAX_SUITS = 8
MAX_PACKS = 8
MAX_JOKERS = 8
MAX_DEALT = 9
MAX_WILD_CARDS = 4
# Single wild cards make each suit a case of its own, which is too slow on larger deals.
MAX_DEALT_WITH_WILD_CARDS = 7


class Hand(StrEnum):
    """The kinds of hand in their traditional order, best first."""

    FIVE_OF_A_KIND = "five-of-a-kind"
    ROYAL_FLUSH = "royal-flush"
    STRAIGHT_FLUSH = "straight-flush"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    THREE_OF_A_KIND = "three-of-a-kind"
    TWO_PAIR = "two-pair"
    ONE_PAIR = "one-pair"
    HIGH_CARD = "high-card"


class Ranking(StrEnum):
    TRADITIONAL = "traditional"
    ROYAL_TOP = "royal-top"
    SHORT_DECK = "short-deck"
    TWO_PAIR_OVER_TRIPS = "two-pair-over-trips"


# The hands made of matched cards alone, by the sizes of their sets.
SHAPES = {
    Hand.FIVE_OF_A_KIND: (5,),
    Hand.FOUR_OF_A_KIND: (4, 1),
    Hand.FULL_HOUSE: (3, 2),
    Hand.THREE_OF_A_KIND: (3, 1, 1),
    Hand.TWO_PAIR: (2, 2, 1),
    Hand.ONE_PAIR: (2, 1, 1, 1),
    Hand.HIGH_CARD: (1, 1, 1, 1, 1),
}

# The hand that each house rule moves up one place.
PROMOTED = {
    Ranking.ROYAL_TOP: Hand.ROYAL_FLUSH,
    Ranking.SHORT_DECK: Hand.FLUSH,
    Ranking.TWO_PAIR_OVER_TRIPS: Hand.TWO_PAIR,
}


@dataclass(frozen=True)
class Rules:
    ranks: int = MAX_RANKS
    suits: int = USUAL_SUITS
    packs: int = 1
    jokers: int = 0
    wild_ranks: frozenset[int] = frozenset()
    wild_cards: frozenset[Card] = frozenset()
    dealt: int = HAND_SIZE
    ace_low: bool = True
    ranking: Ranking = Ranking.TRADITIONAL

    @property
    def size(self) -> int:
        return self.ranks * self.suits * self.packs + self.jokers

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, highest first."""
        pack = [Card(rank, suit) for rank in reversed(self.all_ranks) for suit in range(self.suits)]
        return (*pack * self.packs, *[JOKER] * self.jokers)

    def has(self, card: Card) -> bool:
        return bool(self.jokers) if card == JOKER else card.rank > ACE - self.ranks and card.suit < self.suits

    def without(self, taken: Iterable[Card]) -> list[Card]:
        return list((Counter(self.cards) - Counter(taken)).elements())

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or card.rank in self.wild_ranks or card in self.wild_cards

    @cached_property
    def wilds(self) -> int:
        return sum(map(self.is_wild, self.cards)) if self.wild_ranks or self.wild_cards else self.jokers

    @property
    def is_textbook(self) -> bool:
        """Five cards from one pack with nothing wild, where each hand has a one-line count."""
        return self.dealt == HAND_SIZE and self.packs == 1 and not self.wilds

    @property
    def lowest(self) -> int:
        """A short deck keeps its highest ranks."""
        return ACE + 1 - self.ranks

    @property
    def all_ranks(self) -> range:
        return range(self.lowest, ACE + 1)

    @property
    def has_low_straight(self) -> bool:
        """With five ranks, the ace and the four lowest are the top straight over again."""
        return self.ace_low and self.ranks > HAND_SIZE

    @cached_property
    def straights(self) -> dict[int, tuple[int, ...]]:
        """The ranks of each straight, highest first, by the rank that leads it."""
        first = self.lowest + (3 if self.has_low_straight else 4)
        return {
            top: tuple(rank if rank >= self.lowest else ACE for rank in range(top, top - HAND_SIZE, -1))
            for top in range(first, ACE + 1)
        }

    @cached_property
    def order(self) -> list[Hand]:
        """The hands, best first."""
        hands = list(Hand)
        if promoted := PROMOTED.get(self.ranking):
            place = hands.index(promoted)
            hands.insert(place - 1, hands.pop(place))
        return hands

    def best_of(self, *hands: Hand) -> Hand:
        return min(hands, key=self.order.index)

    def matched_hand(self, pattern: tuple[int, ...], wilds: int) -> Hand:
        """The best that natural sets of these sizes, largest first, can make by matching wild cards to them."""
        first, second = (*pattern, 0, 0)[:2]

        def within_reach(shape: tuple[int, ...]) -> bool:
            wanted = [size if size > 1 else 0 for size in (*shape, 0)[:2]]
            return max(0, wanted[0] - first) + max(0, wanted[1] - second) <= wilds

        return next(hand for hand in self.order if hand in SHAPES and within_reach(SHAPES[hand]))
