"""The book's notation, the spreadsheet formula, repeats, and advice that can be followed."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from scipy.stats import binom, hypergeom

from calculator.draws.chance.form import ChanceForm
from calculator.draws.chance.spreadsheet import spreadsheet_formula
from calculator.draws.engine.drawing import solve
from tests.draws.test_drawing import questions
from tests.oracles import exact
from tests.visiting import answer, errors, get, page, words, worked_values


def equations(address, part):
    return [equation.get_text().replace(" ", "") for equation in page(address).select(f"{part} .equation")]


def test_the_general_formula_comes_before_the_numbers():
    assert equations("/", "#textbook") == [
        "P(X=k)=(Kk)(N−Kn−k)(Nn)",
        "P(X≥1)=1−P(X=0)",
        "P(X=0)=(40)×(485)(525)≈0.658842",
        "P(X≥1)≈1−0.658842≈0.341158",
    ]
    assert "P(X ≥ 1), where X is hypergeometric with N = 52, K = 4 and n = 5." in words(page("/"))


def test_cards_put_back_are_binomial():
    address = "/?deck=4&targets=2&draws=3&mode=more-than&k=1&replace=yes"
    assert "P(X > 1), where X is binomial with n = 3 and p = 1/2." in words(page(address))
    assert equations(address, "#textbook")[-1] == "P(X>1)=0.375+0.125=0.5"


def test_counts_too_long_to_read_give_way_to_probabilities():
    address = "/?deck=100&targets=5&draws=10&mode=at-most&k=1&replace=yes"
    assert equations(address, "#working")[-1] == "P(X≤1)≈0.598737+0.315125≈0.913862"
    assert page(address).select_one("details#long-counts:not([open])")
    assert 100**10 in worked_values(answer(address)["steps"])


def test_a_chance_of_all_nines_is_bracketed_when_it_is_taken_away():
    assert equations("/?deck=1000000000000&targets=1&draws=3&k=1&replace=yes", "#working")[-1].startswith("P(X≥1)≈1−(1")


@given(questions(largest_deck=200, most_put_back=100))
def test_the_standard_deviation_agrees_with_scipy(question):
    draw = question[0]
    peer = (
        binom(draw.draws, draw.targets / draw.deck) if draw.replace else hypergeom(draw.deck, draw.targets, draw.draws)
    )
    if draw.variance.value:
        assert float(draw.standard_deviation) == pytest.approx(peer.std())
    else:
        assert draw.standard_deviation == 0


def test_the_standard_deviation_is_worked_out():
    assert [answer(f"/?{query}")["sd"] for query in ("targets=13", "targets=26&draws=100&replace=yes", "draws=0")] == [
        "0.929500181945",
        "5",
        "0",
    ]
    assert equations("/?targets=13", ".measures")[-1] == "σ=Var(X)=235272≈0.9295"  # noqa: RUF001


def in_a_spreadsheet(formula):
    """scipy stands in for Excel's two functions, and like them refuses what cannot be drawn."""

    def call(found):
        *numbers, cumulative = found[2].split(",")
        hits, draws, *rest = map(Fraction, numbers)
        if found[1] == "BINOM":
            distribution = binom(int(draws), float(rest[0]))
        else:
            distribution = hypergeom(int(rest[1]), int(rest[0]), int(draws))
        assert distribution.support()[0] <= hits <= distribution.support()[1]
        return float(distribution.cdf(int(hits)) if cumulative == "TRUE" else distribution.pmf(int(hits)))

    calls = [re.fullmatch(r"(\w+)\.DIST\((.*)\)", term) for term in formula.removeprefix("=").split("-")]
    first, *rest = (call(found) if found else 1 for found in calls)
    return first - sum(rest)


@given(questions(largest_deck=200, most_put_back=60))
def test_the_spreadsheet_formula_gives_the_answer(question):
    solution = solve(*question)
    if formula := spreadsheet_formula(solution):
        assert in_a_spreadsheet(formula) == pytest.approx(float(solution.chance.fraction), rel=1e-6, abs=0)
    else:
        assert solution.chance.fraction in (0, 1)


def test_an_indonesian_spreadsheet_takes_semicolons():
    assert words(page("/id/").select_one(".spreadsheet code")) == "=1-HYPGEOM.DIST(0;5;4;52;TRUE)"
    assert answer("/id/")["spreadsheet"] == "=1-HYPGEOM.DIST(0,5,4,52,TRUE)"


def test_repeats_give_the_expected_frequency():
    found = answer("/?draws=2&k=2&repeats=1.000")
    assert exact(found["expected"]) == Fraction(1000, 221) == worked_values(found["steps"])[-1]
    assert "expected frequency is about 4.525." in words(page(found["permalink"]).select_one("#answer .sentence"))
    assert "expected" not in answer("/")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("/?deck=1000000000000&targets=500000000&draws=500000000", "draws"),
        ("/?deck=1000000&draws=1000000&replace=yes", "draws"),
        ("/?draws=1000000", "draws"),
        ("/?deck=1000&targets=500&draws=500&trials=100000", "trials"),
        ("/wait/?deck=1000000000&targets=100000&at=100000", "at"),
        ("/wait/?at=100000&replace=yes", "at"),
        ("/needed/?draws=100000&replace=yes&k=30", "draws"),
    ],
)
def test_the_number_that_a_refusal_advises_is_the_most_that_works(address, field):
    most = int(re.findall(r"[\d,]*\d", errors(address)[field][0])[-1].replace(",", ""))
    assert get(f"{address}&{field}={most}").status_code == 200
    assert get(f"{address}&{field}={most + 1}").status_code == 422


def test_a_draw_too_large_to_simulate_is_not_told_to_deal_0_times():
    assert "Empty this box" in errors("/?deck=2&targets=1&draws=20001&replace=yes&trials=10")["trials"][0]


@pytest.mark.parametrize(
    ("query", "heavy"),
    [
        ("draws=13&trials=100000", False),
        ("deck=2&targets=1&draws=66000&replace=yes", True),
        ("deck=400&targets=200&draws=200&trials=100000", True),
    ],
)
def test_long_questions_wait_their_turn(rf, query, heavy):
    form = ChanceForm(rf.get(f"/?{query}").GET)
    assert form.is_valid()
    assert form.is_heavy() == heavy
