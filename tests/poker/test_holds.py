from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.core.cards import ACE, read_cards, spell
from calculator.poker.engine.holds import Goal, all_holds, ranked
from calculator.poker.engine.rules import Hand, Rules
from tests.poker.oracle import ORDERS, deck_of, house_rules, value_of


@pytest.mark.slow
@settings(max_examples=15)
@given(house_rules(ranks=(5, 6)), st.data())
def test_every_hold_agrees_with_dealing_every_draw(rules, data):
    shuffled = data.draw(st.permutations(deck_of(rules)))
    hand, pile, order = shuffled[:5], shuffled[5:], ORDERS[rules.ranking]
    for hold in all_holds(hand, rules):
        dealt = Counter(value_of(hold.cards + drawn, rules)[:2] for drawn in combinations(pile, 5 - len(hold.cards)))
        assert hold.total == dealt.total()
        for place, kind in enumerate(order):
            assert hold.counts[kind] == sum(count for value, count in dealt.items() if value[0] == -place)
            for lead in (0, 11, 13, 14):
                reached = sum(count for value, count in dealt.items() if value >= (-place, lead))
                assert hold.chance(Goal(Hand(kind), lead)).favourable == reached


def holds_of(hand, rules=Rules()):  # noqa: B008
    return {spell(hold.cards): hold for hold in all_holds(read_cards(hand), rules)}


@pytest.mark.parametrize(
    ("hand", "kept", "outcome", "count", "total"),
    [
        ("9c9dAh7s4c", "9c9d", Hand.TWO_PAIR, 2592, 16215),
        ("9c9dAh7s4c", "9c9d", Hand.THREE_OF_A_KIND, 1854, 16215),
        ("9c9dAh7s4c", "9c9d", Hand.FULL_HOUSE, 165, 16215),
        ("9c9dAh7s4c", "9c9dAh", Hand.FULL_HOUSE, 9, 1081),
        ("JsJh4d4c9s", "JsJh4d4c", Hand.FULL_HOUSE, 4, 47),
        ("AhJh8h3hKc", "AhJh8h3h", Hand.FLUSH, 9, 47),
        ("9s8h7d6cKc", "9s8h7d6c", Hand.STRAIGHT, 8, 47),
    ],
)
def test_the_textbook_draws(hand, kept, outcome, count, total):
    hold = holds_of(hand)[kept]
    assert (hold.counts[outcome], hold.total) == (count, total)


def test_the_best_hold_depends_on_the_goal():
    holds = holds_of("9c9dAh7s4c").values()
    assert spell(ranked(holds, Goal(Hand.TWO_PAIR))[0].cards) == "9c9d"
    assert spell(ranked(holds, Goal(Hand.TWO_PAIR, ACE))[0].cards) == "9c9dAh"


def test_among_equal_holds_the_higher_hands_decide():
    assert spell(ranked(holds_of("8s8h8dKc2s").values(), Goal(Hand.THREE_OF_A_KIND))[0].cards) == "8s8h8d"


def test_holds_that_differ_only_in_the_joker_kept_are_one():
    assert len(ranked(holds_of("JkAsJkKd2c", Rules(jokers=2)).values(), Goal(Hand.FLUSH))) == 24
