"""Reading a deck list: which lines are drawn from, and why each of the others is not.

>>> read = read_list("Burn\\n4 Bolt (M10) 146\\n2 BOLT\\n\\n3 Smash")
>>> read.entries, [(line.text, str(line.reason)) for line in read.left_out]
((Entry(name='Bolt', copies=6, tags=()),), [('Burn', 'remark'), ('3 Smash', 'sideboard')])
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from calculator.engine.groups import list_lines
from calculator.engine.groups.decks import Entry, key_of
from calculator.engine.groups.list_lines import CardLine, Zone

MAX_LIST_LENGTH = 20_000
MAX_LINES = 500
MAX_LINE = 500

SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)
COMMENT = re.compile(r"#|//|.*(:|\(\d+\))$")


class Other(StrEnum):
    REMARK = "remark"  # a title, a comment or an unknown heading
    NO_COPIES = "no-copies"
    UNREAD = "unread"


class LeftOut(NamedTuple):
    number: int
    text: str
    reason: Zone | Other


@dataclass(frozen=True)
class DeckList:
    entries: tuple[Entry, ...]
    left_out: tuple[LeftOut, ...]
    sideboard_after_blank: bool
    names_by_line: dict[int, str]  # the lines drawn from, counted from 1


@dataclass
class _Line:
    number: int
    text: str
    gap: int  # blank lines before it
    heading: str = ""
    card: CardLine | None = None

    @property
    def divides(self) -> bool:
        return self.heading in list_lines.ZONES or bool(list_lines.KINDS.fullmatch(self.heading))


def read_list(text: str) -> DeckList:
    lines = _classified(text)
    cards = [line for line in lines if line.card]
    first_card = cards[0].number if cards else 0
    has_headings = any(
        line.divides
        or (line.card and line.card.zone is Zone.SIDEBOARD)
        or (not line.card and line.number > first_card and line.number < cards[-1].number and COMMENT.match(line.text))
        for line in lines
        if cards
    )
    blank_before = None if has_headings else _after_first_blank(lines)

    zone, in_zone = Zone.MAIN, 0
    main: list[tuple[int, Entry]] = []
    left_out = []
    for place, line in enumerate(lines):
        if line.heading in list_lines.ZONES:
            zone, in_zone = list_lines.ZONES[line.heading], 0
        elif line.divides:
            # "Creatures" ends the commander's section, but may be a part of the sideboard.
            zone = Zone.MAIN if zone in SHORT_ZONES or not main else zone
        elif line.card:
            if line is blank_before:
                zone = Zone.SIDEBOARD
            elif zone in SHORT_ZONES and in_zone and line.gap and not _main_heading_follows(lines[place:]):
                zone = Zone.MAIN
            in_zone += 1
            reason = (line.card.zone or zone) if line.card.entry.copies else Other.NO_COPIES
            if reason is Zone.MAIN:
                main.append((line.number, line.card.entry))
            else:
                left_out.append(LeftOut(line.number, line.text, reason))
        elif not list_lines.REMARKS.fullmatch(line.heading):
            is_title = line.number < first_card and (place == 0 or lines[place - 1].heading == "about")
            is_remark = is_title or COMMENT.match(line.text)
            left_out.append(LeftOut(line.number, line.text, Other.REMARK if is_remark else Other.UNREAD))
    names = {number: entry.name for number, entry in main}
    return DeckList(merged(entry for _number, entry in main), tuple(left_out), blank_before is not None, names)


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """One entry for all the lines with the same name and tags."""
    by_key: dict[tuple[str, frozenset[str]], Entry] = {}
    for entry in entries:
        key = key_of(entry.name), frozenset(map(key_of, entry.tags))
        earlier = by_key.get(key, entry._replace(copies=0))
        by_key[key] = earlier._replace(copies=earlier.copies + entry.copies)
    return tuple(by_key.values())


def written(entries: Iterable[Entry]) -> str:
    return "\n".join(" #".join([f"{entry.copies} {entry.name}", *entry.tags]) for entry in entries)


def retagged(text: str, names: Collection[str], tag: str, tagged: bool) -> str:
    """The list as it was typed, with a tag put on or taken off the main deck's lines for some cards."""
    keys, lines = set(map(key_of, names)), text.splitlines()
    for number, name in read_list(text).names_by_line.items():
        if key_of(name) in keys:
            start, *tags = list_lines.TAG.split(lines[number - 1].rstrip())
            kept = [other.strip() for other in tags if key_of(other) != key_of(tag)]
            lines[number - 1] = " #".join([start, *kept, *[tag] * tagged])
    return "\n".join(lines)


def _tidy(line: str) -> str:
    visible = "".join(mark for mark in line if mark == "\t" or unicodedata.category(mark) not in ("Cf", "Cc"))
    return re.sub(r" ?\t\s*", "\t", re.sub(r"[^\S\t]+", " ", visible)).strip(" \t,;")


def _classified(text: str) -> list[_Line]:
    lines, previous = [], 0
    for number, raw in enumerate(text.splitlines(), start=1):
        if tidied := _tidy(raw):
            lines.append(_Line(number, tidied, gap=number - previous - 1))
            previous = number
    readable = [line for line in lines if len(line.text) <= MAX_LINE]
    for line in readable:
        # "Lands x24" is a card with its count last, though "Lands (24)" is a heading.
        line.heading = "" if list_lines.COUNT_LAST.search(line.text) else list_lines.heading_words(line.text)
    pokemon = any(list_lines.POKEMON_KINDS.fullmatch(line.heading) for line in lines)
    passcodes = any(line.text.lower() == "#main" for line in lines)
    for line in readable:
        if not line.divides:
            line.card = list_lines.read_card(line.text, pokemon, passcodes)
    for place, line in enumerate(lines):
        if _is_counted_heading(line, lines[place + 1 :]):
            line.heading, line.card = key_of(line.text.partition(" ")[2]), None
    return lines


def _is_kind_in_capitals(line: _Line) -> bool:
    return bool(line.card and line.text.isupper() and list_lines.KINDS.fullmatch(key_of(line.card.entry.name)))


def _is_counted_heading(line: _Line, following: list[_Line]) -> bool:
    """ "20 LANDS" over lines that add up to 20 is a heading. "20 lands" alone is a card."""
    if not (line.card and _is_kind_in_capitals(line)):
        return False
    under = list(takewhile(lambda other: other.card and not other.text.isupper(), following))
    return sum(other.card.entry.copies for other in under if other.card) == line.card.entry.copies


def _after_first_blank(lines: list[_Line]) -> _Line | None:
    """The first card that follows another across a blank line. A double-spaced list needs a wider gap."""
    neighbours = [line for before, line in pairwise(lines) if before.card and line.card]
    usual = min(line.gap for line in neighbours) if len(neighbours) > 1 else 0
    return next((line for line in neighbours if line.gap > usual), None)


def _main_heading_follows(lines: list[_Line]) -> bool:
    return next((list_lines.ZONES.get(line.heading) is Zone.MAIN for line in lines if line.divides), False)
