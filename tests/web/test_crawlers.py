from xml.etree import ElementTree

import pytest
from django.urls import resolve
from django.utils import translation

from calculator.tools import ROUTES
from tests.visiting import get, page

ORIGIN = "http://testserver"


def links(shown, relation):
    return {link.get("hreflang"): link["href"] for link in shown.select(f"link[rel={relation}]")}


@pytest.mark.slow
def test_the_sitemap_lists_every_route_as_its_own_canonical_page():
    routes = set()
    for entry in ElementTree.fromstring(get("/sitemap.xml").content):
        location, *alternates = entry
        path = location.text.removeprefix(ORIGIN)
        shown = page(path)
        assert links(shown, "canonical") == {None: location.text}
        assert links(shown, "alternate") == {link.get("hreflang"): link.get("href") for link in alternates}
        assert not shown.select("meta[name=robots]")
        with translation.override(shown.html["lang"]):
            routes.add((shown.html["lang"], resolve(path).url_name))
    assert routes == {(language, route.name) for language in ("en", "id") for route in ROUTES if route.paths}


def test_a_question_is_not_indexed_but_names_its_permalink_in_each_language():
    shown = page("/id/hands/?utm_source=x&ranks=8")
    assert shown.select_one("meta[name=robots]")["content"] == "noindex, nofollow"
    english, indonesian = f"{ORIGIN}/hands/?ranks=8", f"{ORIGIN}/id/hands/?ranks=8"
    assert links(shown, "canonical") == {None: indonesian}
    assert links(shown, "alternate") == {"en": english, "id": indonesian, "x-default": english}


def test_robots_are_kept_from_queries_and_given_the_public_address(settings):
    settings.ORIGIN = "https://cards.example"
    text = get("/robots.txt").text
    assert text.startswith("User-agent: *\nDisallow: /*?\n")
    assert "Sitemap: https://cards.example/sitemap.xml" in text
    assert links(page("/draw/"), "canonical") == {None: "https://cards.example/draw/"}
