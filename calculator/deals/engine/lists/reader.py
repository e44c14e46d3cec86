"""Reading a deck list: which lines are drawn from, and why each of the others is not.

>>> read = read_list("Burn\\n4 Bolt (M10) 146\\n2 BOLT\\n\\n3 Smash")
>>> read.entries, [(line.text, str(line.reason)) for line in read.left_out]
((Entry(name='Bolt', copies=6, tags=()),), [('Burn', 'remark'), ('3 Smash', 'sideboard')])
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists import layout as list_layout
from calculator.deals.engine.lists.layout import Line
from calculator.deals.engine.lists.lines import REMARKS, TAG, ZONES, Zone

MAX_LIST_LENGTH = 20_000
MAX_LINES = 500

SHORT_ZONES = (Zone.COMMANDER, Zone.COMPANION)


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
    doubtful: tuple[str, ...]  # lines read as cards that may be something else
    sideboard_after_blank: bool
    names_by_line: dict[int, str]  # the lines drawn from, counted from 1


def read_list(text: str) -> DeckList:
    lines = list_layout.classified(text)
    first_card = next((line.number for line in lines if line.card), 0)
    after_blank = list_layout.sideboard_after_blank(lines)
    zone, in_zone = Zone.MAIN, 0
    main: list[tuple[Line, Entry]] = []
    left_out = []
    for place, line in enumerate(lines):
        if in_zone and zone in SHORT_ZONES and list_layout.ends_a_short_zone(lines[place:]):
            zone = Zone.MAIN
        reason: Zone | Other | None = None
        if line.zone:
            zone, in_zone = line.zone, 0
            reason = None if line.heading in ZONES else zone
        elif line.is_kind:
            # "Creatures" may be a part of the sideboard, but not before there is a main deck.
            zone = zone if main else Zone.MAIN
        elif line.card:
            zone, in_zone = Zone.SIDEBOARD if line is after_blank else zone, in_zone + 1
            reason = (line.card.zone or zone) if line.card.entry.copies else Other.NO_COPIES
            if reason is Zone.MAIN:
                main.append((line, line.card.entry))
        elif not REMARKS.fullmatch(line.heading):
            is_title = line.number < first_card and (place == 0 or lines[place - 1].heading == "about")
            reason = Other.REMARK if is_title or line.is_comment else Other.UNREAD
        if reason and reason is not Zone.MAIN:
            left_out.append(LeftOut(line.number, line.text, reason))
    return DeckList(
        entries=merged(entry for _line, entry in main),
        left_out=tuple(left_out),
        doubtful=tuple(line.text for place, (line, _entry) in enumerate(main) if list_layout.is_doubtful(main, place)),
        sideboard_after_blank=after_blank is not None,
        names_by_line={line.number: entry.name for line, entry in main},
    )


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
            start, *tags = TAG.split(lines[number - 1].rstrip())
            kept = [other.strip() for other in tags if key_of(other) != key_of(tag)]
            lines[number - 1] = " #".join([start, *kept, *[tag] * tagged])
    return "\n".join(lines)
