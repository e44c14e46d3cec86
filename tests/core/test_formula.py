from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from calculator.core.formula import MAX_WRITTEN_TERMS, Choose, Number, Product, Series, Sum, exact_text
from calculator.web.mathml import equation
from tests.oracles import evaluate

small = st.integers(0, 9)
leaves = st.builds(Number, small | st.fractions(0, 3, max_denominator=5)) | st.builds(Choose, small, small)


def combined(parts):
    pairs = st.tuples(parts, parts)
    return st.one_of(
        pairs.map(lambda pair: pair[0] + pair[1]),
        pairs.map(lambda pair: pair[0] - pair[1]),
        pairs.map(lambda pair: pair[0] * pair[1]),
        pairs.map(lambda pair: pair[0] / pair[1]),
        parts.map(lambda base: base**2),
        st.builds(Series, st.sampled_from([Sum, Product]), st.just(Number), st.just(range(1, 4))),
    )


@given(st.recursive(leaves, combined, max_leaves=8))
def test_a_formula_equals_its_text_and_its_simplified_form(formula):
    try:
        value = formula.value
    except ZeroDivisionError:
        assume(False)
    assert evaluate(str(formula)) == value
    assert formula.simplified().value == value


def test_typesetting_keeps_the_brackets_that_matter():
    assert equation([(Number(5) - 1) * 3]).count("<mo>(</mo>") == 1
    assert equation([Number(5) - Number(1) * 3]).count("<mo>(</mo>") == 0


def test_a_very_long_series_is_written_as_its_value():
    series = Series(Sum, Number, range(MAX_WRITTEN_TERMS + 1))
    assert str(series) == str(sum(range(MAX_WRITTEN_TERMS + 1)))


def test_numbers_past_pythons_limit_on_digits_are_written_whole():
    assert exact_text(Fraction(1, 10**5000)) == "1/1" + "0" * 5000


def test_a_fraction_is_no_count():
    with pytest.raises(ValueError, match="not a whole number"):
        _ = (Number(1) / 2).count
