import random
import string
from urllib.parse import urlencode

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from calculator.deals.engine.combos import Combo
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.sequences import Order
from calculator.deals.lists.packing import pack
from calculator.deals.working import combo as combo_words
from calculator.deals.working import sequence as sequence_words
from tests.deals.oracle import TAGS, conditions, small_decks
from tests.deals.test_lists import PIECES
from tests.visiting import answer, errors, get, page, words, worked_values


def combo(**query):
    return f"/combo/?{urlencode(query, doseq=True)}"


def hundred_cards():
    letters = random.Random(1)
    return ["".join(letters.choices(string.ascii_lowercase, k=24)) for _ in range(100)]


@given(small_decks(), conditions, st.none() | conditions, st.integers(0, 4), st.integers(0, 2))
def test_the_working_leads_to_the_answer(deck, when, known, draws, mulligans):
    asked = Combo(deck, draws, parse_condition(when[0]), known and parse_condition(known[0]), mulligans)
    assume(asked.one_hand.total)
    values = worked_values(step.json() for step in combo_words.working(asked)[0].steps)
    assert set(asked.one_hand) <= set(values)
    assert values[-1] == asked.chance.fraction


@given(small_decks(), st.lists(st.sampled_from([*TAGS, "any"]), min_size=1, max_size=4))
def test_the_working_of_an_order_leads_to_its_answer(deck, names):
    order = Order(deck, tuple(names))
    assert worked_values(step.json() for step in sequence_words.working(order)[0].steps)[-1] == order.chance.fraction


def test_few_cases_are_listed_and_many_are_totalled():
    steps = answer(combo(when="red = 2 and kings = 1"))["steps"]
    assert "A: red cards, but not kings (24 cards); B: in red cards and kings at once (2 cards)" in steps[1]["text"]
    assert [step["formula"] for step in steps[2:4]] == ["C(24,1)*C(2,1)*C(24,3)", "C(24,2)*C(2,1)*C(24,2)"]
    steps = answer(combo(when="aces and kings and queens and jacks", draws=10))["steps"]
    assert steps[2]["formula"].startswith("256*C(36,6)+1536*C(36,5)+")


def test_the_question_is_read_back():
    shown = page(combo(when="aces + hearts >= 2 and (not kings or As)", given="red < 3"))
    assert words(shown.select_one(".sentence")).startswith(
        "Draw 5 cards from a deck of 52. You know that the hand has fewer than 3 of the red cards. The chance of at "
        "least 2 of the aces and the hearts together and (none of the kings or the A♠︎) is "
    )


def test_the_reason_for_an_impossible_count_is_given():
    assert "at least 5 of the aces, and the deck has only 4" in words(page(combo(when="aces >= 5")).select_one(".note"))


def test_indonesians_are_told_what_as_means_and_may_use_their_own_suits():
    assert "sekop" in words(page("/id/sequence/?order=As,King").select_one(".note"))
    assert (
        answer("/id/sequence/?order=hati,merah")["probability"] == answer("/sequence/?order=hearts,red")["probability"]
    )


def test_one_copy_more_or_fewer_is_shown_for_a_deck_of_ones_own():
    shown = page(combo(cards="4 Bolt", deck=60, draws=7))
    assert words(shown.find(id="changes").parent.select_one("tbody tr")) == "Bolt (4) 31.54% 39.95% 47.46%"
    assert not page("/combo/").find(id="changes")


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ({"when": "kinsg >= 1"}, "when", "Did you mean kings?"),
        ({"when": "bolt", "cards": "9 Lightning Bolt"}, "when", 'Did you mean "Lightning Bolt"?'),
        ({"when": "aces >= and kings"}, "when", "After “aces >=”: A whole number"),
        ({"when": "aces or " * 200 + "aces"}, "when", "at most 1,200 characters"),
        ({"when": "+".join(["aces"] * 200)}, "when", "at most 1,200 characters"),
        ({"given": "kings >= 5"}, "given", "cannot be given"),
        ({"cards": "40 a\n30 b", "deck": 60}, "deck", "already has 70 cards"),
        ({"cards": "4 a"}, "draws", "from a deck of 4"),
        ({"cards": "Island"}, "cards", "No cards were found"),
        ({"cards": "999 a\n2 b"}, "cards", "the limit is 1,000"),
        ({"cards": "1 a\n" * 501}, "cards", "500 lines"),
        ({"packed": pack("4 Bolt\n56 Island")[:-4]}, "cards", "damaged"),
        ({"packed": pack("a" * 10**6)}, "cards", "damaged"),
    ],
)
def test_refusals_say_what_to_change(query, field, message):
    assert message in errors(combo(**query))[field][0]
    assert message in words(page(combo(**query)).find(id=f"{field}-error"))


