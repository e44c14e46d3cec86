"""Five cards from the visitor's own deck that show each kind of hand."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from calculator.core.cards import Card, read_cards
from calculator.poker.engine.completions import Tally
from calculator.poker.engine.multisets import WILD, stock, suited_stock, symbol
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.showdown import best_five
from calculator.poker.engine.strengths import TIER, tier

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
    """Cards whose ranks can make the hand: the fewest wild cards first, then the highest ranks."""
    tally = Tally.by(TIER, rules)
    hands = tally.table.hands
    piles = [(tally.mixed, None), *((tally.suited, suit) for suit in range(rules.suits))]
    for tiers, suit in piles:
        there = stock(rules.cards, rules) if suit is None else suited_stock(rules.cards, suit, rules)
        places = np.flatnonzero((tiers == tier(hand, rules)) & (hands.ways(there[None])[0] > 0))[::-1]
        for place in places[np.argsort((hands.symbols[:, places] == WILD).sum(axis=0), kind="stable")]:
            yield _cards_for(hands.symbols[:, place].tolist(), suit, rules)


def _cards_for(symbols: list[int], suit: int | None, rules: Rules) -> list[Card]:
    """Cards of those symbols, in that suit or else in as many suits as may be."""
    chosen: list[Card] = []
    for wanted in symbols:
        used = Counter(card.suit for card in chosen if not rules.is_wild(card))
        left = [card for card in rules.without(chosen) if symbol(card, rules) == wanted]
        chosen.append(min(left, key=lambda card: used[card.suit] if suit is None else card.suit != suit))
    return chosen
