import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from calculator.core.cards import NotACardError, read_cards, read_ranks_and_cards, spell
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import KEYS, symbol
from calculator.poker.engine.rules import Ranking, Rules
from calculator.poker.engine.showdown import best_five, best_hand, winners
from calculator.poker.engine.strengths import strengths
from tests.poker.oracle import deck_of, house_rules, value_of

DEUCES = Rules(wild_ranks=frozenset([2]))


@given(house_rules(ranks=(5, 13)), st.integers(5, 7), st.data())
def test_agrees_with_trying_every_five_and_every_wild_card(rules, size, data):
    cards = data.draw(st.permutations(deck_of(rules)))[:size]
    made, expected = best_five(cards, rules), value_of(cards, rules)
    assert (-rules.order.index(made.hand), *made.ranks)[: len(expected)] == expected
    assert Counter(made.cards) <= Counter(cards)
    assert value_of(made.cards, rules) == expected


@pytest.mark.slow
def test_agrees_with_phevaluator_on_who_wins():
    shuffler, rules = random.Random(3), Rules()
    for _ in range(300):
        cards = shuffler.sample(deck_of(rules), 13)
        hands = [cards[:5] + cards[seat : seat + 2] for seat in (5, 7, 9, 11)]
        classes = [evaluate_cards(*(spell([card]) for card in hand)) for hand in hands]
        expected = [seat for seat, value in enumerate(classes) if value == min(classes)]
        assert winners([best_five(hand, rules) for hand in hands], by_suit=False) == expected


@pytest.mark.parametrize(
    ("cards", "rules", "hand", "best"),
    [
        ("As 2d 3h 4h 5c", Rules(), "straight", "5c4h3h2dAs"),
        ("As 2d 3h 4h 5c 6c", Rules(), "straight", "6c5c4h3h2d"),
        ("Ah 2h 3h 4h 5h Kh", Rules(), "straight-flush", "5h4h3h2hAh"),
        ("As 2d 3h 4h 5c", Rules(ace_low=False), "high-card", "As5c4h3h2d"),
        ("Qs Kd Ah 2h 3c", Rules(), "high-card", "AhKdQs3c2h"),
        ("Ks Kd 9h 9c 7s 7d 2c", Rules(), "two-pair", "KsKd9h9c7s"),
        ("Ks Kd 9h 9c 3s 3d Qc", Rules(), "two-pair", "KsKd9h9cQc"),
        ("Ks Kd Kh 9h 9c 9s 2c", Rules(), "full-house", "KsKhKd9s9h"),
        ("5h 6h 7h 8h 9c Kh 2d", Rules(), "flush", "Kh8h7h6h5h"),
        ("10s js qs ks as", Rules(), "royal-flush", "AsKsQsJsTs"),
        ("As 6d 7h 8h 9c", Rules(ranks=9), "straight", "9c8h7h6dAs"),
        ("As 6d 7h 8h 9c", Rules(), "high-card", "As9c8h7h6d"),
        ("5c 6h 7d 9c 2s", DEUCES, "straight", "9c2s7d6h5c"),
        ("5c 6h 7d 8c 2s", DEUCES, "straight", "2s8c7d6h5c"),
        ("Jc Qh Kd Ac 2s", DEUCES, "straight", "AcKdQhJc2s"),
        ("Ah 9h 7h 4h 2s", DEUCES, "flush", "Ah2s9h7h4h"),
        ("Ks 2s 2h 2d 2c", DEUCES, "five-of-a-kind", "Ks2s2h2d2c"),
        ("Ks 2s 2h 2d 2c", Rules(wild_ranks=frozenset([2]), ranking=Ranking.ROYAL_TOP), "royal-flush", "2sKs2h2d2c"),
    ],
)
def test_the_faults_of_other_evaluators(cards, rules, hand, best):
    made = best_five(read_cards(cards), rules)
    assert (made.hand, spell(made.cards)) == (hand, best)


@pytest.mark.parametrize(
    ("first", "second", "by_suit"),
    [
        ("AhJh9h5h3h", "AsJs9s5s3s", [1]),
        ("KhKd9s5s3s", "KsKc9h5h3h", [1]),
        ("As2s3s4s5c", "Ac2c3c4c5d", [1]),
        ("AsKd9h5h3h", "AsKh9d5d3c", [0, 1]),
    ],
)
def test_suits_break_a_tie_on_the_leading_card_only(first, second, by_suit):
    hands = [best_five(read_cards(cards), Rules()) for cards in (first, second)]
    assert winners(hands, by_suit=False) == [0, 1]
    assert winners(hands, by_suit=True) == by_suit


@pytest.mark.parametrize(
    "text", ["AsTh9dJk", "AS TH 9D JK", "SA,HT,D9,joker", "A♠ 10♥\ufe0f 9♢ Joker", "a s; h 10 / 9 d - jk", "sah10d9jk"]
)
def test_ordinary_spellings_of_cards(text):
    assert spell(read_cards(text)) == "AsTh9dJk"


@pytest.mark.parametrize(
    ("text", "unread"),
    [("AsKd7c2h1x", "1x"), ("AsKhQ", "Q"), ("As 1h", "1h"), ("As K", "K"), ("11s", "11s"), ("As queens", "queens")],
)
def test_what_is_no_card_is_named(text, unread):
    with pytest.raises(NotACardError) as raised:
        read_cards(text)
    assert raised.value.args == (unread,)


@pytest.mark.parametrize("word", ["straight", "Straight!", "STACK", "three", "ace", "that", "2hearts", "10queens"])
@pytest.mark.parametrize("before", ["", "As Kh ", "Kh,"])
def test_a_word_that_begins_like_a_card_is_named_whole(before, word):
    with pytest.raises(NotACardError) as raised:
        read_cards(before + word)
    assert raised.value.args == (word,)


def test_wild_ranks_and_cards_may_be_mixed():
    assert read_ranks_and_cards("2 SJ, 10,Jh") == ({2, 10}, set(read_cards("JsJh")))


@settings(max_examples=40)
@given(house_rules(ranks=(5, 13)), st.data())
def test_the_table_of_strengths_agrees_with_the_showdown(rules, data):
    five = data.draw(st.permutations(deck_of(rules)))[:5]
    table = strengths(rules)
    place = table.places(sum(KEYS[symbol(card, rules)] for card in five))
    suited = len({card.suit for card in five if not rules.is_wild(card)}) == 1
    assert (table.suited if suited else table.mixed)[place] == best_five(five, rules).strength


@settings(max_examples=30)
@given(house_rules(ranks=(5, 13)), st.integers(3, 5), st.data())
def test_omaha_is_the_best_of_two_from_the_hand_and_three_from_the_board(rules, board_size, data):
    cards = data.draw(st.permutations(deck_of(rules)))
    hole, board = cards[:4], cards[4 : 4 + board_size]
    made = best_hand(hole, board, Game.OMAHA, rules)
    expected = max(value_of(two + three, rules) for two in combinations(hole, 2) for three in combinations(board, 3))
    assert (-rules.order.index(made.hand), *made.ranks)[: len(expected)] == expected
    assert len(made.split(hole)[0]) == 2
