"""A bag drawn as coloured counters, and numbered things as tickets."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from calculator.core.lexicon import colour_in
from calculator.deals.controls.bag import COLOURS, Bag, BagRow, copies_in
from calculator.deals.engine.decks import key_of

COUNTERS_DRAWN = 24  # for one row. The rest are given as a number.
TICKETS_DRAWN = 20


@dataclass(frozen=True)
class Counters:
    """One row of the bag."""

    place: int
    row: BagRow
    colour: str
    drawn: int
    more: int
    mistake: str


@dataclass(frozen=True)
class Tray:
    """The bag, or one of the boxes."""

    label: str
    counters: list[Counters]


def trays(bag: Bag) -> list[Tray]:
    colours = _colours([row.name for row in bag.rows])
    by_box: dict[str, Tray] = {}
    for place, row in enumerate(bag.rows):
        copies = copies_in(row)
        drawn = min(copies, COUNTERS_DRAWN)
        tray = by_box.setdefault(row.box, Tray(row.box, []))
        mistake = " ".join(mistyped.message for mistyped in bag.mistyped if mistyped.row == place)
        tray.counters.append(Counters(place, row, colours[key_of(row.name)], drawn, copies - drawn, mistake))
    return list(by_box.values())


def _colours(names: Sequence[str]) -> dict[str, str]:
    """A name that mentions a colour has it. The others get colours that no name mentions."""
    mentioned = {key_of(name): colour_in(name) for name in names}
    spare = cycle([colour for colour in COLOURS[2:] if colour not in mentioned.values()] or ["grey"])
    return {key: colour or next(spare) for key, colour in mentioned.items()}


def tickets(numbers: range) -> list[str]:
    """
    >>> tickets(range(1, 101))[-3:]
    ['18', '…', '100']
    """
    if len(numbers) <= TICKETS_DRAWN:
        return list(map(str, numbers))
    return [*map(str, numbers[: TICKETS_DRAWN - 2]), "…", str(numbers[-1])]
