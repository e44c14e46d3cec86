"""The site never answers a question that was not asked."""

import csv
import io
from contextlib import ExitStack

import pytest

from calculator.draws.questions import ChanceQuestion, NeededQuestion, WaitQuestion
from calculator.web import admission
from calculator.web.fields import Parameter
from calculator.web.foreign import HARMLESS
from calculator.web.links import address_of
from calculator.web.registry import tools
from calculator.web.spreadsheets import csv_text
from tests.visiting import answer, errors, get, page, words

HEAVY = "/?deck=2&targets=1&draws=66000&replace=yes&k=65999"


@pytest.mark.parametrize("tool", tools(), ids=lambda tool: tool.name)
def test_a_parameter_of_another_tool_is_refused(tool):
    everyones = {name for other in tools() for name in other.form.parameter_names()}
    foreign = everyones - set(tool.form.parameter_names()) - HARMLESS
    query = "&".join(f"{name}=97531" for name in foreign)
    assert foreign <= set(errors(f"{tool.paths[0]}?{query}"))
    assert page(f"{tool.paths[0]}?{query}").select(".problem li")


@pytest.mark.parametrize("address", ["/hands/?replace=no", "/wait/?jokers=0&wild=", "/wait/?utm_source=x&seed=4"])
def test_a_foreign_parameter_that_changes_nothing_is_let_through(address):
    assert answer(address) == answer(address.partition("?")[0])


def test_the_refusal_keeps_the_parameter_and_offers_the_question_without_it():
    shown = page("/hands/?ranks=8&replace=yes")
    assert "“replace”" in words(shown.select_one(".problem"))
    assert shown.select_one("[data-address]")["data-address"] == "/hands/?ranks=8&replace=yes"
    assert shown.find("a", string="Answer the question without it")["href"] == "/hands/?ranks=8"


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_an_emptied_box_says_what_was_used(headers):
    assert words(page("/?targets=", **headers).find(id="targets-note")) == "This was left empty, so the answer uses 4."
    assert not words(page("/?targets=4", **headers).find(id="targets-note"))
    assert not words(page("/", **headers).find(id="targets-note"))


@pytest.mark.sampled
@pytest.mark.parametrize("tool", tools(), ids=lambda tool: tool.name)
def test_every_box_with_a_default_has_a_place_for_that_note(tool):
    shown = page(tool.paths[0])
    for name, field in tool.form.base_fields.items():
        is_a_box = shown.select_one(f"#question input#{name}:not([type=hidden], [type=checkbox], [type=radio])")
        if is_a_box and isinstance(field, Parameter) and field.initial not in (None, "", ()):
            assert shown.find(id=f"{name}-note") is not None, name


def test_an_unreadable_answer_leaves_the_working_but_not_a_bad_question():
    assert get("/?answer=banana").status_code == 422
    assert page("/?answer=banana").select("#working .steps li")
    assert not page("/?answer=banana&draws=60").select("#working")


@pytest.mark.parametrize(
    ("question", "address"),
    [
        (ChanceQuestion(deck=60, targets=4, draws=7), "/?deck=60&targets=4&draws=7&mode=at-least&k=1"),
        (WaitQuestion(deck=52, targets=13, at=3), "/wait/?deck=52&targets=13&at=3"),
        (NeededQuestion(deck=60, draws=7), "/needed/?find=targets&chance=90&k=1&deck=60&draws=7"),
    ],
)
def test_a_typed_question_gives_its_permalink(question, address):
    assert address_of(question) == address == answer(address)["permalink"]


def test_indonesian_pages_offer_csv_with_decimal_commas():
    link = page("/id/?deck=8&targets=1&draws=1").select_one(".downloads a")["href"]
    assert get(link).text.splitlines()[2].startswith("1;1/8;0,125;")
    assert get("/id/?deck=8&targets=1&draws=1&format=csv").text.splitlines()[2].startswith("1,1/8,0.125,")
    assert "decimal" in errors("/?decimal=dot")


@pytest.mark.parametrize("name", ["a;=1+1", 'a;"=1+1', "a; @SUM(1)", "a,=1+1", "=1+1", "a\t=1+1"])
@pytest.mark.parametrize("decimal_comma", [False, True])
@pytest.mark.parametrize("splits_on", [",", ";"])
def test_no_spreadsheet_finds_a_formula_in_a_name(name, decimal_comma, splits_on):
    text = csv_text([["1", name, "0.5"]], decimal_comma)
    cells = next(csv.reader(io.StringIO(text), delimiter=splits_on))
    assert not [cell for cell in cells if cell.strip(' "').startswith(("=", "@"))]


def test_a_negative_number_stays_a_number():
    assert csv_text([["-3", "-0.5", "-1+1"]], decimal_comma=True) == "-3;-0,5;'-1+1\r\n"


@pytest.fixture
def full_queue():
    with ExitStack() as held:
        for _place in range(admission.MAX_HEAVY_RUNNING + admission.MAX_HEAVY_WAITING):
            held.enter_context(admission._admitted)
        yield


@pytest.mark.usefixtures("full_queue")
def test_past_the_queue_a_heavy_question_is_kept_and_a_light_one_answered():
    response = get(HEAVY)
    assert (response.status_code, response["Cache-Control"]) == (503, "no-store")
    assert int(response["Retry-After"]) > 0
    assert page(HEAVY).find(id="draws")["value"] == "66000"
    assert answer(HEAVY, status=503)["retry_after"] > 0
    assert get("/").status_code == 200
