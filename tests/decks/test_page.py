import re
from fractions import Fraction
from math import comb
from urllib.parse import urlencode

import pytest

from tests.decks.lists import BURN, commander, names
from tests.visiting import answer, errors, get, page, words, worked_values

KEEP = "lands >= 2 and lands <= 5"
POKEMON = "Pokémon: 2\n10 Pichu SVI 1\n2 Raichu SVI 2\n\nEnergy: 1\n48 Basic {L} Energy SVE 4"


def deck(cards=BURN, **query):
    return "/deck/?" + urlencode({**query, "cards": cards}, doseq=True, safe=",")


def chance(found, key="probability"):
    return Fraction(found[key]["fraction"])


def at_least(number, copies, size, seen):
    hands = sum(comb(copies, k) * comb(size - copies, seen - k) for k in range(number, seen + 1))
    return Fraction(hands, comb(size, seen))


def test_three_lands_by_turn_3_with_a_mulligan():
    found = answer(deck(when="lands >= 3", turn=3, keep=KEEP, mulligans=1))
    kept = {lands: Fraction(comb(24, lands) * comb(36, 7 - lands), comb(60, 7)) for lands in range(2, 6)}
    kept_and_met = sum(share * at_least(max(0, 3 - lands), 24 - lands, 53, 2) for lands, share in kept.items())
    assert chance(found) == kept_and_met + (1 - sum(kept.values())) * at_least(3, 24, 60, 9)
    assert chance(found, "kept") == sum(kept.values())
    assert found["by_turn"]["3"] == found["probability"] == answer("/deck/")["probability"]

    shown = page(found["permalink"])
    assert words(shown.select_one("#answer .sentence")) == (
        "87.61% is the chance of at least 3 lands by turn 3. Magic, 60 cards, going first. "
        "I keep a hand with 2 to 5 lands, and take 1 mulligan at most."
    )
    assert [words(row) for row in shown.select_one(".bar-rows").select("tr")] == [
        "No mulligan 84.39%",
        "1 mulligan 15.61%",
    ]
    assert [words(mark) for mark in shown.select(".turns .scale")] == ["0%", "25%", "50%", "75%", "100%"]


@pytest.mark.parametrize(
    "query",
    [
        {"when": "lands >= 3", "turn": 2},
        {"when": "lands >= 3 and Bolt in turn1", "turn": 3, "keep": KEEP, "mulligans": 3},
        {"when": "Bolt in prizes", "game": "pokemon", "keep": "spells"},
        {"when": "lands > spells or kinds(names in hand) = 1", "turn": 1, "keep": "Cave"},
    ],
)
def test_the_working_leads_to_the_answer(query):
    found = answer(deck(**query))
    assert chance(found) in worked_values(found["steps"])


@pytest.mark.parametrize(
    ("cards", "settled"),
    [
        (BURN, "game=magic"),
        (commander(), "game=commander"),
        (POKEMON, "game=pokemon"),
        ("#main\n" + "12345678\n" * 40, "game=yugioh"),
        ("\n".join(f"3 {name}" for name in names(14)), "game=yugioh"),
        ("5xOP01-004\n45xOP01-005", "game=other&hand=5"),
        ("3 key\n27 dud", "game=other&hand=7"),
        ("37 lands in 99", "game=commander"),
        ("37 land\n10 ramp dari 99 kartu", "game=commander"),
        ("", "game=other&hand=7"),
    ],
)
def test_a_list_alone_is_answered_and_its_link_says_the_game(cards, settled):
    found = answer(deck(cards))
    assert found["permalink"].startswith(f"/deck/?{settled}&turn=0&when=")
    assert answer(found["permalink"])["probability"] == found["probability"]


def test_the_counts_behind_the_outline_are_one_link_away():
    outline = page(deck(when="lands >= 3 and Bolt in turn2", turn=3, keep=KEEP, mulligans=1))
    assert "Count all the hands" not in words(outline)
    in_detail = words(page(outline.select_one("a[data-sets=detail]")["href"].partition("#")[0]))
    assert "Count all the hands" in in_detail
    assert "turns 1–2" in in_detail


def test_every_card_and_group_has_its_chances_at_once():
    rows = {row.th.find(string=True): row for row in page(deck()).select(".overview tbody tr")}
    assert list(rows) == ["lands", "spells", "Mountain", "Cave", "Bolt", "Goblin, the Bold"]
    assert words(rows["Bolt"]) == "Bolt spells − 4 + 39.9% 48.8% 60.1%"


