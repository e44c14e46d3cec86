from itertools import product
from math import factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.learn.engine.ways import Selection, Split
from tests.oracles import exact
from tests.visiting import answer, errors, get, page, words, worked_values


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers(0, 6), st.integers(0, 4), st.booleans(), st.booleans(), st.integers(1, 30))
def test_a_selection_agrees_with_sifting_every_sequence(n, r, order, repeat, most):
    every = [
        chosen
        for chosen in product(range(n), repeat=r)
        if (repeat or len(set(chosen)) == r) and (order or list(chosen) == sorted(chosen))
    ]
    assert Selection(n, r, order, repeat).first(most) == every[:most]
    found = answer(f"/count/ways/?n={n}&r={r}&order={order}&repeat={repeat}")
    assert int(found["count"]) == len(every) == worked_values(found["steps"])[-1]


@pytest.mark.slow
@settings(max_examples=40)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=3), st.integers(0, 1))
def test_a_split_agrees_with_giving_each_thing_a_group(sizes, left_over):
    n, groups = sum(sizes) + left_over, range(len(sizes))
    every = sorted(
        [tuple(thing for thing in range(n) if labels[thing] == group) for group in groups]
        for labels in product([*groups, None], repeat=n)
        if [labels.count(group) for group in groups] == sizes
    )
    assert Split(n, tuple(sizes)).first(5) == every[:5]
    found = answer(f"/count/ways/?n={n}&split={','.join(map(str, sizes))}")
    assert int(found["count"]) == len(every) == worked_values(found["steps"])[-1]


def test_the_page_names_lists_and_compares():
    shown = page("/count/ways/?n=3&r=2&order=yes")
    assert words(shown.select_one(".facts dd")) == "Permutations"
    assert words(shown.select_one(".ways")) == "AB AC BA BC CA CB"
    assert [words(cell) for cell in shown.select(".four-answers tbody td")] == [
        "3 Combinations",
        "6 Permutations",
        "6 Combinations with repetition",
        "9 Permutations with repetition",
    ]
    assert [answer(link["href"])["count"] for link in shown.select(".four-answers a")] == ["3", "6", "6", "9"]


@pytest.mark.parametrize("sizes", ["13,13,13,13", "13+13+13+13", "13;13;13,+and+13", "13%2B13%2B13%2B13"])
def test_bridge_deals_however_the_sizes_are_written(sizes):
    found = answer(f"/count/ways/?split={sizes}&r=junk&order=yes")
    assert found["permalink"] == "/count/ways/?n=52&split=13,13,13,13"
    assert int(found["count"]) == factorial(52) // factorial(13) ** 4


def test_equal_groups_are_also_counted_without_labels():
    assert "divide by 6, to get 15" in words(page("/count/ways/?n=6&split=2,2,2").select_one(".note"))


def test_a_long_count_is_rounded_in_the_headline_and_given_in_full_below():
    shown = page("/count/ways/?split=13,13,13,13")
    assert words(shown.select_one("#answer strong")) == "about 5.364 × 10²⁸ ways"
    assert words(shown.select(".facts dd")[1]) == "53 644 737 765 488 792 839 237 440 000"
    assert words(shown.select(".ways li")[1]) == "1–13 | 14–26 | 27–38, 40 | 39, 41–52"


def test_long_counts_are_whole_in_json():
    assert exact(answer("/count/ways/?n=3000&r=3000&order=yes")["count"]) == factorial(3000)


@pytest.mark.parametrize("query", ["n=1000000000000&r=999999999999", "n=1&r=1000000000000&order=yes&repeat=yes"])
@pytest.mark.parametrize("rendering", ["html", "json", "csv"])
def test_a_short_count_of_very_many_things(query, rendering):
    assert get(f"/count/ways/?{query}&format={rendering}").status_code == 200


@pytest.mark.parametrize(
    ("query", "field"),
    [
        *[("n=10&split=6,6", "split"), ("n=5000&split=1,000", "split"), ("split=4x13", "split"), ("split=,", "split")],
        *[("n=99&split=" + "1," * 61, "split"), ("n=9999&r=9999&order=yes", "r"), ("n=999999&split=500000", "split")],
    ],
)
def test_refusals(query, field):
    assert list(errors(f"/count/ways/?{query}")) == [field]


def test_the_counting_pages_without_a_tab_are_linked_from_this_one():
    shown = page("/count/ways/")
    assert [tab.text for tab in shown.select(".tabs a")] == ["Lessons", "Practice", "Worksheets", "Counting"]
    assert {"/count/", "/count/combinations/"} < {link["href"] for link in shown.select("main a")}


def test_no_step_of_a_count_speaks_of_a_probability_in_indonesian():
    assert "peluang" not in " ".join(step["text"] for step in answer("/id/count/ways/")["steps"]).lower()
