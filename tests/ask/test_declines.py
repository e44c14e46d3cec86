import random
from pathlib import Path

import pytest

from calculator.ask.declining import MESSAGES
from calculator.ask.engine.doubts import Reason
from calculator.ask.keywords import KEYWORDS
from tests.ask.asking import address, decline
from tests.visiting import answer, get, page, with_format, words

BAG = "A bag has 5 red and 3 blue marbles."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{BAG} Two are drawn. What is the chance that both are green?", "How many marbles are “green”?"),
        ("A jar has 4 mints and some toffees. What is the chance of a mint?", "How many are “toffees”?"),
        (f"{BAG} What is the chance that at least one is red?", "How many are drawn?"),
        (f"{BAG} Two are drawn.", "What should the chance be of?"),
        (f"{BAG} Nine are drawn. What is the chance that all are red?", "More are drawn than there are"),
        (f"{BAG} Two are drawn. What is the chance that both are red and shiny?", "“shiny”"),
        (f"{BAG} Two are drawn. What is the chance that both are red unless it is Monday?", "“unless”"),
        (f"{BAG} Two are drawn. What is the chance of two reds? What is the chance of no reds?", "several chances"),
        (f"{BAG} One is drawn and replaced by a blue one. What is the chance that the next is red?", "“replaced by a”"),
        (f"{BAG} One is drawn and put back. Another is drawn and not put back. Chance both are red?", "every draw"),
        (f"{BAG} Two are drawn. What is the chance of not a red and a blue?", "more than one way"),
        ("A box of 6 pens has 4 red and 5 blue pens. One is drawn. Chance that it is red?", "do not fit together"),
        (
            "Of 30 pupils, 12 sing and 9 are tall. One is chosen. Chance that she is tall or can sing?",
            "how many are of both",
        ),
        ("Box A has 2 red and 1 blue. Box B has 1 red and 4 blue. One is drawn. Chance it is red?", "Which box"),
        ("In a jar 30% of the sweets are red. Two are drawn. Chance that both are red?", "How many are there in all"),
        ("What is the chance of a card lower than 5?", "what aces and face cards are worth"),
        ("What is the chance of a jack from a tarot deck?", "How many are “jack”?"),
        ("Bag A has 2 red. Bag B has 1 red and 4 blue. A bag is chosen, then a peg. Chance of red?", "a box at random"),
        ("Jar A has 2 red. Jar B has 4 blue. One is moved from jar A to jar B. Chance of red?", "from one box to"),
        ("2 cards, 2 aces and at least 1 king", "read as “exactly 2 aces and at least 1 king”, which cannot happen"),
        ("Two jacks are added to a deck. What is the chance of a heart?", "how many are of both"),
        ("Draw a card. Chance of a face card, counting aces as face cards?", "counting aces"),
        ("I draw 2 cards and my friend draws 2 cards. Chance that we both get an ace?", "which of them"),
        ("A tin has 3 red pegs. One is drawn and returned with another red peg. Chance the next is red?", "“returned"),
        ("What is the chance of an ace before a king?", "“before”"),
        ("What is the chance of rolling a six?", "not “rolling”"),
        ("Tickets are numbered 1 to 5,000. What is the chance of a prime?", "too large"),
        ("red " * 300, "Shorten the question to 1,000 characters"),
    ],
)
def test_a_question_that_cannot_be_read_is_declined_with_the_cause(text, cause):
    assert cause in decline(text)


@pytest.mark.sampled
@pytest.mark.parametrize("text", Path(__file__).with_name("unread.txt").read_text("utf-8").splitlines())
def test_a_question_that_only_looks_like_one_that_can_be_read_is_declined(text):
    assert decline(text)


def test_with_a_count_missing_the_other_counts_are_shown_and_offered():
    shown = page(address("A jar has 7 red sweets and some green ones. I take two. Chance that both are red?"))
    assert [words(line) for line in shown.select(".declined dd")] == ["7 red sweets", "2 at random"]
    assert "7+red+sweets" in shown.select_one(".declined a")["href"]


def test_a_reading_that_cannot_happen_is_offered_but_not_given_as_the_answer():
    offered = page(address("2 cards, 2 aces and at least 1 king")).select_one(".declined a")["href"]
    assert answer(offered)["probability"]["fraction"] == "0"


def test_only_the_visitors_own_words_are_quoted():
    assert "“exactly 2 aces”" in decline("How many 5 card hands contain exactly 2 aces?")
    assert "“" not in decline("odds of flopping a flush with two suited cards")


@pytest.mark.parametrize(
    "text", ["Chance of drawing Exodia in opening hand", "Pokemon deck with 10 basics, chance of a mulligan"]
)
def test_no_form_is_offered_with_a_deck_that_the_text_did_not_give(text):
    offered = [link["href"] for link in page(address(text)).select(".declined a")]
    assert offered == ["/deck/", "/tools/"]


@pytest.mark.parametrize(
    ("text", "hands"), [("AK vs QQ", "hand=AKs,AKo&hand=QQ"), ("AhKh lawan QQ", "hand=AhKh&hand=QQ")]
)
def test_two_hands_against_each_other_are_carried_to_their_page(text, hands):
    assert page(address(text)).select_one(".declined a")["href"] == f"/holdem/?{hands}"


def test_every_reason_has_its_message():
    assert set(MESSAGES) == set(Reason)


def test_a_decline_keeps_the_text_shows_what_was_read_and_offers_the_form_filled_in():
    text = f"{BAG} Three are drawn with replacement. What is the chance of <b>green</b>?"
    shown = page(address(text))
    assert shown.select_one("#q").text == text
    assert not shown.select("#answer b")
    assert [words(line) for line in shown.select(".declined dd")] == [
        "5 red marbles and 3 blue marbles",
        "3, each put back before the next",
    ]
    offered = shown.select_one(".declined a")["href"]
    assert answer(offered)["permalink"].startswith("/combo/?draws=3&replace=yes")
    assert "5+red" in offered


@pytest.mark.parametrize(
    ("keyword", "path"),
    [
        ("bridge", "/combo/"),
        ("mulligan", "/deck/"),
        ("outs", "/holdem/"),
        ("permutasi", "/count/ways/"),
        ("bayes", "/learn/"),
    ],
)
def test_a_keyword_leads_to_its_tool_or_lesson(keyword, path):
    assert page(address(keyword)).select_one(".declined a")["href"].startswith(path)


@pytest.mark.slow
def test_every_keyword_leads_to_a_page_that_opens():
    assert {get(keyword.link().href).status_code for keyword in KEYWORDS} == {200}


@pytest.mark.slow
def test_jumbled_questions_are_answered_or_declined_and_never_fail():
    lines = Path(__file__).with_name("questions.tsv").read_text("utf-8").splitlines()
    questions = [line.split("\t")[1].split() for line in lines]
    chooser = random.Random(1)
    statuses = set()
    for _ in range(300):
        text, other = list(chooser.choice(questions)), [*chooser.choice(questions), "0", "999999"]
        for _ in range(chooser.randint(1, 3)):
            place = chooser.randrange(len(text))
            text[place : place + chooser.randint(0, 1)] = [chooser.choice(other)]
        statuses.add(get(with_format(address(" ".join(text)), "json")).status_code)
    assert statuses == {200, 422}
