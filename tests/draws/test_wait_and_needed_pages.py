from fractions import Fraction

import pytest

from tests.oracles import exact
from tests.visiting import answer, errors, get, page, words, worked_values


@pytest.mark.parametrize(
    "query", ["at=1", "at=10", "at=49", "targets=52", "deck=1000&at=400", "replace=yes&at=70", "replace=yes"]
)
def test_the_working_of_a_wait_reaches_each_figure(query):
    found = answer(f"/wait/?{query}")
    figures = [found["probability"]["fraction"], found["by"]["fraction"], found["mean"]]
    assert set(map(exact, figures)) <= set(worked_values(found["steps"]))


@pytest.mark.parametrize(
    ("query", "reason"), [("at=50", "the first target card comes by draw number 49"), ("targets=0", "no target")]
)
def test_an_impossible_wait_is_explained(query, reason):
    assert answer(f"/wait/?{query}")["probability"]["fraction"] == "0"
    assert reason in words(page(f"/wait/?{query}").select_one(".note"))


def test_a_huge_deck_is_waited_on():
    assert answer("/wait/?deck=1000000000000&targets=1&at=500000000000")["by"]["fraction"] == "1/2"
    assert get("/wait/?deck=1000000000000&targets=1&at=500000000000").status_code == 200


def test_both_sides_of_the_threshold_are_shown():
    address = "/needed/?find=draws&chance=70"
    found = answer(address)
    assert (found["needed"], found["just_short"]["fraction"]) == (14, "14498/20825")
    assert "With 13 cards it is 69.62%, which rounds to 70% but misses it." in words(page(address))


def test_a_near_miss_gets_the_digits_that_show_it():
    assert "it is 69.618%, which rounds to 69.62%" in words(page("/needed/?find=draws&chance=69,62"))


@pytest.mark.parametrize("spelling", ["99.5", "99,5", "99.50%25", "+99,5+%25"])
def test_ordinary_spellings_of_a_percentage(spelling):
    assert answer(f"/needed/?chance={spelling}")["permalink"] == "/needed/?find=targets&chance=99.5&k=1&deck=52&draws=5"


@pytest.mark.parametrize(
    ("query", "needed"),
    [
        ("k=6", None),
        ("chance=100", 48),
        ("chance=0", 0),
        ("k=0", 0),
        ("targets=junk", 19),
        ("deck=3&draws=1", 3),
        ("deck=2&draws=20000&replace=yes", 1),
    ],
)
def test_the_ends(query, needed):
    assert answer(f"/needed/?{query}")["needed"] == needed
    assert get(f"/needed/?{query}").status_code == 200


@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("/wait/?at=53", "at"),
        ("/wait/?at=0", "at"),
        ("/wait/?deck=1000000000&targets=100000&at=100000", "at"),
        ("/needed/?chance=101", "chance"),
        ("/needed/?draws=53", "draws"),
        ("/needed/?find=draws&targets=53", "targets"),
        ("/needed/?deck=1000000000000&draws=1000000", "deck"),
        ("/needed/?find=draws&deck=1000000&targets=1&replace=yes", "chance"),
        ("/needed/?draws=1000000&replace=yes", "draws"),
    ],
)
def test_refusals(address, field):
    assert list(errors(address)) == [field]


def test_the_first_six_of_a_die_is_geometric():
    found = answer("/wait/?deck=6&targets=1&at=8&replace=yes")
    assert exact(found["probability"]["fraction"]) == Fraction(5, 6) ** 7 / 6
    assert (exact(found["by"]["fraction"]), found["mean"]) == (1 - Fraction(5, 6) ** 8, "6")
    assert "geometric distribution, with p = 1/6" in words(page(found["permalink"]))


def test_de_mere_needs_25_throws_for_a_double_six():
    address = "/needed/?find=draws&chance=50&deck=36&targets=1&replace=yes"
    assert answer(address)["needed"] == 25
    in_the_calculator = page(address).select_one(".results .next-steps a")["href"]
    assert answer(in_the_calculator)["probability"] == answer(address)["probability"]


def test_draws_that_are_put_back_are_never_certain():
    address = "/needed/?find=draws&chance=100&replace=yes"
    assert answer(address)["needed"] is None
    assert "every draw could miss" in words(page(address))
