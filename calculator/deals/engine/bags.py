"""Two short ways to write a list: a bag on one line, and a run of numbered things.

>>> bag_entries("5 red, 3 blue")
(Entry(name='red', copies=5, tags=()), Entry(name='blue', copies=3, tags=()))
>>> numbered_lines(numbered_entries("1-8 #red"))
['1-8 #red']
"""

import re
from collections.abc import Iterable

from calculator.deals.engine.decks import MAX_DECK, NUMBER, Entry

MAX_NUMBERED = MAX_DECK

TAG = re.compile(r"\s+#!?")
RUN = re.compile(r"(\d{1,6}) ?(?:[-–—]|\.\.) ?(\d{1,6})")
COUNTED = re.compile(r"(\d{1,6})[x×]? (\S.*)")
# A comma between digits, as in "Borrowing 100,000 Arrows", parts nothing.
BETWEEN_PIECES = re.compile(r",? (?:and|dan) (?=\d+ )|[,;] |(?<=[^\d\s]),(?=\d+ )", re.IGNORECASE)


def bag_entries(text: str) -> tuple[Entry, ...] | None:
    """None unless the text is one line of several pieces, each of which starts with a count."""
    if len(text.strip().splitlines()) != 1:
        return None
    pieces = BETWEEN_PIECES.split(" ".join(text.split()).rstrip(".,; "))
    if len(pieces) == 1:
        return None
    entries: list[Entry] = []
    for piece in pieces:
        found = _run(piece, room=MAX_NUMBERED - len(entries)) or _counted(piece)
        if not found:
            return None
        entries += found
    return tuple(entry for entry in entries if entry.copies)


def numbered_entries(line: str, room: int = MAX_NUMBERED) -> tuple[Entry, ...] | None:
    """None unless the line is a run of numbers. A run of more than `room` is kept as one entry, to be refused."""
    return _run(" ".join(line.split()), room)


def _run(piece: str, room: int) -> tuple[Entry, ...] | None:
    text, *tags = TAG.split(piece)
    found = RUN.fullmatch(text)
    numbers = range(int(found[1]), int(found[2]) + 1) if found else range(0)
    if not numbers:
        return None
    if len(numbers) > room:
        return (Entry(text, len(numbers), tuple(filter(None, tags))),)
    return tuple(Entry(str(number), 1, tuple(filter(None, tags))) for number in numbers)


def _counted(piece: str) -> tuple[Entry, ...] | None:
    text, *tags = TAG.split(piece)
    found = COUNTED.fullmatch(text)
    return (Entry(found[2], int(found[1]), tuple(filter(None, tags))),) if found else None


def numbered_lines(entries: Iterable[Entry]) -> list[str]:
    """The lines of a list, with each run of numbered things on one."""
    runs: list[list[Entry]] = []
    for entry in entries:
        if runs and _follows(entry, runs[-1][-1]):
            runs[-1].append(entry)
        else:
            runs.append([entry])
    lines = []
    for first, *others in runs:
        start = f"{first.name}-{others[-1].name}" if others else f"{first.copies} {first.name}"
        lines.append(" #".join([start, *first.tags]))
    return lines


def _follows(entry: Entry, earlier: Entry) -> bool:
    if not (entry.copies == earlier.copies == 1 and entry.tags == earlier.tags and NUMBER.fullmatch(earlier.name)):
        return False
    number = int(earlier.name)
    return (earlier.name, entry.name) == (str(number), str(number + 1))
