import re

from playwright.sync_api import expect

from tests.browsing import LATENCY, PHONE

FIRST = "/?deck=52&targets=4&draws=5&mode=at-least&k=1&name=aces"
SEVEN_CARDS = "/?deck=52&targets=4&draws=7&mode=at-least&k=1&name=aces"


def headline(page):
    return page.locator("#answer .headline strong")


def draw_seven(page):
    page.fill("#draws", "7")
    expect(headline(page)).to_have_text(re.compile("44[.,]96%"))


def test_the_answer_follows_the_typing(visit):
    page = visit("/")
    page.evaluate("window.neverReloaded = true")
    page.get_by_label("Deck size").clear()
    page.keyboard.type("60", delay=250)
    draws = page.get_by_label("Cards drawn")
    page.fill("#name", "copies")
    draws.fill("7")
    expect(page.locator("#answer")).to_contain_text("38,962/97,527")
    expect(page).to_have_url("/?deck=60&targets=4&draws=7&mode=at-least&k=1&name=copies")
    expect(page).to_have_title(re.compile(r"^39\.95%"))
    expect(page.get_by_role("status")).to_contain_text("is 39.95%")
    expect(draws).to_be_focused()
    expect(page.get_by_role("link", name="A four-of in 60 cards")).to_have_attribute("aria-current", "true")
    assert page.evaluate("window.neverReloaded")


def test_a_range_shows_its_second_field(visit):
    page = visit("/")
    expect(page.get_by_label("Up to")).to_be_hidden()
    page.select_option("#mode", "between")
    expect(page.locator("#k2-note")).to_contain_text("uses 2")
    page.get_by_label("Up to").fill("3")
    page.locator("#replace").check()
    expect(page).to_have_url("/?deck=52&targets=4&draws=5&mode=between&k=1&k2=3&replace=yes&name=aces")


def test_an_error_sits_by_its_field_and_goes_when_fixed(visit):
    page = visit("/")
    page.fill("#draws", "60")
    expect(page.locator("#draws-error")).to_contain_text("You cannot draw 60 cards from a deck of 52")
    expect(page.locator("#draws")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#draws")).to_be_focused()
    expect(page.locator("#answer")).not_to_contain_text("%")
    page.reload()
    expect(page.locator("#draws")).to_have_value("60")
    draw_seven(page)
    expect(page.locator("#draws-error")).to_be_hidden()
    expect(page.locator("#draws")).not_to_have_attribute("aria-invalid", "true")


def test_the_address_bar_holds_the_permalink_from_the_start(visit):
    expect(visit("/?deck=+52&name=aces&utm_source=class")).to_have_url(FIRST)


def test_copy_link_and_reload_give_the_same_answer(visit, site):
    page = visit("/")
    draw_seven(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url == site + SEVEN_CARDS
    page.reload()
    expect(page.locator("#draws")).to_have_value("7")
    expect(headline(page)).to_have_text("44.96%")


def test_without_a_clipboard_the_link_is_offered_for_copying(visit, site):
    page = visit("/")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_label("Copy this link")).to_have_value(site + FIRST)


def test_back_and_forward_bring_question_and_answer_together(visit):
    page = visit("/")
    draw_seven(page)
    page.get_by_role("link", name="Pocket aces").click()
    expect(headline(page)).to_have_text("0.4525%")
    page.fill("#k", "1")
    expect(headline(page)).to_have_text("14.48%")
    page.evaluate("history.back()")
    expect(page).to_have_url(SEVEN_CARDS)
    expect(page.locator("#draws")).to_have_value("7")
    expect(headline(page)).to_have_text("44.96%")
    page.evaluate("history.forward()")
    expect(headline(page)).to_have_text("14.48%")
    expect(page.locator("#draws")).to_have_value("2")
    expect(page.locator("#k")).to_have_value("1")


def test_back_over_a_link_within_the_page(visit):
    page = visit("/")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page).to_have_url(FIRST + "#content")
    draw_seven(page)
    page.evaluate("history.back()")
    expect(headline(page)).to_have_text("34.12%")
    expect(page.locator("#draws")).to_have_value("5")


def test_the_language_switch_keeps_the_question(visit):
    page = visit("/")
    draw_seven(page)
    page.get_by_role("link", name="Bahasa Indonesia").click()
    expect(page).to_have_url("/id" + SEVEN_CARDS)
    expect(headline(page)).to_have_text("44,96%")
    page.get_by_label("Banyak kartu", exact=True).fill("1.000")
    expect(page.locator("#answer")).to_contain_text("dek 1.000 kartu")
    page.get_by_role("link", name="English").click()
    expect(page.locator("#answer")).to_contain_text("a deck of 1,000")