@pytest.mark.parametrize(
    ("query", "lands", "size", "spelled"),
    [
        ({"change": "+2 mountain, -2 goblin, the bold"}, 26, 60, "%2B2+Mountain,+-2+Goblin,+the+Bold"),
        ({"change": " 2 Cave"}, 26, 62, "%2B2+Cave"),
        ({"change": "−4 Cave", "deck": 60}, 20, 60, "-4+Cave&deck=60"),
        ({"change": "+1 Cave", "try": "+1 Cave", "deck": 70}, 26, 70, "%2B2+Cave&deck=70"),
    ],
)
def test_a_change_is_answered_beside_the_list_and_stays_in_the_link(query, lands, size, spelled):
    found = answer(deck(when="lands >= 3", **query))
    assert chance(found, "changed") == at_least(3, lands, size, 7)
    assert f"change={spelled}&cards=" in found["permalink"]
    assert answer(found["permalink"]) == found


def test_an_abridged_link_gives_the_same_changed_chance():
    cards = commander() + "".join(f"\n1 {name}" for name in names(100, syllables=5))
    found = answer(deck(cards, when="lands >= 3 and non-Forest", change="+2 Forest"))
    again = answer(found["permalink"])
    assert len(found["permalink"]) < 2000
    assert (again["probability"], again["changed"], again["deck"]) == (found["probability"], found["changed"], 199)


def test_the_csv_has_a_row_for_each_turn():
    rows = get(deck(when="Bolt", change="-4 Bolt", going="second", format="csv")).content.decode().splitlines()
    assert rows[0] == "turn,cards_seen,probability_fraction,probability_decimal,changed_fraction,changed_decimal"
    assert rows[3].split(",")[:3] + rows[3].split(",")[4:5] == ["2", "9", str(at_least(1, 4, 60, 9)), "0"]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ({"change": "-5 Bolt"}, "change", "only 4 of “Bolt”"),
        ({"change": "+2 lands"}, "change", "such as Mountain"),
        ({"change": "+1 Mountian"}, "change", "Did you mean Mountain?"),
        ({"change": "more lands"}, "change", "is not a change"),
        ({"change": "+999 Bolt"}, "change", "the limit is 1,000"),
        ({"change": "-32 Goblin, the Bold", "turn": 30}, "change", "too few to reach this turn"),
        ({"change": "-4 Bolt", "game": "pokemon", "keep": "Bolt"}, "change", "no hand meets"),
        ({"turn": 55}, "turn", "runs out after turn 54"),
        ({"when": "Bolt in turn55"}, "when", "runs out after turn 54"),
        ({"when": "Bolt in prizes"}, "when", "Only Pokémon"),
        ({"when": "Bolt in graveyard"}, "when", "Use hand, prizes"),
        ({"keep": "lands in turn2"}, "keep", "before any other card is seen"),
        ({"keep": "Bolt >= 5", "game": "pokemon"}, "keep", "redraws until"),
        ({"game": "magic", "hand": 5}, "hand", "Another game"),
        ({"cards": "4 Bolt"}, "deck", "full size"),
        ({"cards": "24 lands in 60", "deck": 99}, "deck", "has 60 cards"),
        ({"cards": BURN + "\n\n2 Smash", "when": "smash"}, "when", "only in the sideboard"),
    ],
)
def test_refusals_say_what_to_change(query, field, message):
    assert message in errors(deck(**query))[field][0]
    assert message in words(page(deck(**query)).find(id=f"{field}-error"))


def test_basic_is_not_taken_for_a_basic_energy():
    assert "Energy" not in errors(deck(POKEMON, keep="Basic"))["keep"][0]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "note", "fixed"),
    [
        ({"cards": "24 lands"}, "24 cards is an unusual size for Magic", "deck=60"),
        ({"cards": POKEMON, "game": "magic"}, "looks like a list for Pokémon", "game=pokemon"),
        ({"cards": "10 Basic\n50 Energy"}, "without a Basic Pokémon is redrawn", "keep=Basic"),
        ({}, "Keep a hand with 2 to 5 lands", "keep=lands+%3E%3D+2+and+lands+%3C%3D+5&mulligans=1"),
    ],
)
def test_a_note_offers_the_link_that_settles_it(query, note, fixed):
    [link] = [link for link in page(deck(**query)).select("a[data-fields]") if note in words(link.parent)]
    assert fixed in answer(link["href"])["permalink"]
    assert note not in words(page(link["href"]))


def test_a_group_of_only_basic_lands_is_pointed_out():
    assert "Only the 34 basic lands are counted" in words(page(deck(commander())).find(id="answer"))


def test_the_combo_page_offers_this_one_for_a_list():
    links = page("/combo/?" + urlencode({"cards": commander(), "when": "lands"})).select("main a[href^='/deck/']")
    assert answer(links[0]["href"])["deck"] == 99


def sent_by_the_form(shown):
    fields = []
    for field in shown.select("#question :is(input, select, textarea)[name]:not([form])"):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.option)["value"]
        else:
            value = field.get("value", field.get_text())
        fields.append((field["name"], value))
    return fields


