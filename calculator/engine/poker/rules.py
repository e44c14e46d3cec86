from dataclasses import dataclass
from enum import StrEnum

from calculator.engine.poker.cards import ACE

HAND_SIZE = 5
MIN_RANKS = 5
MAX_RANKS = 13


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


# The hand that each house rule moves up one place.
PROMOTED = {
    Ranking.ROYAL_TOP: Hand.ROYAL_FLUSH,
    Ranking.SHORT_DECK: Hand.FLUSH,
    Ranking.TWO_PAIR_OVER_TRIPS: Hand.TWO_PAIR,
}


@dataclass(frozen=True)
class Rules:
    ranks: int = MAX_RANKS
    suits: int = 4
    ace_low: bool = True
    ranking: Ranking = Ranking.TRADITIONAL

    @property
    def size(self) -> int:
        return self.ranks * self.suits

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

    @property
    def straights(self) -> dict[int, tuple[int, ...]]:
        """The ranks of each straight, highest first, by the rank that leads it."""
        first = self.lowest + (3 if self.has_low_straight else 4)
        return {
            top: tuple(rank if rank >= self.lowest else ACE for rank in range(top, top - HAND_SIZE, -1))
            for top in range(first, ACE + 1)
        }

    @property
    def order(self) -> list[Hand]:
        """The hands, best first."""
        hands = list(Hand)
        if promoted := PROMOTED.get(self.ranking):
            place = hands.index(promoted)
            hands.insert(place - 1, hands.pop(place))
        return hands
