"""The role of each line in a list: first by its own shape, and then by the lines around it.

"20 LANDS" looks like a card. Over lines that add up to 20, it is their heading:

>>> from calculator.deals.engine.lists.text import lines_of
>>> lines = lines_of("20 LANDS\\n12 Forest\\n8 Island\\nSideboard")
>>> [mark.role.name for mark in marked_lines(lines, Dialect())]
['GROUP', 'CARD', 'CARD', 'ZONE']
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import accumulate, pairwise

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists import headings
from calculator.deals.engine.lists.headings import KINDS, ROLES, TOTALS, ZONES, Heading
from calculator.deals.engine.lists.lines import COUNT_LAST, EXACT_NAME, CardLine, read_card
from calculator.deals.engine.lists.model import Zone
from calculator.deals.engine.lists.text import Line

LONGEST_GROUP_NAME = 4  # in words
COMMENT_MARKS = ("#", "//")
MARKED_HEADING = re.compile(r"#|//|\[.*\]$|.*(:|\(\d+\))$")
# Lines about the deck that editors write, such as XMage's.
DETAILS = re.compile(r"(name|author|format|layout main|layout sideboard) ?[:=]|sep=.?$|https?://", re.IGNORECASE)


@dataclass(frozen=True)
class Dialect:
    read_card: Callable[[str], CardLine | None] = read_card
    zones: Mapping[str, Zone] = field(default_factory=dict)  # headings of its own, by key
    remarks: re.Pattern[str] = DETAILS  # matches the start of lines that hold no card, whatever they look like
    cards_first: bool = False  # in a table "Lands,24" is a card, and not a heading with its number


class Role(Enum):
    CARD = auto()
    ZONE = auto()
    GROUP = auto()
    TOTAL = auto()
    COMMENT = auto()
    UNREAD = auto()


@dataclass
class MarkedLine:
    line: Line
    role: Role
    heading: Heading | None = None
    zone: Zone | None = None  # the zone that it starts
    card: CardLine | None = None
    copies: int = 0
    card_key: str = ""  # empty for a name in quotation marks, which is a card whatever it says

    @classmethod
    def as_a_card(cls, line: Line, card: CardLine) -> "MarkedLine":
        key = "" if EXACT_NAME.fullmatch(line.text) else key_of(card.cards[0].name)
        return cls(line, Role.CARD, card=card, copies=sum(entry.copies for entry in card.cards), card_key=key)

    def recast_as(self, role: Role) -> None:
        self.role, self.card, self.copies, self.card_key = role, None, 0, ""


def marked_lines(lines: list[Line], dialect: Dialect) -> list[MarkedLine]:
    marked = [_by_its_shape(line, dialect) for line in lines]
    _find_counted_headings(marked)
    _find_totals(marked)
    _find_group_headings(marked)
    return marked


def _by_its_shape(line: Line, dialect: Dialect) -> MarkedLine:
    if dialect.cards_first and (card := dialect.read_card(line.text)):
        return MarkedLine.as_a_card(line, card)
    if dialect.remarks.match(line.text):
        return MarkedLine(line, Role.COMMENT)
    heading = headings.read_heading(line.text)
    # "Lands x24" is a card with its count last, though "Lands (24)" is a heading.
    if heading and COUNT_LAST.search(line.text):
        heading = None
    key = heading.key if heading else ""
    if zone := dialect.zones.get(key) or ZONES.get(key):
        return MarkedLine(line, Role.ZONE, heading, zone)
    if KINDS.fullmatch(key) or ROLES.fullmatch(key):
        return MarkedLine(line, Role.GROUP, heading)
    if TOTALS.fullmatch(key):
        return MarkedLine(line, Role.TOTAL, heading)
    if card := dialect.read_card(line.text):
        return MarkedLine.as_a_card(line, card)
    if zone := headings.zone_at_the_start(line.text):
        return MarkedLine(line, Role.ZONE, zone=zone)
    return MarkedLine(line, Role.COMMENT if MARKED_HEADING.match(line.text) else Role.UNREAD, heading)


def _find_counted_headings(marked: list[MarkedLine]) -> None:
    """A line such as "20 LANDS" is a heading over lines that add up to 20. Alone it is a card."""
    under = 0
    for mark in reversed(marked):
        if mark.card and not mark.line.text.isupper():
            under += mark.copies
            continue
        if mark.card and KINDS.fullmatch(mark.card_key) and mark.copies == under:
            mark.heading = Heading(mark.card.cards[0].name.lower(), mark.card_key, under)
            mark.recast_as(Role.GROUP)
        under = 0


def _find_totals(marked: list[MarkedLine]) -> None:
    """A line such as "60 cards" is a total where the cards from the top add up to it."""
    totals = [mark for mark in marked if TOTALS.fullmatch(mark.card_key)]
    if not totals:
        return
    running = set(accumulate(mark.copies for mark in marked if not TOTALS.fullmatch(mark.card_key)))
    for mark in totals:
        if mark.copies in running:
            mark.recast_as(Role.COMMENT)


def _find_group_headings(marked: list[MarkedLine]) -> None:
    """Any few words straight above a card may name a group, if they stand out as a heading does."""
    possible = []
    for mark, following in pairwise(marked):
        if not following.card or not mark.heading or len(mark.heading.key.split()) > LONGEST_GROUP_NAME:
            continue
        stands_apart = mark.line.gap > 0 or mark is marked[0]
        if mark.role is Role.COMMENT or (mark.role is Role.UNREAD and stands_apart):
            possible.append(mark)

    known = [mark for mark in marked if mark.role is Role.GROUP]
    # Among plain headings, a line that starts with // is a comment.
    if any(not mark.line.text.startswith(COMMENT_MARKS) for mark in known):
        possible = [mark for mark in possible if not mark.line.text.startswith(COMMENT_MARKS)]
    # One alone is as likely a title, a comment or a word for the sideboard in another language.
    if len(possible) + len(known) > 1:
        for mark in possible:
            mark.role = Role.GROUP
