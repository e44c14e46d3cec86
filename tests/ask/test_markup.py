"""Text as it comes from a web page, a paper or a chat is read as the clean text is."""

from fractions import Fraction
from math import comb

import pytest

from tests.ask.asking import chance, decline

THREE_DRAWN = "A bag has 5 red and 7 blue balls. Three are drawn."


def chance_of_reds(*counts):
    return Fraction(sum(comb(5, reds) * comb(7, 3 - reds) for reds in counts), comb(12, 3))


@pytest.mark.parametrize(
    ("sign", "counts"),
    [
        *[(sign, (2, 3)) for sign in (r"$\geq 2$", r"\(\ge 2\)", "⩾ 2", "&ge; 2", "&gt; 1", "min. 2")],
        *[(sign, (0, 1, 2)) for sign in (r"$\leq 2$", "⩽ 2", "=< 2", r"\lt 3", "&lt;3")],
        ("<b>exactly</b>&nbsp;$2$", (2,)),
    ],
)
def test_a_sign_compares_however_it_is_written(sign, counts):
    assert chance(f"{THREE_DRAWN} Find the probability of {sign} red balls.") == chance_of_reds(*counts)


@pytest.mark.parametrize("sign", ["≠ 2", "!= 2", r"\neq 2", r"\approx 2", "almost 2", "1O"])
def test_a_sign_that_is_not_known_is_not_dropped(sign):
    assert "could not be read" in decline(f"{THREE_DRAWN} Find the probability of {sign} red balls.")


@pytest.mark.parametrize(
    "asked",
    [
        "P(heart')",
        "P(heart\N{PRIME})",
        "P(¬heart)",
        "P(~heart)",
        "P(heart^c)",
        "1 - P(heart)",
        r"$P(\neg \text{heart})$",
    ],
)
def test_a_complement_is_read_in_each_notation(asked):
    assert chance(f"A card is drawn from a deck. Find {asked}.") == Fraction(39, 52)


@pytest.mark.parametrize("asked", ["P(red → blue)", "P(red -> blue)", "P(red, blue)"])
def test_a_branch_of_a_tree_is_in_order(asked):
    assert chance(f"A bag has 5 red and 7 blue balls. Two are drawn. Find {asked}.") == Fraction(5 * 7, 12 * 11)


@pytest.mark.parametrize(
    ("how", "second"),
    [
        *[(how, Fraction(5, 12)) for how in ("with re-\nplacement", "with re- placement", "dengan pengem-\nbalian")],
        *[(how, Fraction(4, 11)) for how in ("with-\nout replacement", "with out replacement", "tnp pengembalian")],
        *[(how, Fraction(4, 11)) for how in ("tanpa di kembalikan", "ga di kembalikan", "tanpa adanya pengembalian")],
        *[(how, Fraction(4, 11)) for how in ("tidak perlu dikembalikan", "tidak boleh dikembalikan")],
    ],
)
def test_broken_words_say_whether_things_go_back(how, second):
    english = f"A bag has 5 red and 7 blue balls. Two are drawn {how}. Chance that both are red?"
    indonesian = f"Kantong berisi 5 bola merah dan 7 bola biru. Diambil 2 bola {how}. Peluang keduanya merah?"
    assert chance(english if how.startswith("with") else indonesian) == Fraction(5, 12) * second


@pytest.mark.parametrize(
    "table",
    [
        "| Colour | Number |\n|---|---|\n| Red | 5 |\n| Blue | 4 |\n| Green | 3 |",
        "Red\t5\r\nBlue\t4\r\nGreen\t3\r\nTotal\t12",
        "Colour\tRed\tBlue\tGreen\nNumber\t5\t4\t3",
    ],
)
def test_a_table_says_what_there_is(table):
    text = f"The table shows the balls in a bag.\n{table}\nTwo are drawn. Find the probability that both are red."
    assert chance(text) == Fraction(5 * 4, 12 * 11)


@pytest.mark.parametrize("share", ["¼", r"$\frac{1}{4}$"])
def test_a_typeset_fraction_is_a_share(share):
    assert chance(f"A bag has 20 balls. {share} of them are red. What is the chance of a red one?") == Fraction(1, 4)


def test_dollars_are_not_taken_for_a_formula():
    assert chance("A wallet has 3 $5 bills and 2 $10 bills. What is the chance of a $5 bill?") == Fraction(3, 5)


def test_a_short_name_is_not_mended():
    text = "A bag has 5 red and 7 blue balls. Amy and Ben each take a ball. Chance that at least one is red?"
    assert chance(text) == 1 - Fraction(7 * 6, 12 * 11)
