"""A smoke test in Firefox. Playwright drives only its own build, so this speaks WebDriver BiDi to the system's."""

import base64
import io
import itertools
import json
import shutil
import subprocess

import pytest
from pypdf import PdfReader
from websockets.sync.client import connect

from tests.serving import PATIENCE, until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("firefox"),
    pytest.mark.skipif(not FIREFOX, reason="Firefox was not found. Install it from your system's packages."),
]


class Tab:
    def __init__(self, socket):
        self.socket, self.ids = socket, itertools.count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        reply = json.loads(self.socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script):
        done = self.send("script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True)
        return done["result"].get("value")

    def type(self, text):
        keys = [{"type": motion, "value": key} for key in text for motion in ("keyDown", "keyUp")]
        self.send("input.performActions", context=self.context, actions=[{"type": "key", "id": "k", "actions": keys}])


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    announcement = profile / "WebDriverBiDiServer.json"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as firefox:
        try:
            port = json.loads(until(lambda: announcement.exists() and announcement.read_text()))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            firefox.terminate()


def test_the_answer_follows_the_typing(tab, site):
    tab.open(site)
    tab.evaluate("draws.focus(); draws.select()")
    tab.type("7")
    until(lambda: tab.evaluate("location.search.includes('draws=7')"))
    assert tab.evaluate("document.querySelector('#answer .headline strong').textContent") == "44.96%"


def test_formulas_are_typeset(tab, site):
    tab.open(site)
    tab.evaluate("document.fonts.ready")
    pair = "document.querySelector('.equation mfrac[linethickness]')"
    number, both, bracket = (
        tab.evaluate(f"{part}.getBoundingClientRect().height")
        for part in (f"{pair}.firstChild", pair, f"{pair}.previousSibling")
    )
    assert both > 2 * number > 0
    assert bracket > 0.9 * both


def test_paper_has_the_answer_and_its_working_but_no_form(tab, site):
    tab.open(f"{site}/id/")
    document = base64.b64decode(tab.send("browsingContext.print", context=tab.context)["data"])
    text = "".join("".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(document)).pages)
    assert "34,12%" in text
    assert "2.598.960" in text
    assert "PertanyaanAnda" not in text
