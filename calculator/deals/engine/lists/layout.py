"""What each line of a deck list is, where that depends on the lines around it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists import lines as list_lines
from calculator.deals.engine.lists.lines import KINDS, REMARKS, ZONES, CardLine, Zone
from calculator.deals.engine.lists.tables import row_reader

MAX_LINE = 500
SMALLEST_DECK = 30

COMMENT = re.compile(r"#|//|.*(:|\(\d+\))$")
SECOND_CARD = re.compile(r"[,;] \d+x? ")


@dataclass
class Line:
    number: int
    text: str
    gap: int  # blank lines before it
    heading: str = ""
    zone: Zone | None = None  # the zone that it starts
    card: CardLine | None = None

    @property
    def is_kind(self) -> bool:
        return bool(KINDS.fullmatch(self.heading))

    @property
    def is_comment(self) -> bool:
        return not self.card and bool(COMMENT.match(self.text))

    @property
    def copies(self) -> int:
        return self.card.entry.copies if self.card else 0

    @property
    def name(self) -> str:
        return key_of(self.card.entry.name) if self.card else ""


def _tidy(line: str) -> str:
    visible = "".join(mark for mark in line if mark == "\t" or unicodedata.category(mark) not in ("Cf", "Cc"))
    return re.sub(r" ?\t ?", "\t", re.sub(r"[^\S\t]+", " ", visible)).strip(" \t,;")


def classified(text: str) -> list[Line]:
    lines, previous = [], 0
    for number, raw in enumerate(text.splitlines(), start=1):
        if tidied := _tidy(raw):
            lines.append(Line(number, tidied, gap=number - previous - 1))
            previous = number
    readable = [line for line in lines if len(line.text) <= MAX_LINE]
    for line in readable:
        # "Lands x24" is a card with its count last, though "Lands (24)" is a heading.
        line.heading = "" if list_lines.COUNT_LAST.search(line.text) else list_lines.heading_words(line.text)
        line.zone = ZONES.get(line.heading)
    pokemon = any(list_lines.POKEMON_KINDS.fullmatch(line.heading) for line in lines)
    passcodes = any(line.text.lower() == "#main" for line in lines)
    as_line = row_reader(readable[0].text) if readable else None
    for line in readable:
        if not line.zone and not line.is_kind:
            line.card = list_lines.read_card(as_line(line.text) if as_line else line.text, pokemon, passcodes)
            line.zone = None if line.card else list_lines.zone_at_the_start(line.text)
    for place, line in enumerate(lines):
        if _is_counted_heading(line, lines[place + 1 :]):
            line.heading, line.card = line.name, None
        elif _is_a_total(line, lines):
            line.card = None
    return lines


def _is_counted_heading(line: Line, following: list[Line]) -> bool:
    """A line such as "20 LANDS" is a heading over lines that add up to 20. Alone it is a card."""
    if not (line.text.isupper() and KINDS.fullmatch(line.name)):
        return False
    under = takewhile(lambda other: other.card and not other.text.isupper(), following)
    return sum(other.copies for other in under) == line.copies


def _is_a_total(line: Line, lines: list[Line]) -> bool:
    if not REMARKS.fullmatch(line.name):
        return False
    return line.copies in accumulate(other.copies for other in lines if other is not line)


def is_doubtful(main: Sequence[tuple[Line, Entry]], place: int) -> bool:
    """Whether a line read as a card looks like a title, a heading or several cards."""
    line, entry = main[place]
    if SECOND_CARD.search(entry.name) or REMARKS.fullmatch(line.name):
        return True
    if place == 0 and line.copies >= SMALLEST_DECK and re.match(r"cards?\b", line.name):
        return True
    under = takewhile(lambda other: not KINDS.fullmatch(other.name), (other for other, _entry in main[place + 1 :]))
    return bool(KINDS.fullmatch(line.name)) and line.copies in accumulate(other.copies for other in under)


def sideboard_after_blank(lines: list[Line]) -> Line | None:
    """In a list with no headings, the first card that follows another across a blank line."""
    cards = [line.number for line in lines if line.card]
    for line in lines:
        among_cards = bool(cards) and cards[0] < line.number < cards[-1]
        if line.zone or line.is_kind or (line.is_comment and among_cards) or list_lines.SIDEBOARD_MARK.match(line.text):
            return None
    neighbours = [line for before, line in pairwise(lines) if before.card and line.card]
    # A double-spaced list needs a wider gap.
    usual = min(line.gap for line in neighbours) if len(neighbours) > 1 else 0
    return next((line for line in neighbours if line.gap > usual), None)


def ends_a_short_zone(rest: list[Line]) -> bool:
    """The commander's section ends at any heading, or at a blank line unless the deck's own heading is to come."""
    if not rest[0].card:
        return True
    return bool(rest[0].gap) and next((line.zone for line in rest if line.zone or line.is_kind), None) is not Zone.MAIN
