"""Model-written questions in many styles. The fractions were counted apart from the site's engines."""

from fractions import Fraction
from pathlib import Path

import pytest

from tests.ask.asking import address, chance
from tests.visiting import answer

CASES = [line.split("\t") for line in Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()]


@pytest.mark.sampled
@pytest.mark.parametrize(("fraction", "text"), CASES)
def test_a_question_gets_its_answer(fraction, text):
    assert chance(text) == Fraction(fraction)


@pytest.mark.sampled
@pytest.mark.parametrize("text", [text for _fraction, text in CASES[::8]])
def test_the_permalink_is_another_page_with_the_same_answer(text):
    found = answer(address(text))
    assert not found["permalink"].startswith("/ask/")
    assert answer(found["permalink"])["probability"] == found["probability"]


@pytest.mark.parametrize(
    ("text", "permalink"),
    [
        ("2 hearts in 5 cards", "/?deck=52&targets=13&draws=5&mode=exactly&k=2&name=hearts"),
        ("first ace on the 5th card", "/wait/?deck=52&targets=4&at=5&name=aces"),
        ("first heart on the 3rd card no replacement", "/wait/?deck=52&targets=13&at=3&name=hearts"),
        ("a heart then a club", "/sequence/?order=hearts"),
        ("two pair or better with 7 cards", "/hands/two-pair/?dealt=7&better=yes"),
        ("flush by the river with AhKh", "/holdem/?hand=AhKh&goal=flush"),
        (
            "24 lands in 60 cards, 3 lands by turn 4 on the draw",
            "/deck/?game=magic&going=second&turn=4&when=lands+%3E%3D+3",
        ),
        (
            "How many lands in 60 cards for a 90% chance of at least 2 in 7 cards?",
            "/needed/?find=targets&chance=90&k=2",
        ),
        ("How many lands in 60 cards for a 90% chance of 2 in 7?", "/needed/?find=targets&chance=90&k=2"),
        (
            "How many cards must I draw for a 50% chance of an ace?",
            "/needed/?find=draws&chance=50&k=1&deck=52&targets=4",
        ),
        ("In how many ways can 3 of 7 books be chosen?", "/count/ways/?n=7&r=3"),
        ("Ada berapa cara menyusun 3 buku dari 7 buku?", "/count/ways/?n=7&r=3&order=yes"),
    ],
)
def test_each_kind_of_question_leads_to_its_tool(text, permalink):
    assert answer(address(text))["permalink"].startswith(permalink)


@pytest.mark.parametrize(
    "text",
    [
        "A bag has five red and three blue marbles. Two are drawn. What is the chance that both are red?",
        "A bag has 5 red\r\nand 3 blue marbles.\r\n\r\nTwo are drawn. What is the\nchance that both are red?",
        "12. A bag has 5 red and 3 blue marbles; two are drawn. What’s the chance that they’re both red?",
        "A BAG HAS 5 RED AND 3 BLUE MARBLES. TWO ARE DRAWN. WHAT IS THE CHANCE THAT BOTH ARE RED?",
        "A bag has\N{NO-BREAK SPACE}5 red and 3 blue marbels. Two are drawn. What is the probabilty that both are red?",
        "Kantong berisi lima kelereng merah dan tiga kelereng biru. Diambil dua. Peluang keduanya merah adalah ....",
    ],
)
@pytest.mark.parametrize("prefix", ["", "/id"])
def test_text_as_people_type_and_paste_it_is_read_alike_under_either_prefix(text, prefix):
    assert chance(text, prefix=prefix) == Fraction(5, 14)


@pytest.mark.parametrize(
    ("text", "fraction"),
    [
        ("A pouch has 6 clear and 9 striped marbles. Two marbles are drawn. Chance that both are clear?", "1/7"),
        ("A tin has 8 good fuses and 4 that are faulty. Two fuses are drawn. Chance that both are faulty?", "1/11"),
        (
            "A tin has 3 red and 2 green pegs. Two are taken and found to be the same colour. Chance both are red?",
            "3/4",
        ),
        ("Of 9 people, including Ida and Jon, four are chosen. What is the chance that Ida and Jon are chosen?", "1/6"),
        ("A tin has 3 red and 2 green pegs. Two are taken. Chance that both are either red or green?", "2/5"),
    ],
)
def test_words_that_are_easily_passed_over_are_not(text, fraction):
    assert chance(text) == Fraction(fraction)
