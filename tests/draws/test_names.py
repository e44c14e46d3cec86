"""The visitor's own word for the targets."""

import re
from urllib.parse import quote

import pytest

from calculator.draws.plurals import singular
from tests.visiting import answer, errors, page, words

# Between them they reach every sentence that mentions the targets.
QUESTIONS = [
    *("/?k=1", "/?draws=1", "/?mode=exactly&k=2", "/?mode=between&k=1&k2=2&replace=yes", "/?k=5", "/?targets=0"),
    *("/?draws=50&k=3", "/?targets=52", "/?k=0", "/?deck=1030&targets=3&draws=515&mode=exactly", "/?answer=5/13"),
    *("/?deck=600&targets=200&draws=150&mode=between&k=40&k2=60", "/?draws=3&k=3&replace=yes&repeats=9"),
    *("/wait/?at=3", "/wait/?at=50", "/wait/?at=3&replace=yes", "/needed/?k=2", "/needed/?find=draws", "/needed/?k=9"),
]


def answer_in_words(address):
    shown = page(address).find(id="answer")
    for other_tools in shown.select("nav"):
        other_tools.decompose()
    shown.select_one(".source").decompose()
    return words(shown)


@pytest.mark.sampled
@pytest.mark.parametrize("address", QUESTIONS)
def test_marbles_are_never_targets_or_cards(address):
    english = answer_in_words(f"{address}&name=red+marbles")
    assert "red marble" in english.lower()
    assert not re.findall(r"target|\bcards?\b|\bdeck\b|\bhands?\b|\b1 red marbles", english, re.IGNORECASE)
    indonesian = answer_in_words(f"/id{address}&name=kelereng+biru")
    assert "kelereng biru" in indonesian.lower()
    assert not re.findall(r"target|kartu|\bdek\b", indonesian, re.IGNORECASE)


@pytest.mark.parametrize("address", ["/?k=2", "/wait/?at=3", "/needed/?k=2"])
def test_a_name_changes_only_the_wording(address):
    plain, named = answer(address), answer(f"{address}&name={quote('{0} <b>')}")
    assert named["probability"] == plain["probability"]
    assert named["permalink"] == plain["permalink"] + "&name=%7B0%7D+%3Cb%3E"
    assert "{0} <b>" in words(page(named["permalink"]).select_one("#answer .sentence"))
    assert list(errors(f"{address}&name={'x' * 41}")) == ["name"]


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/", "/wait/", "/needed/"])
def test_every_example_has_a_name_in_both_languages(path):
    for link in page(path).select("#question .examples a"):
        assert "target" not in answer_in_words(link["href"]).lower()
        english, indonesian = (page(prefix + link["href"]).find(id="name")["value"] for prefix in ("", "/id"))
        assert english != indonesian
        assert answer(f"/id{link['href']}&name={quote(indonesian)}")["permalink"] == "/id" + link["href"]


def test_only_the_opening_page_assumes_aces():
    assert "at least 1 ace" in answer_in_words("/")
    assert "ace" not in answer_in_words("/?targets=13").split()


def test_the_labels_take_the_name():
    labels = [words(label) for label in page("/?name=girls").select(".sizes label")]
    assert labels == ["Number in all", "Girls", "Number drawn"]


@pytest.mark.parametrize(
    ("name", "one"),
    [
        *[("Hearts", "Heart"), ("prizes", "prize"), ("matches", "match"), ("red or blue balls", "red or blue ball")],
        *[("kings or queens", "king or queen"), ("cherries", "cherry"), ("zombies", "zombie"), ("elves", "elf")],
        *[("fives", "five"), ("queens of hearts", "queen of hearts"), ("children", "child"), ("bonuses", "bonus")],
        *((name, name) for name in ("Plains", "Llanowar Elves", "Lightning Bolt", "glass", "red", "lotus", "s")),
    ],
)
def test_one_of_them(name, one):
    assert singular(name) == one
