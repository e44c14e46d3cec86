"""The best five of a player's cards, and who wins.

Each five that may be shown is tried as each kind of hand, from the best down. Wild cards fill whatever is missing.

>>> from calculator.core.cards import read_cards, spell
>>> made = best_five(read_cards("As 2d 3h 4h 5c Kd Kh"), Rules())
>>> str(made.hand), spell(made.cards)
('straight', '5c4h3h2dAs')

In Omaha two hole cards must play, so one heart in the hand makes no flush:

>>> made = best_hand(read_cards("Ah As 3c 4d"), read_cards("2h 7h 9h Jh Kc"), Game.OMAHA, Rules())
>>> str(made.hand), spell(made.cards)
('one-pair', 'AsAhKcJh9h')
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from calculator.core.cards import ACE, SPADES, Card
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import HAND_SIZE, SHAPES, Hand, Rules
from calculator.poker.engine.strengths import ranks_of, strength_of

MIN_PLAYERS = 2
MAX_PLAYERS = 9
MAX_CARDS_TO_CHOOSE_FROM = 7

SUITED = (Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FLUSH)

Ranks = tuple[int, ...]


@dataclass(frozen=True)
class MadeHand:
    """A made hand: five cards, and what they amount to."""

    hand: Hand
    cards: tuple[Card, ...]  # in the order that they are compared
    plays_as: tuple[Card, ...]  # the same, with each wild card as the card that it stands for
    strength: int

    @property
    def ranks(self) -> Ranks:
        return ranks_of(self.strength)

    @property
    def leading_suit(self) -> int:
        """The best suit among the cards of the leading rank. Spades, the best, is 0."""
        lead = self.plays_as[0].rank
        return min(card.suit for card in self.plays_as if card.rank == lead)

    def split(self, hole: Sequence[Card]) -> tuple[list[Card], list[Card]]:
        """Its cards from the hole, and those from the board."""
        own = Counter(self.cards) & Counter(hole)
        shared = Counter(self.cards) - own
        return list(own.elements()), list(shared.elements())


def best_hand(hole: Sequence[Card], board: Sequence[Card], game: Game, rules: Rules) -> MadeHand:
    """Among equal fives, the one that leads in the best suit, then the one with the fewest wild cards."""

    def merit(made: MadeHand) -> tuple[int, ...]:
        wilds = sum(map(rules.is_wild, made.cards))
        return made.strength, -made.leading_suit, -wilds

    def in_order(cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: (rules.is_wild(card), card.suit))

    if game.must_play is None:
        hole, board = in_order([*hole, *board]), ()
    return max((_made(in_order(five), rules) for five in game.fives(hole, board)), key=merit)


def best_five(cards: Sequence[Card], rules: Rules) -> MadeHand:
    """The best hand where any five of the cards may play."""
    return best_hand(cards, (), Game.HOLDEM, rules)


def standing(made: MadeHand, by_suit: bool) -> tuple[int, int]:
    """The higher wins."""
    return made.strength, -made.leading_suit if by_suit else 0


def winners(hands: Sequence[MadeHand], by_suit: bool) -> list[int]:
    """Their positions, from 0."""
    best = max(standing(made, by_suit) for made in hands)
    return [position for position, made in enumerate(hands) if standing(made, by_suit) == best]


def _made(five: Sequence[Card], rules: Rules) -> MadeHand:
    naturals = [card for card in five if not rules.is_wild(card)]
    suits = {card.suit for card in naturals} or {SPADES}
    held = Counter(card.rank for card in naturals)
    for hand in rules.order:
        if hand in SUITED and len(suits) > 1:
            continue
        if ranks := _ranks_as(hand, held, rules):
            wild_suit = min(suits) if hand in SUITED else SPADES
            cards, plays_as = _lined_up(five, ranks, wild_suit, rules)
            return MadeHand(hand, cards, plays_as, strength_of(hand, ranks, rules))
    raise AssertionError("any five cards are at least a high card")


def _lined_up(
    five: Sequence[Card], ranks: Ranks, wild_suit: int, rules: Rules
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A card for each of the ranks, and what it plays as. A wild card goes wherever no natural card is left."""
    naturals = [card for card in five if not rules.is_wild(card)]
    wilds = [card for card in five if rules.is_wild(card)]
    cards, plays_as = [], []
    for rank in ranks:
        if natural := next((card for card in naturals if card.rank == rank), None):
            naturals.remove(natural)
            cards.append(natural)
            plays_as.append(natural)
        else:
            cards.append(wilds.pop(0))
            plays_as.append(Card(rank, wild_suit))
    return tuple(cards), tuple(plays_as)


def _ranks_as(hand: Hand, held: Counter[int], rules: Rules) -> Ranks | None:
    """The best ranks with which the natural cards, and wild ones for the rest, make this hand."""
    if hand is Hand.FLUSH:
        wild_aces = [ACE] * (HAND_SIZE - held.total())
        return tuple(sorted([*held.elements(), *wild_aces], reverse=True))
    if hand in SHAPES:
        return _ranks_in_sets(SHAPES[hand], held)
    if len(held) < held.total():
        return None  # no straight holds a rank twice
    runs = [rules.straights[ACE]] if hand is Hand.ROYAL_FLUSH else reversed(rules.straights.values())
    return next((run for run in runs if held.keys() <= set(run)), None)


def _ranks_in_sets(set_sizes: tuple[int, ...], held: Counter[int]) -> Ranks | None:
    """Gives each rank held a set with room for its cards, and the larger sets to the higher ranks if it can."""
    highest_first = sorted(held, reverse=True) or [ACE]
    if len(highest_first) != len(set_sizes):
        return None
    for order in permutations(highest_first):
        sets = Counter(dict(zip(order, set_sizes, strict=True)))
        if held <= sets:
            return tuple(sets.elements())
    return None
