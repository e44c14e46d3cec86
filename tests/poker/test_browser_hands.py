from playwright.sync_api import expect

from tests.browsing import LATENCY


def test_from_the_table_to_a_derivation_and_back(visit):
    page = visit("/hands/")
    page.locator("#ranks").select_option("8")
    expect(page).to_have_url("/hands/?ranks=8")
    expect(page.locator("#answer")).to_contain_text("Rank and rarity disagree")
    page.get_by_role("link", name="Flush", exact=True).click()
    expect(page.locator("#answer")).to_contain_text("204 are a flush")
    page.get_by_role("link", name="A flush, king high").click()
    expect(page.get_by_role("heading", name="Worked example: a flush, king high")).to_be_in_viewport()
    page.evaluate("history.go(-2)")
    expect(page.locator("#ranks")).to_have_value("8")
    expect(page.locator("#answer")).to_contain_text("201,376")


def test_the_table_downloads(visit):
    page = visit("/hands/?ranks=8")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the table").click()
    assert "flush,Flush,204,51/50344" in started.value.path().read_text("utf-8")


def test_a_preset_joins_the_rules_chosen_since_the_page_loaded(visit):
    page = visit("/hands/", latency=LATENCY)
    page.locator("#dealt").select_option("6")
    expect(page).to_have_url("/hands/?dealt=6")
    page.get_by_role("link", name="Deuces wild").click()
    page.get_by_role("link", name="One joker").click()
    expect(page).to_have_url("/hands/?jokers=1&wild=2&dealt=6")
