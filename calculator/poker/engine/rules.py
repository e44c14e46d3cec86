"""The kinds of poker hand, and the house rules that say what the deck is and how the hands rank.

In the 36-card short deck the ace plays low below the 6, and a flush beats a full house:

>>> rules = Rules(ranks=9, ranking=Ranking.SHORT_DECK)
>>> rules.size, rules.straights[9], str(rules.best_of(Hand.FULL_HOUSE, Hand.FLUSH))
(36, (9, 8, 7, 6, 14), 'flush')
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from calculator.core.cards import ACE, JOKER, USUAL_SUITS, Card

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
        if card == JOKER:
            return self.jokers > 0
        return card.rank >= self.lowest and card.suit < self.suits

    def without(self, taken: Iterable[Card]) -> list[Card]:
        return list((Counter(self.cards) - Counter(taken)).elements())

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or card.rank in self.wild_ranks or card in self.wild_cards

    @cached_property
    def wilds(self) -> int:
        """How many of the deck's cards are wild."""
        if not self.wild_ranks and not self.wild_cards:
            return self.jokers
        return sum(map(self.is_wild, self.cards))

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
        rising = list(self.all_ranks)
        if self.has_low_straight:
            rising.insert(0, ACE)
        runs = (rising[start : start + HAND_SIZE] for start in range(len(rising) - HAND_SIZE + 1))
        return {run[-1]: tuple(reversed(run)) for run in runs}

    @cached_property
    def order(self) -> list[Hand]:
        """The hands, best first."""
        hands = list(Hand)
        if promoted := PROMOTED.get(self.ranking):
            place = hands.index(promoted)
            hands.insert(place - 1, hands.pop(place))
        return hands

    def or_better(self, hand: Hand) -> list[Hand]:
        """The hands from the best down to this one."""
        return self.order[: self.order.index(hand) + 1]

    def better_than(self, hand: Hand) -> list[Hand]:
        """Best first."""
        return self.order[: self.order.index(hand)]

    def best_of(self, *hands: Hand) -> Hand:
        return min(hands, key=self.order.index)

    def matched_hand(self, pattern: tuple[int, ...], wilds: int) -> Hand:
        """The best that natural sets of these sizes, largest first, can make by matching wild cards to them."""
        return next(hand for hand in self.order if hand in SHAPES and _lacking(pattern, SHAPES[hand]) <= wilds)


@lru_cache(maxsize=1024)
def _lacking(pattern: tuple[int, ...], shape: tuple[int, ...]) -> int:
    """The cards that the sets held are short of the matched sets wanted, largest against largest."""
    wanted = [size for size in shape if size > 1]
    held = (*pattern, 0, 0)
    return sum(max(0, size - held[place]) for place, size in enumerate(wanted))
