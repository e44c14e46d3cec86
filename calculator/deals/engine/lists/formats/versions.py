"""Games in which different cards share a name, and a subtitle or a code tells them apart.

A card keeps its short name while it is the only one of that name. Otherwise each has its full name, and the
short name becomes the group of them all.

>>> from calculator.deals.engine.decks import Entry
>>> from calculator.deals.engine.lists.model import Zone
>>> names = ["Luke | Pilot", "Luke | Jedi", "Leia | General"]
>>> lines = [ListLine(0, name, Zone.MAIN, (Entry(name, 3),)) for name in names]
>>> [(line.cards[0].name, line.groups) for line in with_short_names(lines, lambda name: name.split(" | ")[0])]
[('Luke | Pilot', ('Luke',)), ('Luke | Jedi', ('Luke',)), ('Leia', ())]
"""

from collections import defaultdict
from collections.abc import Callable

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.model import ListLine, drawn_from


def with_short_names(lines: list[ListLine], short_name: Callable[[str], str]) -> list[ListLine]:
    versions = defaultdict(set)
    for line in drawn_from(lines):
        for card in line.cards:
            versions[key_of(short_name(card.name))].add(key_of(card.name))

    named = []
    for line in lines:
        for card in line.cards:
            short = short_name(card.name)
            if len(versions[key_of(short)]) > 1:
                line = line._replace(groups=(*line.groups, short))
            else:
                line = line._replace(cards=(card._replace(name=short),))
        named.append(line)
    return named
