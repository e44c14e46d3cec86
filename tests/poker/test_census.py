from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings

from calculator.core.cards import read_cards
from calculator.poker.engine import census, textbook
from calculator.poker.engine.completions import completions
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.engine.table import ranking_table, rows_by_lead
from tests.poker.oracle import ORDERS, deal_every_hand, deck_of, house_rules, kind_of, value_of

SMALL_DECKS = (
    house_rules(ranks=(5, 13), suits=(1, 1), dealt=(5, 9))
    | house_rules(ranks=(5, 7), suits=(2, 2), dealt=(5, 9))
    | house_rules(ranks=(5, 7), suits=(1, 1), packs=(2, 3), dealt=(5, 9))
    | house_rules(ranks=(5, 5), suits=(3, 3), dealt=(5, 7))
).filter(lambda rules: rules.dealt <= rules.size <= 16)


@pytest.mark.slow
@settings(max_examples=80)
@given(SMALL_DECKS)
def test_agrees_with_dealing_every_hand_of_small_decks(rules):
    assert +census.hand_counts(rules) == deal_every_hand(rules)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(ranks=7, suits=2, jokers=3, dealt=9),
        Rules(ranks=8, suits=2, jokers=1, dealt=9, ace_low=False),
        Rules(ranks=5, suits=2, packs=2, jokers=1, dealt=7, ranking=Ranking.SHORT_DECK),
        Rules(ranks=6, suits=3, jokers=2, dealt=7, wild_cards=frozenset(read_cards("As9h")), ranking=Ranking.ROYAL_TOP),
        Rules(ranks=5, suits=5, dealt=5),
    ],
    ids=["three-suited-runs", "two-straight-flushes", "packs", "single-wild-cards", "five-suits"],
)
def test_agrees_with_dealing_every_hand_where_suits_overlap(rules):
    assert +census.hand_counts(rules) == deal_every_hand(rules)


@settings(max_examples=60)
@given(house_rules(ranks=(5, 13), suits=(1, 8), packs=(1, 8)))
def test_agrees_with_the_table_of_strengths_on_five_cards_of_any_deck(rules):
    by_tier = completions([()], rules.cards, rules)[0].sum(axis=1).tolist()
    counts = census.hand_counts(rules)
    assert [counts[hand] for hand in rules.order] == by_tier[::-1]


@settings(max_examples=25)
@given(house_rules(ranks=(9, 13), suits=(1, 8), packs=(1, 8), dealt=(6, 7)))
def test_every_deal_of_a_large_deck_is_counted_once(rules):
    counts = census.hand_counts(rules)
    assert min(counts.values()) >= 0
    assert counts.total() == comb(rules.size, rules.dealt)


@pytest.mark.parametrize("suits", range(1, 9))
@pytest.mark.parametrize("ranks", [5, 6, 13])
def test_agrees_with_the_textbook(ranks, suits):
    rules = Rules(ranks=ranks, suits=suits)
    assert +census.hand_counts(rules) == +Counter(textbook.hand_counts(rules))


def test_the_published_seven_card_table():
    counts = [0, 4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]
    assert [row.chance.favourable for row in ranking_table(Rules(dealt=7)).values()] == counts


@pytest.mark.parametrize("dealt", [6, 7, 8])
@pytest.mark.parametrize("ranks", [6, 7, 10, 13])
@pytest.mark.parametrize("hand", [Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH])
def test_the_short_way_to_suited_runs(hand, ranks, dealt):
    rules = Rules(ranks=ranks, suits=5, dealt=dealt)
    assert textbook.suited_run_and_anything(hand, rules).value == census.hand_counts(rules)[hand]


@pytest.mark.parametrize("ranking", [Ranking.TRADITIONAL, Ranking.SHORT_DECK])
def test_leading_ranks_with_several_packs(ranking):
    rules = Rules(ranks=6, suits=1, packs=3, ranking=ranking)
    dealt = Counter(value_of(five, rules)[:2] for five in combinations(deck_of(rules), 5))
    assert dealt == {
        (-ORDERS[ranking].index(hand), lead): row.chance.favourable
        for hand, hand_row in ranking_table(rules).items()
        for lead, row in rows_by_lead(hand_row, rules).items()
    }


@settings(max_examples=60)
@given(house_rules(ranks=(5, 13), suits=(1, 6), packs=(1, 2)))
def test_each_possible_hand_has_an_example_from_that_deck(rules):
    for hand, row in ranking_table(rules).items():
        if row.chance.favourable:
            cards = example_of(hand, rules)
            assert Counter(cards) <= Counter(deck_of(rules))
            assert kind_of(cards, rules) == hand
