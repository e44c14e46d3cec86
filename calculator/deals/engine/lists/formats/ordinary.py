"""A count and a name on each line, as Arena, Moxfield, Archidekt and most other sites export them, and as people type.

4 Lightning Bolt (M10) 146 #burn
1-8 #red
"""

from calculator.deals.engine.bags import MAX_NUMBERED, numbered_entries
from calculator.deals.engine.lists.guesses import reading_of
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import MAX_LINE, CardLine, clean_tags, read_card
from calculator.deals.engine.lists.model import Reading
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line


def read(lines: list[Line]) -> Reading:
    room = MAX_NUMBERED

    def read_line(text: str) -> CardLine | None:
        nonlocal room
        numbered = numbered_entries(text, room) if len(text) <= MAX_LINE else None
        if not numbered:
            return read_card(text)
        room -= len(numbered)
        tags = clean_tags(numbered[0].tags)
        return CardLine(tuple(thing._replace(tags=tags) for thing in numbered))

    return reading_of(read_layout(lines, Dialect(read_line)))
