"""What most formats share: cards in sections under headings, among titles, comments and totals.

Each line first gets a role by its own shape, and then by the lines around it. One walk down the list then gives
every card its zone and the group of its heading. A format supplies only its `Dialect`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import accumulate, pairwise

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists import headings
from calculator.deals.engine.lists.headings import KINDS, ROLES, TOTALS, ZONES, Heading
from calculator.deals.engine.lists.lines import COUNT_LAST, EXACT_NAME, SIDEBOARD_MARK, CardLine, read_card
from calculator.deals.engine.lists.model import ListLine, PassedOver, Zone
from calculator.deals.engine.lists.text import Line

# These zones hold a card or two, and lists often leave out the heading that would end them.
SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION, Zone.IN_PLAY)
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


@dataclass(frozen=True)
class Layout:
    lines: list[ListLine]
    blocks: list[list[ListLine]]  # the cards between blank lines; empty where headings say what belongs where


def read_layout(lines: list[Line], dialect: Dialect) -> Layout:
    marked = [_by_its_shape(line, dialect) for line in lines]
    _find_counted_headings(marked)
    _find_totals(marked)
    _find_group_headings(marked)
    usual_gap = _usual_gap(marked)
    listed = _walk(marked, usual_gap)
    return Layout(listed, [] if _is_headed(marked) else _blocks(marked, listed, usual_gap))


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


def _usual_gap(marked: list[MarkedLine]) -> int:
    """The blank lines between one card and the next: 1 in a double-spaced list."""
    gaps = [mark.line.gap for before, mark in pairwise(marked) if before.card and mark.card]
    return min(gaps) if len(gaps) > 1 else 0


@dataclass
class ListSection:
    """Where the walk has come to."""

    zone: Zone = Zone.MAIN
    heading: Heading | None = None
    copies: int = 0  # since the last heading of either sort

    def ends_at_a_blank_line(self) -> bool:
        return self.heading is not None and self.copies >= max(1, self.heading.number)


def _walk(marked: list[MarkedLine], usual_gap: int) -> list[ListLine]:
    listed: list[ListLine] = []
    section, main_has_begun, cards_have_begun = ListSection(), False, False
    for place, mark in enumerate(marked):
        line = mark.line
        if section.copies and section.zone in SHORT_ZONES and _ends_a_short_zone(marked, place):
            section = ListSection()

        if mark.zone:
            section = ListSection(mark.zone)
            if not mark.heading:  # it says more than the zone's name
                listed.append(ListLine(line.number, line.text, mark.zone))
        elif mark.role is Role.GROUP:
            # "Creatures" may be a part of the sideboard, but not before there is a main deck.
            section = ListSection(section.zone if main_has_begun else Zone.MAIN, mark.heading)
        elif mark.card:
            if line.gap > usual_gap and section.ends_at_a_blank_line():
                section = ListSection(section.zone)
            section.copies += mark.copies
            listed.append(_listed_card(line, mark.card, section))
            main_has_begun |= listed[-1].place is Zone.MAIN
            cards_have_begun = True
        elif mark.role is Role.COMMENT or (not cards_have_begun and _is_title(marked, place)):
            listed.append(ListLine(line.number, line.text, PassedOver.REMARK))
        elif mark.role is Role.UNREAD:
            section.heading = None  # it may be a heading itself
            listed.append(ListLine(line.number, line.text, PassedOver.UNREAD))
    return listed


def _listed_card(line: Line, card: CardLine, section: ListSection) -> ListLine:
    if not any(entry.copies for entry in card.cards):
        return ListLine(line.number, line.text, PassedOver.NO_COPIES)
    groups = (section.heading.name, *card.groups) if section.heading else card.groups
    return ListLine(line.number, line.text, card.zone or section.zone, card.cards, groups)


def _is_title(marked: list[MarkedLine], place: int) -> bool:
    if marked[place].role is not Role.UNREAD or len(marked) == 1:
        return False
    return place == 0 or marked[place - 1].role is Role.TOTAL  # as under Arena's "About"


def _ends_a_short_zone(marked: list[MarkedLine], place: int) -> bool:
    """The commander's section ends at any heading, or at a blank line unless the deck's own heading is to come."""
    if not marked[place].card:
        return True
    if not marked[place].line.gap:
        return False
    for later in range(place, len(marked)):
        if marked[later].role in (Role.ZONE, Role.GROUP):
            return marked[later].zone is not Zone.MAIN
    return True


def _is_headed(marked: list[MarkedLine]) -> bool:
    cards = [mark.line.number for mark in marked if mark.card]
    for mark in marked:
        if mark.role in (Role.ZONE, Role.GROUP) or SIDEBOARD_MARK.match(mark.line.text):
            return True
        if mark.role is Role.COMMENT and cards and cards[0] < mark.line.number < cards[-1]:
            return True
    return False


def _blocks(marked: list[MarkedLine], listed: list[ListLine], usual_gap: int) -> list[list[ListLine]]:
    starts = set()
    for before, mark in pairwise(marked):
        if before.card and mark.card and mark.line.gap > usual_gap:
            starts.add(mark.line.number)

    blocks: list[list[ListLine]] = [[]]
    for line in listed:
        if line.number in starts:
            blocks.append([])
        if line.place is Zone.MAIN:
            blocks[-1].append(line)
    return [block for block in blocks if block]
