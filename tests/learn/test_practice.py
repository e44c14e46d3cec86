from hashlib import sha256
from itertools import product
from urllib.parse import quote

import pytest

from calculator.learn.engine.problems import (
    CARD_TOPICS,
    LEVELS,
    ON_A_WORKSHEET,
    STORY_TOPICS,
    DrawProblem,
    Topic,
    next_seed,
    problem,
    single_topic,
    worksheet,
)
from calculator.learn.practice.topics import TOPICS
from calculator.learn.practice.wording import story_text
from tests.learn.story_oracle import answer_of
from tests.oracles import exact
from tests.project.test_translation import english_in
from tests.visiting import answer, errors, get, page, words, worked_values

CARD_KINDS = list(product((Topic.MIXED, *CARD_TOPICS), LEVELS))
STORY_KINDS = list(product(STORY_TOPICS, LEVELS))


def practice(topic, level, seed):
    return f"/practice/?topic={topic}&level={level}&seed={seed}"


def digest(things):
    return sha256(repr(things).encode()).hexdigest()[:16]


def test_released_seeds_keep_their_problems():
    def essence(asked):
        if not isinstance(asked, DrawProblem):
            return str(asked.hand), asked.rules.ranks
        draw, wanted = asked.draw, asked.wanted
        return draw.deck, draw.targets, draw.draws, draw.replace, str(wanted.mode), wanted.k, asked.group

    singles = [essence(problem(*kind, str(seed))) for kind in CARD_KINDS for seed in range(200)]
    sheets = [essence(problem(*kind, seed)) for kind in CARD_KINDS for seed in worksheet(*kind, "1")]
    assert digest(singles + sheets) == "ec01686cf8be1056"


# Of the released problems as a visitor reads them. Only a change of wording is a reason to edit one.
STORY_DIGESTS = {
    "stories": "fb40178cc656de69",
    "sample-space": "0d6b53eb2ff52d04",
    "counting": "51b9636bf9261ff6",
    "complement": "c66e21af8104a652",
    "addition-rule": "64d38cc4f406c317",
    "independent": "3e6c54683bdf9492",
    "dependent": "4dc4ab74c25f69b9",
    "conditional": "8a0d3107509d91ee",
    "bayes": "3c0728803d87d17d",
    "hypergeometric": "13f5f7fa39bb15a8",
    "binomial": "64613bb964c6b2cf",
    "expected-frequency": "81b712d10ee13fc2",
    "expected-value": "9ff98b83d506b3f5",
}


@pytest.mark.sampled
@pytest.mark.parametrize("topic", [Topic.STORIES, *STORY_TOPICS])
def test_story_seeds_keep_their_problems(topic):
    texts = []
    for level in LEVELS:
        for seed in [*map(str, range(50)), *worksheet(topic, level, "1")]:
            texts.append(story_text(problem(topic, level, seed)))
    assert digest(texts) == STORY_DIGESTS[topic]


@pytest.mark.slow
@pytest.mark.parametrize(("topic", "level"), STORY_KINDS)
def test_a_story_has_the_answer_that_listing_gives(topic, level):
    for seed in range(4):
        key, value = answer_of(problem(topic, level, str(seed)))
        address = ("/id" if seed % 2 else "") + practice(topic, level, seed)
        found = answer(f"{address}&answer={quote(str(value))}")
        assert exact(found[key]["fraction"] if key == "probability" else found[key]) == value, address
        assert value in worked_values(found["steps"]), address
        assert found["check"]["correct"], address


@pytest.mark.slow
def test_no_story_is_impossible_or_certain():
    for asked in {problem(*kind, str(seed)) for kind in STORY_KINDS for seed in range(100)}:
        key, value = answer_of(asked)
        assert value > 0, asked
        assert key != "probability" or value < 1, asked
        assert key != "expected" or value.denominator == 1, asked


@pytest.mark.slow
@pytest.mark.parametrize(("topic", "level"), CARD_KINDS)
def test_a_card_problems_own_solution_passes_the_check(topic, level):
    for seed in range(3):
        found = answer(practice(topic, level, seed))
        fraction = found["probability"]["fraction"]
        solution = next(step["formula"] for step in found["steps"] if step.get("value") == fraction)
        assert answer(f"{practice(topic, level, seed)}&answer={quote(solution)}")["check"]["correct"]


@pytest.mark.slow
@pytest.mark.parametrize("topic", Topic)
def test_problems_are_worded_as_schoolbooks_word_them(topic):
    for level in LEVELS:
        assert "target" not in str(answer(practice(topic, level, 1)))
        text = answer("/id" + practice(topic, level, 1))["problem"]
        assert "secara acak" in text or text.startswith("Ada berapa cara")
    assert not english_in(page("/id" + practice(topic, 2, 1)))
    if lesson := TOPICS[topic].lesson:
        assert get(f"/learn/{lesson}/").status_code == 200


@pytest.mark.parametrize(
    ("topic", "wrong", "explanation"),
    [("counting", "42", "order does not matter"), ("expected-frequency", "1/2", "for one experiment")],
)
def test_a_slip_in_a_count_is_explained(topic, wrong, explanation):
    check = answer(f"{practice(topic, 1, 5)}&answer={wrong}")["check"]
    assert not check["correct"]
    assert explanation in check["text"]


