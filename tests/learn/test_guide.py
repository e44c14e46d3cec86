import re
from collections import Counter
from functools import cache
from urllib.parse import quote

import pytest
from django.utils import translation

from calculator.core.formula import exact_text
from calculator.learn.guide.figures import Figure, Probability, WrongAnswer
from calculator.learn.guide.pages import figures_of, opening_of, prose_of, source_of
from calculator.learn.guide.syllabus import COURSE, LESSONS, PAGES
from calculator.learn.guide.typesetting import pieces
from tests.oracles import evaluate
from tests.project.test_translation import english_in
from tests.visiting import answer, get, page, words

LANGUAGES = {"en": "", "id": "/id"}
RELEASED_PAGES = """counting dependent-draws hypergeometric at-least order given-that reading-chances poker-hands
changing-the-deck consistent-decks exactly-one-ace at-least-one-ace pocket-aces opening-hand ace-or-heart
flush-or-straight keeping-a-kicker counting-outs questions glossary poker-rules""".split()  # noqa: SIM905


@cache
def unanswered(topic, prefix):
    return page(f"{prefix}/learn/{topic}/")


def figures(topic):
    return {name: figure for name, figure in figures_of(topic).items() if isinstance(figure, Figure)}


def tools_value(figure):
    """What the figure's own link answers."""
    found = answer(figure.href)
    if "holds" in found:
        return found["holds"][re.search(r"keep=(\w+)", figure.href)[1]]["goal"]["fraction"]
    if isinstance(figure, Probability):
        return found["probability"]["fraction"]
    return next(str(found[key]) for key in ("needed", "count", "expected", "mean") if key in found)


def test_released_pages_keep_their_addresses():
    assert set(RELEASED_PAGES) < set(PAGES)
    assert get("/learn/luck/").status_code == 404


@pytest.mark.sampled
@pytest.mark.parametrize("topic", PAGES)
def test_every_formula_equals_its_value(topic):
    for name, figure in figures(topic).items():
        for line in (figure.formula, figure.via or figure.formula.simplified()):
            assert evaluate(str(line)) == figure.value, name


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("topic", PAGES)
def test_every_figure_is_what_its_tool_counts(topic, language):
    with translation.override(language):
        for name, figure in figures(topic).items():
            if isinstance(figure, WrongAnswer):
                verdict = answer(figure.href)["check"]
                assert not verdict["correct"], name
                assert verdict["slip"], name
            elif figure.question:
                assert tools_value(figure) == exact_text(figure.value), name


@pytest.mark.parametrize("topic", PAGES)
def test_both_languages_show_the_same_figures_and_pictures(topic):
    def used(language):
        return Counter(re.findall(r"{{ ([\w.]+)|problem\((\w+)\)", source_of(topic, language)))

    assert used("en") == used("id")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("topic", [*COURSE, "consistent-decks"])
def test_the_prose_names_its_numbers(topic, language):
    """The smallest stay, because they number the examples and give a formula its shape, as in "exactly 2"."""
    typed = re.sub(r"(?s){{.*?}}", "", source_of(topic, language))
    assert [number for number in re.findall(r"\d+", typed) if int(number) > 4] == []


@pytest.mark.slow
@pytest.mark.parametrize("topic", PAGES)
def test_a_page_is_filled_in_and_translated(topic):
    for prefix in LANGUAGES.values():
        shown = unanswered(topic, prefix)
        assert not re.search(r"{{|{%|\*\*|\]\(|</|\|-", words(shown.select_one(".lesson")))
        assert not shown.select("pre, p:empty:not([id])")
    assert not english_in(unanswered(topic, "/id"))


@pytest.mark.sampled
@pytest.mark.parametrize("prefix", LANGUAGES.values())
@pytest.mark.parametrize("topic", LESSONS)
def test_a_lesson_has_a_question_a_picture_two_examples_a_mistake_and_problems(topic, prefix):
    shown = unanswered(topic, prefix)
    assert "?" in words(shown.select_one("article > blockquote:first-child"))
    assert shown.select("article figure")
    assert len(shown.select("article > h2 + blockquote")) == 2
    assert len(shown.select(".mistaken")) == 1
    assert len(shown.select(".your-turn form")) == 3


