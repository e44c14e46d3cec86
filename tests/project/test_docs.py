import re

import pytest

from calculator.engine.drawing import MAX_CARDS, MAX_DIGITS, MAX_ROWS
from calculator.engine.groups.decks import MAX_DECK
from calculator.engine.groups.grammar import MAX_TEXT
from calculator.engine.groups.lists import MAX_LIST_LENGTH
from calculator.engine.groups.plans import MAX_STEPS
from calculator.engine.needed import MAX_SEARCH_DIGITS
from calculator.engine.poker.opponents import SINGLE_TRIALS, TRIALS
from calculator.urls import urlpatterns
from scripts.catalogue import ROOT
from tests.web.visiting import every_form

ROUTES = "".join(
    (ROOT / "docs" / name).read_text("utf-8")
    for name in ("routes.md", "poker.md", "holdem.md", "decks.md", "learning.md")
)


@pytest.mark.parametrize("route", urlpatterns, ids=lambda route: route.name)
def test_every_route_is_documented(route):
    path = re.sub(r"\(\?P<\w+>.*\)", "<hand>", str(route.pattern)).strip("^$")
    assert f"`/{path}`" in ROUTES


def test_every_parameter_is_documented():
    names = {name for form in every_form() for name in form.base_fields}
    assert "deck" in names
    assert [name for name in names if f"`{name}`" not in ROUTES] == []


@pytest.mark.parametrize(
    "limit",
    [
        MAX_CARDS,
        MAX_DIGITS,
        MAX_ROWS,
        TRIALS,
        SINGLE_TRIALS,
        MAX_SEARCH_DIGITS,
        MAX_STEPS,
        MAX_TEXT,
        MAX_DECK,
        MAX_LIST_LENGTH,
    ],
)
def test_every_limit_is_documented(limit):
    assert f"{limit:,}" in ROUTES


def test_every_setting_is_documented():
    sources = [*ROOT.glob("pokersite/*.py"), *ROOT.glob("scripts/*.py")]
    used = {name for path in sources for name in re.findall(r"POKERSITE_\w+", path.read_text("utf-8"))}
    assert used == set(re.findall(r"POKERSITE_\w+", (ROOT / "docs" / "settings.md").read_text("utf-8")))


def test_links_between_documents_lead_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
