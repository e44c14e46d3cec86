"""The best five of a player's cards, and who wins.

>>> from calculator.core.cards import read_cards, spell
>>> made = best_five(read_cards("As 2d 3h 4h 5c Kd Kh"), Rules())
>>> str(made.hand), spell(made.cards)
('straight', '5c4h3h2dAs')
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from calculator.core.cards import ACE, SPADES, Card
from calculator.poker.engine.rules import HAND_SIZE, SHAPES, Hand, Rules

MIN_PLAYERS = 2
MAX_PLAYERS = 9
MAX_CARDS_TO_CHOOSE_FROM = 7

SUITED = (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FLUSH)


@dataclass(frozen=True)
class Made:
    hand: Hand
    cards: tuple[Card, ...]  # in the order that they are compared
    plays_as: tuple[Card, ...]  # the same, with each wild card as the card that it stands for
    strength: tuple[int, ...]  # the higher wins

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.strength[1:]

    @property
    def leading_suit(self) -> int:
        """The best suit among the cards of the leading rank. Spades, the best, is 0."""
        return min(card.suit for card in self.plays_as if card.rank == self.ranks[0])


def best_five(cards: Sequence[Card], rules: Rules) -> Made:
    """Among equal fives, the one that leads in the best suit, then the one with the fewest wild cards."""
    in_order = sorted(cards, key=lambda card: (rules.is_wild(card), card.suit))
    fives = (_made(five, rules) for five in combinations(in_order, HAND_SIZE))
    return max(fives, key=lambda made: (made.strength, -made.leading_suit, -sum(map(rules.is_wild, made.cards))))


def standing(made: Made, by_suit: bool) -> tuple[int, ...]:
    return (*made.strength, -made.leading_suit if by_suit else 0)


def winners(hands: Sequence[Made], by_suit: bool) -> list[int]:
    """Their positions, from 0."""
    best = max(standing(made, by_suit) for made in hands)
    return [position for position, made in enumerate(hands) if standing(made, by_suit) == best]


def _made(five: Sequence[Card], rules: Rules) -> Made:
    naturals = [card for card in five if not rules.is_wild(card)]
    suits = {card.suit for card in naturals} or {SPADES}
    held = Counter(card.rank for card in naturals)
    for place, hand in enumerate(rules.order):
        if (hand not in SUITED or len(suits) == 1) and (ranks := _ranks_as(hand, held, rules)):
            wild_suit = min(suits) if hand in SUITED else SPADES
            wilds = (card for card in five if rules.is_wild(card))
            cards, plays_as = [], []
            for rank in ranks:
                natural = next((card for card in naturals if card.rank == rank), None)
                if natural:
                    naturals.remove(natural)
                cards.append(natural or next(wilds))
                plays_as.append(natural or Card(rank, wild_suit))
            return Made(hand, tuple(cards), tuple(plays_as), (-place, *ranks))
    raise AssertionError("any five cards are at least a high card")


def _ranks_as(hand: Hand, held: Counter[int], rules: Rules) -> tuple[int, ...] | None:
    """The best ranks with which the natural cards, and wild ones for the rest, make this hand."""
    if hand is Hand.FLUSH:
        return tuple(sorted([*held.elements(), *[ACE] * (HAND_SIZE - held.total())], reverse=True))
    if shape := SHAPES.get(hand):
        ranks = sorted(held, reverse=True) or [ACE]
        orders = permutations(ranks) if len(ranks) == len(shape) else ()
        fitting = (
            order for order in orders if all(held[rank] <= size for rank, size in zip(order, shape, strict=True))
        )
        best = next(fitting, None)
        return best and tuple(rank for rank, size in zip(best, shape, strict=True) for _ in range(size))
    if len(held) < held.total():
        return None
    runs = [rules.straights[ACE]] if hand is Hand.ROYAL_FLUSH else reversed(rules.straights.values())
    return next((run for run in runs if held.keys() <= set(run)), None)
