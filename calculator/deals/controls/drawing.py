"""How is it drawn? All at once, one by one, into hands or from boxes. All but the first are ways to write `deal`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from string import ascii_uppercase

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.deals.controls.choices import Choices
from calculator.deals.controls.sent import (
    Mistyped,
    cells_at_fault,
    column_names,
    followed_renaming,
    pressed,
    rows_sent,
    was_changed,
    whole_number,
    without_removed,
)
from calculator.deals.engine.conditions import Part, deal_text, quoted
from calculator.deals.engine.decks import Deck, key_of
from calculator.deals.engine.experiments import MAX_DRAWS, MAX_PARTS

POSITIONS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Way(StrEnum):
    TOGETHER = "together"
    IN_TURN = "in-turn"
    HANDS = "hands"
    BOXES = "boxes"


@dataclass(frozen=True)
class PartRow:
    size: str = ""
    name: str = ""
    source: str = ""
    was: str = ""  # the name that the rest of the question knows it by


PARAMETERS = ("drawn", "drawn-shown", "deal-shown", *column_names("part", PartRow))


@dataclass(frozen=True)
class Drawing:
    way: Way
    parts: tuple[Part, ...] = ()  # a mistyped row stands in under its last name, so that the menus still have it
    rows: Sequence[PartRow] = ()
    mistyped: Sequence[Mistyped] = ()
    new_names: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return deal_text(self.parts)

    @property
    def has_rows(self) -> bool:
        return self.way in (Way.HANDS, Way.BOXES)

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MAX_PARTS

    def is_mistyped(self, place: int, column: str) -> bool:
        return (place, column) in cells_at_fault(self.mistyped)

    def places(self) -> Choices:
        """Where a row can count: in each part, or in the first few together."""
        everywhere = {Way.HANDS: _("in all hands"), Way.BOXES: _("from all boxes")}
        places = {"": everywhere.get(self.way) or _("in all draws")}
        sources = [part.source for part in self.parts]
        for number, part in enumerate(self.parts, start=1):
            if self.way is Way.IN_TURN:
                label = _("on draw {number}").format(number=number)
            elif part.source and sources.count(part.source) == 1:
                label = _("from {box}").format(box=part.source)
            else:
                label = _("in {hand}").format(hand=part.name)
            places[quoted(part.name)] = label
        for number in range(2, len(self.parts)):
            union = " + ".join(quoted(part.name) for part in self.parts[:number])
            label = _("in the first {number} draws") if self.way is Way.IN_TURN else _("in {hand}")
            places[union] = label.format(number=number, hand=union)
        return Choices({"": places})


def place_words(place: str) -> str:
    """For a row that still names a draw or a hand that has gone."""
    if place in POSITIONS:
        return _("on draw {number}").format(number=POSITIONS.index(place) + 1)
    return _("in {hand}").format(hand=place)


def positions(draws: int) -> tuple[Part, ...]:
    """A part for each draw, unless there are too many to name."""
    return tuple(Part(name, 1) for name in POSITIONS[:draws]) if draws <= len(POSITIONS) else ()


def drawing_of(parts: tuple[Part, ...], draws: int, puts_back: bool) -> Drawing:
    """The controls for a link's `deal`."""
    if not parts:
        return Drawing(Way.IN_TURN, positions(draws)) if puts_back else Drawing(Way.TOGETHER)
    if parts == positions(len(parts)):
        return Drawing(Way.IN_TURN, parts)
    way = Way.BOXES if any(part.source for part in parts) else Way.HANDS
    rows = [PartRow(str(part.size), part.name, part.source, part.name) for part in parts]
    return Drawing(way, parts, rows if len(rows) <= MAX_PARTS else ())


def way_sent(query: QueryDict) -> Way | None:
    """None for a link, and where it was the text of `deal` that was changed."""
    if query.get("drawn") not in list(Way) or was_changed(query, "deal"):
        return None
    return Way(str(query["drawn"]))


def drawing_sent(query: QueryDict, way: Way, draws: int, deck: Deck, boxes: Sequence[str]) -> Drawing:
    if way is Way.TOGETHER:
        return Drawing(way)
    if way is Way.IN_TURN:
        return Drawing(way, positions(draws))

    rows = []
    if query.get("drawn-shown", way) == way:
        rows = without_removed(query, "part", rows_sent(query, "part", PartRow))[:MAX_PARTS]
    if way is Way.BOXES and boxes:
        rows = _one_for_each_box(rows, boxes)
    elif not rows:
        rows = _first_rows(way, draws, deck)
    for _press in range(min(pressed(query, "add", "part"), MAX_PARTS - len(rows))):
        rows.append(PartRow(rows[-1].size, _unused_letter(rows), rows[-1].source))
    return _checked(way, rows)


def _first_rows(way: Way, draws: int, deck: Deck) -> list[PartRow]:
    if way is Way.BOXES:
        sources = [group.name for group in deck.groups.values()][:2]
        return [PartRow("1", letter, source) for letter, source in zip(ascii_uppercase, sources, strict=False)]
    size = max(1, min(draws, deck.size // 2))
    return [PartRow(str(size), letter) for letter in "AB"]


def _one_for_each_box(rows: Sequence[PartRow], boxes: Sequence[str]) -> list[PartRow]:
    """A box that has gone takes its draw with it, and a new box brings one."""
    kept = [row for row in rows if not row.source or key_of(row.source) in map(key_of, boxes)]
    for box in boxes[:MAX_PARTS]:
        if all(key_of(row.source) != key_of(box) for row in kept):
            kept.append(PartRow("1", _unused_letter(kept), box))
    return kept


def _unused_letter(rows: Sequence[PartRow]) -> str:
    used = {key_of(row.name) for row in rows}
    return next((letter for letter in ascii_uppercase if key_of(letter) not in used), "")


def _checked(way: Way, rows: Sequence[PartRow]) -> Drawing:
    mistyped = list(_mistakes(rows))
    at_fault = cells_at_fault(mistyped)
    parts, named, known_by = [], [], []
    for place, row in enumerate(rows):
        name = row.was if (place, "name") in at_fault else row.name
        size = 1 if (place, "size") in at_fault else _size(row)
        parts.append(Part(name, size, row.source))
        named.append(replace(row, name=name))
        known_by.append(replace(row, was=name))
    return Drawing(way, tuple(parts), known_by, mistyped, followed_renaming(named))


def _size(row: PartRow) -> int:
    return whole_number(row.size, 0, MAX_DRAWS)


def _mistakes(rows: Sequence[PartRow]) -> Iterator[Mistyped]:
    # Of two rows with one name, the one that has just been renamed is at fault.
    taken = {key_of(row.name): place for place, row in enumerate(rows) if row.name == row.was}
    for place, row in enumerate(rows):
        try:
            _size(row)
        except ValidationError as error:
            yield Mistyped(place, "size", error.messages[0])
        if not key_of(row.name):
            yield Mistyped(place, "name", _("Give it a name, such as north."))
        elif taken.setdefault(key_of(row.name), place) != place:
            yield Mistyped(place, "name", _("Another hand has this name. Rename one."))
