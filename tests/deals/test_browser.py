import re

import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, LATENCY, PHONE

LIST = "Deck\n24 Mountain (M21) 269\n4 Lightning Bolt\n4 Goblin Guide\n28 Shock\n\nSideboard (1)\n1 Smash"


def rows(page):
    return page.locator('[data-writes="when"] .row')


def add_row(page, group):
    number = rows(page).count()
    page.locator('[data-writes="when"]').get_by_role("button", name="Add a row").click()
    expect(rows(page)).to_have_count(number + 1)
    rows(page).nth(number).get_by_label("Of what").select_option(label=group)


def expect_fraction(page, fraction):
    expect(page.locator("#answer .facts dd").first).to_have_text(fraction)
    expect(page.locator("html")).not_to_have_class(re.compile("stale"))


def test_two_marbles_of_one_colour_with_replacement_on_a_phone(visit):
    page = visit("/combo/", PHONE, latency=LATENCY)
    page.get_by_role("radio", name="A bag").check()
    page.get_by_label("How many there are").first.fill("4")
    page.get_by_role("button", name="Another kind").click()
    expect(page.get_by_label("How many there are").nth(2)).to_be_focused()
    page.get_by_label("How many there are").nth(2).fill("2")
    page.get_by_role("radio", name="One by one").check()
    page.get_by_label("How many are drawn").fill("2")
    page.get_by_label("Put each one back").check()
    rows(page).first.get_by_label("Kind of row").select_option(label="all the same")

    expect_fraction(page, "29/81")
    expect(page.locator(".for-bag .tray i")).to_have_count(9)
    expect(rows(page).first.get_by_label("By what").locator(":checked")).to_have_text("colour")
    expect(page.locator("#answer .tree")).to_contain_text("4/9")
    expect(page.locator("#when")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_pasting_a_list_building_a_question_and_reopening_its_link(visit, viewport):
    page = visit("/combo/", viewport)
    expect(page.locator("#mulligans")).to_be_hidden()
    page.get_by_role("radio", name="A list").check()
    page.evaluate("text => navigator.clipboard.writeText(text)", LIST)
    page.focus("#cards")
    page.keyboard.press("ControlOrMeta+V")
    expect(rows(page).first.locator(".group")).to_have_value("lands")
    expect(page.locator("#mulligans")).to_be_visible()

    page.fill("#draws", "7")
    rows(page).first.get_by_label("How many").fill("2")
    add_row(page, "Lightning Bolt")
    add_row(page, "Goblin Guide")
    rows(page).nth(2).get_by_label("How it joins").select_option("or")
    expect(page.locator("#answer .sentence")).to_contain_text("53.74%")

    page.get_by_role("button", name="Copy link").click()
    reopened = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(reopened.locator("#answer .sentence")).to_contain_text("53.74%")
    expect(rows(reopened).nth(2).locator(".join")).to_have_value("or")


def test_text_and_rows_stay_in_step(visit):
    page = visit("/combo/", latency=LATENCY)
    page.get_by_text("Edit as text").click()
    page.fill("#when", "aces and (kings or queens)")
    expect(rows(page)).to_have_count(3)
    rows(page).nth(1).get_by_role("button", name="Remove").click()
    # This is typed before the removal is answered, in a row that then moves up.
    rows(page).nth(2).get_by_label("How many").fill("2")
    expect(page.locator("#when")).to_have_value("aces and queens >= 2")
    expect(rows(page).nth(1).get_by_label("How many")).to_be_focused()


def test_a_typo_in_a_row_keeps_the_rows(visit):
    page = visit("/combo/", latency=LATENCY)
    rows(page).first.get_by_label("How many").fill("2x")
    page.focus("#draws")
    expect(page.locator("#when-error")).to_contain_text("Row 1: Enter a number in digits")
    page.reload()
    expect(rows(page)).to_have_count(2)
    page.locator(".problem a").click()
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect_fraction(page, "5,198/54,145")


def test_a_name_is_retyped_slowly_and_the_question_follows(visit):
    page = visit("/combo/", latency=LATENCY)
    page.get_by_role("link", name="Defective bulbs").click()
    name = page.get_by_label("What they are called").first
    name.fill("")
    name.press_sequentially("good egg", delay=250)
    expect(page).to_have_url(re.compile(r"when=%22good\+egg%22&cards=3\+good\+egg,\+9\+good$"))
    expect(name).to_be_focused()
    expect_fraction(page, "34/55")


def test_as_typed_on_an_indonesian_page_is_any_ace(visit):
    page = visit("/id/combo/", latency=LATENCY)
    page.fill("#draws", "1")
    page.locator(".as-text summary").click()
    page.fill("#when", "merah atau as")
    expect_fraction(page, "7/13")
    page.reload()
    expect_fraction(page, "7/13")


def test_the_steps_work_without_javascript(visit):
    page = visit("/combo/", java_script_enabled=False)
    page.get_by_role("radio", name="A bag").check()
    page.get_by_role("button", name="Another kind").click()
    expect(rows(page)).to_have_count(1)
    add_row(page, "green")
    page.get_by_label("How many there are").first.press("Enter")
    expect(page.locator("#answer .facts dd").first).to_have_text("5/36")


def test_an_order_is_built_from_the_menu(visit):
    page = visit("/sequence/", latency=LATENCY)
    page.get_by_role("button", name="Take back").click()
    page.select_option("#adder", "hearts")
    expect(page).to_have_url(re.compile(r"/sequence/\?order=aces,kings,hearts$"))
    expect(page.locator("#adder")).to_have_value("")
    page.locator("#adder").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#order")).to_have_value("aces, kings, hearts, kings")
