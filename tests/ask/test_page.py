from fractions import Fraction

import pytest
from django.utils import translation

from calculator.ask.engine.assumptions import READINGS
from calculator.ask.form import FIRST_QUESTION
from calculator.ask.view import EXAMPLES
from calculator.learn.engine.problems import LEVELS, STORY_TOPICS
from tests.ask.asking import address
from tests.visiting import answer, page, words

BAG = "A bag has 5 red and 3 blue marbles."
OPEN_QUESTIONS = {
    "replace": (f"{BAG} Two are drawn. Chance that both are red?", "5/14", "25/64"),
    "count": ("an ace in a hand of 2 cards", "33/221", "32/221"),
    "order": (f"{BAG} Two are drawn in turn without replacement. Chance of a red and a blue?", "15/28", "15/56"),
    "better": ("four of a kind in 5 cards", "1/4165", "83/324870"),
    "dealt": ("a royal flush", "1/649740", "1/30940"),
    "ends": ("Tickets 1 to 10. One is drawn. Chance of a number between 3 and 6?", "1/5", "2/5"),
    "going": ("1 copy in 60 cards: chance of at least one by turn 1", "7/60", "2/15"),
}


@pytest.mark.parametrize("parameter", READINGS)
def test_an_assumption_is_marked_and_one_link_switches_it(parameter):
    text, assumed, switched = OPEN_QUESTIONS[parameter]
    assert answer(address(text))["probability"]["fraction"] == assumed
    (switch,) = page(address(text)).select(".assumption")
    assert words(switch).startswith("Assumed:")
    other = switch.a["href"].removesuffix("#answer")
    assert f"{parameter}=" in other
    assert answer(other)["probability"]["fraction"] == switched
    assert words(page(other).select_one(".assumption")).startswith("You chose:")


def test_what_the_text_says_is_not_assumed_and_cannot_be_switched():
    text = f"{BAG} Two are drawn without replacement. Chance that exactly one is red?"
    assert not page(address(text)).select(".assumption")
    assert answer(address(text, replace="yes", count="at-least"))["probability"]["fraction"] == "15/28"


def test_the_page_shows_the_reading_then_the_answer_and_working_of_the_other_tool():
    text = f"{BAG} Two are drawn. If the first is red, what is the chance that the second is blue?"
    shown, found = page(address(text)), answer(address(text))
    headings = [words(heading) for heading in shown.select(".understood dt")]
    assert headings == ["What is there", "What is drawn", "What is known", "What is asked"]
    assert shown.select_one(".understood-bar a")["href"] == shown.select_one(".permalink")["href"] == found["permalink"]
    assert words(page(found["permalink"]).select_one("#answer .facts")) == words(shown.select_one("#answer .facts"))
    assert shown.select("#answer math")


def test_a_mended_word_is_shown():
    assert "“haerts” was read as “hearts”" in words(page(address("2 haerts in 5 cards")).select_one(".understood"))


@pytest.mark.parametrize("language", ["en", "id"])
@pytest.mark.parametrize("example", [FIRST_QUESTION, *EXAMPLES], ids=str)
def test_every_example_has_the_same_answer_in_both_languages(example, language):
    with translation.override("en"):
        english = str(example)
    with translation.override(language):
        translated = translation.gettext(english)
    assert answer(address(translated))["probability"] == answer(address(english))["probability"]


@pytest.mark.parametrize(
    ("text", "attempt", "check"),
    [
        (f"{BAG} Two are drawn. Chance that both are red?", "5/14", {"correct": True, "slip": None}),
        (f"{BAG} Two are drawn. Chance that both are red?", "25/64", {"correct": False, "slip": "with-replacement"}),
        ("first ace on the 2nd card", "16/221", {"correct": True, "slip": None}),
        ("first ace on the 2nd card", "205/221", {"correct": False, "slip": "complement"}),
    ],
)
def test_a_students_answer_is_checked_whichever_tool_answers(text, attempt, check):
    assert answer(address(text, answer=attempt))["check"].items() >= check.items()
    assert page(address(text, answer=attempt)).select_one("#verdict h2")


def test_a_question_about_an_average_leads_with_that_average():
    shown = page(address(f"{BAG} Four are drawn. What is the expected number of red marbles?"))
    assert [words(figure) for figure in shown.select("#answer .headline strong")] == ["2.5"]
    assert shown.select("#answer math")
    shared = page(shown.select_one(".permalink")["href"])
    assert words(shared.select_one("#answer .headline strong")) == "2.5"


def test_the_short_answer_at_the_top_switches_its_assumptions():
    (link,) = page(address(f"{BAG} Two are drawn. Chance that both are red?")).select("#opening a")
    assert answer(link["href"])["probability"]["fraction"] == "25/64"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("24 lands in 60 cards, 3 lands by turn 3 on the draw", "10 cards by turn 3 (Magic, 60 cards, going second)"),
        ("no aces in 5 cards", "None of the aces"),
        ("royal flush", "A royal flush"),
        ("an ace or a red card", "An ace or a red card"),
        (
            "Tickets 1 to 6. Two are drawn in turn. Chance that the second is larger than the first?",
            "The number on the second draw being more than the number on the first draw",
        ),
    ],
)
def test_the_reading_is_in_plain_words(text, line):
    assert line in [each.contents[0].strip() for each in page(address(text)).select(".understood dd")]


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["", "/id"])
@pytest.mark.parametrize("topic", STORY_TOPICS)
def test_every_story_problem_gets_its_own_answer(topic, prefix):
    for level in LEVELS:
        for seed in range(1, 4):
            posed = answer(f"{prefix}/practice/?topic={topic}&level={level}&seed={seed}")
            key = next(key for key in ("count", "expected", "mean", "probability") if key in posed)
            found = answer(address(posed["problem"], prefix))
            wanted, given = (
                figure[key]["fraction"] if key == "probability" else figure[key] for figure in (posed, found)
            )
            assert Fraction(given) == Fraction(wanted), posed["problem"]


def test_two_that_do_not_match_are_read_back_as_different():
    found = answer(address(f"{BAG} Two are drawn. They do not match. What is the chance that the first is red?"))
    assert "What is known: Different colours." in found["understood"]
