from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest
from phevaluator import evaluate_cards

from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table, rows_by_lead
from tests.oracles import name_five

EVERY_DECK = [Rules(ranks=ranks, ace_low=ace_low) for ranks in range(5, 14) for ace_low in (True, False)]


def counts_by_hand_and_lead(rules):
    return {
        (hand, lead): row.chance.favourable
        for hand, hand_row in ranking_table(rules).items()
        for lead, row in rows_by_lead(hand_row, rules).items()
    }


@pytest.mark.sampled
@pytest.mark.parametrize("rules", EVERY_DECK[:4], ids=str)
def test_agrees_with_dealing_every_hand(rules):
    deck = [(rank, suit) for rank in range(15 - rules.ranks, 15) for suit in range(4)]
    dealt = Counter(
        name_five([rank for rank, _ in hand], len({suit for _, suit in hand}) == 1, deck[0][0], rules.ace_low)
        for hand in combinations(deck, 5)
    )
    assert counts_by_hand_and_lead(rules) == dealt


@pytest.mark.sampled
@pytest.mark.parametrize("rules", EVERY_DECK, ids=str)
def test_agrees_with_going_through_every_set_of_ranks(rules):
    lowest, dealt = 15 - rules.ranks, Counter()
    for ranks in combinations_with_replacement(range(lowest, 15), 5):
        suited = 4 if len(set(ranks)) == 5 else 0
        dealt[name_five(ranks, True, lowest, rules.ace_low)] += suited
        mixed = prod(comb(4, count) for count in Counter(ranks).values()) - suited
        dealt[name_five(ranks, False, lowest, rules.ace_low)] += mixed
    assert counts_by_hand_and_lead(rules) == +dealt
    for hand, row in ranking_table(rules).items():
        assert row.chance.favourable == sum(count for (kind, _), count in dealt.items() if kind == hand)


def test_agrees_with_phevaluator_on_32_cards():
    # phevaluator numbers its classes from 1, best first. It knows no A-7-8-9-10.
    last_classes = [1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]
    dealt = Counter(evaluate_cards(*hand) for hand in combinations(range(20, 52), 5))
    expected = [sum(count for value, count in dealt.items() if value <= last) for last in last_classes]
    rows = list(ranking_table(Rules(ranks=8, ace_low=False)).values())[1:]
    assert [row.at_least.favourable for row in rows] == expected


@pytest.mark.parametrize(
    ("ranking", "higher", "lower"),
    [
        (Ranking.TRADITIONAL, Hand.FULL_HOUSE, Hand.FLUSH),
        (Ranking.SHORT_DECK, Hand.FLUSH, Hand.FULL_HOUSE),
        (Ranking.ROYAL_TOP, Hand.ROYAL_FLUSH, Hand.FIVE_OF_A_KIND),
        (Ranking.TWO_PAIR_OVER_TRIPS, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND),
    ],
)
def test_at_least_follows_the_ranking(ranking, higher, lower):
    table = ranking_table(Rules(ranking=ranking))
    assert list(table).index(lower) == list(table).index(higher) + 1
    assert table[lower].at_least.favourable == table[higher].at_least.favourable + table[lower].chance.favourable


def test_rank_and_rarity_agree_with_52_cards_but_not_with_32():
    def upsets(rules):
        return {hand: row.rarer_than for hand, row in ranking_table(rules).items() if row.rarer_than}

    assert upsets(Rules()) == {}
    assert upsets(Rules(ranks=8)) == {
        Hand.FLUSH: (Hand.FOUR_OF_A_KIND, Hand.FULL_HOUSE),
        Hand.HIGH_CARD: (Hand.ONE_PAIR,),
    }
