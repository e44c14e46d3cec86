from itertools import pairwise

import eval7
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.cards import read_cards
from calculator.holdem.engine.deals import Deal, Range, in_order
from calculator.holdem.engine.notation import NotARangeError, read_range
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.ranges import EVERY_HAND, STRONGEST_FIRST, grid, holes_of, spell_range
from calculator.poker.engine.rules import Rules

CLASSES = [kind for row in grid(Rules()) for kind in row]
RANGES = st.builds(
    lambda classes, singles: Range(frozenset(singles).union(*map(holes_of, classes))),
    st.sets(st.sampled_from(CLASSES), min_size=1),
    st.sets(st.sampled_from(sorted(EVERY_HAND.holes))),
)


@pytest.mark.slow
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
        ("Ah9h+", "AhKh,AhQh,AhJh,AhTh,Ah9h"),
        ("A♥ J♥ +", "AhKh,AhQh,AhJh"),
        ("AJhh+", "AhKh,AhQh,AhJh"),
        ("QdAh+", "AhKd,AhQd"),
        ("KhKd+", "AhAd,KhKd"),
        ("KcQc-KcTc", "KcQc,KcJc,KcTc"),
        ("7h6h - 9h8h", "9h8h,8h7h,7h6h"),
        ("4sXs", "4s3s,4s2s"),
        ("As-Kd, QQ", "QQ,AsKd"),
        ("15%", "15%"),
        ("Top 15 %", "15%"),
        ("top10.0 percent", "10%"),
        ("12,5% teratas", "12.5%"),
        ("100%", "random"),
        ("1%, 72o", "QQ+,72o"),
    ],
)
def test_ordinary_spellings(typed, spelled):
    assert spell_range(read_range(typed)) == spelled


@pytest.mark.parametrize(
    "word",
    [
        *["AAs", "AKs-QJo", "AKs-72s", "AA-AK", "A", "AsAs", "AsJk", "2x", "Ax+", "AK-Ax"],
        *["KcQc-KhTh", "KcQc-KTs", "101%", "5%-10%", "%"],
    ],
)
def test_the_unreadable_word_is_named(word):
    with pytest.raises(NotARangeError) as caught:
        read_range(f"QQ+, {word}")
    assert caught.value.args == (word,)


def test_the_strongest_hands_are_in_the_order_of_their_equity():
    equities = [solve(Deal((min(holes_of(kind)), EVERY_HAND))).records[0].equity for kind in STRONGEST_FIRST]
    assert sorted(STRONGEST_FIRST) == sorted(CLASSES)
    assert all(stronger > weaker for stronger, weaker in pairwise(equities))


@pytest.mark.parametrize(
    ("percent", "hands", "spelled"),
    [
        ("0.1%", 6, "AA"),
        ("0.46%", 12, "KK+"),
        ("5%", 72, "77+,AJs+,AKo"),
        ("15%", 200, "55+,A5s+,K9s+,QJs,A9o+,KJo+"),
    ],
)
def test_a_percentage_takes_whole_classes_until_it_is_reached(percent, hands, spelled):
    holes = read_range(percent).holes
    assert (len(holes), spell_range(Range(holes))) == (hands, spelled)


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("any AK", "AK"),
        ("QQ+ any AK", "QQ+, AK"),
        ("any two", "random"),
        ("pocket aces", "AA"),
        ("Kings", "KK"),
        ("pair of 8s", "88"),
        ("pair As", "AA"),
        ("10 10", "TT"),
        ("A K suited", "AKs"),
        ("7-2 offsuit", "72o"),
        ("ace king", "AK"),
        ("any pair", "22+"),
        ("any ace", "AA, Ax"),
        ("jacks or better, AQ suited", "JJ+, AQs"),
        ("pair Jack ke atas", "JJ+"),
    ],
)
def test_hands_are_read_as_players_say_them(said, written):
    assert read_range(said).holes == read_range(written).holes


@pytest.mark.parametrize("text", ["A K Q J", "ace", "As K", "8s", "any suited"])
def test_words_that_name_no_one_range_are_refused(text):
    with pytest.raises(NotARangeError):
        read_range(text)
