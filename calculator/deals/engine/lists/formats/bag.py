"""A bag of things on one line.

5 red, 3 blue
"""

from calculator.deals.engine.bags import bag_entries
from calculator.deals.engine.lists.lines import MAX_NAME, clean_tags
from calculator.deals.engine.lists.model import ListLine, Origin, Reading, Zone
from calculator.deals.engine.lists.text import Line


def read(lines: list[Line]) -> Reading | None:
    entries = bag_entries(lines[0].text) if len(lines) == 1 else None
    if not entries or not all(_is_a_name(name) for entry in entries for name in (entry.name, *entry.tags)):
        return None
    things = tuple(entry._replace(tags=clean_tags(entry.tags)) for entry in entries)
    return Reading([ListLine(lines[0].number, lines[0].text, Zone.MAIN, things)], Origin.BAG)


def _is_a_name(text: str) -> bool:
    return len(text) <= MAX_NAME and any(map(str.isalnum, text))
