"""Edits to a list: so many copies more or fewer of some cards. Edits to one card are added up.

>>> edits = read_edits("+2 Mountain, -1 Krenko, Mob Boss, -1 mountain")
>>> edits, edits_text(edits)
((Edit(name='Mountain', by=1), Edit(name='Krenko, Mob Boss', by=-1)), '+1 Mountain, -1 Krenko, Mob Boss')
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from calculator.deals.engine.decks import Deck, key_of

MAX_EDITS = 40

# A comma inside a name is followed by no sign. A plus typed straight into an address arrives as a space.
# The comma may be left out, but "+1 +2 Mace" adds a card of that name.
BETWEEN_EDITS = re.compile(r"[,;] ?(?=[-+−–] ?\d)|[,;] (?=\d{1,3}x? )|(?<=\D\D) (?=[-+−]\d{1,3} )")
EDIT = re.compile(r"(?P<sign>[-+−–]?) ?(?P<number>\d{1,3})[x×]? (?P<name>.+)")


class Edit(NamedTuple):
    name: str
    by: int


class UnreadableEditError(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def read_edits(text: str) -> tuple[Edit, ...]:
    by_key: dict[str, Edit] = {}
    for piece in BETWEEN_EDITS.split(text.strip(",; ")):
        found = EDIT.fullmatch(piece.strip())
        if not found:
            raise UnreadableEditError(piece)
        name, copies = found["name"], int(found["number"])
        by = copies if found["sign"] in ("", "+") else -copies
        earlier = by_key.get(key_of(name), Edit(name, 0))
        by_key[key_of(name)] = earlier._replace(by=earlier.by + by)
    return tuple(edit for edit in by_key.values() if edit.by)


def edits_text(edits: Iterable[Edit]) -> str:
    return ", ".join(f"{edit.by:+} {edit.name}" for edit in edits)


def places_of(name: str, deck: Deck) -> list[int]:
    """The lines of one card. A group's name has none."""
    key = key_of(name)
    group = deck.groups.get(key)
    if group is None:
        return []
    return [place for place in sorted(group.members) if key_of(deck.entries[place].name) == key]


def as_the_list_spells_it(edit: Edit, deck: Deck) -> Edit:
    first_place = places_of(edit.name, deck)[0]
    return edit._replace(name=deck.entries[first_place].name)


def edited(deck: Deck, edits: Iterable[Edit], padded_to: int = 0) -> Deck:
    """The deck of the edited list. Padding gives way to new cards, and makes up for those taken out."""
    sizes = list(deck.sizes)
    for edit in edits:
        add_copies(sizes, places_of(edit.name, deck), edit.by)
    return with_sizes(deck, sizes, max(padded_to, sum(sizes[:-1])))


def add_copies(sizes: list[int], places: Sequence[int], by: int) -> None:
    """New copies go to the first place. Copies are taken from each place in turn."""
    for place in places:
        step = max(by, -sizes[place])
        sizes[place] += step
        by -= step


def with_sizes(deck: Deck, sizes: Sequence[int], size: int) -> Deck:
    """A line may be left with no copies, so that every group keeps its places."""
    entries = list(deck.entries)
    for place, entry in enumerate(deck.entries):
        if entry.copies != sizes[place]:
            entries[place] = entry._replace(copies=sizes[place])
    return replace(deck, entries=tuple(entries), size=size)
