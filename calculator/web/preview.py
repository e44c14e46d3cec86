"""The picture that chat apps show beside a shared link: the question and its answer, on a card."""

import io
import re

from django.conf import settings
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageFont

from calculator.web.answer import Summary
from calculator.web.text import shorten

WIDTH, HEIGHT = 1200, 630
CARD = (40, 40, WIDTH - 40, HEIGHT - 110)
LEFT = 90
LINE_WIDTH = WIDTH - 2 * LEFT
FELT, ON_FELT, PAPER, INK, ACCENT = "#0f4434", "#f4f1e6", "#fffefb", "#1d2622", "#0b6b4d"

HEADLINE_SIZES = (130, 100, 76, 56)
SENTENCE_SIZE, LINE_HEIGHT, SENTENCE_LINES = 40, 56, 4
LONGEST_HEADLINE, LONGEST_SENTENCE, LONGEST_WORD = 40, 300, 26
COLOURS = 64

# The text font has no suits, so these come from the maths font.
SUITS = re.compile("([♠♥♦♣●▲■▼])")


class Typeface:
    def __init__(self, name: str, size: int, bold: bool = False) -> None:
        folder = settings.ASSETS / "static" / "fonts"
        self.letters = ImageFont.truetype(folder / f"{name}.woff2", size)
        self.suits = ImageFont.truetype(folder / "card-odds-math.woff2", size)
        if bold:
            self.letters.set_variation_by_axes([700])

    def runs(self, text: str) -> list[tuple[str, ImageFont.FreeTypeFont]]:
        pieces = SUITS.split(text.replace("\N{VARIATION SELECTOR-15}", ""))
        return [(piece, self.suits if SUITS.match(piece) else self.letters) for piece in pieces]

    def width(self, text: str) -> float:
        return sum(font.getlength(piece) for piece, font in self.runs(text))

    def write(self, canvas: ImageDraw.ImageDraw, left: float, baseline: int, text: str, colour: str) -> None:
        for piece, font in self.runs(text):
            canvas.text((left, baseline), piece, fill=colour, font=font, anchor="ls")
            left += font.getlength(piece)


def wrapped(text: str, typeface: Typeface) -> list[str]:
    """As many lines as fit on the card."""
    lines = [""]
    for typed in text.split(" "):
        word = shorten(typed, LONGEST_WORD)
        longer = f"{lines[-1]} {word}".lstrip()
        if typeface.width(longer) <= LINE_WIDTH:
            lines[-1] = longer
        else:
            lines.append(word)
    if len(lines) > SENTENCE_LINES:
        lines[SENTENCE_LINES - 1] += " …"
    return lines[:SENTENCE_LINES]


def preview_png(summary: Summary) -> bytes:
    picture = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    canvas = ImageDraw.Draw(picture)
    canvas.rounded_rectangle(CARD, radius=28, fill=PAPER)

    headline = shorten(summary.glance, LONGEST_HEADLINE)
    for size in HEADLINE_SIZES:
        typeface = Typeface("inter", size, bold=True)
        if typeface.width(headline) <= LINE_WIDTH:
            break
    typeface.write(canvas, LEFT, 200, headline, ACCENT)

    typeface = Typeface("inter", SENTENCE_SIZE)
    for number, line in enumerate(wrapped(shorten(summary.sentence, LONGEST_SENTENCE), typeface)):
        typeface.write(canvas, LEFT, 295 + number * LINE_HEIGHT, line, INK)
    Typeface("literata", 44).write(canvas, LEFT, HEIGHT - 40, _("Card Odds"), ON_FELT)

    file = io.BytesIO()
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
