from fractions import Fraction
from math import comb

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom, hypergeom

from calculator.draws.engine.counting import Hands, Places
from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS, MAX_ROWS, Draw, Mode, Wanted, solve
from tests.oracles import MODES, deal_every_draw


@st.composite
def questions(draw, largest_deck, most_put_back):
    deck, replace = draw(st.integers(1, largest_deck)), draw(st.booleans())
    draws = draw(st.integers(0, most_put_back if replace else deck))
    k = draw(st.integers(0, draws + 1))
    wanted = Wanted(draw(st.sampled_from(Mode)), k, k + draw(st.integers(0, draws)))
    return Draw(deck, draw(st.integers(0, deck)), draws, replace), wanted


@given(questions(largest_deck=10, most_put_back=4))
def test_agrees_with_dealing_every_draw(question):
    draw, wanted = question
    dealt = deal_every_draw(draw.deck, draw.targets, draw.draws, draw.replace)

    def chance(mode, k, k2=0):
        return sum(share for hits, share in dealt.items() if MODES[mode](hits, k, k2))

    solution = solve(draw, wanted)
    assert solution.chance.fraction == chance(wanted.mode, wanted.k, wanted.k2)
    assert {row.hits: row.exactly.fraction for row in solution.rows} == dealt
    for row in solution.rows:
        assert row.at_least.fraction == chance("at-least", row.hits)
        assert row.at_most.fraction == chance("at-most", row.hits)
    mean = sum(hits * share for hits, share in dealt.items())
    assert draw.mean.value == mean
    assert draw.variance.value == sum((hits - mean) ** 2 * share for hits, share in dealt.items())


@given(questions(largest_deck=600, most_put_back=300))
def test_agrees_with_scipy_on_larger_decks(question):
    draw, wanted = question
    hits = [hits for hits in range(draw.draws + 1) if MODES[wanted.mode](hits, wanted.k, wanted.k2)]
    if draw.replace:
        expected = binom.pmf(hits, draw.draws, draw.targets / draw.deck).sum()
    else:
        expected = hypergeom.pmf(hits, draw.deck, draw.targets, draw.draws).sum()
    assert float(solve(draw, wanted).chance.fraction) == pytest.approx(expected, rel=1e-9, abs=1e-290)


def test_agrees_exactly_with_icepool():
    dealt = icepool.Deck({1: 24, 0: 36}).deal(7).sum()
    rows = solve(Draw(60, 24, 7), Wanted(Mode.EXACTLY, 0)).rows
    assert [row.exactly.fraction for row in rows] == [dealt.probability(hits) for hits in range(8)]


def test_counts_hands_unless_they_are_too_long_to_read():
    assert isinstance(Draw(60, 4, 7).counting, Hands)
    assert isinstance(Draw(1030, 1, 515).counting, Places)


@pytest.mark.parametrize(
    ("draw", "k", "expected"),
    [
        (Draw(MAX_CARDS, 1, MAX_CARDS // 2), 1, Fraction(1, 2)),
        (Draw(MAX_CARDS, MAX_CARDS - 1, MAX_CARDS - 1), MAX_CARDS - 1, Fraction(1, MAX_CARDS)),
        (Draw(100_000, 50_000, 99_999), 50_000, Fraction(1, 2)),
        (Draw(100_000, 100_000, 50_000), 50_000, 1),
        (Draw(1, 1, MAX_CARDS, replace=True), MAX_CARDS, 1),
        (Draw(1, 0, MAX_CARDS, replace=True), 1, 0),
    ],
)
def test_the_largest_sizes_work_when_the_counts_are_short(draw, k, expected):
    assert not draw.too_big
    assert solve(draw, Wanted(Mode.AT_LEAST, k)).chance.fraction == expected


@pytest.mark.sampled
@pytest.mark.parametrize("deck", [MAX_CARDS, 10**9, 10**6])
def test_the_limit_on_digits_is_exact(deck):
    fits, too_long = 1000, 20_000
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        fits, too_long = (middle, too_long) if comb(deck, middle) < 10**MAX_DIGITS else (fits, middle)
    half = deck // 2
    assert not Draw(deck, half, fits).too_big
    assert not Draw(deck, fits, half).too_big
    assert Draw(deck, half, too_long).too_big
    assert Draw(deck, too_long, half).too_big


def test_with_replacement_the_limit_is_on_deck_to_the_power_of_draws():
    assert not Draw(10, 1, MAX_DIGITS - 1, replace=True).too_big
    assert Draw(10, 1, MAX_DIGITS, replace=True).too_big


@pytest.mark.parametrize(("k", "first"), [(250, 200), (320, 220), (170, 170), (0, 200), (500, 200)])
def test_a_long_distribution_shows_the_mean_and_k_where_both_fit(k, first):
    rows = solve(Draw(1000, 500, 500), Wanted(Mode.EXACTLY, k)).rows
    assert [row.hits for row in rows] == list(range(first, first + MAX_ROWS))
    assert rows[0].at_most.fraction == Fraction(sum(comb(500, hits) ** 2 for hits in range(first + 1)), comb(1000, 500))
