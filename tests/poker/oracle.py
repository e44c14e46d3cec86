"""Poker under any rules by trying everything: each five of the cards, and each rank for each wild card."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

from hypothesis import strategies as st

from calculator.core.cards import Card
from calculator.poker.engine.rules import Ranking, Rules
from tests.oracles import name_five

TRADITIONAL = (
    "five-of-a-kind royal-flush straight-flush four-of-a-kind full-house flush straight three-of-a-kind two-pair "
    "one-pair high-card"
)
ORDERS = {
    "traditional": TRADITIONAL.split(),
    "royal-top": TRADITIONAL.replace("five-of-a-kind royal-flush", "royal-flush five-of-a-kind").split(),
    "short-deck": TRADITIONAL.replace("full-house flush", "flush full-house").split(),
    "two-pair-over-trips": TRADITIONAL.replace("three-of-a-kind two-pair", "two-pair three-of-a-kind").split(),
}


def deck_of(rules):
    pack = [Card(rank, suit) for rank in range(15 - rules.ranks, 15) for suit in range(rules.suits)]
    return pack * rules.packs + [Card(0, 0)] * rules.jokers


def is_wild(card, rules):
    return card.rank == 0 or card.rank in rules.wild_ranks or card in rules.wild_cards


@cache
def _value(naturals, one_suit, lowest, ace_low, ranking):
    values = []
    for chosen in combinations_with_replacement(range(lowest, 15), 5 - len(naturals)):
        ranks = naturals + chosen
        kind, lead = name_five(ranks, one_suit, lowest, ace_low)
        in_order = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
        readings = [(kind, [lead] if "straight" in kind else in_order)]
        if one_suit:
            readings.append(("flush", sorted(ranks, reverse=True)))
        values += [(-ORDERS[ranking].index(kind), *rest) for kind, rest in readings]
    return max(values)


def value_of(cards, rules):
    """The higher wins. It begins with minus the hand's place in the order, then the leading rank."""
    values = []
    for five in combinations(cards, 5):
        naturals = [card for card in five if not is_wild(card, rules)]
        ranks, one_suit = tuple(sorted(card.rank for card in naturals)), len({card.suit for card in naturals}) <= 1
        values.append(_value(ranks, one_suit, 15 - rules.ranks, rules.ace_low, rules.ranking))
    return max(values)


def kind_of(cards, rules):
    return ORDERS[rules.ranking][-value_of(cards, rules)[0]]


def deal_every_hand(rules):
    @cache
    def place(cards):
        if len(cards) == 5:
            return -value_of(cards, rules)[0]
        return min(place(cards[:left_out] + cards[left_out + 1 :]) for left_out in range(len(cards)))

    deck = sorted(Card(0, 0) if is_wild(card, rules) else card for card in deck_of(rules))
    return Counter(ORDERS[rules.ranking][place(deal)] for deal in combinations(deck, rules.dealt))


@st.composite
def house_rules(draw, ranks, suits=(4, 4), packs=(1, 1), dealt=(5, 5)):
    """Rules of any kind, with each size in the given range."""
    ranks, suits, packs, dealt = (draw(st.integers(*limits)) for limits in (ranks, suits, packs, dealt))
    a_rank = st.integers(15 - ranks, 14)
    wild_ranks = draw(st.frozensets(a_rank, max_size=2))
    singles = draw(st.frozensets(st.builds(Card, a_rank, st.integers(0, min(suits, 4) - 1)), max_size=4))
    return Rules(
        ranks=ranks,
        suits=suits,
        packs=packs,
        jokers=draw(st.integers(0, 3)),
        wild_ranks=wild_ranks,
        wild_cards=singles if draw(st.booleans()) else frozenset(),
        dealt=dealt,
        ace_low=draw(st.booleans()),
        ranking=draw(st.sampled_from(Ranking)),
    )