def test_the_deck_is_shown_as_read_even_when_the_question_is_refused():
    address = combo(cards="Burn\n20 Mountain\nBolt\n4 Guide\n\n2 Smash", when="unicorns")
    shown = page(address).find(id="as-read")
    assert words(shown.h2) == "The deck as it was read: 24 cards"
    assert [words(row) for row in shown.select(".left-out tbody tr")] == [
        "1 Burn title or comment",
        "3 Bolt not understood",
        "6 2 Smash sideboard",
    ]
    assert answer(address.replace("unicorns", "guide"))["left_out"] == ["Burn", "Bolt", "2 Smash"]


@pytest.mark.parametrize("asked", ["by-name", "by-tag"])
def test_a_hundred_different_cards_fit_into_a_link(asked):
    names = hundred_cards()
    cards = "\n".join(f"1 {name} (SET) {place} #{'odd' if place % 2 else 'even'}" for place, name in enumerate(names))
    found = answer("/id" + combo(cards=cards, draws=7, when=names[3] if asked == "by-name" else "odd >= 3 and even"))
    assert len(found["permalink"]) < 2000
    again = answer(found["permalink"])
    assert (again["probability"], again["deck"]) == (found["probability"], 100)


def test_a_long_list_that_packs_well_stays_whole_in_its_link():
    cards = "\n".join(f"1 Goblin Piledriver Number {place} (ONS) 205" for place in range(100)) + "\n\n1 Smash"
    found = answer(combo(cards=cards))
    assert "packed=1." in found["permalink"]
    assert page(found["permalink"]).textarea.string.strip() == cards


def test_a_long_list_survives_a_refusal_and_a_reload():
    cards = "\n".join(f"1 Goblin Piledriver Number {place} (ONS) 205" for place in range(100))
    address = get(combo(cards=cards, when="("), **{"HX-Request": "true"})["HX-Replace-Url"]
    assert page(address).textarea.string.strip() == cards


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_list_is_refused_or_gives_a_link_with_the_same_answer(text):
    response = get(combo(cards=text, draws=1, format="json"))
    assert response.status_code in (200, 422)
    if response.status_code == 200:
        assert answer(response.json()["permalink"]) == response.json()


def test_without_javascript_rows_count_unless_the_text_was_changed():
    rows = {
        "when-join": ["and", "or"],
        "when-group": ["aces", "kings"],
        "when-sign": [">=", "="],
        "when-number": ["2", ""],
    }
    assert answer(combo(when="red", **{"when-shown": "red"}, **rows))["permalink"] == combo(
        draws=5, when="aces >= 2 or kings = 1"
    )
    assert answer(combo(when="black", **{"when-shown": "red"}, **rows))["permalink"] == combo(draws=5, when="black")


def test_ticked_cards_become_a_group():
    found = answer(combo(cards="4 Bolt\n4 Shock\n52 Island", group="#burn", member=["Bolt", "Shock"]))
    assert found["permalink"] == combo(cards="4 Bolt #burn\n4 Shock #burn\n52 Island", draws=5, when="burn")


@pytest.mark.parametrize("path", ["/combo/", "/sequence/"])
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_names_stay_text(path, headers):
    cards = "9 </textarea><x-evil>{0}%s' a #</title><x-evil>\n9 b\n<x-evil>"
    response = get(f"{path}?{urlencode({'cards': cards})}", **headers)
    assert response.status_code == 200
    assert b"<x-evil" not in response.content


def test_a_name_is_no_formula_in_a_spreadsheet():
    query = urlencode({"cards": "2 =cmd|calc", "order": '"=cmd|calc"', "format": "csv"})
    assert get(f"/sequence/?{query}").text.splitlines()[1] == "1,'=cmd|calc,1,1"


@pytest.mark.parametrize(
    "path",
    [
        "/combo/",
        "/sequence/",
        "/wait/",
        "/needed/",
        "/opponents/",
        "/compare/",
        "/hands/",
        "/count/",
        "/count/combinations/",
        "/count/shuffle/",
    ],
)
def test_each_example_is_its_own_permalink(path):
    for link in page(path).select(".examples a"):
        assert answer(link["href"])["permalink"] == link["href"]


def test_an_order_is_set_beside_any_order_and_easy_to_find():
    found = answer("/sequence/?order=aces,kings,queens")
    assert (found["probability"]["fraction"], found["any_order"]["fraction"]) == ("8/16575", "16/5525")
    assert found["steps"][-1]["formula"] == "(4/52)*(4/51)*(4/50)"
    assert page("/").select_one("#question a[href='/sequence/']")


def test_overlapping_groups_in_an_order_are_weighed_by_case():
    assert answer("/sequence/?order=hearts,aces")["steps"][1]["formula"] == "(1/13)*(3/51)+(12/13)*(4/51)"
