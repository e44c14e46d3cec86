"""The lines of a list, without the invisible marks and odd spaces that copying and saving bring.

Blank lines are dropped, but each line knows how many stood before it, since a gap may start the sideboard:

>>> [(line.number, line.text, line.gap) for line in lines_of("4  Bolt;;\\n;;\\n2 Smash")]
[(1, '4 Bolt', 0), (3, '2 Smash', 1)]
"""

import re
import unicodedata
from typing import NamedTuple

INVISIBLE = ("Cf", "Cc", "Cs")
DIGIT = re.compile(r"\d")
SPACES = re.compile(r"[^\S\t]+")
AROUND_A_TAB = re.compile(r" ?\t ?")


class Line(NamedTuple):
    number: int
    text: str
    gap: int  # blank lines before it
    raw: str


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank. A spreadsheet's empty row, such as ";;", is blank."""
    lines, previous = [], 0
    for number, raw in enumerate(text.splitlines(), start=1):
        if tidied := tidy(raw).strip(" \t,;"):
            lines.append(Line(number, tidied, number - previous - 1, raw))
            previous = number
    return lines


def tidy(text: str) -> str:
    if not text.isprintable():
        text = "".join(mark for mark in text if mark == "\t" or unicodedata.category(mark) not in INVISIBLE)
    if not text.isascii():  # as the digits of a condition are, so that it can name the card
        text = DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return AROUND_A_TAB.sub("\t", SPACES.sub(" ", text))


def one_line(text: str) -> str:
    """A name from a cell or an attribute, which may hold tabs and line breaks."""
    return " ".join(tidy(" ".join(text.split())).split())
