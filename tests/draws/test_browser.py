import re

from playwright.sync_api import expect

from tests.browsing import DESKTOP, LATENCY, PHONE


def test_the_opening_aces_give_way_to_the_visitors_own_name(visit):
    page = visit("/", DESKTOP, latency=LATENCY)
    assert page.locator("#replace").bounding_box()["y"] < DESKTOP["height"] - 100
    expect(page.locator("label[for=targets]")).to_have_text("Aces")
    page.fill("#targets", "13")
    expect(page.locator("#answer .sentence")).to_contain_text("holds 13 target cards")
    expect(page.locator("label[for=targets]")).to_have_text("Target cards")
    page.fill("#name", "blue marbles")
    expect(page.locator("label[for=deck]")).to_have_text("Number in all")
    page.fill("#targets", "12")
    expect(page.locator("#answer .sentence")).to_contain_text("52 that include 12 blue marbles")


def test_the_verdict_stands_by_its_box_and_goes_with_the_question(visit):
    page = visit("/", PHONE, latency=LATENCY)
    page.get_by_text("Check my answer").click()
    page.fill("#attempt", "65.9")
    verdict = page.locator("#verdict .feedback")
    expect(verdict).to_contain_text("the chance that it does not happen")
    box = page.locator("#attempt").bounding_box()
    assert 0 < verdict.bounding_box()["y"] - box["y"] - box["height"] < 70

    page.fill("#name", "kings")
    expect(page.locator("#answer .sentence")).to_contain_text("4 kings")
    expect(verdict).to_be_visible()
    page.fill("#draws", "7")
    assert verdict.count() == 0
    expect(page).to_have_url(re.compile("draws=7.*name=kings$"))
    expect(page.locator("#attempt")).to_have_value("")


def test_an_unreadable_answer_takes_away_the_verdict_but_not_the_working(visit):
    page = visit("/", DESKTOP, latency=LATENCY)
    page.get_by_text("Check my answer").click()
    page.fill("#attempt", "P = 34%")
    expect(page.locator("#verdict h2")).to_have_text("Right")
    page.fill("#attempt", "1 - C(")
    expect(page.locator("#attempt-error")).to_contain_text("Write a number")
    expect(page.locator("#working")).to_be_visible()
    expect(page.locator("#verdict")).to_be_empty()


def test_without_scripts_the_verdict_is_where_the_page_opens(visit):
    page = visit("/", PHONE, java_script_enabled=False)
    page.get_by_text("Check my answer").click()
    page.fill("#attempt", "34%")
    page.press("#attempt", "Enter")
    expect(page.locator("#answer .verdict-repeated")).to_be_in_viewport()
