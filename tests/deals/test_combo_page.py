"""What /combo/ and /sequence/ answer, refuse and put in their links."""

import random
import string
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from calculator.deals.questions import ComboQuestion, SequenceQuestion
from calculator.web.links import address_of
from tests.deals.forms import Filled
from tests.visiting import answer, errors, get, page, words, worked_values


def combo(**query):
    return f"/combo/?{urlencode(query, doseq=True)}"


def hundred_cards():
    letters = random.Random(1)
    return "\n".join("1 " + "".join(letters.choices(string.ascii_lowercase, k=12)) for _ in range(100))


@pytest.mark.parametrize(
    ("question", "fraction"),
    [
        (ComboQuestion(draws=2, when="aces = 2", replace=True), "1/169"),
        (ComboQuestion(deal="first 1, second 1", when="hearts in first", given="hearts in second"), "4/17"),
        (ComboQuestion(draws=2, when="red = 2", cards="5 red, 3 blue"), "5/14"),
        (SequenceQuestion(order="red,blue", replace=True, cards="5 red, 3 blue"), "15/64"),
    ],
)
def test_a_typed_question_links_to_its_own_permalink(question, fraction):
    found = answer(address_of(question))
    assert (found["probability"]["fraction"], found["permalink"]) == (fraction, address_of(question))


def test_a_deal_takes_the_place_of_draws():
    assert answer(combo(draws="lots", deal="a 1", when="aces"))["permalink"] == combo(deal="a 1", when="aces")


def test_the_list_is_last_in_a_permalink():
    found = answer(combo(cards="4 Bolt", deck=60, draws=7, when="Bolt", mulligans=1, repeats=9, answer="1/2"))
    assert list(parse_qs(urlsplit(found["permalink"]).query))[-2:] == ["deck", "cards"]


def test_a_distribution_and_its_mean():
    address = combo(cards="1-6", draws=2, replace="yes", when="total(numbers) >= 10", measure="total(numbers)")
    found, shown = answer(address), page(address)
    assert (found["mean"], found["distribution"]["7"]["fraction"]) == ("7", "1/6")
    assert words(shown.select_one(".mean")) == "The mean is 7."
    assert [words(bar).partition(":")[0] for bar in shown.select(".columns rect.picked")] == ["10", "11", "12"]
    assert get(f"{address}&format=csv").text.splitlines()[1].startswith("2,1/36,")


def test_a_wide_distribution_is_charted_in_bands():
    shown = page(combo(cards="1-1000", draws=1, when="even", measure="total(numbers)"))
    assert len(shown.select(".columns rect")) == 112
    assert words(shown.select_one(".columns rect")) == "1: 0.9%"
    assert "Each column adds up 9 values" in words(shown.find(id="chart-caption"))


def test_the_expected_frequency():
    found = answer(combo(draws=1, when="aces or hearts", repeats=260))
    assert found["expected"] == "80"
    assert 80 in worked_values(found["steps"])


@pytest.mark.parametrize(
    ("address", "check"),
    [
        ("/combo/?when=hearts+or+aces&draws=1&answer=4/13", {"correct": True, "slip": None}),
        ("/combo/?when=hearts+or+aces&draws=1&answer=17/52", {"correct": False, "slip": "overlap-counted-twice"}),
        ("/sequence/?order=aces,aces&answer=1/169", {"correct": False, "slip": "with-replacement"}),
    ],
)
def test_a_students_answer_is_checked(address, check):
    assert answer(address)["check"].items() >= check.items()


@pytest.mark.parametrize("path", ["/combo/", "/sequence/"])
def test_an_unreadable_answer_keeps_the_working(path):
    shown = page(f"{path}?answer=dunno")
    assert words(shown.find(id="attempt-error"))
    assert shown.find(id="working")


def test_mulligans_and_the_deck_page_are_offered_only_with_a_list():
    assert page("/combo/").select_one(".mulligans[hidden]")
    assert page(combo(cards="5 red, 3 blue")).select_one(".mulligans[hidden]")
    assert not page("/combo/?mulligans=1").select_one(".mulligans[hidden]")
    shown = page(combo(cards="4 Bolt", deck=60, draws=10))
    assert "draws all 10 cards again, and no card is put on the bottom" in words(shown.select_one(".mulligans"))
    assert answer(shown.select_one("#deck-offer a")["href"])["deck"] == 60


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("when", "mulligans", "warns"),
    [
        ("lands >= 3 and spells >= 3", 1, False),
        ("lands >= 3 and spells >= 3", 2, True),
        ("lands = 0", 3, False),
        ("total(lands = 1, spells = 2) >= 2", 2, False),
        ("total(lands = 1, spells = 2) >= 12", 2, True),
    ],
)
def test_a_warning_when_a_player_could_not_keep_enough_cards(when, mulligans, warns):
    shown = page(combo(cards="24 lands\n36 spells", draws=7, when=when, mulligans=mulligans))
    assert ("After 2 mulligans a player keeps only 5" in words(shown.select_one(".mulligans"))) == warns
    assert ("a player keeps only" in words(shown.find(id="answer"))) == warns


