"""Groups that a list does not spell out as tags: those of its headings, the basic lands, and a visitor's own.

A tag or a card's name always keeps its meaning. So "Lands (24)" makes a group only where no line has the tag #lands.

>>> regrouped([Entry("Bolt", 2), Entry("Opt", 4, ("cheap",))], {"Cheap": {"bolt": True, "Opt": False}})
(Entry(name='Bolt', copies=2, tags=('Cheap',)), Entry(name='Opt', copies=4, tags=()))
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists.lines import clean_tags, read_card
from calculator.deals.engine.lists.model import DeckList, ListLine

LANDS = "lands"
LAND_KEYS = frozenset({"land", LANDS})
BASIC_LAND = re.compile("(snow-covered )?(plains|island|swamp|mountain|forest|wastes)")

# For each group, the cards that the visitor put into it (True) or took out of it (False).
Grouping = Mapping[str, Mapping[str, bool]]


@dataclass(frozen=True)
class GroupedList:
    """A list and the visitor's own groups. They are kept apart so that the groups outlive an update of the list."""

    deck: DeckList
    grouping: Grouping

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return regrouped(self.deck.entries, self.grouping) if self.grouping else self.deck.entries


def is_basic_land(name: str) -> bool:
    return bool(BASIC_LAND.fullmatch(key_of(name)))


def with_implied_groups(main: list[ListLine]) -> list[Entry]:
    taken: set[str] = set()
    for line in main:
        for card in line.cards:
            taken.update(map(key_of, (card.name, *card.tags)))
    headed = {key_of(group) for line in main for group in line.groups}
    # Beside a group "Land" that has them all, a group "lands" of only the basic ones would mislead.
    know_basic_lands = not LAND_KEYS & taken and "land" not in headed

    entries = []
    for line in main:
        implied = [group for group in line.groups if key_of(group) not in taken]
        for card in line.cards:
            lands = [LANDS] if know_basic_lands and is_basic_land(card.name) else []
            if implied or lands:
                card = card._replace(tags=clean_tags([*card.tags, *lands, *implied]))
            entries.append(card)
    return entries


def with_names_as_written(lines: list[ListLine], question: str) -> list[ListLine]:
    """A question may name a card as its line does, "Forest (1)" or "Smelt|M13", where the reader has tidied that."""
    question = key_of(question)
    named = []
    for line in lines:
        plainly_read = read_card(line.text) if len(line.cards) == 1 else None
        name = plainly_read.cards[0].name if plainly_read else ""
        if name and name != line.cards[0].name and key_of(name) in question:
            line = line._replace(groups=(*line.groups, name))
        named.append(line)
    return named


def regrouped(entries: Iterable[Entry], grouping: Grouping) -> tuple[Entry, ...]:
    """A group belongs to the card, so every line of that card joins or leaves it."""
    choices: dict[str, dict[str, bool]] = {}
    for group, members in grouping.items():
        for name, belongs in members.items():
            choices.setdefault(key_of(name), {})[group] = belongs

    changed = []
    for entry in entries:
        tags = {key_of(tag): tag for tag in entry.tags}
        for group, belongs in choices.get(key_of(entry.name), {}).items():
            if belongs:
                tags.setdefault(key_of(group), group)
            else:
                tags.pop(key_of(group), None)
        changed.append(entry._replace(tags=tuple(tags.values())))
    return tuple(changed)


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """One entry for all the lines with the same name and tags."""
    by_key: dict[tuple[str, frozenset[str]], Entry] = {}
    for entry in entries:
        key = key_of(entry.name), frozenset(map(key_of, entry.tags))
        if earlier := by_key.get(key):
            entry = earlier._replace(copies=earlier.copies + entry.copies)
        by_key[key] = entry
    return tuple(by_key.values())
