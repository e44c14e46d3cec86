import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import DESKTOP, PHONE
from tests.web.visiting import SAMPLE_PAGES

# Whatever reaches past its panel, except inside the tables and lists that are made to scroll.
STICKING_OUT = """[...document.querySelectorAll(".panel *")]
  .filter((part) => !part.closest(".scroller *, .examples .chips *, .ranking thead"))
  .filter((part) => part.getBoundingClientRect().right > part.closest(".panel").getBoundingClientRect().right)
  .map((part) => part.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("address", SAMPLE_PAGES)
@pytest.mark.parametrize(("prefix", "viewport", "theme"), [("", DESKTOP, "light"), ("/id", PHONE, "dark")])
def test_passes_axe(visit, address, prefix, viewport, theme):
    found = Axe().run(visit(prefix + address, viewport, color_scheme=theme))
    assert found.violations_count == 0, found.generate_report()


@pytest.mark.parametrize("prefix", ["", "/id"])
def test_fits_a_phone(visit, prefix):
    page = visit("/", PHONE)
    for address in SAMPLE_PAGES:
        page.goto(prefix + address)
        page.evaluate("document.fonts.ready")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], address
        assert page.evaluate(STICKING_OUT) == [], address


def test_binomial_brackets_stretch_round_both_numbers(visit):
    page = visit("/")
    page.evaluate("document.fonts.ready")
    bracket, pair = (page.locator(f".equation {part}").first.bounding_box() for part in ("mo", "mfrac"))
    assert bracket["height"] >= 0.9 * pair["height"]
