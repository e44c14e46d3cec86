import re

import pytest

from tests.visiting import answer, errors, page, words, worked_values


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "method"),
    [
        ("players=1", "exact"),
        ("players=1&hand=AsAh7d4c2s", "exact"),
        ("players=2", "exact"),
        ("players=1&stage=drawn", "exact"),
        ("players=3", "simulated"),
        ("players=2&hand=AsAh7d4c2s", "exact"),
        ("players=2&stage=drawn", "simulated"),
        ("players=1&stage=drawn&hand=AsAh7d4c2s", "exact"),
    ],
)
def test_what_is_exact_and_what_is_simulated_says_so(query, method):
    found = answer(f"/opponents/?{query}")
    assert found["probability"]["method"] == method
    assert worked_values(found["steps"])
    assert ("95% interval" in words(page(f"/opponents/?{query}").select_one(".sentence"))) == (method == "simulated")


def test_the_textbook_figure_stands_beside_the_true_one():
    found = answer("/opponents/?players=2&goal=two-pair")
    assert found["probability"]["fraction"] == "16214074451/110740169540"
    assert found["independent"]["fraction"] == found["steps"][-2]["value"] == "275235687/1876275856"
    assert "they share one deck" in found["steps"][-1]["text"]


@pytest.mark.parametrize(("query", "seats"), [("", 9), ("stage=drawn", 5), ("ranks=8", 6)])
def test_the_grid_has_every_hand_and_seat_and_no_false_certainty(query, seats):
    rows = [row.select("td") for row in page(f"/opponents/?{query}").select(".grid tbody tr")]
    assert [len(cells) for cells in rows] == [seats] * 9
    assert not any(re.fullmatch(r"~?(0|100)(\.0*)?%", words(cell)) for cells in rows for cell in cells)


def test_the_draw_is_worked_by_the_number_of_cards_changed():
    found = answer("/opponents/?stage=drawn&goal=two-pair")
    *shares, total = worked_values(found["steps"])
    assert len(shares) == 4
    assert str(sum(shares)) == str(total) == found["probability"]["fraction"]


def test_the_standard_draw_is_stated():
    assert "stand on a straight or better" in words(page("/opponents/?stage=drawn").select_one(".rules"))


def test_your_own_hand_is_rated():
    assert "You hold a pair of aces" in words(page("/opponents/?hand=AsAh7d4c2s").select_one(".own"))
    assert answer("/opponents/?players=9&hand=AsKsQsJsTs")["best"]["fraction"] == "1"


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("players=10", "players", "from 1 to 9"),
        ("players=6&stage=drawn", "players", "At most 5"),
        ("players=5&stage=drawn&ranks=8", "players", "serve only 4"),
        ("players=6&ranks=8&hand=AsKsQsJs9h", "players", "serve only 5"),
        ("hand=AsAh", "hand", "Add 3 cards"),
    ],
)
def test_more_than_the_deck_can_serve_is_refused(query, field, message):
    assert message in errors(f"/opponents/?{query}")[field][0]


def test_a_royal_flush_among_four_is_four_times_one():
    found = answer("/opponents/?players=4&goal=royal-flush")["probability"]
    one, both = 4 / 2598960, 12 / 2598960 / 1533939
    assert 6.15e-06 < float(found["low"]) <= 4 * one - 6 * both <= float(found["high"]) < 6.16e-06
    assert words(page("/opponents/?players=4&goal=royal-flush").select_one(".grid .picked")) == "~1 in 162,435"


def test_the_working_shows_the_exact_terms_before_the_simulated_rest():
    found = answer("/opponents/?players=4&goal=two-pair")
    *_, shortcut, _both, correction = worked_values(found["steps"])
    assert str(shortcut) == found["independent"]["fraction"]
    error_of_the_shortcut = abs(float(found["probability"]["decimal"]) - shortcut)
    assert abs(float(found["probability"]["decimal"]) - shortcut - correction) < error_of_the_shortcut / 2
    assert found["steps"][-1]["text"].startswith("Simulate the rest")


def test_a_hand_that_only_one_opponent_can_hold_is_counted_for_any_number():
    query = "goal=royal-flush&hand=AsAhAd4c2s"
    one, nine = (answer(f"/opponents/?players={players}&{query}")["probability"] for players in (1, 9))
    assert (one["fraction"], nine["fraction"]) == ("1/1533939", "3/511313")
