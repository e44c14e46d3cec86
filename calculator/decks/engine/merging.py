"""A smaller list with the same chances: the cards that a question cannot tell apart become one line.

A question about lands sees only two kinds of card in a list of a hundred names, so its many counts (one for each turn,
and for each number of copies) need only look at two lines.

>>> from calculator.deals.engine.decks import Entry
>>> cards = [Entry("Opt", 4), Entry("Swamp", 2, ("lands",)), Entry("Island", 9, ("lands",)), Entry("Bolt", 3)]
>>> [(entry.name, entry.copies) for entry in merged_for(Deck.of(cards), ["lands"]).entries]
[('Opt', 7), ('Island', 11)]
"""

from collections import defaultdict
from collections.abc import Iterable

from calculator.deals.engine.decks import Deck, Entry, Group, key_of


def merged_for(deck: Deck, names: Iterable[str]) -> Deck:
    """Its only groups are the named ones. Each line is named after its commonest card, and the padding stays last."""
    named = {key_of(name): deck.group(name) for name in names}
    places_by_kind: dict[tuple[bool, ...], list[int]] = defaultdict(list)
    for place in range(len(deck.entries)):
        places_by_kind[tuple([place in group.members for group in named.values()])].append(place)

    entries, examples = [], []
    for places in places_by_kind.values():
        sizes = [deck.sizes[place] for place in places]
        commonest = places[sizes.index(max(sizes))]
        entries.append(Entry(deck.entries[commonest].name, sum(sizes)))
        examples.append(commonest)
    examples.append(len(deck.entries))  # the padding

    groups = {}
    for key, group in named.items():
        members = frozenset(line for line, place in enumerate(examples) if place in group.members)
        groups[key] = Group(group.name, members, group.is_tag)
    return Deck(tuple(entries), deck.size, groups)
