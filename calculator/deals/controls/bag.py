"""A bag as rows of a count and a name. Rows that name a box make several boxes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from calculator.core.lexicon import colour_in
from calculator.deals.controls.sent import (
    Mistyped,
    cells_at_fault,
    followed_renaming,
    pressed,
    rows_sent,
    whole_number,
    without_removed,
)
from calculator.deals.engine.decks import MAX_DECK, Entry, key_of
from calculator.deals.engine.lists.reader import read_list
from calculator.web.languages import once_per_language

MAX_BAG_ROWS = 30

# The names of new rows, and the colours of things whose names have none.
COLOURS = (
    gettext_noop("red"),
    gettext_noop("blue"),
    gettext_noop("green"),
    gettext_noop("yellow"),
    gettext_noop("purple"),
    gettext_noop("orange"),
    gettext_noop("white"),
    gettext_noop("black"),
    gettext_noop("pink"),
    gettext_noop("brown"),
)


@dataclass(frozen=True)
class BagRow:
    count: str = ""
    name: str = ""
    box: str = ""
    was: str = ""  # the name that the rest of the question knows it by


@dataclass(frozen=True)
class Bag:
    rows: Sequence[BagRow]
    mistyped: Sequence[Mistyped] = ()
    new_names: dict[str, str] = field(default_factory=dict)

    @property
    def boxes(self) -> list[str]:
        """Empty for a single bag."""
        return _boxes(self.rows)

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MAX_BAG_ROWS

    def is_mistyped(self, place: int, column: str) -> bool:
        return (place, column) in cells_at_fault(self.mistyped)

    @property
    def text(self) -> str:
        """The value of `cards`. A mistyped row stands in under its last name, so that the menus still have it."""
        lines = []
        for row in self.rows:
            if row.was:
                line = f"{copies_in(row) if _has_a_count(row) else 1} {row.was}"
                lines.append(f"{line} #{row.box}" if row.box else line)
        return ("\n" if self.boxes else ", ").join(lines)


@once_per_language
def example_bag() -> Bag:
    return _checked([BagRow("5", _("red")), BagRow("3", _("blue"))])


def bag_of(entries: Sequence[Entry]) -> Bag:
    """The entries have no tags, or one each, which is their box."""
    rows = [BagRow(str(entry.copies), entry.name, "".join(entry.tags), entry.name) for entry in entries]
    return Bag(_box_by_box(rows))


def bag_sent(query: QueryDict) -> Bag:
    rows = rows_sent(query, "bag", BagRow)
    boxes = _boxes(rows) or [""]
    rows = without_removed(query, "bag", rows)
    for place, box in enumerate(boxes):
        for _press in range(pressed(query, "add", "bag", place)):
            rows.append(BagRow("1", _unused_colour([row.name for row in rows if row.box == box]), box))
    if pressed(query, "add", "box"):
        rows = _with_another_box(rows)
    if len(_boxes(rows)) == 1:
        rows = [replace(row, box="") for row in rows]
    return _checked(_box_by_box(rows)) if rows else example_bag()


def box_label(letter: str) -> str:
    return pgettext("a container", "box {letter}").format(letter=letter)


def copies_in(row: BagRow) -> int:
    """0 while the count is mistyped."""
    return _count(row) if _has_a_count(row) else 0


def _count(row: BagRow) -> int:
    return whole_number(row.count, 1, MAX_DECK)


def _has_a_count(row: BagRow) -> bool:
    try:
        _count(row)
    except ValidationError:
        return False
    return True


def _boxes(rows: Sequence[BagRow]) -> list[str]:
    return list(dict.fromkeys(row.box for row in rows if row.box))


def _box_by_box(rows: Sequence[BagRow]) -> list[BagRow]:
    boxes = list(dict.fromkeys(row.box for row in rows))
    return sorted(rows, key=lambda row: boxes.index(row.box))


def _unused_colour(names: Collection[str]) -> str:
    used = set(map(colour_in, names))
    return next((_(colour) for colour in COLOURS if colour not in used), "")


def _with_another_box(rows: Sequence[BagRow]) -> list[BagRow]:
    """The new box starts with one of each thing in the first."""
    labels = [box_label(letter) for letter in ascii_uppercase]
    boxed = [replace(row, box=row.box or labels[0]) for row in rows]
    label = next((label for label in labels if label not in _boxes(boxed)), "")
    return boxed + [replace(row, count="1", box=label) for row in boxed if row.box == boxed[0].box]


def _checked(rows: Sequence[BagRow]) -> Bag:
    mistyped = list(_mistakes(rows))
    badly_named = {mistake.row for mistake in mistyped if mistake.column == "name"}
    named = [replace(row, name=row.was) if place in badly_named else row for place, row in enumerate(rows)]
    known_by = [replace(typed, was=row.name) for typed, row in zip(rows, named, strict=True)]
    return Bag(known_by, mistyped, followed_renaming(named))


def _mistakes(rows: Sequence[BagRow]) -> Iterator[Mistyped]:
    # Of two rows with one name, the one that has just been renamed is at fault.
    taken = {(row.box, key_of(row.name)): place for place, row in enumerate(rows) if row.name == row.was}
    for place, row in enumerate(rows):
        try:
            _count(row)
        except ValidationError as error:
            yield Mistyped(place, "count", error.messages[0])
        if not key_of(row.name):
            yield Mistyped(place, "name", _("Give it a name, such as red."))
        elif taken.setdefault((row.box, key_of(row.name)), place) != place:
            yield Mistyped(place, "name", _("Another row has this name. Add their counts together, or rename one."))
        elif not _reads_back(row):
            yield Mistyped(place, "name", _("This name would be misread. Use plain words, with no marks."))


def _reads_back(row: BagRow) -> bool:
    """Whether the list's reader would find this name, and not a tag, a heading or more things."""
    text = f"2 {row.name} #box" if row.box else f"2 {row.name}, 2 {row.name}s"
    return any(entry.name == row.name and entry.copies == 2 for entry in read_list(text).entries)
