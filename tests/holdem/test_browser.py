import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, PHONE


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_dealing_a_hand_with_taps_on_a_phone(visit):
    page = visit("/holdem/", PHONE, has_touch=True)
    page.get_by_text("Pick cards from a deck").tap()
    button(page, "New deal").tap()
    expect(page.locator("#hand-1-error")).to_contain_text("Add 2 cards")
    for name in ("ace of hearts", "king of hearts", "7 of spades", "7 of diamonds"):
        button(page, name).tap()
    expect(page).to_have_url("/holdem/?hand=AhKh&hand=7s7d")
    expect(button(page, "Board")).to_have_attribute("aria-pressed", "true")

    button(page, "queen of hearts").tap()
    place = page.locator(".deck").bounding_box()["y"]
    expect(page.locator("#board-error")).to_contain_text("Add 2 cards")
    expect(page.locator(".picking")).to_have_text("Board: Qh …")
    page.wait_for_function(f"() => Math.abs(document.querySelector('.deck').getBoundingClientRect().y - {place}) < 2")
    button(page, "7 of hearts").tap()
    button(page, "2 of clubs").tap()
    expect(page.locator("#glance")).to_have_text("25.6% · 74.4%")
    expect(page.locator("#glance")).to_be_in_viewport()
    expect(page.locator("#lead h3")).to_have_text("Player 1 takes the lead: 8 outs")


def test_a_third_player_and_a_dead_card(visit):
    page = visit("/holdem/")
    expect(button(page, "Player 4")).to_be_hidden()
    for name in ("Player 3", "2 of clubs", "2 of hearts", "Dead cards", "2 of spades"):
        button(page, name).click()
    expect(page).to_have_url("/holdem/?hand=AsAh&hand=KsKh&hand=2c2h&dead=2s")
    expect(page.locator(".equities > li")).to_have_count(3)
    expect(button(page, "Player 4")).to_be_visible()


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_grid_and_the_notation_follow_each_other(visit, viewport):
    page = visit("/holdem/", viewport)
    page.get_by_text("Pick a range on the grid").click()
    for name in ("AA", "KK", "QQ", "A5s", "A4s", "KQo"):
        button(page, name).click()
    expect(page.locator("#hand-2")).to_have_value("QQ+, A5s-A4s, KQo")
    expect(page).to_have_url("/holdem/?hand=AsAh&hand=QQ%2B,A5s-A4s,KQo")
    page.fill("#hand-2", "T9s-76s, KhQd")
    expect(page.locator('.range-grid [aria-pressed="true"]')).to_have_text(["T9s", "98s", "87s", "76s"])
    button(page, "98s").click()
    expect(page.locator("#hand-2")).to_have_value("T9s, 87s, 76s, KhQd")
    button(page, "Any hand").click()
    expect(page).to_have_url("/holdem/?hand=AsAh&hand=random")


def test_the_deck_and_the_grid_are_one_tab_stop_each(visit):
    page = visit("/holdem/?hand=AsAh")
    page.locator(".picker .targets").get_by_text("Dead cards").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#hand-1")).to_have_value("Ah Kh")
    page.keyboard.press("Tab")
    expect(button(page, "New deal")).to_be_focused()
    page.get_by_text("Pick a range on the grid").press("Enter")
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#hand-2")).to_have_value("AKo")


def test_taps_never_discard_a_range(visit):
    page = visit("/holdem/?hand=AhKh&hand=QQ%2B")
    for name in ("jack of clubs", "king of hearts", "2 of clubs", "7 of diamonds", "9 of spades"):
        button(page, name).click()
    expect(page).to_have_url("/holdem/?hand=KhJc&hand=QQ%2B&board=2c7d9s")
    page.fill("#hand-2", "22+, oops")
    expect(page.locator("#hand-2-error")).to_contain_text("oops")
    page.get_by_text("Pick a range on the grid").click()
    button(page, "T9s").click()
    expect(page.locator("#hand-2")).to_have_value("22+, oops, T9s")
