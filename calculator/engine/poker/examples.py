"""Five cards that show each kind of hand. They use the six highest ranks, so short decks have them too."""

from calculator.engine.poker.cards import RANK_LETTERS, Card
from calculator.engine.poker.rules import Hand

RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()}

EXAMPLES = {
    Hand.ROYAL_FLUSH: "As Ks Qs Js Ts",
    Hand.STRAIGHT_FLUSH: "Kh Qh Jh Th 9h",
    Hand.FOUR_OF_A_KIND: "Qs Qh Qd Qc Ts",
    Hand.FULL_HOUSE: "Ks Kh Kd Tc Th",
    Hand.FLUSH: "Ad Kd Jd Td 9d",
    Hand.STRAIGHT: "Ac Kh Qs Jd Tc",
    Hand.THREE_OF_A_KIND: "Ts Th Tc Ad Js",
    Hand.TWO_PAIR: "Kh Kc Js Jd Ac",
    Hand.ONE_PAIR: "Js Jh Ad Qc Th",
    Hand.HIGH_CARD: "As Kd Jc Th 9s",
}


def example_of(hand: Hand) -> list[Card]:
    return [Card(RANKS[rank], "shdc".index(suit)) for rank, suit in map(tuple, EXAMPLES[hand].split())]