@pytest.mark.slow
@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items())
def test_every_link_in_the_guide_opens_in_the_same_language(language, prefix):
    assert len(page(f"{prefix}/learn/").select(".contents a")) == len(PAGES)
    links = {link["href"] for topic in PAGES for link in unanswered(topic, prefix).select("main a")}
    with translation.override(language):
        opened_above = {figure.href for topic in PAGES for figure in figures(topic).values() if figure.question}
    assert {f"{prefix}/count/shuffle/", f"{prefix}/count/every-hand/"} < links
    for href in links:
        assert href.startswith("/id/") == bool(prefix)
        assert href in opened_above or get(href).status_code == 200, href


@pytest.mark.slow
@pytest.mark.parametrize("topic", LESSONS)
def test_a_lessons_problems_take_their_own_solutions_and_nothing_else(topic):
    def verdicts(change):
        problems = enumerate(prose_of(topic, "en").problems, start=1)
        query = "&".join(f"answer{n}={quote(f'({problem.figure.formula}){change}')}" for n, problem in problems)
        return [words(verdict) for verdict in page(f"/learn/{topic}/?{query}").select(".lesson-verdict strong")]

    assert verdicts("") == ["Right."] * 3
    assert verdicts("*7/9") == ["Not quite."] * 3


def test_a_lessons_check_names_the_slip_and_keeps_the_other_answers():
    shown = page("/learn/addition-rule/?answer1=2/13&answer2=30/52")
    assert "twice" in words(shown.find(id="problem-2-verdict"))
    kept = {box["name"]: box["value"] for box in shown.select("#problem-3 input[type=hidden]")}
    assert kept == {"answer1": "2/13", "answer2": "30/52"}


@pytest.mark.parametrize(
    ("topic", "typed", "verdict"),
    [
        ("sample-space", "4", "Not quite. That is a count"),
        ("bayes", "17", "Not quite."),
        ("expected-value", "120", "Not quite."),
        ("expected-value", "E(X) = 1 1/5", "Right."),
        ("expected-frequency", "3000", "Not quite."),
        ("expected-frequency", "Fh(A) = 130 x 12/52 = 30 kali", "Right."),
        ("counting", "12000", "Not quite."),
    ],
)
def test_a_problem_takes_only_the_kind_of_number_that_it_asks_for(topic, typed, verdict):
    assert words(page(f"/learn/{topic}/?answer1={quote(typed)}").find(id="problem-1-verdict")).startswith(verdict)


def test_a_lessons_check_tells_combinations_from_permutations():
    shown = page("/learn/counting/?answer1=20&answer2=5040")
    assert "use a permutation" in words(shown.find(id="problem-1-verdict"))
    assert "use a combination" in words(shown.find(id="problem-2-verdict"))


def test_an_unreadable_answer_in_a_lesson_stays_in_its_box_as_text():
    address = "/learn/counting/?answer2=" + quote('"><b>many')
    assert get(address).status_code == 422
    shown = page(address)
    assert shown.find(id="problem-2-answer")["value"] == '"><b>many'
    assert shown.select_one("#problem-2-verdict .error")


def test_the_deck_picture_picks_out_the_event():
    either = page("/learn/addition-rule/").select_one(".deck-picture")
    assert [len(either.select(f".in-{events}")) for events in (0, 1, 2)] == [30, 19, 3]
    given = page("/learn/given-that/").select_one(".deck-picture")
    assert [len(given.select(kind)) for kind in (".face-down", ".in-0", ".in-1")] == [40, 8, 4]


def test_a_general_formula_breaks_only_at_its_outer_signs():
    typeset = pieces("P = {r! × (n − r)!}/{a + b} × (1 − p)^{n − k}")
    assert [re.sub("<.*?>", "", piece) for piece in typeset] == ["P", "=r!×(n−r)!a+b", "×(1−p)n−k"]
    assert ["<mfrac>" in piece for piece in typeset] == [False, True, False]
    assert ["<msup>" in piece for piece in typeset] == [False, False, True]


def test_the_contents_give_each_lessons_opening_question():
    assert opening_of("bayes", "en").question.endswith("What is the probability that the first was blue?")
    assert opening_of("bayes", "id").question in words(page("/id/learn/").select_one(".lessons"))