def test_a_slow_answer_leaves_no_old_one_to_read_and_loses_no_typing(visit):
    page = visit("/")
    held = []
    page.route(lambda url: "/id/" not in url and "draws=7" in url, lambda route: held.append(route))
    page.fill("#draws", "7")
    expect(page.locator("#answer")).to_have_css("opacity", "0.15")
    page.get_by_role("link", name="Bahasa Indonesia").click()
    expect(headline(page)).to_have_text("44,96%")
    held[0].abort()


def test_a_lost_connection_is_said_aloud_and_mended(visit):
    page = visit("/")
    page.context.set_offline(True)
    page.fill("#draws", "7")
    expect(page.get_by_role("alert")).to_contain_text("No answer came back")
    expect(page.locator("#answer")).to_be_hidden()
    page.context.set_offline(False)
    expect(headline(page)).to_have_text("44.96%")
    expect(page.get_by_role("alert")).to_have_text("")


def test_a_server_fault_can_be_tried_again(visit):
    page = visit("/")
    page.route(re.compile("draws=7"), lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    page.fill("#draws", "7")
    page.get_by_role("button", name="Try again").click()
    expect(headline(page)).to_have_text("44.96%")


def test_it_works_without_javascript(visit):
    page = visit("/", java_script_enabled=False)
    page.fill("#draws", "7")
    page.get_by_role("button", name="Calculate").click()
    expect(headline(page)).to_have_text("44.96%")
    expect(page.get_by_role("link", name="Link to this answer")).to_have_attribute("href", SEVEN_CARDS)
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden()


def test_on_a_phone_the_answer_stays_in_sight_above_the_keyboard(visit):
    page = visit("/", viewport=PHONE | {"height": 300})
    page.locator("#k").evaluate("field => field.scrollIntoView()")
    page.fill("#k", "2")
    expect(page.locator("#glance")).to_have_text("4.168%")
    expect(page.locator("#glance")).to_be_in_viewport(ratio=1)
    expect(page.locator("#k")).to_be_in_viewport(ratio=1)


def test_a_first_visit_is_under_100_kilobytes(visit):
    page = visit("/")
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().filter((entry) => entry.transferSize).map((e) => e.toJSON())")
    assert sum(".woff2" in entry["name"] for entry in sizes) == 3
    assert sum(entry["transferSize"] for entry in sizes) < 100_000


def test_a_page_from_an_earlier_release_reloads_with_its_question(visit):
    def as_a_newer_release(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace('data-release="', 'data-release="newer-'))

    page = visit("/")
    page.route(
        "**/?deck=60*",
        lambda route: as_a_newer_release(route) if route.request.resource_type == "xhr" else route.continue_(),
    )
    with page.expect_event("load"):
        page.fill("#deck", "60")
    expect(page.locator("#deck")).to_have_value("60")
    expect(page.locator("#answer .sentence")).to_contain_text("deck of 60")


def test_an_emptied_box_says_what_the_answer_uses(visit):
    page = visit("/", latency=LATENCY)
    page.fill("#targets", "13")
    expect(headline(page)).to_have_text("77.85%")
    page.fill("#targets", "")
    expect(page.locator("#targets-note")).to_have_text("This was left empty, so the answer uses 4.")
    page.fill("#targets", "13")
    expect(page.locator("#targets-note")).to_be_hidden()


def test_the_box_and_the_calculator_share_a_desktops_first_screen(visit):
    page = visit("/", {"width": 1280, "height": 720})
    for part in ("#ask-box", "#deck", "#draws", "#k", "#answer .headline strong"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_shared_link_opens_on_its_answer_on_a_phone(visit):
    page = visit(SEVEN_CARDS, PHONE)
    opening = page.locator("#opening")
    expect(opening).to_be_in_viewport(ratio=1)
    expect(opening).to_contain_text("44.96%")
    page.get_by_role("link", name="Change the question").click()
    page.fill("#draws", "5")
    expect(opening).to_contain_text("34.12%")


def test_a_phone_shares_through_its_own_sheet(visit, site):
    page = visit("/", PHONE, is_mobile=True, has_touch=True)
    page.add_init_script("navigator.share = async (shared) => (window.shared = shared)")
    page.reload()
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared.url") == site + FIRST


def test_a_busy_site_is_asked_again(visit):
    def as_busy(route):
        reply = route.fetch()
        busy = reply.text().replace('class="sheets"', 'data-retry-seconds="0.1" class="sheets"')
        route.fulfill(response=reply, status=503, body=busy.replace("44.96%", "busy"))

    page = visit("/")
    page.route(re.compile("draws=7"), as_busy, times=1)
    draw_seven(page)
