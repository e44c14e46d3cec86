from hashlib import sha256
from itertools import product
from urllib.parse import quote

import pytest

from calculator.learn.engine.problems import CARD_TOPICS, LEVELS, DrawProblem, Topic, problem, worksheet
from calculator.learn.guide.view import PAGES
from tests.project.test_translation import english_in
from tests.visiting import answer, get, page, words, worked_values

KINDS = list(product((Topic.MIXED, *CARD_TOPICS), LEVELS))


@pytest.mark.parametrize("prefix", ["", "/id"])
def test_every_link_in_the_guide_opens_in_the_same_language(prefix):
    lessons = [link["href"] for link in page(f"{prefix}/learn/").select(".contents a")]
    assert len(lessons) == len(PAGES)
    links = {link["href"] for lesson in lessons for link in page(lesson).select("main a")}
    assert len(links) > 2 * len(lessons)
    for href in links:
        assert href.startswith("/id/") == bool(prefix)
        assert get(href).status_code == 200, href


@pytest.mark.parametrize("topic", PAGES)
def test_a_page_of_the_guide_is_worked_rightly_and_translated(topic):
    for block in PAGES[topic].blocks():
        worked_values(step.json() for step in block.steps)
    assert "{" not in words(page(f"/learn/{topic}/"))
    assert not english_in(page(f"/id/learn/{topic}/"))


def test_the_guides_figures_follow_the_engine(monkeypatch):
    assert "5,108" in words(page("/learn/flush-or-straight/").select_one("article p"))
    monkeypatch.setattr("calculator.learn.guide.examples.poker_count", lambda hand: "7")
    assert "5,108" not in words(page("/learn/flush-or-straight/").select_one("article p"))


def test_an_unknown_lesson_is_not_found():
    assert get("/learn/luck/").status_code == 404


@pytest.mark.parametrize(("topic", "level"), KINDS)
def test_every_problems_own_solution_passes_the_check(topic, level):
    for seed in range(20):
        address = f"/practice/?topic={topic}&level={level}&seed={seed}"
        found = answer(address)
        assert found["probability"]["fraction"] not in ("0", "1")
        solution = next(
            step["formula"] for step in found["steps"] if step.get("value") == found["probability"]["fraction"]
        )
        assert answer(f"{address}&answer={quote(solution)}")["check"]["correct"]


def test_the_problem_does_not_give_its_answer_away():
    shown = page("/practice/")
    assert "%" not in shown.title.string + words(shown.find(id="question")).replace("percentage", "")
    assert not shown.select("#answer details[open]")


def test_a_worksheet_has_ten_different_problems_and_their_key():
    problems = answer("/practice/worksheet/?topic=poker")["problems"]
    assert len({asked["problem"] for asked in problems}) == 10
    for asked in problems:
        assert answer(asked["permalink"])["probability"] == asked["probability"]
    assert len(page("/practice/worksheet/").select(".key-sheet li")) == 10


def test_released_seeds_keep_their_problems():
    def essence(asked):
        if isinstance(asked, DrawProblem):
            draw = asked.draw
            return (
                draw.deck,
                draw.targets,
                draw.draws,
                draw.replace,
                str(asked.wanted.mode),
                asked.wanted.k,
                asked.group,
            )
        return str(asked.hand), asked.rules.ranks

    singles = [essence(problem(*kind, str(seed))) for kind in KINDS for seed in range(200)]
    sheets = [essence(asked) for kind in KINDS for asked in worksheet(*kind, "1")]
    assert sha256(repr(singles + sheets).encode()).hexdigest()[:16] == "ec01686cf8be1056"
