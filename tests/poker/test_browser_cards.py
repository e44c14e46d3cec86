from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browsing import DESKTOP, LATENCY, PHONE

RANKS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}


def button(page, name):
    return page.locator(".picker").get_by_role("button", name=name, exact=True)


def tap(page, cards):
    for card in cards.split():
        button(page, f"{RANKS.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}").click()


def open_deck(visit, address, viewport=DESKTOP):
    page = visit(address, viewport, latency=LATENCY)
    if not page.locator(".picker[open]").count():
        page.get_by_text("Pick cards from a deck").click()
    return page


def expect_uncovered(element):
    """On the screen, and not behind the deck or the bar."""
    expect(element).to_be_in_viewport(ratio=1)
    box = element.bounding_box()
    point = [box["x"] + 9, box["y"] + box["height"] / 2]
    assert element.evaluate("(element, point) => document.elementFromPoint(...point) === element", point)


@pytest.mark.parametrize(
    ("address", "cards", "result"),
    [
        ("/draw/", "9c 9d As 5h 2c", "/draw/?hand=9c9dAs5h2c&goal=two-pair"),
        ("/opponents/", "9c 9d As 5h 2c", "/opponents/?players=1&goal=one-pair&stage=dealt&hand=9c9dAs5h2c"),
        ("/compare/", "Ks 9d As 5h 2c Kh 3c 4c 5c 6c", "/compare/?hand=Ks9dAs5h2c&hand=Kh3c4c5c6c"),
        ("/holdem/", "Ks As 7h 7d Qs 7s 2c", "/holdem/?hand=KsAs&hand=7h7d&board=Qs7s2c"),
    ],
)
def test_the_first_tap_replaces_the_example_and_a_phone_keeps_the_fields_in_sight(visit, address, cards, result):
    page = open_deck(visit, address, PHONE)
    tap(page, cards)
    expect(page).to_have_url(result)
    last_filled = page.locator("[data-cards]:not(:placeholder-shown)").last
    for element in (last_filled, button(page, "Clear")):
        expect_uncovered(element)


@pytest.mark.parametrize("path", ["/holdem/", "/compare/"])
def test_a_flop_goes_to_the_board_when_the_hands_are_typed_or_linked(visit, path):
    page = open_deck(visit, f"{path}?hand=AhKh&hand=7s7d")
    tap(page, "Qh 7h 2c")
    expect(page).to_have_url(f"{path}?hand=AhKh&hand=7s7d&board=Qh7h2c")

    page = open_deck(visit, path)
    page.fill("#hand-1", "Ac-Kc")
    page.fill("#hand-2", "8s 8d")
    tap(page, "Qh 7h 2c")  # before the server has read either hand
    expect(page).to_have_url(f"{path}?hand=AcKc&hand=8s8d&board=Qh7h2c")


def test_a_cleared_field_leaves_nothing_behind(visit):
    page = open_deck(visit, "/compare/?hand=AhKh&hand=7s7d&board=Qh7h2c")
    button(page, "Clear").click()
    expect(page.locator("#hand-1-error")).to_contain_text("Add the shared cards")
    expect(page.locator("#board")).to_have_value("")
    expect(page.locator("#board")).to_have_attribute("placeholder", " ")
    button(page, "New deal").click()
    expect(page.locator("#hand-1-error")).to_contain_text("at least two hands")
    page.reload()
    expect(page.locator("#hand-1")).to_have_value("")


def test_a_second_tap_puts_a_card_back_and_the_next_takes_its_place(visit):
    page = open_deck(visit, "/compare/?hand=AhKh&hand=7s7d&board=Qh7h2c")
    tap(page, "Kh Kd 3c")
    expect(page).to_have_url("/compare/?hand=AhKd&hand=7s7d&board=Qh7h2c3c")


def test_omaha_deals_four_cards_each(visit):
    page = open_deck(visit, "/compare/")
    page.select_option("#game", "omaha")
    expect(page.locator("#answer .players")).to_contain_text("No flush")
    tap(page, "Ah As Kd Qc 9h 8h Jc Jd Kh Qh 6h")
    expect(page).to_have_url("/compare/?hand=AhAsKdQc&hand=9h8hJcJd&board=KhQh6h&game=omaha")


def test_quick_taps_on_the_hold_all_count(visit):
    page = visit("/draw/", latency=LATENCY)
    for name in ("ace of hearts: change", "7 of spades: change", "9 of clubs: keep"):
        page.get_by_role("link", name=name).click()
    expect(page).to_have_url("/draw/?hand=9c9dAh7s4c&goal=two-pair&keep=9dAh7s")
    expect(page.locator(".advice")).to_contain_text("You can do better")
    expect(page.get_by_role("link", name="9 of clubs: change")).to_be_focused()


def test_from_tapped_cards_to_the_cost_of_a_video_poker_hold(visit):
    page = visit("/draw/", latency=LATENCY)
    tap(page, "5h 5d 10h Qh Kh")
    expect(page).to_have_url("/draw/?hand=5h5dThQhKh&goal=two-pair")
    page.get_by_role("link", name="Video poker 9/6").click()
    expect(page.locator("#goal")).to_be_hidden()
    page.get_by_role("link", name="5 of hearts: change").click()
    expect(page.locator(".advice")).to_contain_text("This choice costs you")


def test_the_deck_follows_what_the_server_read_and_the_rules(visit):
    page = visit("/draw/", latency=LATENCY)
    page.fill("#hand", "SA-k♥-td, nine of clubs")
    expect(page.locator('.deck [aria-pressed="true"]')).to_have_count(4)
    expect(page.get_by_role("button", name="joker")).to_be_hidden()
    page.get_by_text("House rules").click()
    page.select_option("#ranks", "8")
    page.select_option("#jokers", "1")
    expect(button(page, "6 of clubs")).to_be_disabled()
    button(page, "joker").click()
    expect(page.locator("#hand")).to_have_value("As Kh 10d 9c Jk")


def test_a_hold_can_be_changed_without_javascript(visit):
    page = visit("/draw/", java_script_enabled=False)
    page.get_by_role("link", name="ace of hearts: change").click()
    expect(page.locator("#answer .facts")).to_contain_text("280/1,081")


def test_the_opponents_grid_fits_a_phone(visit):
    page = visit("/opponents/?players=9", PHONE)
    assert page.locator(".scroller:has(.grid)").evaluate("e => e.scrollWidth <= e.clientWidth")
    page.locator(".grid .picked").scroll_into_view_if_needed()
    expect(page.locator(".grid tr:has(.picked) th")).to_be_in_viewport(ratio=1)


def test_a_third_hand_joins_the_showdown(visit):
    page = open_deck(visit, "/compare/")
    expect(page.get_by_label("Hand 4")).to_be_hidden()
    button(page, "Hand 3").click()
    expect(button(page, "king of spades")).to_have_attribute("aria-pressed", "true")
    tap(page, "2c 3c 4c 5c Ac")
    expect(page.locator("#answer .sentence")).to_contain_text("Hand 3 wins with a straight flush, 5 high")
    expect(page.get_by_label("Hand 4")).to_be_visible()


def test_the_five_cards_of_a_draw_stand_apart_across_a_phone(visit):
    page = visit("/id/draw/?keep=all", PHONE)
    boxes = [card.bounding_box() for card in page.locator(".toggles .card").all()]
    gaps = [right["x"] - left["x"] - left["width"] for left, right in pairwise(boxes)]
    assert len(boxes) == 5
    assert min(gaps) >= 8
    assert boxes[-1]["x"] + boxes[-1]["width"] < PHONE["width"]
