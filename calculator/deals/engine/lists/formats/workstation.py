"""Magic Workstation's .mwDeck files. The set comes before the name, and the number of the artwork after it.

10 [US] Forest (1)
SB: 2 [6E] Tranquility
"""

import re

from calculator.deals.engine.lists.guesses import reading_of
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, read_card, renamed
from calculator.deals.engine.lists.model import Origin, Reading
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

WITH_A_SET = re.compile(r"(?P<count>(?:SB: ?)?\d+[ \t])\[[A-Z0-9_]{0,6}\][ \t]")
ARTWORK = re.compile(r" \((?:v\. ?)?\d+\)$")


def read(lines: list[Line]) -> Reading | None:
    if not any(WITH_A_SET.match(line.text) for line in lines):
        return None
    return reading_of(read_layout(lines, Dialect(_read_card)), Origin.MAGIC)


def _read_card(text: str) -> CardLine | None:
    return renamed(read_card(WITH_A_SET.sub(r"\g<count>", text, count=1)), ARTWORK)
