"""Redraw the README's picture from a running site: python -m scripts.screenshot http://127.0.0.1:8000/"""

import sys
from pathlib import Path
from urllib.parse import urlencode

from scripts.chromium import launch

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
QUESTION = {"q": "A box has 4 red and 6 white balls. Two are drawn in turn. What is the chance that the second is red?"}

if __name__ == "__main__":
    with launch() as browser:
        page = browser.new_page(viewport={"width": 1240, "height": 960})
        page.goto(f"{sys.argv[1]}ask/?{urlencode(QUESTION)}", wait_until="networkidle")
        page.screenshot(path=PICTURE)
