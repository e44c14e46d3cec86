"""Redraw the README's picture from a running site: python -m scripts.screenshot http://127.0.0.1:8000/"""

import sys
from pathlib import Path

from scripts.chromium import launch

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"

if __name__ == "__main__":
    with launch() as browser:
        page = browser.new_page(viewport={"width": 1240, "height": 905})
        page.goto(sys.argv[1], wait_until="networkidle")
        page.screenshot(path=PICTURE)
