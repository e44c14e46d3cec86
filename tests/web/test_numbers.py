import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.chance import Chance, Estimate
from calculator.web import estimates, numbers
from calculator.web.data import decimal_text
from calculator.web.rounding import magnitude

sizes = st.builds(
    lambda base, power, nudge: base * 10**power + nudge,
    st.integers(2, 9999),
    st.integers(0, 60),
    st.integers(-1, 1),
)


@given(sizes, sizes)
def test_twelve_digits_agree_with_the_decimal_module(first, second):
    chance = Chance(*sorted([first, second]))
    assert Decimal(decimal_text(chance)) == Context(prec=12, rounding=ROUND_HALF_UP).divide(
        chance.favourable, chance.total
    )


@pytest.mark.parametrize("power", [1, 15, 16, 22, 400, 19_999])
def test_magnitude_is_right_on_both_sides_of_a_power_of_ten(power):
    assert [magnitude(10**power + nudge) for nudge in (-1, 0, 1)] == [power - 1, power, power]


@given(sizes, st.integers(1, 99), st.booleans())
def test_only_the_impossible_reads_0_and_only_the_certain_reads_100(size, few, nearly_all):
    chance = Chance(size if nearly_all else few, size + few)
    for shown in (numbers.percent(chance), numbers.brief_percent(chance), numbers.headline(chance)):
        assert not re.fullmatch(r"(0|100)(\.0*)?%", shown)
    assert not re.fullmatch(r"[01](\.0*)?", numbers.decimal(chance))
    assert not re.fullmatch(r"1 in 1(\.0*)?", numbers.one_in(chance))


@pytest.mark.parametrize(
    ("show", "value", "english", "indonesian"),
    [
        (numbers.whole, 2598960, "2,598,960", "2.598.960"),
        (numbers.whole, 10**21 + 7, "100000…000007 (22 digits)", "100000…000007 (22 digit)"),
        (numbers.percent, Chance(18472, 54145), "34.12%", "34,12%"),
        (numbers.percent, Chance(0, 9), "0%", "0%"),
        (numbers.percent, Chance(9, 9), "100%", "100%"),
        (numbers.percent, Chance(99_996, 100_000), "99.996%", "99,996%"),
        (numbers.percent, Chance(1, 3 * 10**600), "3.33 × 10⁻⁵⁹⁹%", "3,33 × 10⁻⁵⁹⁹%"),
        (numbers.decimal, Chance(18472, 54145), "0.341158", "0,341158"),
        (numbers.decimal, Chance(10**20 - 3, 10**20), "1 − 3 × 10⁻²⁰", "1 − 3 × 10⁻²⁰"),
        (numbers.about_one_in, Chance(4, 2598960), "1 in 649,740", "1 dari 649.740"),
        (numbers.about_one_in, Chance(18472, 54145), "about 1 in 2.93", "sekitar 1 dari 2,93"),
        (numbers.roughly_one_in, Chance(8935, 43316), "about 1 in 5", "sekitar 1 dari 5"),
        (numbers.roughly_one_in, Chance(2, 5), "1 in 2.5", "1 dari 2,5"),
        (
            numbers.headline,
            Chance(35 * 10**16 - 1, 35 * 10**16),
            "all but 1 in 3.5 × 10¹⁷",
            "hampir pasti (gagal 1 dari 3,5 × 10¹⁷)",
        ),
        (numbers.odds, Chance(1, 221), "220 to 1 against", "220 gagal : 1 berhasil"),
        (numbers.odds, Chance(3, 4), "3 to 1 in favour", "3 berhasil : 1 gagal"),
        (numbers.odds, Chance(1271, 2548), "1.005 to 1 against", "1,005 gagal : 1 berhasil"),
    ],
)
def test_each_language_has_its_own_style(show, value, english, indonesian):
    assert show(value).replace(numbers.NBSP, " ") == english
    with translation.override("id"):
        assert show(value).replace(numbers.NBSP, " ") == indonesian


@given(st.integers(1, 10**9 - 1), st.integers(1, 10**6))
def test_a_written_interval_holds_the_true_one(start, width):
    low = Fraction(start, 10**9)
    high = min(low + Fraction(width, 10**12), Fraction(1))
    written = estimates.probability(Estimate((low + high) / 2, low, high, 1000))
    assert Fraction(written["low"]) <= low < high <= Fraction(written["high"])


def test_a_narrow_interval_has_the_digits_to_tell_its_ends_apart():
    narrow = Estimate(Fraction(12345, 10**5), Fraction(123431, 10**6), Fraction(123469, 10**6), 1000)
    assert estimates.interval(narrow) == "12.343% to 12.347%"