@pytest.mark.slow
@pytest.mark.parametrize(
    "when",
    [
        "lands >= 3 and Bolt in turn1",
        'lands in hand >= 2 and lands in hand <= 14 and (Bolt + Cave = 2 or "Goblin, the Bold" in turn12 <= 0)',
        "Bolt or lands >= 2 and lands <= 3",
        "lands > spells",
        "lands != 2",
    ],
)
def test_sending_the_rows_back_asks_the_same_question(when):
    found = answer(deck(when=when, keep=KEEP, mulligans=1, turn=3))
    assert answer("/deck/?" + urlencode(sent_by_the_form(page(found["permalink"])))) == found


def test_without_javascript_rows_count_unless_the_text_was_changed():
    fields = sent_by_the_form(page(deck(when="lands >= 3")))
    rows = [(name, "4" if name == "when-number" else value) for name, value in fields]
    assert "when=lands+%3E%3D+4&" in answer("/deck/?" + urlencode(rows))["permalink"]
    assert "when=Bolt&" in answer("/deck/?" + urlencode([*rows, ("when", "Bolt")]))["permalink"]


@pytest.mark.parametrize(
    "text",
    [
        *("24 lands in a 60 card deck", "24 lands in a deck of 60", "24 lands in my 60-card deck."),
        *("60 cards, 24 lands", "60 cards\r\n24 lands", "a 60 card deck with 24 lands", "60 kartu dengan 24 lands"),
    ],
)
def test_ways_to_give_only_numbers(text):
    assert chance(answer(deck(text, when="lands >= 2"))) == at_least(2, 24, 60, 7)


def test_a_tag_that_leaves_out_the_basic_lands_is_pointed_out_and_mended():
    tagged = "1 Command Tower #!Land\n35 Mountain\n63 Shock #burn"
    shown = page(deck(tagged, when="burn", keep="Land", mulligans=1))
    assert "“Land” leaves out basic lands: 35 Mountain." in words(shown.select_one("#answer .note"))

    shown = page(deck(tagged, when="Land >= 2"))
    mended = shown.select_one("#deck-notes a[data-fields]")["href"]
    assert chance(answer(mended)) == at_least(2, 36, 99, 7)
    assert "leaves out" not in words(page(mended))


@pytest.mark.parametrize("when", ["lands >= 3 by turn 3", "lands>=3 in turn3", "3+ lands", "2 to 5 lands"])
def test_a_condition_in_spoken_order_is_shown_the_written_one(when):
    assert "lands in turn3 >= 3" in errors(deck(when=when))["when"][0]
    assert chance(answer(deck(when="lands in turn3 >= 3"))) == at_least(3, 24, 60, 9)


def test_changes_need_no_comma():
    cards = "20 Mountain\n4 +2 Mace\n36 Shock"
    found = answer(deck(cards, when="lands", change="+2 Mountain -1 Shock -1 +2 Mace"))
    assert chance(found, "changed") == at_least(1, 22, 60, 7)


def test_a_near_certain_chance_fits_its_narrow_column():
    row = page(deck("42 Island\n18 Opt")).select_one(".overview tbody tr")
    assert words(row) == "lands 42 >99.9% >99.9% >99.9%"


def test_padding_is_said_beside_the_list():
    assert words(page(deck("24 lands in 60")).select_one("#tally")).startswith(
        "Read: 24 cards. Other cards make it 60."
    )
    assert "unusual" not in words(page(deck("36 lands in 99", deck=60, game="magic")))


def test_the_first_question_for_pokemon_is_not_one_that_every_kept_hand_meets():
    found = answer(deck(POKEMON, groups='{"Basic": {"Pichu": true}}'))
    assert "when=Pichu" in found["permalink"]


def test_a_group_that_takes_in_the_padding_has_no_table_of_copies():
    cards = "20 Mountain #lands\n4 Bolt #burn\n4 Ring #ramp"
    shown = page(deck(cards, deck=60, when="non-lands non-burn and ramp"))
    assert [words(caption) for caption in shown.select(".copies caption")] == ["Copies of “ramp”"]


@pytest.mark.parametrize(
    ("prefix", "line", "name", "one"),
    [
        ("", "24 lands", "lands", "land"),
        ("", "24 Forest #Basics", "Basics", "Basic"),
        ("", "4 Ralts", "Ralts", "Ralts"),
        ("", "4 yes", "yes", "yes"),
        ("/id", "4 kardus", "kardus", "kardus"),
        ("/id", "24 lands", "lands", "lands"),
    ],
)
def test_one_of_a_group_is_singular_unless_that_would_change_a_name(prefix, line, name, one):
    found = answer(prefix + deck(line, deck=60, when=f"{name} <= 1"))
    assert set(re.findall(rf"\b1 ({name[:2]}\w*)", " ".join(step["text"] for step in found["steps"]))) == {one}
