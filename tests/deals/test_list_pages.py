"""A deck list on the three pages that take one: as it was read, with the visitor's groups, and in a link."""

import json
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.deals.test_lists import PIECES
from tests.decks.lists import commander, names
from tests.visiting import answer, errors, get, page, words

QUESTION_FIELDS = {"/combo/": "when", "/sequence/": "order", "/deck/": "when"}
HTMX = {"HX-Request": "true"}
every_page = pytest.mark.parametrize("path", QUESTION_FIELDS)


def asking(question, path="/combo/", **query):
    return f"{path}?" + urlencode({QUESTION_FIELDS[path]: question, **query}, doseq=True)


def one_card(question, **query):
    return answer(asking(question, draws=1, **query))["probability"]["fraction"]


@every_page
def test_the_deck_is_shown_as_read_even_when_the_question_is_refused(path):
    cards = "Burn\n20 Mountain\nBolt\n4 Guide\n\n2 Smash"
    shown = page(asking("unicorns", path, cards=cards)).find(id="as-read")
    assert words(shown.h2) == "The deck as it was read: 24 cards"
    left_out = [words(row) for row in shown.select(".left-out tbody tr")]
    assert left_out == ["1 Burn title or comment", "3 Bolt not understood", "6 2 Smash sideboard"]
    assert answer(asking("guide", path, cards=cards))["left_out"] == ["Burn", "Bolt", "2 Smash"]
    assert "only in the sideboard" in errors(asking("Smash", path, cards=cards))[QUESTION_FIELDS[path]][0]


@pytest.mark.sampled
@every_page
def test_a_commander_deck_stays_whole_at_the_end_of_its_link(path):
    ramp = dict.fromkeys(names(12)[1:], True)
    found = answer(asking("ramp", path, cards=commander(), groups=json.dumps({"ramp": ramp})))
    assert found["permalink"].rpartition("&")[2].startswith("packed=2.")
    assert answer(found["permalink"])["probability"] == found["probability"]

    shown = page(found["permalink"])
    assert all(name in shown.find(id="cards").string for name in names(66))
    assert json.loads(shown.select_one("[name=groups]")["value"]) == {"ramp": ramp}


@every_page
def test_a_damaged_link_is_refused_and_stays_in_the_address(path):
    link = answer(asking("lands", path, cards=commander()))["permalink"]
    for damaged in (link[:-9], link[:-40] + link[-40:].swapcase()):
        assert "damaged" in errors(damaged)["cards"][0]
        assert "damaged" in errors(get(damaged, **HTMX)["HX-Replace-Url"])["cards"][0]


@pytest.mark.sampled
@every_page
@pytest.mark.parametrize("syllables", [2, 3])
def test_a_long_list_survives_a_mistake_and_a_reload(path, syllables):
    groups = json.dumps({"mine": dict.fromkeys(names(20, syllables), True)})
    address = get(asking("(", path, cards=commander(syllables), groups=groups), **HTMX)["HX-Replace-Url"]
    shown = page(address)
    assert shown.find(id=QUESTION_FIELDS[path])["value"] == "("
    assert words(shown.select_one("#as-read h2")).endswith("99 cards")
    assert "mine 19" in words(shown.find(id="group-chips"))


def test_a_refused_list_comes_back_just_as_it_was_typed():
    cards = "\n".join(f"1 Goblin Number {place} (ONS) 205" for place in range(100)) + "\nwhat?"
    address = get(asking("(", cards=cards), **HTMX)["HX-Replace-Url"]
    assert page(address).find(id="cards").string.strip() == cards


@pytest.mark.parametrize("by_name", [True, False])
def test_a_list_too_long_for_a_link_keeps_the_cards_that_the_question_needs(by_name):
    many = names(200, syllables=4)
    cards = "\n".join(f"1 {name} #{'early' if place % 2 else 'late'}" for place, name in enumerate(many))
    found = answer("/id" + asking(f'"{many[3]}"' if by_name else "early >= 3 and late", cards=cards, draws=7))
    again = answer(found["permalink"])
    assert len(found["permalink"]) < 2000
    assert (again["probability"], again["deck"]) == (found["probability"], 200)


@pytest.mark.parametrize("cards", ["5 red, 3 blue", "1-1000 #red", "3 red #box A\n4 red #box B"])
def test_a_short_list_is_spelled_out_in_its_link(cards):
    assert answer(asking("red", cards=cards, draws=1))["permalink"].endswith(urlencode({"cards": cards}, safe=","))


def test_groups_belong_to_the_card_and_may_have_any_name():
    cards = "2 Bolt (M10) 146\n2 bolt [Removal]\n1 Path [Removal]\n5 Guide"
    assert one_card("commander", cards=cards, group="#commander", member=["Bolt", "Path"]) == "1/2"
    assert one_card("removal", cards=cards, group="removal", member="Bolt", untag="yes") == "1/10"
    link = answer(asking("commander", cards=cards, groups='{"commander": {"Bolt": true}}', draws=1))["permalink"]
    assert answer(link)["probability"]["fraction"] == "2/5"


@pytest.mark.parametrize("groups", ["{", "[]", '{"a": 1}', '{"a": {"Bolt": 1}}', "[" * 5000])
def test_damaged_groups_are_refused(groups):
    assert "damaged" in errors(asking("Bolt", cards="9 Bolt", groups=groups))["cards"][0]


@pytest.mark.parametrize(
    ("cards", "name", "chance"),
    [
        ("3 [US] Forest (1)\n7 [TE] Forest (3)", "Forest (1)", "3/10"),
        ("[Main]\n3 Smelt|M13|1\n7 Shock|M13", "Smelt|M13|1", "3/10"),
        ("3 Agumon ST1-03\n7 Greymon ST1-07", "Agumon ST1-03", "3/10"),
    ],
)
def test_a_card_can_be_named_as_its_line_has_it(cards, name, chance):
    found = answer(asking(f'"{name}"', cards=cards, draws=1))
    assert found["probability"]["fraction"] == answer(found["permalink"])["probability"]["fraction"] == chance


@every_page
def test_a_guess_is_said_and_one_link_changes_it(path):
    guess = page(asking("Bolt", path, cards="4 Bolt\n56 Island\n\n15 Smash")).select_one("#tally .guess")
    assert words(guess) == "The end of the list (15 cards) was taken as the sideboard. Put it in the deck"
    assert answer(guess.a["href"])["deck"] == 75


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("<!DOCTYPE a><Deck/>", "DTD"),
        ("<Deck><Cards", "cut short"),
        ("1 a\n" * 501, "500 lines"),
        ("a" * 80_001, "80 kB"),
    ],
    ids=["dtd", "cut", "lines", "bytes"],
)
def test_a_list_that_cannot_be_read_says_why(cards, message):
    assert message in errors(asking("a", cards=cards))["cards"][0]


@every_page
@pytest.mark.parametrize("headers", [{}, HTMX])
def test_names_stay_text(path, headers):
    cards = "9 </textarea><x-evil>{0}%s' a #</title><x-evil>\n9 b\n<x-evil>\n\n1 \"><x-evil>"
    assert not page(asking("b", path, cards=cards, group="<x-evil>", member="b"), **headers).find("x-evil")


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_list_is_refused_or_gives_a_link_with_the_same_answer(text):
    response = get(asking("", "/deck/", cards=f"2 Opt\n{text}", deck=1000, format="json"))
    assert response.status_code in (200, 422)
    if response.status_code == 200:
        found, again = response.json(), answer(response.json()["permalink"])
        assert (again["probability"], again["permalink"]) == (found["probability"], found["permalink"])
