import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from benchmarks import questions
from calculator.web.registry import routes
from tests.browsing import DESKTOP, PHONE
from tests.visiting import ANSWERED_PAGES, OPENING_PAGES, SAMPLE_PAGES

# Whatever reaches past its panel, except inside the tables and lists that are made to scroll.
STICKING_OUT = """[...document.querySelectorAll(".panel *")]
  .filter((part) => !part.closest(".scroller *, .examples .chips *, .ranking thead"))
  .filter((part) => part.getBoundingClientRect().right > part.closest(".panel").getBoundingClientRect().right)
  .map((part) => part.outerHTML.slice(0, 80))"""

A4_INSIDE_MARGINS = {"width": 680, "height": 1000}
UNFOLD = 'document.querySelectorAll("details:not([name])").forEach((details) => (details.open = true))'
# A control counts as reached once it has had the focus with a ring round it.
WATCH_FOCUS = """() => {
  const controls = document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]");
  // The arrow keys reach the other buttons of a radio group.
  const skipped = (each) => each.disabled || each.matches("[type=radio]:not(:checked)");
  const usable = (each) => each.tabIndex >= 0 && !skipped(each) && each.checkVisibility();
  const stop = (each) => each.closest("[role=toolbar]") ?? each;
  window.unreached = new Set([...controls].filter(usable).map(stop));
  const ringed = (each) => getComputedStyle(each).outlineStyle !== "none";
  addEventListener("focusin", ({ target }) => ringed(target) && unreached.delete(stop(target)));
  return unreached.size;
}"""


# Axe.run would load axe anew for each theme, and send back every rule that passed.
VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.map(({ id, nodes }) => ({ rule: id, at: nodes.map((node) => [node.html, node.failureSummary]) }));
}"""
# axe takes seconds a page. So each tool opens both ways, and its other pages take turns.
FOR_AXE = [
    prefix + address
    for place, address in enumerate(SAMPLE_PAGES)
    for turn, prefix in enumerate(("", "/id"))
    if address in OPENING_PAGES or place % 2 == turn
]


@pytest.mark.parametrize("address", FOR_AXE)
def test_passes_axe_in_both_themes(visit, address):
    page = visit(address, PHONE if address.startswith("/id/") else DESKTOP)
    page.evaluate(UNFOLD)
    page.evaluate(Axe().axe_script)
    assert page.evaluate(VIOLATIONS, {}) == []
    # The themes differ in colour alone.
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(VIOLATIONS, {"runOnly": ["color-contrast", "link-in-text-block"]}) == []


def test_axe_sees_a_violation(visit):
    page = visit("/")
    page.evaluate('document.querySelector("main").append(document.createElement("button"))')
    page.evaluate(Axe().axe_script)
    assert [violation["rule"] for violation in page.evaluate(VIOLATIONS, {})] == ["button-name"]


@pytest.mark.parametrize("path", questions.ROUTES)
def test_the_form_works_without_javascript(visit, path):
    page = visit(path, java_script_enabled=False)
    example = page.locator(".examples a").last
    if example.count():
        page.goto(example.get_attribute("href"))
    answer = page.locator("#answer").inner_text()
    with page.expect_navigation():
        page.get_by_role("button", name=re.compile("^(Calculate|Ask)$")).last.click()
    assert page.locator("#answer").inner_text() == answer


@pytest.mark.parametrize("path", questions.ROUTES)
def test_tab_reaches_every_control_and_shows_where_it_is(visit, path):
    page = visit(path)
    page.evaluate(UNFOLD)
    for _stop in range(page.evaluate(WATCH_FOCUS) + 10):
        page.keyboard.press("Tab")
    assert page.evaluate("[...unreached].map((control) => control.outerHTML.slice(0, 80))") == []


def test_fits_a_sheet_of_paper(visit):
    page = visit("/", A4_INSIDE_MARGINS, color_scheme="dark")
    page.emulate_media(media="print")
    for address in ANSWERED_PAGES:
        page.goto(f"/id{address}")
        page.evaluate("document.fonts.ready")
        assert page.evaluate("document.documentElement.scrollWidth") == A4_INSIDE_MARGINS["width"], address
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
        assert page.locator("#answer").is_visible()
        assert not page.locator("#question").is_visible()


@pytest.mark.parametrize("prefix", ["", "/id"])
def test_fits_a_phone(visit, prefix):
    page = visit("/", PHONE)
    too_wide = {}
    for address in SAMPLE_PAGES:
        page.goto(prefix + address)
        page.evaluate("document.fonts.ready")
        sticking_out = page.evaluate(STICKING_OUT)
        if sticking_out or page.evaluate("document.documentElement.scrollWidth") != PHONE["width"]:
            too_wide[address] = sticking_out[:2]
    assert not too_wide, str(too_wide)


@pytest.mark.parametrize("prefix", ["", "/id"])
def test_the_tabs_fit_one_row_of_a_phone(visit, prefix):
    page = visit("/", PHONE)
    for address in {route.menu: route.paths[0] for route in routes() if route.tab}.values():
        page.goto(prefix + address)
        page.evaluate("document.fonts.ready")
        assert len({tab.bounding_box()["y"] for tab in page.locator(".tabs a").all()}) == 1, address


def test_a_tab_is_shortened_only_on_a_phone(visit):
    assert visit("/draw/", DESKTOP).locator(".tabs [aria-current]").inner_text() == "Five-card draw"
    assert visit("/draw/", PHONE).locator(".tabs [aria-current]").inner_text() == "Draw"


def test_binomial_brackets_stretch_round_both_numbers(visit):
    page = visit("/")
    page.evaluate("document.fonts.ready")
    bracket, pair = (page.locator(f".equation {part}").first.bounding_box() for part in ("mo", "mfrac"))
    assert bracket["height"] >= 0.9 * pair["height"]