@pytest.mark.parametrize("first", ["3", "class-7", "x" * 40])
@pytest.mark.parametrize(("topic", "level"), [(Topic.POKER, 3), (Topic.EXACTLY, 1), (Topic.COUNTING, 1)])
def test_next_gives_every_problem_once(topic, level, first):
    seeds = [first]
    while following := next_seed(topic, level, seeds[-1]):
        seeds.append(following)
    problems = [problem(topic, level, seed) for seed in seeds]
    assert len(set(problems)) == len(problems) >= 14
    assert max(map(len, seeds)) <= 40


@pytest.mark.parametrize(("level", "onward"), [(1, "topic=poker&level=2"), (3, "topic=stories&level=3")])
def test_after_the_last_problem_next_moves_on(level, onward):
    link = page(practice("poker", level, "3-998")).select_one(".action")
    assert "the last one" in words(link)
    assert onward in link["href"]


def test_the_problem_does_not_give_its_answer_away():
    shown = page("/practice/")
    assert "%" not in shown.title.string + words(shown.find(id="problem"))
    assert not shown.select("#answer details[open]")


@pytest.mark.parametrize("typed", ["0.123", "no idea"])
def test_no_link_carries_the_pupils_answer(typed):
    address = practice("poker", 2, 7)
    attempt = f"{address}&answer={quote(typed)}"
    assert get(attempt, **{"HX-Request": "true"})["HX-Replace-Url"] == address
    assert not page(attempt).select("[href*='answer='], [data-link*='answer='], [content*='answer=']")


def test_an_unreadable_answer_keeps_the_problem_and_its_hint():
    shown = page("/practice/?answer=no+idea")
    assert words(shown.find(id="attempt-error"))
    assert words(shown.find(id="problem")) == answer("/practice/")["problem"]
    assert shown.select_one("details[id^=hint]")["id"] == page("/practice/").select_one("details[id^=hint]")["id"]


def test_practice_writes_its_solution_once_and_a_worksheet_never(monkeypatch):
    written = []
    monkeypatch.setattr(
        "calculator.learn.practice.explanation.PosedProblem.solution", lambda self: written.append(self) or []
    )
    get("/practice/worksheet/")
    assert not written
    get("/practice/?answer=1/2")
    assert len(written) == 1


def test_every_topic_has_enough_problems_for_a_worksheet():
    for kind in product(Topic, LEVELS):
        assert len({problem(*kind, str(seed)) for seed in range(100)}) >= ON_A_WORKSHEET, kind


@pytest.mark.parametrize("topic", ["poker", "stories"])
def test_a_worksheet_has_ten_different_problems_and_their_key(topic):
    address = f"/practice/worksheet/?topic={topic}"
    problems = answer(address)["problems"]
    assert len({asked["problem"] for asked in problems}) == 10
    for asked in problems:
        assert asked.items() <= answer(asked["permalink"]).items()
    assert len(page(address).select(".key-sheet li")) == 10


def test_a_mixed_sheet_of_stories_follows_the_course():
    lessons = [single_topic(Topic.STORIES, 2, seed) for seed in worksheet(Topic.STORIES, 2, "9b")]
    assert lessons == [topic for topic in STORY_TOPICS if topic in lessons]


@pytest.mark.parametrize(("topic", "level"), [("dependent", 1), ("addition-rule", 2), ("bayes", 2)])
def test_a_solution_has_its_tools_picture(topic, level):
    assert page(practice(topic, level, 1)).select("details[id^=solution] figure")


def test_the_pupils_link_has_the_same_problems_and_no_key():
    teachers = page("/practice/worksheet/?topic=stories&seed=9b")
    address = teachers.select_one(".pupils-link a")["href"]
    pupils = page(address)
    assert words(pupils.select_one(".problems")) == words(teachers.select_one(".problems"))
    assert words(pupils.select_one(".name-line")) == words(teachers.select_one(".name-line"))
    assert not pupils.select(".key-sheet")
    assert all("key=no" in link["href"] for link in pupils.select("a[href*='seed=']"))
    assert {key for asked in answer(address)["problems"] for key in asked} == {"problem"}
    assert get(f"{address}&format=csv").text.startswith("problem\r\n")
    assert list(errors("/practice/worksheet/?key=maybe")) == ["key"]


def test_only_story_topics_add_a_column_to_the_csv():
    released = "seed,problem,probability_fraction,probability_decimal"
    assert get("/practice/worksheet/?format=csv").text.splitlines()[0] == released
    headings, row = get(f"{practice('counting', 1, 5)}&format=csv").text.splitlines()
    assert headings == f"{released},answer"
    assert row.endswith(",,,21")


def test_a_count_does_not_solve_a_problem_that_asks_for_a_probability():
    # Three cards, and at least one king.
    check = answer("/practice/?topic=mixed&level=1&seed=3&answer=C(52,3)-C(48,3)")["check"]
    assert not check["correct"]
    assert "asks for a probability" in check["text"]
