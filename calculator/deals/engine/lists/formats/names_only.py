"""Names without counts, as Commander lists are often written. A line is one card, unless it has a count.

Sol Ring
Boseiju, Who Endures
30 Forest
"""

import re
from dataclasses import replace

from calculator.deals.engine.lists.guesses import reading_of
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, read_card, read_name
from calculator.deals.engine.lists.model import Reading
from calculator.deals.engine.lists.roles import MARKED_HEADING, Dialect
from calculator.deals.engine.lists.text import Line

FEWEST_NAMES = 4
LONGEST_NAME = 12  # in words; anything longer is prose
NOT_A_NAME = re.compile(r"[^\w+]|\d|.*([=<>{};\t\ufffd]|,[^\s\d])")
COUNT_STARTS = re.compile(r"\d+x? ")
COLLECTOR_NUMBER = re.compile(r".*\) \S+$")


def read(lines: list[Line]) -> Reading | None:
    uncounted = [line for line in lines if not COUNT_STARTS.match(line.text)]
    if len(uncounted) < max(FEWEST_NAMES, len(lines) / 2):
        return None
    counted = sum(read_card(line.text) is not None for line in lines)
    names = sum(read_card(line.text) is None and _is_a_name(line.text) for line in uncounted)
    # Headings over counted cards are never twice as many as the cards.
    if names < FEWEST_NAMES or names <= 2 * counted or 2 * (names + counted) <= len(lines):
        return None
    return replace(reading_of(read_layout(lines, Dialect(_read_card))), without_counts=True)


def _is_a_name(text: str) -> bool:
    words = text.split()
    # "Forest 24" has a count in a place where a name may have a number too, so it is left for the visitor to mend.
    ends_in_a_number = words[-1].isdecimal() and len(words[-1]) <= 2 and not COLLECTOR_NUMBER.match(text)
    return len(words) <= LONGEST_NAME and not (ends_in_a_number or NOT_A_NAME.match(text) or MARKED_HEADING.match(text))


def _read_card(text: str) -> CardLine | None:
    if card := read_card(text):
        return card
    return read_name(1, text) if _is_a_name(text) else None
