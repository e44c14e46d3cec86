"""What is there? The standard deck, a bag, numbered things or a list. All but the first are ways to write `cards`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.deals.controls import counters
from calculator.deals.controls.bag import MAX_BAG_ROWS, Bag, BagRow, bag_of, bag_sent, example_bag
from calculator.deals.controls.sent import column_names, rows_as_query, whole_number
from calculator.deals.engine.decks import MAX_DECK, Deck, key_of
from calculator.web.fields import tidy
from calculator.web.forms import Query
from calculator.web.numbers import whole

PARAMETERS = ("things", "things-shown", "numbers-first", "numbers-last", *column_names("bag", BagRow))
NUMBERED = re.compile(r"(\d+) ?- ?(\d+)")


class Source(StrEnum):
    STANDARD = "standard"
    BAG = "bag"
    NUMBERS = "numbers"
    LIST = "list"


@dataclass(frozen=True)
class Numbered:
    first: str = "1"
    last: str = "20"

    def numbers(self) -> range:
        """Raises ValidationError."""
        first, last = whole_number(self.first, 0, 9_999), whole_number(self.last, 0, 9_999)
        if last < first:
            raise ValidationError(_("Put the smaller number first."))
        if last - first >= MAX_DECK:
            raise ValidationError(_("There can be {limit} numbered things at most.").format(limit=whole(MAX_DECK)))
        return range(first, last + 1)

    @property
    def mistake(self) -> str:
        try:
            self.numbers()
        except ValidationError as error:
            return error.messages[0]
        return ""

    @property
    def text(self) -> str:
        """While they are mistyped the example stands in, so that the menus still offer odd, even and prime."""
        numbers = (Numbered() if self.mistake else self).numbers()
        return f"{numbers[0]}-{numbers[-1]}"

    @property
    def tickets(self) -> list[str]:
        return [] if self.mistake else counters.tickets(self.numbers())


@dataclass(frozen=True)
class Things:
    """The sources that are not chosen keep what was typed in them."""

    source: Source
    bag: Bag = field(default_factory=example_bag)
    numbered: Numbered = Numbered()

    @property
    def text(self) -> str:
        """The value of `cards`, for any source but a list."""
        return {Source.BAG: self.bag.text, Source.NUMBERS: self.numbered.text}.get(self.source, "")

    @property
    def mistakes(self) -> list[str]:
        if self.source is Source.BAG:
            return list(map(str, self.bag.mistyped))
        return [self.numbered.mistake] if self.source is Source.NUMBERS and self.numbered.mistake else []

    @property
    def boxes(self) -> list[str]:
        return self.bag.boxes if self.source is Source.BAG else []

    @property
    def new_names(self) -> dict[str, str]:
        return self.bag.new_names if self.source is Source.BAG else {}

    @property
    def trays(self) -> list[counters.Tray]:
        return counters.trays(self.bag)

    def as_query(self) -> Query:
        if self.source is Source.BAG:
            return [("things", self.source), *rows_as_query("bag", self.bag.rows)]
        return [("things", self.source), *rows_as_query("numbers", [self.numbered])]


def things_sent(query: QueryDict) -> Things | None:
    """None for a link, which has only `cards`."""
    if query.get("things") not in list(Source):
        return None
    numbered = Numbered()
    if "numbers-first" in query:
        numbered = Numbered(tidy(query.get("numbers-first", "")), tidy(query.get("numbers-last", "")))
    return Things(Source(str(query["things"])), bag_sent(query), numbered)


def things_of(text: str, deck: Deck, boxes: Collection[str]) -> Things:
    """The controls for a link's `cards`. It stays a list unless simpler controls can say all of it.

    `boxes` are the groups that the question draws from.
    """
    if not text:
        return Things(Source.STANDARD)
    if found := NUMBERED.fullmatch(text):
        return Things(Source.NUMBERS, numbered=Numbered(found[1], found[2]))
    if deck.numbered or not 0 < len(deck.entries) <= MAX_BAG_ROWS:
        return Things(Source.LIST)

    bag = bag_of(deck.entries)
    if any(entry.tags for entry in deck.entries):
        has_one_box_each = all(len(entry.tags) == 1 for entry in deck.entries)
        is_a_bag = has_one_box_each and len(bag.boxes) > 1 and set(map(key_of, bag.boxes)) == set(map(key_of, boxes))
    else:
        is_a_bag = deck.is_bag
    return Things(Source.BAG, bag) if is_a_bag and _pieces(bag.text) == _pieces(text) else Things(Source.LIST)


def _pieces(text: str) -> set[str]:
    return set(map(tidy, re.split(r"\n|, ", text)))
