"""The deck as it was read, which the page shows whether or not the question can be answered."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists.groups import GroupedList
from calculator.deals.engine.lists.model import ListLine, PassedOver
from calculator.deals.engine.lists.reader import deck_list_of
from calculator.deals.lists import messages
from calculator.deals.lists.fields import grouping_text
from calculator.deals.lists.form import ListForm
from calculator.deals.lists.packing import pack_deck
from calculator.web.forms import Query, query_text
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.text import shorten

STYLES = ["deals/decks.css"]
LONGEST_LINE_SHOWN = 120


class NamedCard(NamedTuple):
    """All the lines of one card."""

    name: str
    copies: int
    tags: tuple[str, ...]

    @property
    def tags_as_json(self) -> str:
        return json.dumps(self.tags)


@dataclass(frozen=True)
class GroupChip:
    name: str
    copies: str


@dataclass(frozen=True)
class LeftOutRow:
    number: str
    text: str
    reason: str
    is_unread: bool


@dataclass(frozen=True)
class OtherReading:
    """A guess, and the link that changes it."""

    guess: str
    label: str
    query: str


@dataclass(frozen=True)
class AsRead:
    tally: str
    size: str
    padding: int
    cards: list[NamedCard]
    cards_as_listed: list[NamedCard]  # without the visitor's own groups, so that a tap leaves them as they are
    groups: list[GroupChip]
    grouping: str  # the visitor's own groups, as the form sends them back
    left_out: list[LeftOutRow]
    warnings: list[str]
    other_reading: OtherReading | None
    abridged: bool
    typed: Query


def as_read(form: ListForm[Any]) -> AsRead | None:
    """None for the standard deck."""
    if form.grouped is None:
        return None
    deck, listed = form.grouped.deck, form.listed
    padding = max(0, (form.cleaned_data.get("deck") or 0) - deck.size)
    tags = [group for group in listed.groups.values() if group.is_tag]
    typed = form.typed()
    named = by_name(form.grouped.entries)
    return AsRead(
        tally=messages.tally(deck, padding),
        size=cards(deck.size + padding),
        padding=padding,
        cards=named,
        cards_as_listed=by_name(deck.entries) if form.grouping else named,
        groups=[GroupChip(group.name, whole(listed.copies(group))) for group in tags],
        grouping=grouping_text(form.grouping),
        left_out=[_left_out_row(line) for line in deck.left_out],
        warnings=form.warnings(),
        other_reading=_other_reading(form, typed),
        abridged=form.abridged,
        typed=typed,
    )


def by_name(entries: Iterable[Entry]) -> list[NamedCard]:
    named: dict[str, NamedCard] = {}
    for entry in entries:
        key = key_of(entry.name)
        if earlier := named.get(key):
            tags = tuple(dict.fromkeys(earlier.tags + entry.tags))
            named[key] = NamedCard(earlier.name, earlier.copies + entry.copies, tags)
        else:
            named[key] = NamedCard(*entry)
    return list(named.values())


def left_out_lines(form: ListForm[Any]) -> list[str]:
    return [line.text for line in form.deck_list.left_out] if form.deck_list else []


def _left_out_row(line: ListLine) -> LeftOutRow:
    number = whole(line.number) if line.number else ""
    reason = _(messages.PLACES[line.place])
    return LeftOutRow(number, shorten(line.text, LONGEST_LINE_SHOWN), reason, line.place is PassedOver.UNREAD)


def _other_reading(form: ListForm[Any], typed: Query) -> OtherReading | None:
    if not form.reading or not form.reading.guess:
        return None
    other = deck_list_of(form.reading.guessed_otherwise())
    asked = [(name, text) for name, text in typed if name not in ("cards", "packed", "groups")]
    query = query_text([*asked, ("packed", pack_deck(GroupedList(other, form.grouping)))])
    guess, remedy = messages.guess_and_remedy(form.reading, form.reading.guess)
    return OtherReading(guess, remedy, query)
