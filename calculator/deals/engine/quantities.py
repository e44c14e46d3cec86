"""What the names in a quantity stand for in a deck.

`kinds`, `most` and `shape` look at a family of groups. A count and a total give each card a value, and add the values.

>>> from calculator.deals.engine.decks import standard_deck
>>> [group.name for group in family_named("colours", standard_deck())]
['red', 'black']
>>> sum(card_values(Total(("hcp",)), standard_deck()).values())
40
"""

from collections import Counter, defaultdict
from collections.abc import Callable

from calculator.core import lexicon
from calculator.core.cards import ACE, JACK, TEN
from calculator.deals.engine.conditions import Drawn, Quantity, Total
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.names import RANK_GROUPS, SUIT_GROUPS, standard_group_name

SUITS, RANKS, COLOURS, NAMES = "suits", "ranks", "colours", "names"
FAMILIES = {
    **dict.fromkeys(("suits", "suit", "lambang"), SUITS),
    **dict.fromkeys(("ranks", "rank", "nilai"), RANKS),
    **dict.fromkeys(("colours", "colors", "colour", "color", "warna"), COLOURS),
    **dict.fromkeys(("names", "name", "nama"), NAMES),
}

HCP, PIPS, NUMBERS = "hcp", "pips", "numbers"
SCALES = {HCP: HCP, PIPS: PIPS, **dict.fromkeys((NUMBERS, "number", "nomor", "angka", "bilangan"), NUMBERS)}
RANK_VALUES: dict[str, Callable[[int], int]] = {
    HCP: lambda rank: rank - TEN if rank >= JACK else 0,
    PIPS: lambda rank: 1 if rank == ACE else min(rank, TEN),
}
RANK_OF_GROUP = {name: rank for rank, name in RANK_GROUPS.items()}


def family_word(name: str, deck: Deck) -> str | None:
    """SUITS, RANKS, COLOURS or NAMES, unless the deck has a group of its own by that name."""
    return None if key_of(name) in deck.groups else FAMILIES.get(key_of(name))


def family_named(name: str, deck: Deck) -> list[Group] | None:
    """The groups that one name in `kinds(...)` stands for. None if the deck has no such thing."""
    word = family_word(name, deck)
    if word is None:
        group = deck.find(name)
        return [group] if group else None
    if word == NAMES:
        return _by_name(deck)
    groups = _colours(deck) if word == COLOURS else _standard_groups(deck, SUIT_GROUPS if word == SUITS else None)
    return groups if _cover(groups, deck) else None


def family_of(quantity: Quantity, deck: Deck) -> list[Group]:
    """Every name must be in the deck."""
    return list(dict.fromkeys(group for name in quantity.names for group in family_named(name, deck) or ()))


def _by_name(deck: Deck) -> list[Group]:
    places: dict[str, list[int]] = defaultdict(list)
    for place, entry in enumerate(deck.entries):
        places[key_of(entry.name)].append(place)
    return [Group(deck.entries[members[0]].name, frozenset(members), is_tag=False) for members in places.values()]


def _standard_groups(deck: Deck, suits: tuple[str, ...] | None) -> list[Group]:
    """The suits, or else the ranks. A list has them where its tags or names say so, as in `13 hearts`."""
    wanted = suits or tuple(reversed(RANK_GROUPS.values()))
    if deck.standard:
        return [deck.groups[name] for name in wanted]
    named = {standard_group_name(key): group for key, group in deck.groups.items() if not key.isdecimal()}
    return [named[name] for name in wanted if name in named]


def _colours(deck: Deck) -> list[Group]:
    words = [word for key in deck.groups for word in key.split() if word in lexicon.COLOUR_WORDS]
    one_word_each = {lexicon.COLOUR_WORDS[word]: word for word in words}
    return [group for word in one_word_each.values() if (group := deck.find(word))]


def _cover(groups: list[Group], deck: Deck) -> bool:
    """A family that left some of a list out, jokers apart, would answer another question."""
    if deck.standard:
        return True
    covered = frozenset().union(*(group.members for group in groups))
    left_out = [entry for place, entry in enumerate(deck.entries) if place not in covered]
    return bool(groups) and not deck.padding and all(key_of(entry.name) in lexicon.JOKER_WORDS for entry in left_out)


def scale_named(name: str, deck: Deck) -> dict[int, int] | None:
    """The value of each place under `hcp`, `pips` or `numbers`. None if the deck has no such scale."""
    scale = SCALES.get(key_of(name))
    if scale == NUMBERS:
        return deck.numbers or None
    ranks = _standard_groups(deck, suits=None)
    if scale is None or not _cover(ranks, deck):
        return None
    values = {}
    for group in ranks:
        rank = RANK_OF_GROUP.get(group.name) or lexicon.rank_named(group.name) or 0
        value = RANK_VALUES[scale](rank)
        for place in group.members:
            values[place] = value
    return values


def is_a_sum(quantity: Quantity) -> bool:
    return isinstance(quantity, Drawn | Total)


def card_values(quantity: Quantity, deck: Deck) -> dict[int, int]:
    """What a card at each place adds to a count or a total. A card in two groups of a total has both values."""
    if not isinstance(quantity, Total):
        return {place: 1 for name in quantity.names for place in deck.group(name).members}
    if not quantity.values:
        return scale_named(quantity.names[0], deck) or {}
    values: Counter[int] = Counter()
    for name, value in zip(quantity.names, quantity.values, strict=True):
        values.update(dict.fromkeys(deck.group(name).members, value))
    return values
