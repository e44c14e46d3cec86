import re

import pytest
from playwright.sync_api import expect

from tests.browsing import LATENCY, PHONE


@pytest.mark.parametrize("scripts", [True, False])
def test_a_new_listing_starts_on_its_first_page(visit, scripts):
    page = visit("/count/combinations/", PHONE, latency=LATENCY, java_script_enabled=scripts)
    sentence = page.locator("#answer .sentence")
    page.get_by_role("link", name="Next").click()
    expect(sentence).to_contain_text("page 2 of")
    page.fill("#page", "3")
    page.press("#page", "Enter")
    expect(sentence).to_contain_text("page 3 of")
    page.fill("#choose", "1")
    page.press("#choose", "Enter")
    expect(sentence).to_contain_text("page 1 of 2.")


@pytest.mark.parametrize("scripts", [True, False])
def test_two_visitors_get_different_shuffles(visit, scripts):
    links = set()
    for _visitor in range(2):
        page = visit("/count/shuffle/", latency=LATENCY, java_script_enabled=scripts)
        page.click("#shuffle-again")
        expect(page).to_have_url(re.compile(r"/count/shuffle/\?seed=\d+"))
        links.add(page.url)
    assert len(links) == 2


def test_groups_take_the_place_of_choosing(visit):
    page = visit("/count/ways/", PHONE, latency=LATENCY)
    page.select_option("#order", "yes")
    expect(page.locator("#glance")).to_have_text("311,875,200 ways")
    page.get_by_text("Split them into groups instead").click()
    page.fill("#split", "1 1")
    expect(page.locator("#glance")).to_have_text("2,652 ways")
    expect(page.locator("#r")).to_be_hidden()
