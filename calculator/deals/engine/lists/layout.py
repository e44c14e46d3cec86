"""What most formats share: cards in sections under headings, among titles, comments and totals.

Once each line has its role, one walk down the list gives every card its zone and the group of its heading. A format
supplies only its `Dialect`.

>>> from calculator.deals.engine.lists.text import lines_of
>>> layout = read_layout(lines_of("Lands\\n20 Forest\\nSideboard\\n2 Smash"), Dialect())
>>> [(line.text, str(line.place), line.groups) for line in layout.lines]
[('20 Forest', 'main', ('Lands',)), ('2 Smash', 'sideboard', ())]
"""

from dataclasses import dataclass
from itertools import pairwise

from calculator.deals.engine.lists.headings import Heading
from calculator.deals.engine.lists.lines import SIDEBOARD_MARK, CardLine
from calculator.deals.engine.lists.model import ListLine, PassedOver, Zone
from calculator.deals.engine.lists.roles import (
    Dialect,
    MarkedLine,
    Role,
    marked_lines,
)
from calculator.deals.engine.lists.text import Line

# These zones hold a card or two, and lists often leave out the heading that would end them.
SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION, Zone.IN_PLAY)


@dataclass(frozen=True)
class Layout:
    lines: list[ListLine]
    blocks: list[list[ListLine]]  # the cards between blank lines; empty where headings say what belongs where


def read_layout(lines: list[Line], dialect: Dialect) -> Layout:
    marked = marked_lines(lines, dialect)
    usual_gap = _usual_gap(marked)
    listed = _walk(marked, usual_gap)
    return Layout(listed, [] if _is_headed(marked) else _blocks(marked, listed, usual_gap))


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
