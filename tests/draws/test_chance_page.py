import csv
import io
import re
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given

from calculator.draws.chance.walkthrough import by_counting, other_method, walkthrough
from calculator.draws.engine.drawing import solve
from calculator.draws.wording import Wording
from tests.draws.test_drawing import questions
from tests.oracles import exact
from tests.visiting import answer, get, page, words, worked_values


def titles(address):
    return [words(title) for title in page(address).select(".steps strong")]


def test_the_first_page_is_an_answered_question():
    shown = page("/")
    for form in ("34.12%", "about 1 in 2.93", "18,472/54,145", "0.341158", "1.93 to 1 against"):
        assert form in words(shown.find(id="answer"))
    assert shown.title.string.startswith("34.12%: at least 1 ace in 5 cards from 52")
    assert "34.12%" in shown.find(property="og:description")["content"]


def test_the_json_answer():
    found = answer("/?mode=exactly&k=2&draws=2")
    assert found["permalink"] == "/?deck=52&targets=4&draws=2&mode=exactly&k=2"
    assert found["probability"] == {"method": "exact", "fraction": "1/221", "decimal": "0.00452488687783"}
    assert {hits: row["fraction"] for hits, row in found["distribution"].items()} == {
        "0": "188/221",
        "1": "32/221",
        "2": "1/221",
    }
    assert (found["mean"], found["variance"]) == ("2/13", "400/2873")


@pytest.mark.slow
@given(questions(largest_deck=12, most_put_back=6) | questions(largest_deck=300, most_put_back=150))
def test_every_section_of_a_walkthrough_works_its_way_to_the_answer(question):
    solution = solve(*question)
    for section in [*walkthrough(solution, Wording()), other_method(solution, Wording())]:
        assert worked_values(step.json() for step in section.steps)[-1] == solution.chance.fraction
        for step in section.steps:
            assert "{" not in step.title + step.text + (step.equation or "")
            if step.via:
                assert step.via.value == step.formula.value
    if solution.cases and solution.opposite_cases:
        counts = {step.formula.value for step in by_counting(solution, Wording()) if step.formula}
        assert {solution.chance.favourable, solution.chance.total} <= counts


def test_exactly_one_goes_factor_by_factor():
    formulas = [step.get("formula") for step in answer("/?mode=exactly")["steps"]]
    assert formulas[:6] == [
        "C(52,5)",
        "C(4,1)",
        "C(48,4)",
        "C(4,1)*C(48,4)",
        "778320/2598960",
        "240*3243/(240*10829)",
    ]


def test_the_complement_is_taken_only_where_it_is_shorter():
    assert "Work backwards." in titles("/?k=1")
    assert "Work backwards." not in titles("/?k=3")


@pytest.mark.parametrize(
    "query", ["draws=1", "draws=1&replace=yes", "deck=1&targets=1&draws=1", "targets=1&replace=yes&mode=exactly"]
)
def test_one_of_anything_reads_as_one(query):
    text = words(page(f"/?{query}").find(id="answer"))
    assert not re.search(r"\b1 (\w+ )?(cards|draws)\b|any of the 1 |\(0 in all", text)


def test_pocket_aces_are_also_followed_card_by_card():
    assert "(4/52)*(3/51)" in [step.get("formula") for step in answer("/?draws=2&mode=exactly&k=2")["steps"]]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("mode=exactly&k=5", "cannot happen. The deck holds only 4 target cards"),
        ("draws=2&k=3", "cannot happen. You draw only 2 cards"),
        ("mode=more-than&k=4", "cannot happen. The deck holds only 4 target cards"),
        ("targets=0", "cannot happen. The deck holds no target cards"),
        ("draws=0", "cannot happen. You draw nothing"),
        ("mode=fewer-than&k=0", "cannot happen. You cannot get fewer than none"),
        (
            "draws=50&mode=at-most&k=1",
            "cannot happen. You draw 50 cards and the deck holds only 48 other cards",
        ),
        ("targets=52&mode=exactly&replace=yes", "cannot happen. The deck holds nothing but target cards"),
        ("draws=49", "always happens. You draw 49 cards and the deck holds only 48 other cards"),
        ("mode=at-most&k=4", "always happens. The deck holds only 4 target cards"),
        ("k=0", "always happens. Even a draw with no target cards"),
    ],
)
def test_the_impossible_and_the_certain_are_explained(query, reason):
    assert reason in words(page(f"/?{query}").select_one("#answer .note"))


def test_long_numbers_are_short_on_the_page_and_whole_in_json():
    address = "/?deck=1000000000000&targets=2000&draws=2000&mode=exactly&k=2000"
    found = answer(address)
    assert exact(found["probability"]["fraction"]) == Fraction(1, comb(10**12, 2000))
    assert 1 < len(found["distribution"]) < 20
    assert not re.search(r"[\d,]{30}", words(page(address).select_one("#working")))


def test_the_chart_and_the_table_pick_out_the_wanted_numbers():
    shown = page("/?mode=between&k=1&k2=2")
    assert [words(column) for column in shown.select("rect.picked")] == ["1: 29.95%", "2: 3.993%"]
    assert [words(row) for row in shown.select("tr.picked")] == [
        "1 29.95% 34.12% 95.83%",
        "2 3.993% 4.168% 99.82%",
    ]


def test_the_distribution_downloads_as_csv():
    response = get("/id/?draws=2&format=csv")
    assert response["Content-Disposition"] == 'attachment; filename="card-odds-calculator.csv"'
    rows = list(csv.DictReader(io.StringIO(response.text)))
    assert [row["at_least_fraction"] for row in rows] == ["1", "33/221", "1/221"]
    assert rows[0]["exactly_decimal"] == "0.850678733032"


def test_the_examples_ask_what_their_names_say():
    examples = {words(link): answer(link["href"]) for link in page("/").select(".examples a")}
    assert {name: exact(found["probability"]["fraction"]) for name, found in examples.items()} == {
        "At least one ace": 1 - Fraction(comb(48, 5), comb(52, 5)),
        "Exactly two hearts": Fraction(comb(13, 2) * comb(39, 3), comb(52, 5)),
        "Two to four lands": Fraction(sum(comb(24, k) * comb(36, 7 - k) for k in (2, 3, 4)), comb(60, 7)),
        "Pocket aces": Fraction(4 * 3, 52 * 51),
        "A four-of in 60 cards": 1 - Fraction(comb(56, 7), comb(60, 7)),
        "Three copies in 40": 1 - Fraction(comb(37, 5), comb(40, 5)),
        "2 red balls, from 5 red and 3 blue": Fraction(comb(5, 2) * 3, comb(8, 3)),
    }
