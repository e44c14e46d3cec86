"""A player on a phone, from the untouched page and over a slow connection."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import LATENCY, PHONE
from tests.decks.lists import BURN, commander, names


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus("#cards")
    page.keyboard.press("ControlOrMeta+V")


def asked(page, name):
    expect(page.locator("html")).not_to_have_class(re.compile("stale"))
    return parse_qs(urlsplit(page.url).query).get(name, [""])[0]


def tap(page, *cards):
    for name in cards:
        page.locator(f'[name=member][value="{name}"]').click()


def test_a_commander_list_is_pasted_asked_tuned_and_reopened(visit):
    page = visit("/deck/", PHONE, latency=LATENCY)
    paste(page, commander())
    expect(page.locator(".in-short")).to_contain_text("Commander, 99 cards")
    expect(page.locator(".in-short")).to_be_in_viewport()

    page.get_by_role("link", name="Tap any other lands").click()
    tap(page, *names(4)[1:])
    expect(page.locator("#group-chips")).to_have_text("lands 37")
    page.get_by_role("button", name="Done").click()

    page.fill("#turn", "3")
    page.locator("[name=when-number]").first.select_option("3")
    page.locator("[name=keep-group]").select_option("lands")
    for field, value in (("sign", "between"), ("number", "2"), ("most", "5")):
        page.locator(f"[name=keep-{field}]").first.select_option(value)
    # 37 lands in 99, a hand of 2 to 5 kept, one mulligan, by the sums in test_page.py.
    expect(page.locator("#glance")).to_have_text("89.34%")
    assert (asked(page, "keep"), asked(page, "mulligans")) == ("lands >= 2 and lands <= 5", "1")

    more = page.get_by_role("button", name="One more: Forest")
    more.evaluate("button => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    place = more.bounding_box()
    for _tap in range(2):
        page.mouse.click(place["x"] + 9, place["y"] + 9)
    expect(page.locator(".tuned strong")).to_have_text("89.34% → 90.71%")
    expect(page.locator(".tuned")).to_be_in_viewport()
    expect(page.locator("#change")).to_have_value("+2 Forest")
    assert more.bounding_box()["y"] == pytest.approx(place["y"], abs=8)

    reopened = visit(page.url, PHONE)
    expect(reopened.locator("#opening")).to_contain_text("89.34% → 90.71%")
    expect(reopened.locator("#group-chips")).to_have_text("lands 37")
    reopened.get_by_role("button", name="Undo").click()
    expect(reopened.locator("#glance")).to_have_text("89.34%")


@pytest.mark.parametrize("path", ["/deck/", "/combo/"])
def test_groups_outlive_a_link_and_a_new_export(visit, path):
    page = visit(f"{path}?" + urlencode({"cards": "2 Bolt [Burn]\n2 Shock [Burn]\n56 Peak"}), PHONE, latency=LATENCY)
    page.get_by_text("Put cards into groups").click()
    tap(page, "Bolt", "Peak")
    page.fill("#group", "commander")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("link", name="Burn 4").click()
    tap(page, "Shock")
    expect(page.locator("#group-chips a")).to_have_text(["Burn 2", "commander 58"])
    assert asked(page, "packed").startswith("2.")

    page.reload()
    page.fill("#cards", "3 Bolt (M10) 146 [Burn]\n1 Bolt (STA) 42 [Burn]\n4 Shock [Burn]\n52 Peak")
    expect(page.locator("#group-chips a")).to_have_text(["Burn 4", "commander 56"])


def test_tapping_the_basic_pokemon_brings_in_the_redraw(visit):
    page = visit("/deck/", PHONE, latency=LATENCY)
    paste(page, "Pokémon: 2\n10 Pichu SVI 1\n2 Raichu SVI 2\n\nEnergy: 1\n48 Basic {L} Energy SVE 4")
    page.get_by_role("link", name="Tap them").click()
    tap(page, "Pichu")
    expect(page.locator("#answer .sentence")).to_contain_text("I redraw until my hand has at least 1 Basic")
    expect(page.locator("#mulligans")).to_be_hidden()

    page.locator("[name=when-group]").first.select_option("Raichu")
    page.locator("[name=when-part]").first.select_option(label="in the prizes")
    expect(page.locator("#when")).to_have_value("Raichu in prizes")


def test_rows_and_text_follow_each_other(visit):
    page = visit("/deck/?" + urlencode({"cards": BURN, "when": "lands and (Bolt or Cave)"}), latency=LATENCY)
    page.locator("[name=when-group]").nth(1).select_option("")
    expect(page.locator("#when")).to_have_value("lands and Cave")

    page.get_by_text("Edit as text").first.click()
    page.fill("#when", "Bolt in hand = 2")
    expect(page.locator("[name=when-part]").first).to_have_value("hand")
    expect(page.locator("[name=when-group]")).to_have_count(2)
    assert asked(page, "when") == "Bolt in hand = 2"


def test_the_first_question_stays_once_the_turn_is_changed(visit):
    page = visit("/deck/?" + urlencode({"cards": BURN, "turn": 3}), PHONE, latency=LATENCY)
    expect(page.locator("#when-note")).to_contain_text("only a first question")
    page.fill("#turn", "5")
    expect(page.locator("#answer .sentence")).to_contain_text("at least 3 lands by turn 5")
    expect(page.locator("#when-note")).to_be_empty()


def test_a_mistake_loses_nothing_on_a_change_of_language(visit):
    page = visit("/deck/", latency=LATENCY)
    paste(page, commander())
    page.fill("#turn", "three")
    expect(page.locator("#turn-error")).to_contain_text("digits")
    expect(page.locator(".tally")).to_contain_text("99 cards")
    page.click("#languages a")
    expect(page.locator(".tally")).to_contain_text("99 kartu")
    expect(page.locator("#turn")).to_have_value("three")


def test_only_a_text_file_replaces_the_list(visit):
    page = visit("/deck/", PHONE, latency=LATENCY)
    example = page.input_value("#cards")
    for content, message in ((b" \n", "empty"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8 text")):
        page.set_input_files("#list-file", {"name": "deck", "mimeType": "text/plain", "buffer": content})
        expect(page.locator("#file-problem")).to_contain_text(message)
        expect(page.locator("#cards")).to_have_value(example)

    content = "\ufeff4 Æther Vial\r\n56 Island".encode()
    page.set_input_files("#list-file", {"name": "deck.txt", "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#group-chips")).to_have_text("lands 56")
    page.get_by_role("link", name="No list: 24 lands in 60").click()
    page.get_by_role("button", name="Bring back my last list").click()
    expect(page.locator("#cards")).to_have_value("4 Æther Vial\n56 Island")


def test_grouping_and_tuning_work_without_javascript(visit):
    page = visit("/deck/?" + urlencode({"cards": BURN, "when": "Bolt"}), PHONE, java_script_enabled=False)
    page.get_by_text("Put cards into groups").click()
    tap(page, "Bolt", "Cave")
    page.fill("#group", "best")
    page.get_by_role("button", name="Add to the group").click()
    for _twice in range(2):
        page.get_by_role("button", name="One fewer: Bolt").click()
    expect(page.locator(".tuned small")).to_have_text("−2 Bolt (58 cards)")
    expect(page.locator("#group-chips")).to_contain_text("best 8")
