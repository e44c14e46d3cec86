"""Shorter lists that give the same answer, for a deck that is too long for a link."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists.groups import GroupedList, merged
from calculator.deals.engine.lists.model import DeckList, Zone

# They are a card or two, and they tell which game it is.
TELLING_ZONES = (Zone.COMMANDER, Zone.COMPANION, Zone.IN_PLAY)


def main_deck_only(grouped: GroupedList) -> GroupedList:
    kept = tuple(line for line in grouped.deck.left_out if line.place in TELLING_ZONES)
    return replace(grouped, deck=replace(grouped.deck, left_out=kept))


def abridged(grouped: GroupedList, names: Iterable[str]) -> Iterator[DeckList]:
    """Only the cards that have one of these names or tags; and then those merged by their tags."""
    wanted = set(map(key_of, names))
    needed, unnamed = [], []
    for entry in grouped.entries:
        tags = tuple(tag for tag in entry.tags if key_of(tag) in wanted)
        if key_of(entry.name) in wanted:
            needed.append(entry._replace(tags=tags))
            unnamed.append(needed[-1])
        elif tags:
            needed.append(entry._replace(tags=tags))
            unnamed.append(Entry(tags[0], entry.copies, tags))
    if needed:
        yield DeckList(merged(needed), origin=grouped.deck.origin)
        yield DeckList(merged(unnamed), origin=grouped.deck.origin)
