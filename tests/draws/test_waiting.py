from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.work import TooMuchWorkError
from calculator.draws.engine.needed import Search
from calculator.draws.engine.waiting import Wait
from tests.oracles import deal_every_draw


@given(st.integers(1, 10), st.data())
def test_the_wait_agrees_with_every_placing_of_the_targets(deck, data):
    targets, start = data.draw(st.integers(1, deck)), data.draw(st.integers(1, deck))
    firsts = [places[0] for places in combinations(range(1, deck + 1), targets)]
    wait = Wait(deck, targets, start)
    assert wait.mean.value == Fraction(sum(firsts), len(firsts))
    for position in wait.positions(range(start, deck + 1)):
        assert position.exactly.fraction == Fraction(firsts.count(position.number), len(firsts))
        assert position.by.fraction == Fraction(sum(first <= position.number for first in firsts), len(firsts))


@given(st.integers(1, 9), st.integers(0, 4), st.fractions(0, 1, max_denominator=10), st.data())
def test_the_fewest_agrees_with_trying_every_number(deck, k, goal, data):
    given = data.draw(st.integers(0, deck))

    def chance(targets, draws):
        return sum(share for hits, share in deal_every_draw(deck, targets, draws, False).items() if hits >= k)

    fewest = Search(deck, given, k, goal).fewest()
    assert fewest == next((draws for draws in range(deck + 1) if chance(given, draws) >= goal), None)
    assert fewest == next((targets for targets in range(deck + 1) if chance(targets, given) >= goal), None)


def test_a_huge_deck_is_searched_where_the_counts_stay_short():
    assert Search(10**12, 1, 1, Fraction(1, 2)).fewest() == 5 * 10**11
    assert Search(10**12, 10**11, 1, Fraction(9, 10)).fewest() == 22
    with pytest.raises(TooMuchWorkError):
        Search(10**12, 10**6, 1, Fraction(9, 10)).fewest()


@given(st.integers(1, 4), st.integers(1, 4), st.data())
def test_the_wait_with_replacement_agrees_with_every_sequence(deck, at, data):
    targets = data.draw(st.integers(0, deck))
    sequences = list(product([True] * targets + [False] * (deck - targets), repeat=at))
    position = next(found for found in Wait(deck, targets, at, replace=True).nearby() if found.number == at)
    assert position.by.fraction == Fraction(sum(map(any, sequences)), len(sequences))
    first_at_last = sum(cards[-1] and not any(cards[:-1]) for cards in sequences)
    assert position.exactly.fraction == Fraction(first_at_last, len(sequences))


@pytest.mark.slow
@given(st.integers(1, 6), st.integers(0, 6), st.integers(0, 3), st.fractions(0, 1, max_denominator=10))
def test_the_fewest_with_replacement_agrees_with_trying_every_number(deck, given, k, goal):
    def reaches(targets, draws):
        ways = (comb(draws, i) * targets**i * (deck - targets) ** (draws - i) for i in range(k, draws + 1))
        return Fraction(sum(ways), deck**draws) >= goal

    fewest_targets = next((targets for targets in range(deck + 1) if reaches(targets, given)), None)
    assert Search(deck, given, k, goal, replace=True).fewest() == fewest_targets
    if given <= deck:
        fewest_draws = next((draws for draws in range(40) if reaches(given, draws)), None)
        assert Search(deck, given, k, goal, finds_draws=True, replace=True).fewest() == fewest_draws
