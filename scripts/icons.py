"""Redraw the icons in static/root from static/icon.svg: python -m scripts.icons"""

import io
from pathlib import Path

from PIL import Image

from scripts.chromium import launch

STATIC = Path(__file__).resolve().parent.parent / "static"
FELT = "#0f4434"
SIDE = 512
# A phone rounds or crops the corners of a home-screen icon.
CARD_SIDE = 352

if __name__ == "__main__":
    with launch() as browser:
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE})
        page.goto((STATIC / "icon.svg").as_uri())
        card = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    card.save(STATIC / "root" / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)])

    icon = Image.new("RGB", (SIDE, SIDE), FELT)
    smaller, margin = card.resize((CARD_SIDE, CARD_SIDE)), (SIDE - CARD_SIDE) // 2
    icon.paste(smaller, (margin, margin), smaller)
    for name, side in {"apple-touch-icon": 180, "icon-192": 192, "icon-512": SIDE}.items():
        icon.resize((side, side)).save(STATIC / "root" / f"{name}.png", optimize=True)