def test_one_copy_more_or_fewer_is_shown_for_a_list():
    shown = page(combo(cards="4 Bolt", deck=60, draws=7))
    assert words(shown.find(id="changes").parent.select_one("tbody tr")) == "Bolt (4) 31.54% 39.95% 47.46%"
    assert not page("/combo/").find(id="changes")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ({"when": "kinsg >= 1"}, "when", "kinsg"),
        ({"when": "aces >= and kings"}, "when", "After “aces >=”"),
        ({"when": "aces or " * 200 + "aces"}, "when", "at most 1,200 characters"),
        ({"when": "+".join(["aces"] * 200)}, "when", "at most 1,200 characters"),
        ({"given": "kings >= 5"}, "given", "cannot be given"),
        ({"measure": "planets"}, "measure", "planets"),
        ({"deal": "a 30, b 30", "when": "aces"}, "deal", "60"),
        ({"deal": "a", "when": "aces in a"}, "deal", "After “a”"),
        ({"cards": "4 a"}, "draws", "4"),
        ({"cards": "Deck\n60 Island\nSideboard\n2 Smash", "when": "Smash"}, "when", "sideboard"),
    ],
)
def test_refusals_say_what_to_change(query, field, message):
    assert list(errors(combo(**query))) == [field]
    assert message in words(page(combo(**query)).find(id=f"{field}-error"))


@pytest.mark.sampled
@pytest.mark.parametrize(("name", "typed"), [("when", "("), ("draws", "x"), ("when-number", "2x"), ("deck", "9")])
def test_a_mistake_with_a_long_list_keeps_the_question_in_the_address(name, typed):
    form = Filled(combo(cards=hundred_cards(), draws=7, given=f"not {hundred_cards()[2:14]}")).set(name, typed).send()
    reloaded = Filled(form.link)
    assert (reloaded.values(name), reloaded.problem) == ([typed], form.problem)
    assert reloaded.values("given") == form.values("given")
    assert reloaded.values("cards")[0].split() == hundred_cards().split()


@pytest.mark.parametrize("path", ["/combo/", "/sequence/"])
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
@pytest.mark.parametrize("cards", ["9 </textarea><x-evil>{0}%s' a #</title><x-evil>\n9 b", "9 <x-evil>{0}', 9 b"])
def test_names_stay_text(path, headers, cards):
    response = get(f"{path}?{urlencode({'cards': cards})}", **headers)
    assert response.status_code == 200
    assert b"<x-evil" not in response.content


def test_a_name_is_no_formula_in_a_spreadsheet():
    query = urlencode({"cards": "2 =cmd|calc", "order": '"=cmd|calc"', "format": "csv"})
    assert get(f"/sequence/?{query}").text.splitlines()[1] == "1,'=cmd|calc,1,1"


@pytest.mark.parametrize("path", ["/combo/", "/sequence/"])
def test_each_example_is_its_own_permalink(path):
    for link in page(path).select(".examples a"):
        assert answer(link["href"])["permalink"] == link["href"]


def test_an_order_is_set_beside_any_order():
    found = answer("/sequence/?order=A,K,Q")
    assert (found["probability"]["fraction"], found["any_order"]["fraction"]) == ("8/16575", "16/5525")


def test_an_order_follows_its_bag():
    form = Filled("/sequence/").set("things", "bag").send()
    assert form.fraction == "15/56"
    assert form.set("bag-name", "pink").send().values("order") == ["pink, blue"]


def test_a_mean_may_be_zero_or_negative():
    assert words(page(combo(measure="total(aces = -1, kings = 1)")).select_one(".mean")) == "The mean is 0."
    address = combo(draws=1, when="aces", measure="total(aces = -3, kings = 1)")
    assert answer(address)["mean"] == "-2/13"
    assert words(page(address).select_one(".mean")) == "The mean is −0.1538, or exactly −2/13."


@pytest.mark.parametrize(
    ("query", "fraction"),
    [
        ({"cards": "7 good, 3 defective", "draws": 3, "measure": "defective"}, "17/24"),
        ({"draws": 1, "measure": "total(hcp)"}, "4/13"),
    ],
)
def test_a_distribution_alone_is_not_headed_by_the_chance_of_something_else(query, fraction):
    assert answer(combo(**query))["probability"]["fraction"] == fraction


@pytest.mark.parametrize(
    ("address", "place"),
    [
        (combo(deal="A 5, B 5", when="aces"), "in all hands"),
        (combo(deal="first 1, second 1", when="aces"), "in all draws"),
    ],
)
def test_a_row_says_where_it_counts(address, place):
    assert words(page(address).select_one("[name=when-part] [selected]")) == place


def test_a_name_stays_text_in_a_menu():
    menu = page(combo(cards="5 <b>x, 3 blue", when='"<b>x"')).select_one("select[name=when-group]")
    assert [words(option) for option in menu.select("[selected]")] == ["<b>x"]
    assert not menu.select("b")


def test_a_draw_that_has_gone_is_still_named_in_the_language_of_the_page():
    form = Filled("/id" + combo(deal="first 1, second 1", when="aces in second")).set("drawn", "together").send()
    assert words(form.page.select_one("[name=when-part] [selected]")) == "pada pengambilan ke-2"


def test_points_are_shown_in_the_language_of_the_page_and_mean_the_same():
    form = Filled("/id" + combo(draws=2, when="total(aces = 11, faces = 10, tens = 10) = 21"))
    assert "aces" not in form.values("when-points")[0]
    assert form.send().fraction == "32/663"
