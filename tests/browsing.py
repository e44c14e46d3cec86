"""Fixtures for the tests in Chromium."""

import sys

import pytest
from playwright.sync_api import expect

from scripts import chromium
from scripts.catalogue import ROOT
from tests.serving import need, serving

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
LATENCY = 300

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    with serving(sys.executable, "-m", "pokersite", cwd=ROOT) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    need(chromium.find(), "Chromium was not found. Install it, or give its path in POKERSITE_CHROMIUM.")
    with chromium.launch() as launched:
        yield launched


@pytest.fixture
def visit(browser, site):
    """Opens a page. The test fails on a script error, a breach of the policy or a request to another host."""
    contexts, faults = [], []

    def open_page(address, viewport=DESKTOP, latency=0, **options):
        """`latency` is in milliseconds, and starts once the page has loaded."""
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(base_url=site, viewport=viewport, permissions=permissions, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
        page.goto(address)
        if latency:
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            unthrottled = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
            network.send("Network.emulateNetworkConditions", {"latency": latency, **unthrottled})
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
