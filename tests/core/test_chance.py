from hypothesis import given
from hypothesis import strategies as st

from calculator.core.chance import Chance

chances = st.integers(1, 60).flatmap(lambda total: st.builds(Chance, st.integers(0, total), st.just(total)))


@given(chances, chances)
def test_a_chance_behaves_as_its_fraction(one, other):
    assert (one < other, one == other, one >= other) == (
        one.fraction < other.fraction,
        one.fraction == other.fraction,
        one.fraction >= other.fraction,
    )
    assert (one + other).fraction == one.fraction + other.fraction
    assert (one - other).fraction == one.fraction - other.fraction
    assert (one * other).fraction == one.fraction * other.fraction
    assert hash(one) == hash(Chance(3 * one.favourable, 3 * one.total))
