"""What the readers of deck lists give back: for every line, its cards and where they are kept.

No line is lost. One that is not drawn from says why, so that the page can show it:

>>> bolts = ListLine(1, "4 Bolt", Zone.MAIN, (Entry("Bolt", 4),))
>>> smashes = ListLine(2, "SB: 2 Smash", Zone.SIDEBOARD, (Entry("Smash", 2),))
>>> copies_in(drawn_from([bolts, smashes]))
4
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from calculator.deals.engine.decks import Entry


class Zone(StrEnum):
    MAIN = "main"
    COMMANDER = "commander"
    COMPANION = "companion"
    SIDEBOARD = "sideboard"
    MAYBEBOARD = "maybeboard"
    EXTRA = "extra"
    IN_PLAY = "in-play"  # a leader, a base, a hero or equipment


class PassedOver(StrEnum):
    REMARK = "remark"  # a title or a comment
    NO_COPIES = "no-copies"
    UNREAD = "unread"


class Origin(StrEnum):
    """The game that a format belongs to, or a bag of things on one line."""

    UNKNOWN = "unknown"
    BAG = "bag"
    MAGIC = "magic"
    POKEMON = "pokemon"
    YUGIOH = "yugioh"
    BANDAI = "bandai"
    FLESH_AND_BLOOD = "flesh-and-blood"
    HEARTHSTONE = "hearthstone"
    NETRUNNER = "netrunner"
    STAR_WARS = "star-wars"


class ListFault(StrEnum):
    DOCUMENT_TYPE = "document-type"
    BROKEN_XML = "broken-xml"
    BROKEN_CODE = "broken-code"
    NO_COUNTS = "no-counts"


class UnreadableListError(ValueError):
    """The text is plainly of one format, and cannot be read as that."""

    def __init__(self, fault: ListFault) -> None:
        super().__init__(fault)
        self.fault = fault


class ListLine(NamedTuple):
    """A line that holds cards, or one that was passed over. Headings are not listed."""

    number: int  # from 1; a line that came from a link has 0
    text: str
    place: Zone | PassedOver
    cards: tuple[Entry, ...] = ()
    groups: tuple[str, ...] = ()  # from a heading or a column, where the cards' tags are from the line itself


class Guess(NamedTuple):
    """Some lines that may belong to the main deck or to another zone, where the list does not say."""

    numbers: frozenset[int]
    zone: Zone
    drawn: bool  # whether they were taken as part of the main deck


@dataclass(frozen=True)
class Reading:
    lines: list[ListLine]
    origin: Origin = Origin.UNKNOWN
    guess: Guess | None = None
    doubtful: tuple[str, ...] = ()  # lines read as cards that may be something else
    without_counts: bool = False  # each line was taken as one card

    def guessed_otherwise(self) -> "Reading":
        if self.guess is None:
            return self
        place = self.guess.zone if self.guess.drawn else Zone.MAIN
        return Reading(moved(self.lines, self.guess.numbers, place), self.origin)


def moved(lines: list[ListLine], numbers: frozenset[int], place: Zone) -> list[ListLine]:
    return [line._replace(place=place) if line.number in numbers else line for line in lines]


def copies_in(lines: list[ListLine]) -> int:
    return sum(card.copies for line in lines for card in line.cards)


def drawn_from(lines: list[ListLine]) -> list[ListLine]:
    return [line for line in lines if line.place is Zone.MAIN]


@dataclass(frozen=True)
class DeckList:
    """The deck as it was read. Links hold this and not the text, so that a better reader never changes them."""

    entries: tuple[Entry, ...]
    left_out: tuple[ListLine, ...] = ()
    origin: Origin = Origin.UNKNOWN

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)
