import eval7
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.cards import read_cards
from calculator.holdem.engine.deals import Range, in_order
from calculator.holdem.engine.ranges import EVERY_HAND, NotARangeError, grid, holes_of, read_range, spell_range
from calculator.poker.engine.rules import Rules

CLASSES = [kind for row in grid(Rules()) for kind in row]
RANGES = st.builds(
    lambda classes, singles: Range(frozenset(singles).union(*map(holes_of, classes))),
    st.sets(st.sampled_from(CLASSES), min_size=1),
    st.sets(st.sampled_from(sorted(EVERY_HAND.holes))),
)


@given(RANGES)
def test_a_range_is_spelled_so_that_it_and_eval7_read_it_back(hands):
    text = spell_range(hands)
    assert read_range(text) == hands
    assert {in_order(*read_cards(f"{one}{other}")) for (one, other), _ in eval7.HandRange(text).hands} == hands.holes


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("qq+ aks", "QQ+,AKs"),
        ("QQ+AKs", "QQ+,AKs"),
        ("KA", "AKs,AKo"),
        ("55 – 22", "55-22"),
        ("A2s-A5s", "A5s-A2s"),
        ("A10s +", "ATs+"),
        ("1010+", "TT+"),
        ("T9s+", "T9s"),
        ("J9o-86o", "J9o,T8o,97o,86o"),
        ("Kxs", "K2s+"),
        ("[A♠K♠; KhAh; AdKd, AcKc]", "AKs"),
        ("ANY", "random"),
        ("any two", "random"),
        ("Ah Kh, As Ks", "AsKs,AhKh"),
        ("AKhh QQ", "QQ,AhKh"),
        ("A2s-5s, K9-K7o, 44-", "44-22,A5s-A2s,K9o-K7o"),
    ],
)
def test_ordinary_spellings(typed, spelled):
    assert spell_range(read_range(typed)) == spelled


@pytest.mark.parametrize(
    "word", ["AAs", "AKs-QJo", "AKs-72s", "AA-AK", "A", "AsAs", "AsJk", "15%", "2x", "Ax+", "AK-Ax"]
)
def test_the_unreadable_word_is_named(word):
    with pytest.raises(NotARangeError) as caught:
        read_range(f"QQ+, {word}")
    assert caught.value.args == (word,)
