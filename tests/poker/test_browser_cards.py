import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, PHONE


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_picking_cards_and_changing_the_hold(visit, viewport):
    page = visit("/draw/?keep=9c9d&goal=flush", viewport)
    if viewport is PHONE:
        page.get_by_text("Pick cards from a deck").click()
    tap(page, "Clear")
    expect(page.locator("#hand-error")).to_contain_text("Add 5 cards")
    tap(page, "ace of hearts", "10 of hearts", "8 of hearts", "3 of hearts")
    expect(page.locator("#hand-error")).to_contain_text("Add 1 card")
    tap(page, "king of clubs")
    expect(page).to_have_url("/draw/?hand=AhTh8h3hKc&goal=flush")
    expect(page.locator("#answer .facts")).to_contain_text("9/47")
    expect(page.locator(".advice")).to_contain_text("best choice")

    page.get_by_role("link", name="3 of hearts: keep").click()
    expect(page).to_have_url("/draw/?hand=AhTh8h3hKc&goal=flush&keep=AhTh8h")
    expect(page.locator(".advice")).to_contain_text("You can do better")
    expect(page.get_by_role("link", name="3 of hearts: change")).to_be_focused()
    page.reload()
    expect(page.locator("#keep")).to_have_value("Ah 10h 8h")


def test_the_deck_follows_what_is_typed_and_the_rules(visit):
    page = visit("/draw/")
    page.fill("#hand", "SA k♥ td 9C 8c")
    expect(page.locator('.deck [aria-pressed="true"]')).to_have_count(5)
    expect(page.get_by_role("button", name="joker")).to_be_hidden()
    page.get_by_text("House rules").click()
    page.select_option("#ranks", "8")
    page.select_option("#jokers", "1")
    expect(page.get_by_role("button", name="6 of clubs")).to_be_disabled()
    tap(page, "joker")
    expect(page.locator("#hand")).to_have_value("Kh 10d 9c 8c Jk")


def test_a_hold_can_be_changed_without_javascript(visit):
    page = visit("/draw/", java_script_enabled=False)
    page.get_by_role("link", name="ace of hearts: change").click()
    expect(page.locator("#answer .facts")).to_contain_text("280/1,081")


def test_the_grid_scrolls_to_the_figure_asked_for(visit):
    cell = visit("/opponents/?players=6&ranks=8", PHONE).locator(".grid .picked")
    assert 120 < cell.bounding_box()["x"] < PHONE["width"] - cell.bounding_box()["width"]


def test_a_third_hand_joins_the_showdown(visit):
    page = visit("/compare/")
    expect(page.get_by_label("Hand 4")).to_be_hidden()
    page.get_by_text("Pick cards from a deck").click()
    page.get_by_label("Hand 3").focus()
    expect(page.get_by_role("button", name="king of spades")).to_be_disabled()
    tap(page, "2 of clubs", "3 of clubs", "4 of clubs", "5 of clubs", "ace of clubs")
    expect(page.locator("#answer .sentence")).to_contain_text("Hand 3 wins with a straight flush, 5 high")
    expect(page.get_by_label("Hand 4")).to_be_visible()
