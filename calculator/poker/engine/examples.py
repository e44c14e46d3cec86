"""Five cards from the visitor's own deck that show each kind of hand.

A stock example is used where the deck has its cards. Otherwise the table of strengths is searched for ranks that make
the hand, with as few wild cards as possible:

>>> from calculator.core.cards import spell
>>> spell(example_of(Hand.FIVE_OF_A_KIND, Rules(jokers=2)))
'AsAhAdAcJk'
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from calculator.core.cards import Card, read_cards
from calculator.poker.engine.multisets import WILD, Array, stock, suited_stock, symbol
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.showdown import best_five
from calculator.poker.engine.strengths import TIER, StrengthArray, strengths, tier

# They use only the six highest ranks, so they suit most decks.
USUAL = {
    Hand.ROYAL_FLUSH: "As Ks Qs Js Ts",
    Hand.STRAIGHT_FLUSH: "Kh Qh Jh Th 9h",
    Hand.FOUR_OF_A_KIND: "Qs Qh Qd Qc Ts",
    Hand.FULL_HOUSE: "Ks Kh Kd Tc Th",
    Hand.FLUSH: "Ad Kd Jd Td 9d",
    Hand.STRAIGHT: "Ac Kh Qs Jd Tc",
    Hand.THREE_OF_A_KIND: "Ts Th Tc Ad Js",
    Hand.TWO_PAIR: "Kh Kc Ts Td Ac",
    Hand.ONE_PAIR: "Js Jh Ad Qc Th",
    Hand.HIGH_CARD: "As Kd Jc Th 9s",
}
USUAL_CARDS = {hand: read_cards(text) for hand, text in USUAL.items()}


@lru_cache(maxsize=512)
def example_of(hand: Hand, rules: Rules) -> tuple[Card, ...]:
    """Empty where no five cards make the hand."""
    usual = USUAL_CARDS.get(hand, ())
    if usual and all(rules.has(card) and not rules.is_wild(card) for card in usual):
        return usual
    made = (best_five(five, rules) for five in _candidates(hand, rules))
    return next((found.cards for found in made if found.hand is hand), ())


def _candidates(hand: Hand, rules: Rules) -> Iterator[list[Card]]:
    """Cards whose ranks can make the hand, in mixed suits and then in each single suit."""
    table = strengths(rules)
    for symbols in _ranks_that_make(hand, table.mixed, stock(rules.cards, rules), rules):
        yield _cards_for(symbols, None, rules)
    for suit in range(rules.suits):
        for symbols in _ranks_that_make(hand, table.suited, suited_stock(rules.cards, suit, rules), rules):
            yield _cards_for(symbols, suit, rules)


def _ranks_that_make(hand: Hand, strength: StrengthArray, cards: Array, rules: Rules) -> Iterator[list[int]]:
    """The fewest wild cards first, then the highest ranks."""
    multisets = strengths(rules).hands
    can_be_dealt = multisets.ways(cards[None])[0] > 0
    makes_the_hand = strength // TIER == tier(hand, rules)
    highest_first = multisets.symbols[:, can_be_dealt & makes_the_hand].T[::-1]
    wilds = (highest_first == WILD).sum(axis=1)
    for place in np.argsort(wilds, kind="stable"):
        yield highest_first[place].tolist()


def _cards_for(symbols: list[int], suit: int | None, rules: Rules) -> list[Card]:
    """Cards of those symbols, in that suit or else in as many suits as may be."""
    chosen: list[Card] = []
    for wanted in symbols:
        left = [card for card in rules.without(chosen) if symbol(card, rules) == wanted]
        if suit is None:
            used = Counter(card.suit for card in chosen if not rules.is_wild(card))
            chosen.append(min(left, key=lambda card: used[card.suit]))
        else:
            chosen.append(min(left, key=lambda card: card.suit != suit))
    return chosen
