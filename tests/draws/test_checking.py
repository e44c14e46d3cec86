from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.answers.attempts import Attempt
from calculator.core.formula import exact_text
from calculator.draws.chance.checking import check_draw
from calculator.draws.engine.drawing import solve
from calculator.draws.engine.trials import successes
from calculator.draws.wording import Wording
from calculator.poker.engine.rules import Hand
from calculator.web import numbers
from tests.draws.test_drawing import questions
from tests.visiting import answer, errors, page, words


def check(path, typed):
    found = answer(f"{path}answer={quote(typed)}")["check"]
    return found["correct"], found["slip"]


@pytest.mark.parametrize(
    "typed",
    [
        *("18472/54145", "18.472 / 54.145", "886,656/2,598,960", "886 656", "0.34", "0,3412", ".341", "3.41e-1"),
        *("34%", "34,116 %", "≈ 34.1%", "1 in 2.9", "1 dari 2,93", "1 - C(48,5)/C(52,5)", "1 − 48c5 ÷ 52 choose 5"),
        *("100% - P(48;5):P(52,5)", "1-(48!/43!)/(52x51×50·49*48)", "C(52, 5) - C(48, 5)"),
        *("18472/54145 = 0.34", "34,1 persen", "1.93 to 1 against", "1 - ₄₈C₅/₅₂C₅", "C(52,5) - 2⁴(107019)"),
    ],
)
def test_right_answers(typed):
    assert check("/?", typed) == (True, None)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("path", "typed", "slip"),
    [
        ("/?", "1-(12/13)^5", "with-replacement"),
        ("/?", "65.9%", "complement"),
        ("/?", "1,712,304", "complement"),
        ("/?", "1 in 3.34", "exactly-for-at-least"),
        ("/?", "4*C(51,4)", "double-counted"),
        ("/?k=2&", "C(4,2)*C(50,3)/C(52,5)", "double-counted"),
        ("/?deck=1000&targets=3&draws=300&", "9/10", "double-counted"),
        ("/?replace=yes&", "5*4/52", "double-counted"),
        ("/?draws=2&mode=exactly&", "4/52*48/51", "ordered"),
        ("/?mode=exactly&", "4/52*48/51*47/50*46/49*45/48", "ordered"),
        ("/?mode=exactly&", "34.12%", "at-least-for-exactly"),
        ("/?draws=2&mode=exactly&k=2&replace=yes&", "1/221", "without-replacement"),
        ("/?", "0.3", None),
        ("/?", "0.3411", None),
        ("/?", "0.913", None),
        ("/hands/two-pair/?", "13*12*6*6*44", "ordered"),
        ("/hands/two-pair/?", "78*36*48", "better-hands-included"),
        ("/hands/full-house/?", "C(13,2)*4*6", "ordered"),
        ("/hands/one-pair/?", "13*6*48*44*40", "ordered"),
        ("/hands/one-pair/?", "13*6*C(50,3)", "double-counted"),
        ("/hands/flush/?", "C(4,1)C(13,5)", "better-hands-included"),
        ("/hands/straight/?", "10*4^5", "better-hands-included"),
        ("/hands/three-of-a-kind/?", "58656", "better-hands-included"),
        ("/hands/high-card/?", "C(13,5)*4^5", "better-hands-included"),
    ],
)
def test_slips_are_recognised(path, typed, slip):
    assert check(path, typed) == (False, slip)
    assert words(page(f"{path}answer={quote(typed)}").select_one(".feedback h2")) == "Not quite"


def test_a_figure_too_rough_to_tell_from_a_slip_is_said_to_be():
    address = "/?draws=2&targets=26&mode=exactly&k=2&answer="
    assert "give more digits" in answer(address + "0.25")["check"]["text"]
    assert "give more digits" not in answer(address + "0.245")["check"]["text"]


def test_two_pair_counted_twice_shows_the_same_cards_in_two_orders():
    rows = page("/hands/two-pair/?answer=247104").select("#verdict .cards")
    first, second = (row["aria-label"].split(", ") for row in rows)
    assert first != second
    assert sorted(first) == sorted(second)


@pytest.mark.slow
@given(questions(largest_deck=60, most_put_back=20))
def test_the_sites_own_figures_pass_the_check(question):
    solution = solve(*question)
    chance = solution.chance
    for typed in (
        exact_text(chance.fraction),
        str(chance.favourable),
        f"{numbers.rounded_percent(chance).positional}%",
    ):
        assert check_draw(Attempt.read(typed), solution, Wording()).verdict.correct


@pytest.mark.parametrize("hand", list(Hand)[1:])
def test_each_hands_own_formula_passes_the_check(hand):
    found = answer(f"/hands/{hand}/")
    formula = next(step["formula"] for step in found["steps"] if step["value"] == found["count"])
    assert check(f"/hands/{hand}/?", formula) == (True, None)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        *((typed, "too large") for typed in ("9^9^9^9", "9999!", "C(1000000,500000)", "9" * 301, "99^999*99^999")),
        *((typed, "Write a number") for typed in ("__import__('os')", "1 +", "2^0.5", "C(5)")),
        ("1/0", "divides by zero"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_checked_is_refused_by_its_field(typed, message):
    assert message in errors(f"/?answer={quote(typed)}")["answer"][0]
    assert message in words(page(f"/?answer={quote(typed)}").find(id="attempt-error"))


@pytest.mark.slow
@given(questions(largest_deck=30, most_put_back=10), st.integers(0, 99))
def test_trial_deals_land_near_the_exact_chance(question, seed):
    solution, trials = solve(*question), 10_000
    exact = solution.chance.fraction
    # Five standard deviations, and a little for chances so small that the bell curve does not apply.
    slack = 5 * float(trials * exact * (1 - exact)) ** 0.5 + 3 * (0 < exact < 1)
    assert abs(successes(solution, trials, seed)[trials] - trials * exact) <= slack


def test_trial_deals_depend_on_the_seed_alone_and_are_limited():
    assert answer("/?trials=1000")["successes"]["1000"] == answer("/?trials=100000")["successes"]["1000"]
    assert answer("/?trials=1000")["successes"] != answer("/?trials=1000&seed=2")["successes"]
    assert "40,000 deals or fewer" in errors("/?deck=1000&targets=500&draws=500&trials=100000")["trials"][0]
