"""Questions as they stand on a page, among numbers that count nothing."""

from fractions import Fraction

import pytest

from tests.ask.asking import address, chance, decline
from tests.visiting import answer, get, page, with_format, words

BAG = "A bag has 5 red and 3 blue balls. Two are drawn."
BOTH_RED = f"{BAG} What is the probability that both are red?"
KEDUANYA_MERAH = "Kantong berisi 5 bola merah dan 3 bola biru. Diambil 2 bola. Peluang keduanya merah adalah ...."
TWO_OF_FIVE_IN_EIGHT = Fraction(5 * 4, 8 * 7)


@pytest.mark.parametrize(
    "label", ["12.", "12)", "(12)", "12", "Q12", "Question 12:", "Example 4.2", "Exercise 15.1 Q12.", "No. 12:", "(b)"]
)
def test_the_number_of_an_exercise_counts_nothing(label):
    assert chance(f"{label} {BOTH_RED}") == TWO_OF_FIVE_IN_EIGHT


@pytest.mark.parametrize(
    "ending",
    [
        "(CBSE 2019)",
        "[3 marks]",
        "(12)",
        "10 points",
        "(see page 214)",
        "Give your answer to 3 s.f.",
        "Draw a tree diagram.",
        "(a) 5/14 (b) 3/28 (c) 1/2 (d) none of these",
        "\nA. 35.7%\nB. 0.25\nC. 1/2",
    ],
)
def test_what_is_printed_after_the_question_counts_nothing(ending):
    assert chance(f"{BOTH_RED} {ending}") == TWO_OF_FIVE_IN_EIGHT


@pytest.mark.parametrize(
    "form", ["Soal 17. {}", "No 15 {}", "soal kelas 12: {}", "Kuis (+50 poin) {} #pakecara", "{} (UN 2015)"]
)
def test_an_indonesian_exercise_is_read_without_what_surrounds_it(form):
    assert chance(form.format(KEDUANYA_MERAH)) == TWO_OF_FIVE_IN_EIGHT


@pytest.mark.parametrize("opening", ["Class 10 has", "Room 12 has"])
def test_the_number_of_a_class_is_not_its_size(opening):
    assert chance(f"{opening} 5 boys and 3 girls. Two are chosen. Chance that both are boys?") == TWO_OF_FIVE_IN_EIGHT


STORIES = [
    (("A bag has 5 red and 3 blue balls.", "Two are drawn.", "What is the chance that both are red?"), "5/14"),
    (("A crate of 24 phones has 5 faulty ones.", "Two are tested.", "How likely is it that both are faulty?"), "5/138"),
    (("A tin holds 12 buns, 3 of which are iced.", "I take two.", "How likely is it that neither is iced?"), "6/11"),
    (("A fair sells 150 tickets and I buy 6.", "One winning ticket is drawn.", "What is my chance to win?"), "1/25"),
    (("A tile is drawn from the letters of the word BANANA.", "What is the chance of a vowel?"), "1/2"),
]
ASIDES = [
    "Tom is 32.",
    "It is 2019.",
    "The shop opens at 9.",
    "Forty people are watching.",
    "The table has four legs.",
    "The town has 3 schools.",
    "The teacher has 30 pupils.",
    "The winner gets 10 points.",
    "A go costs Rp5.000.",
]


@pytest.mark.parametrize(("sentences", "fraction"), STORIES)
@pytest.mark.parametrize("aside", ASIDES)
def test_a_number_that_counts_something_else_never_changes_the_answer(sentences, fraction, aside):
    assert chance(" ".join(sentences)) == Fraction(fraction)
    for place in range(len(sentences) + 1):
        reply = get(with_format(address(" ".join([*sentences[:place], aside, *sentences[place:]])), "json"))
        assert reply.status_code == 422 or reply.json()["probability"]["fraction"] == fraction, place


@pytest.mark.parametrize(
    "text",
    [
        f"{BAG} Find the probability that (a) both are red, and (b) neither is red.",
        f"3. {BAG} Find the probability that:\n(i) both are red\n(ii) neither is red",
        f"{BAG} a) What is the chance that both are red? b) What is the chance of no red?",
        "Kantong berisi 5 bola merah dan 3 bola biru. Diambil 2. Tentukan peluang: a. keduanya merah, b. keduanya biru",
    ],
)
def test_each_part_of_an_exercise_is_offered_as_a_question(text):
    assert "one at a time" in decline(text)
    links = page(address(text)).select(".declined a")
    assert [answer(link["href"])["probability"]["fraction"] for link in links] == ["5/14", "3/28"]


def test_whole_numbers_inside_the_question_are_its_parts_and_no_answers():
    links = page(address("A card is drawn. Find the chance that it is (a) 2 (b) 3 (c) 4")).select(".declined a")
    assert [words(link) for link in links] == ["(a) 2", "(b) 3", "(c) 4"]


@pytest.mark.parametrize(
    ("prefix", "said"),
    [
        ("", ["Draw 10 cards, then 1 card", "Exactly 3 spades on draws 1 to 10", "A spade on draw 11"]),
        ("/id", ["pada pengambilan ke-1 sampai 10", "pada pengambilan ke-11"]),
    ],
)
def test_runs_of_draws_are_read_back_in_words(prefix, said):
    text = "Ten cards are dealt. Exactly three of them are spades. What is the chance that the next is a spade?"
    found = answer(address(text, prefix))
    assert Fraction(found["probability"]["fraction"]) == Fraction(13 - 3, 52 - 10)
    assert [phrase for phrase in said if phrase not in found["understood"]] == []
