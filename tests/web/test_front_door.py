"""How a visitor finds a tool, and what a shared link shows before it is opened."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from calculator.core.chance import Chance
from calculator.web import numbers, preview
from calculator.web.registry import route_named, tools
from tests.visiting import get, page, words

ORIGIN = "http://testserver"


def meta(shown, name):
    return shown.select_one(f'meta[property="{name}"]')["content"]


def test_the_navigation_has_five_entries():
    assert [words(link) for link in page("/wait/").select(".masthead nav a")] == [
        "Calculator",
        "Cards and bags",
        "My deck",
        "Poker",
        "Learn",
    ]


def test_every_tool_is_listed_by_its_question():
    listed = {link["href"] for link in page("/tools/").select("a[href]")}
    assert [tool.name for tool in tools() if not listed & set(tool.paths)] == []


@pytest.mark.parametrize("prefix", ["", "/id"])
def test_the_home_pages_examples_are_answered(prefix):
    examples = page(f"{prefix}/").select(".ask-box .chips a")
    assert [get(link["href"]).status_code for link in examples] == [200] * 3


def test_a_new_tool_needs_only_its_declaration(monkeypatch):
    from calculator.tools import ROUTES

    trial = replace(route_named("wait"), path="trial/", asks="A trial question?")
    monkeypatch.setattr("calculator.tools.ROUTES", [*ROUTES, trial])
    assert "A trial question?" in words(page("/tools/"))
    assert f"{ORIGIN}/id/trial/" in get("/sitemap.xml").text


@pytest.mark.slow
@pytest.mark.parametrize("tool", tools(), ids=lambda tool: tool.name)
def test_every_answer_has_a_picture(tool):
    shown = page("/id" + tool.paths[-1])
    assert meta(shown, "og:locale") == "id_ID"
    response = get(meta(shown, "og:image").removeprefix(ORIGIN))
    assert "max-age" in response["Cache-Control"]
    assert Image.open(io.BytesIO(response.getvalue())).width >= 512


def test_the_picture_follows_the_question_and_the_language():
    addresses = ("/?draws=5&format=png", "/?draws=7&format=png", "/id/?draws=7&format=png")
    assert len({get(address).content for address in addresses}) == len(addresses)


def test_a_long_sentence_stays_on_the_card():
    typeface = preview.Typeface("inter", preview.SENTENCE_SIZE)
    lines = preview.wrapped("A♠ against K♥ " * 40 + "W" * 80, typeface) + preview.wrapped("W" * 80, typeface)
    assert len(lines) <= 2 * preview.SENTENCE_LINES
    assert max(map(typeface.width, lines)) <= preview.LINE_WIDTH + typeface.width(" …")


@pytest.mark.parametrize("path", ["/favicon.ico", "/apple-touch-icon.png", "/icon-192.png", "/site.webmanifest"])
def test_the_usual_icons(path):
    response = get(path)
    assert response.status_code == 200
    assert response.getvalue()


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(Chance(97, 100), ""), (Chance(2, 3), ""), (Chance(2, 5), "1 in 2.5"), (Chance(999, 1000), "all but 1 in 1,000")],
)
def test_one_in_n_is_left_out_where_it_says_nothing(chance, shown):
    assert numbers.beside_headline(chance) == shown
