import re

import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, LATENCY, PHONE


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lit(page):
    return page.locator('.range-grid [aria-pressed="true"]')


def test_from_a_flush_draw_against_two_unknown_hands_to_a_call_or_a_fold(visit):
    page = visit("/holdem/", PHONE, latency=LATENCY, has_touch=True)
    page.get_by_label("Unknown opponents").select_option("2")
    page.get_by_text("Pick cards from a deck").tap()
    for name in ("8 of hearts", "5 of hearts", "king of hearts", "queen of hearts", "2 of clubs"):
        button(page, name).tap()
    expect(page).to_have_url("/holdem/?hand=8h5h&opponents=2&board=KhQh2c")
    expect(page.locator("#by-opponents li")).to_have_count(8)

    page.get_by_text("Should I call?", exact=True).tap()
    page.get_by_label("Pot", exact=True).fill("150")
    page.get_by_label("To call").fill("50")
    expect(page.locator("#glance")).to_have_text(re.compile(r"Call: \d\d\.\d%, need 25%"))
    expect(page.locator("#glance")).to_be_in_viewport()
    page.get_by_label("To call").fill("150")
    expect(page.locator("#advice h2")).to_contain_text("Fold")
    expect(page.locator("#advice")).to_contain_text("no more betting")
    expect(page).to_have_url("/holdem/?hand=8h5h&opponents=2&board=KhQh2c&pot=150&call=150")


def test_two_hands_and_a_flop_are_dealt_by_taps(visit):
    page = visit("/holdem/", PHONE, latency=LATENCY, has_touch=True)
    page.get_by_text("Pick cards from a deck").tap()
    hands = ("ace of hearts", "king of hearts", "7 of spades", "7 of diamonds")
    for name in (*hands, "queen of hearts", "7 of hearts", "2 of clubs"):
        button(page, name).tap()
    expect(page.locator("#glance")).to_have_text("25.6% · 74.4%")
    expect(page.locator("#glance")).to_be_in_viewport()
    expect(page.locator("#lead h3")).to_have_text("Player 1 takes the lead: 8 outs")


def test_the_example_gives_way_to_a_goal_but_a_typed_hand_does_not(visit):
    page = visit("/holdem/", latency=LATENCY)
    page.fill("#hand-1", "8s 8d")
    page.get_by_text("Will I hit?").click()
    page.get_by_label("Make at least").select_option("three-of-a-kind")
    page.get_by_label("By the").select_option("flop")
    expect(page.locator(".headline strong")).to_have_text("12%")
    page.fill("#hand-2", "Ks Kh")
    page.get_by_label("By the").select_option("turn")
    expect(page.locator("#goal-error")).to_contain_text("one hand alone")
    expect(page.locator("#hand-2")).to_have_value("Ks Kh")


def test_omaha_has_its_own_example_and_deals_four_cards(visit):
    page = visit("/holdem/", latency=LATENCY)
    page.get_by_label("Game").select_option("omaha")
    expect(page).to_have_url("/holdem/?hand=AsAhKsKh&hand=QsQhJsJh&game=omaha")
    expect(page.locator(".range-picker")).to_be_hidden()
    for rank in ("9", "8", "7", "6"):
        button(page, f"{rank} of clubs").click()
    for rank in ("ace", "king", "3", "2"):
        button(page, f"{rank} of diamonds").click()
    expect(page).to_have_url("/holdem/?hand=9c8c7c6c&hand=AdKd3d2d&game=omaha")
    expect(page.locator(".equities > li")).to_have_count(2)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_grid_and_the_notation_follow_each_other(visit, viewport):
    page = visit("/holdem/", viewport, latency=LATENCY)
    page.get_by_text("Pick a range on the grid").click()
    for name in ("AA", "KK", "QQ", "A5s", "A4s", "KQo"):
        button(page, name).click()
    expect(page.locator("#hand-2")).to_have_value("QQ+, A5s-A4s, KQo")
    expect(page).to_have_url("/holdem/?hand=AsAh&hand=QQ%2B,A5s-A4s,KQo")
    page.fill("#hand-2", "T9s-76s, KhQd")
    expect(lit(page)).to_have_text(["T9s", "98s", "87s", "76s"])
    button(page, "98s").click()
    expect(page.locator("#hand-2")).to_have_value("T9s, 87s, 76s, KhQd")
    sizes = page.locator(".range-grid *, .range-read span, .range-read small").evaluate_all(
        "labels => labels.map(label => parseFloat(getComputedStyle(label).fontSize))"
    )
    assert min(sizes) >= 12
    button(page, "Any hand").click()
    expect(page).to_have_url("/holdem/?hand=AsAh&hand=random")


def test_the_slider_lights_the_hands_that_the_server_reads(visit):
    page = visit("/id/holdem/", PHONE, latency=LATENCY)
    page.locator(".range-picker summary").click()
    page.locator(".range-picker").get_by_text("Pemain 3").click()
    page.locator("#top-share").fill("15")
    at_once = lit(page).all_text_contents()
    expect(page.locator("#hand-3")).to_have_value("15% teratas")
    expect(page).to_have_url("/id/holdem/?hand=AsAh&hand=KsKh&hand=15%25")
    assert sorted(page.locator('[data-range="hand-3"]').get_attribute("data-classes").split()) == sorted(at_once)
    button(page, "A9o").click()
    expect(page.locator("#hand-3")).to_have_value("55+, A5s+, K9s+, QJs, ATo+, KJo+")


def test_the_grid_is_one_tab_stop(visit):
    page = visit("/holdem/?hand=AsAh")
    page.get_by_text("Pick a range on the grid").press("Enter")
    page.locator("#top-share").focus()
    for key in ("Tab", "ArrowDown", "Space", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#hand-2")).to_have_value("AKo")
    expect(button(page, "Any hand")).to_be_focused()


def test_taps_never_discard_a_range(visit):
    page = visit("/holdem/?hand=AhKh&hand=QQ%2B", latency=LATENCY)
    for name in ("2 of clubs", "7 of diamonds", "9 of spades"):
        button(page, name).click()
    expect(page).to_have_url("/holdem/?hand=AhKh&hand=QQ%2B&board=2c7d9s")
    page.fill("#hand-2", "22+, oops")
    expect(page.locator("#hand-2-error")).to_contain_text("oops")
    page.get_by_text("Pick a range on the grid").click()
    button(page, "T9s").click()
    expect(page.locator("#hand-2")).to_have_value("22+, oops, T9s")


def test_without_scripts_a_trailing_space_is_no_plus(visit):
    page = visit("/holdem/", java_script_enabled=False)
    page.fill("#hand-2", "QQ ")
    button(page, "Calculate").click()
    expect(page.locator(".sentence")).to_contain_text("the range QQ before")


@pytest.mark.parametrize("query", ["hand=8s8h", "hand=Ah5h&hand=20%25&hand=random&board=Kh9h2c"])
def test_three_columns_of_figures_fit_a_phone(visit, query):
    scroller = visit(f"/id/holdem/?{query}", PHONE).locator(".scroller:has(.endings)")
    assert scroller.evaluate("box => box.scrollWidth <= box.clientWidth")
