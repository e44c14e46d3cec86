import re

import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, PHONE

LIST = "Deck\n24 Mountain (M21) 269\n4 Lightning Bolt\n4 Goblin Guide\n28 Shock\n\nSideboard (1)\n1 Smash"


def rows(page):
    return page.locator('[data-condition="when"] .row')


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.focus("#cards")
    page.keyboard.press("ControlOrMeta+V")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_pasting_a_list_building_a_question_and_reopening_its_link(visit, viewport):
    page = visit("/combo/", viewport)
    page.get_by_text("Use your own deck list").click()
    paste(page, LIST)
    expect(page.locator("#tally")).to_contain_text("Read: 60 cards. 1 line left out.")
    expect(rows(page).first.locator(".group")).to_have_value("Mountain")

    page.fill("#draws", "7")
    rows(page).first.get_by_label("How many").fill("2")
    rows(page).nth(1).get_by_label("Group or card").select_option(label="Lightning Bolt")
    rows(page).nth(2).get_by_label("Group or card").select_option(label="Goblin Guide")
    rows(page).nth(2).get_by_label("How it joins").select_option("or")
    sentence = "at least 2 of “Mountain” and (at least 1 of “Lightning Bolt” or at least 1 of “Goblin Guide”) is 53.74%"
    expect(page.locator(".sentence")).to_contain_text(sentence)

    page.get_by_role("button", name="Copy link").click()
    reopened = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(reopened.locator(".sentence")).to_contain_text(sentence)
    expect(reopened.locator("#cards")).to_have_value(LIST)
    expect(rows(reopened).nth(2).locator(".join")).to_have_value("or")


def test_text_and_rows_stay_in_step(visit):
    page = visit("/combo/")
    page.get_by_text("Edit as text").first.click()
    page.fill("#when", "ACES > 1 and not hearts")
    expect(rows(page).first.locator(".group")).to_have_value("aces")
    expect(rows(page).first.locator(".number")).to_have_value("2")
    expect(rows(page).nth(1).locator(".sign")).to_have_value("<=")
    rows(page).nth(1).locator(".group").select_option("")
    expect(page.locator("#when")).to_have_value("aces >= 2")
    expect(page.locator("#answer .facts")).to_contain_text("2,257/54,145")
    expect(rows(page)).to_have_count(2)


def test_a_file_is_opened_and_its_cards_ticked_into_a_group(visit):
    page = visit("/combo/")
    page.get_by_text("Use your own deck list").click()
    ydk = "#main\r\n" + "11111111\r\n" * 3 + "22222222\r\n" * 2 + "33333333\r\n" * 35
    page.set_input_files("#list-file", {"name": "a.ydk", "mimeType": "text/plain", "buffer": ydk.encode("utf-16")})
    expect(page.locator("#as-read h2")).to_contain_text("40 cards")
    page.get_by_role("checkbox", name="11111111").check()
    page.get_by_role("checkbox", name="22222222").check()
    page.get_by_label("name their group").fill("starters")
    page.get_by_role("button", name="Add to the group").click()
    expect(page.locator(".sentence")).to_contain_text("at least 1 of “starters” is 50.66%")


def test_rows_work_without_javascript(visit):
    page = visit("/combo/?when=aces", java_script_enabled=False)
    rows(page).nth(1).locator(".group").select_option("kings")
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator(".sentence")).to_contain_text("at least 1 of the aces and at least 1 of the kings")


def test_an_order_is_built_from_the_menu(visit):
    page = visit("/")
    page.get_by_role("link", name="Cards in a set order?").click()
    page.get_by_role("button", name="Take back").click()
    page.select_option("#adder", "hearts")
    expect(page).to_have_url(re.compile(r"/sequence/\?order=aces,kings,hearts$"))
    expect(page.locator("#adder")).to_have_value("")
    page.locator("#adder").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#order")).to_have_value("aces, kings, hearts, kings")


def test_a_list_and_unsent_ticks_are_not_lost(visit):
    page = visit("/combo/")
    page.get_by_text("Use your own deck list").click()
    page.fill("#cards", "20 Island\n4 Opt")
    page.get_by_role("checkbox", name="Opt").check()
    page.fill("#draws", "7")
    expect(page.locator(".sentence")).to_contain_text("Draw 7 cards")
    expect(page.get_by_role("checkbox", name="Opt")).to_be_checked()
    page.goto("/sequence/")
    page.get_by_role("button", name="Bring back my last list").click()
    expect(page.locator("#as-read h2")).to_contain_text("24 cards")
