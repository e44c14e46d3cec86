"""The whole language, against dealing out every order of a small bag, and against closed formulas at the limits."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb, perm

import pytest

from calculator.core.work import TooMuchWorkError
from calculator.deals.engine.conditions import text_of
from calculator.deals.engine.counting import changes, count
from calculator.deals.engine.experiments import QuestionError, check
from calculator.deals.engine.grammar import parse_condition
from tests.deals.every_deal import samples
from tests.deals.posing import posed


@pytest.mark.sampled
@pytest.mark.parametrize("batch", range(8))
def test_agrees_with_dealing_out_every_order(batch):
    for sample in samples(batch):
        experiment, chance = sample.experiment, sample.chance(sample.when)
        check(experiment)
        assert parse_condition(text_of(experiment.when), experiment.deck, "abcd") == experiment.when
        if chance is None:
            with pytest.raises(QuestionError):
                count(experiment)
            continue
        solution = count(experiment)
        assert solution.chance.fraction == chance, experiment
        if sample.measure:
            spread = sample.distribution()
            assert {value: each.fraction for value, each in solution.distribution.items()} == spread
            assert solution.mean == sum(value * each for value, each in spread.items())


@pytest.mark.parametrize("batch", range(8, 10))
def test_one_count_answers_every_size_of_the_last_part(batch):
    for sample in samples(batch):
        experiment = replace(sample.experiment, given=None, measure=None)
        *earlier, last = experiment.parts
        by_size = count(experiment, largest=3).by_size
        assert last.size > 3 or last.size in by_size
        for size, chance in by_size.items():
            assert count(replace(experiment, deal=(*earlier, replace(last, size=size)))).chance == chance


BRIDGE = "north 13, east 13, south 13, west 13"
TEN_HANDS = ", ".join(f"p{seat} 5" for seat in range(10))
HANDS = comb(52, 13)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ({"when": "total(hcp) = 0", "draws": 13}, Fraction(comb(36, 13), HANDS)),
        ({"when": "total(hcp) >= 37", "draws": 13}, Fraction(4, HANDS)),
        ({"when": "shape(suits) = 4-3-3-3 and total(hcp) = 37", "draws": 13}, Fraction(4, HANDS)),
        ({"when": "most(ranks) = 1", "draws": 13}, Fraction(4**13, HANDS)),
        (
            {"when": "shape(ranks) = 3-2-2-2-1-1-1-1", "draws": 13},
            Fraction(13 * comb(12, 3) * comb(9, 4) * 4 * 6**3 * 4**4, HANDS),
        ),
        ({"when": "total(aces = -1) <= -4", "draws": 13}, Fraction(comb(48, 9), HANDS)),
        ({"when": "aces in north + south = 4", "deal": BRIDGE}, Fraction(comb(26, 4), comb(52, 4))),
        (
            {"when": " or ".join(f"aces in p{seat} = 4" for seat in range(10)), "deal": TEN_HANDS},
            Fraction(10 * comb(5, 4), comb(52, 4)),
        ),
        (
            {"cards": "1-365", "when": "most(names) = 1", "draws": 50, "replace": True},
            Fraction(perm(365, 50), 365**50),
        ),
        ({"cards": "1-1000", "when": "total(numbers) = 1001", "draws": 2}, Fraction(500, comb(1000, 2))),
        (
            {"cards": "1-1000", "when": "total(numbers) <= 1000", "draws": 2, "replace": True},
            Fraction(comb(1000, 2), 1000**2),
        ),
        ({"cards": "1-1000", "when": "prime = 3", "draws": 3}, Fraction(comb(168, 3), comb(1000, 3))),
        ({"cards": "1-200", "when": "total(numbers in a) > total(numbers in b)", "deal": "a 1, b 1"}, Fraction(1, 2)),
        (
            {"cards": "500 red, 500 blue", "when": "red = blue", "draws": 100, "replace": True},
            Fraction(comb(100, 50), 2**100),
        ),
    ],
)
def test_large_questions_agree_with_their_formulas(question, chance):
    assert count(posed(**question)).chance.fraction == chance


def test_the_distribution_of_a_sum_among_the_draws_that_are_given():
    solution = count(posed("prime", "1-15", draws=3, given="odd = 2", measure="total(numbers)"))
    sums = [sum(drawn) for drawn in combinations(range(1, 16), 3) if sum(number % 2 for number in drawn) == 2]
    assert {value: chance.fraction for value, chance in solution.distribution.items()} == {
        value: Fraction(sums.count(value), len(sums)) for value in sums
    }


@pytest.mark.parametrize("when", ["most(names) > 1", "red > blue", "non-red"])
def test_copies_are_changed_only_where_groups_are_counted(when):
    assert changes(count(posed(when, "5 red, 3 blue", draws=2))) == []


@pytest.mark.parametrize(
    "question",
    [
        {"cards": "1-1000", "when": "total(numbers) > 9", "draws": 100},
        {"deal": BRIDGE, "when": " or ".join(f"kinds(suits in {seat}) < 4" for seat in BRIDGE.split()[::2])},
    ],
)
def test_too_much_work_is_refused(question):
    with pytest.raises(TooMuchWorkError):
        count(posed(**question))


def test_the_standard_deck_keeps_its_suits_and_points_beside_jokers():
    experiment = posed("kinds(suits) = 4 and total(hcp) = 16", draws=4)
    experiment = replace(experiment, deck=experiment.deck.padded(54))
    check(experiment)
    assert count(experiment).chance.fraction == Fraction(1, comb(54, 4))
