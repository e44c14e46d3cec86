"""What holds on every page."""

import re

import pytest
from django.test import Client

from tests.visiting import ANSWERED_PAGES, RELEASED_LINKS, SAMPLE_PAGES, answer, at_key, get, page, parsed, words

pytestmark = pytest.mark.slow

IN_BOTH_LANGUAGES = [prefix + address for address in SAMPLE_PAGES for prefix in ("", "/id")]


@pytest.mark.parametrize("address", IN_BOTH_LANGUAGES)
def test_a_page_is_whole_and_self_contained(address):
    response = get(address)
    shown = parsed(response)
    assert len(shown.select("h1")) == 1
    assert shown.html["lang"] == ("id" if address.startswith("/id/") else "en")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert not response.cookies
    assert not shown.select("[style], style, script:not([src])")
    ids = [element["id"] for element in shown.select("[id]")]
    assert len(ids) == len(set(ids))
    for element in shown.select("[src], [href]:not([rel=canonical], [rel=alternate])"):
        assert re.match("/(?!/)|#", element.get("src") or element["href"])


@pytest.mark.parametrize("address", ["/", "/id/hands/?ranks=8", "/hands/straight/", "/id/draw/", "/compare/"])
def test_every_link_and_asset_opens(address):
    for element in page(address).select("[src], [href^='/']"):
        response = get(element.get("src") or element["href"])
        assert response.status_code == 200
        response.close()


# The permalink of a question in words is another tool's, which tests/ask checks.
@pytest.mark.parametrize("address", [address for address in ANSWERED_PAGES if not address.startswith("/ask/")])
def test_a_permalink_gives_the_same_answer_and_is_the_one_on_the_page(address):
    found = answer(address)
    again = answer(found["permalink"])
    # A link holds a list as it was read, so the lines left out are the same but may be spelled otherwise.
    assert len(again.pop("left_out", ())) == len(found.pop("left_out", ()))
    assert again == found
    shown = page(address)
    assert shown.select_one(".permalink")["href"] == found["permalink"]
    assert shown.find(id="language-id")["href"] == "/id" + found["permalink"]
    assert page("/id" + found["permalink"]).find(id="language-en")["href"] == found["permalink"]


@pytest.mark.parametrize("link", RELEASED_LINKS, ids=lambda link: link["permalink"])
def test_released_links_keep_their_answers(link):
    assert at_key(answer(link["permalink"]), link["key"]) == link["value"]


def test_htmx_gets_a_fragment_and_the_permalink():
    response = get("/?deck=1,000&k2=&utm_source=x", **{"HX-Request": "true"})
    assert response["HX-Replace-Url"] == "/?deck=1000&targets=4&draws=5&mode=at-least&k=1"
    assert b"<form" not in response.content
    assert "HX-Request" in response["Vary"]
    assert "HX-Request" in get("/")["Vary"]


def test_the_address_alone_decides_the_language():
    assert page("/", **{"Accept-Language": "id"}).html["lang"] == "en"
    assert page("/id/", **{"Accept-Language": "en"}).html["lang"] == "id"


def test_a_missing_slash_is_added():
    assert get("/id/hands?ranks=8")["Location"] == "/id/hands/?ranks=8"


@pytest.mark.parametrize(
    ("address", "heading"), [("/hands/five-aces/", "Page not found"), ("/id/x/", "Halaman tidak ditemukan")]
)
def test_the_404_page(address, heading):
    assert get(address).status_code == 404
    assert words(page(address).h1) == heading


def test_the_language_link_never_leaves_the_site():
    assert page("/id//example.org/").find(id="language-en")["href"] == "/example.org/"


@pytest.mark.parametrize(("address", "heading"), [("/", "Something went wrong"), ("/id/", "Terjadi kesalahan")])
def test_the_500_page(monkeypatch, address, heading):
    monkeypatch.setattr("calculator.draws.chance.view.solve", lambda *question: 1 / 0)
    response = Client(raise_request_exception=False).get(address)
    assert response.status_code == 500
    assert heading in response.text
    assert "ZeroDivisionError" not in response.text


def test_an_unknown_host_gets_the_400_page():
    response = get("/", Host="elsewhere.example")
    assert response.status_code == 400
    assert "That request was not understood" in response.text


@pytest.mark.parametrize("method", ["post", "put", "delete", "options"])
def test_only_reading_is_allowed(method):
    response = getattr(Client(), method)("/hands/")
    assert (response.status_code, response["Allow"]) == (405, "GET, HEAD")
