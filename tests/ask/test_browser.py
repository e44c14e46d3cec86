import re

import pytest
from playwright.sync_api import expect

from tests.browsing import LATENCY, PHONE

ENGLISH = "A tin has 4 red and 6 green sweets. Two are taken. What is the chance that both are red?"
INDONESIAN = "Kaleng berisi 4 permen merah dan 6 permen hijau. Diambil dua permen. Berapa peluang keduanya merah?"


@pytest.mark.parametrize(("path", "text"), [("/ask/", ENGLISH), ("/id/ask/", INDONESIAN)])
def test_on_a_phone_a_question_is_asked_an_assumption_switched_and_the_link_reopened(visit, path, text):
    page = visit(path, PHONE, latency=LATENCY)
    page.fill("#q", text)
    page.press("#q", "Enter")
    expect(page.locator("#answer .facts").first).to_contain_text("2/15")
    expect(page.locator("#understood")).to_be_in_viewport()

    page.click("#switch-replace")
    expect(page.locator("#answer .facts").first).to_contain_text("4/25")
    expect(page).to_have_url(re.compile("replace=yes"))
    for link in (page.url, page.locator(".permalink").evaluate("link => link.href")):
        reopened = visit(link, PHONE)
        expect(reopened.locator("#answer .facts").first).to_contain_text("4/25")
        expect(reopened.locator("#opening strong")).to_be_in_viewport()


def test_new_words_start_from_new_assumptions_and_the_tool_opens_filled_in(visit):
    page = visit("/ask/", latency=LATENCY)
    page.click("#switch-replace")
    expect(page.locator("#answer .facts").first).to_contain_text("17/32")
    page.fill("#q", ENGLISH)
    expect(page.locator("#answer .facts").first).to_contain_text("2/15")
    page.click(".understood-bar a")
    expect(page).to_have_url(re.compile("/combo/"))
    expect(page.locator("#answer .facts").first).to_contain_text("2/15")


def test_it_works_without_scripts(visit):
    page = visit("/ask/", java_script_enabled=False)
    page.fill("#q", ENGLISH)
    page.click("#ask")
    page.click("#switch-replace")
    expect(page.locator("#answer .facts").first).to_contain_text("4/25")


def test_back_returns_to_each_question_that_was_asked(visit):
    page = visit("/ask/?q=an+ace", latency=LATENCY)
    for text, fraction in ((ENGLISH, "2/15"), ("a heart", "1/4")):
        page.fill("#q", text)
        page.press("#q", "Enter")
        expect(page.locator("#answer .facts").first).to_contain_text(fraction)
    for text, fraction in ((ENGLISH, "2/15"), ("an ace", "1/13")):
        page.go_back()
        expect(page.locator("#answer .facts").first).to_contain_text(fraction)
        expect(page.locator("#q")).to_have_value(text)
