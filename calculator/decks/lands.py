"""The lands of a list. No name tells that a card is a land unless it is a basic one, so the group may be incomplete."""

from calculator.deals.engine.decks import Deck, Entry, Group
from calculator.deals.engine.lists.groups import LAND_KEYS, is_basic_land


def lands_in(deck: Deck) -> Group | None:
    return next((deck.groups[key] for key in sorted(LAND_KEYS) if key in deck.groups), None)


def basic_lands_outside(lands: Group, deck: Deck) -> list[Entry]:
    """A tag keeps its meaning, and players often tag every land but the basic ones."""
    if not lands.is_tag:
        return []
    others = [entry for place, entry in enumerate(deck.entries) if place not in lands.members]
    return [entry for entry in others if is_basic_land(entry.name)]


def may_lack_some(lands: Group, deck: Deck) -> bool:
    """Nothing in a name tells that Command Tower is a land."""
    only_basic = all(is_basic_land(deck.entries[place].name) for place in lands.members)
    return only_basic and len(lands.members) < len(deck.entries)
