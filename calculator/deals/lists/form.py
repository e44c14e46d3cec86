"""What the forms with a deck list share: reading it, the visitor's groups, and fitting both into a link."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.engine.decks import MAX_DECK, Deck, Group, key_of, standard_deck
from calculator.deals.engine.lists.groups import GroupedList, with_names_as_written
from calculator.deals.engine.lists.model import DeckList, Origin, Reading, UnreadableListError
from calculator.deals.engine.lists.reader import deck_list_of, reading_of_text
from calculator.deals.engine.lists.writing import written
from calculator.deals.lists import messages
from calculator.deals.lists.abridging import abridged, main_deck_only
from calculator.deals.lists.fields import ListText, grouping_of, grouping_text
from calculator.deals.lists.packing import DamagedError, pack, pack_deck, unpack
from calculator.deals.lists.questions import DeckQuestion
from calculator.web.fields import WholeNumber
from calculator.web.forms import MAX_PERMALINK, Query, Question, QuestionForm, query_text
from calculator.web.numbers import whole
from calculator.web.phrases import cards as card_count

ROOM_FOR_QUERY = MAX_PERMALINK - len("/id/sequence/?&format=json")
# A list up to this long is written out in a link. A longer one is packed, which also shows if the link is cut short.
LONGEST_SPELLED_OUT = 300
NAMING_CARDS = ("when", "given", "order")


class ListForm(QuestionForm[Question]):
    """A subclass's clean() calls whole_deck() first and fit_into_a_link() last."""

    other_parameters: ClassVar[tuple[str, ...]] = ("packed", "groups", "group", "member", "untag")
    may_be_a_bag: ClassVar[bool] = True

    cards = ListText(
        label=gettext_lazy("Deck list"), help_text=gettext_lazy("One card a line, as in: 4 Lightning Bolt #burn")
    )
    deck = WholeNumber(
        1, MAX_DECK, label=gettext_lazy("Deck size"), help_text=gettext_lazy("Pads the list with other cards")
    )

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        self.unpacked: GroupedList | None = None
        self.damaged: Query = []  # kept in the address, so that a reload tells the same story
        self.fault = ""  # why the list cannot be read
        self.abridged = False
        if (packed := query.get("packed", "").strip()) and not query.get("cards", "").strip():
            data["cards"] = self._unpack(packed)

        grouping = grouping_of(query, self.unpacked.grouping if self.unpacked else {})
        if grouping is None:
            self.damaged = [("groups", query.get("groups", ""))]
        self.grouping = grouping or {}
        super().__init__(data)

    def _unpack(self, packed: str) -> str:
        """Gives the text for the list's box."""
        try:
            unpacked = unpack(packed)
        except DamagedError:
            self.damaged = [("packed", packed)]
            return ""
        if isinstance(unpacked, str):
            return unpacked
        self.unpacked = unpacked
        return written(unpacked.deck)

    @cached_property
    def reading(self) -> Reading | None:
        """None without a list, and for a link that holds the deck itself."""
        text = self.cleaned_data.get("cards")
        if not text or self.unpacked:
            return None
        try:
            reading = reading_of_text(text)
        except UnreadableListError as error:
            self.fault = messages.unreadable(error.fault)
            return None
        if reading.origin is Origin.UNKNOWN:
            return reading
        question = " ".join(self.data.get(name, "") for name in NAMING_CARDS)
        return replace(reading, lines=with_names_as_written(reading.lines, question))

    @cached_property
    def grouped(self) -> GroupedList | None:
        if self.unpacked and "cards" in self.cleaned_data:
            return GroupedList(self.unpacked.deck, self.grouping)
        return GroupedList(deck_list_of(self.reading), self.grouping) if self.reading else None

    @property
    def deck_list(self) -> DeckList | None:
        return self.grouped.deck if self.grouped else None

    @cached_property
    def listed(self) -> Deck:
        """The deck before any padding. It is there even when the question is refused."""
        if not self.grouped:
            return standard_deck()
        return Deck.of(self.grouped.entries, bag=self.may_be_a_bag and self.grouped.deck.origin is Origin.BAG)

    def warnings(self) -> list[str]:
        """What may have been misread in the list."""
        return messages.warnings(self.deck_list, self.reading) if self.deck_list else []

    def whole_deck(self) -> Deck | None:
        """The deck to draw from, or None once the form says what is wrong with it."""
        listed = self.listed.size
        size = self.cleaned_data.get("deck") or listed
        if self.damaged:
            message = _("The deck list in this link is damaged. Ask for the whole link, or paste the list.")
            self.add_error("cards", message)
        elif self.fault:
            self.add_error("cards", self.fault)
        elif not listed:
            message = _("No cards were found to draw from. Start each line with a count, as in 4 Island.")
            self.add_error("cards", message)
        elif listed > MAX_DECK:
            message = _("The list has {cards}, and the limit is {limit}.")
            self.add_error("cards", message.format(cards=card_count(listed), limit=whole(MAX_DECK)))
        elif size < listed and "cards" not in self.errors:
            message = _("The deck already has {cards}. Enter that or more, or leave this empty.")
            self.add_error("deck", message.format(cards=card_count(listed)))
        return self.listed.padded(size) if self.cleaned("cards", "deck") else None

    def check_left_out(self, field: str, names: Iterable[str]) -> None:
        """Refuse a name that the list has only in its sideboard, or in another zone that is not drawn from."""
        left_out = self.deck_list.left_out if self.deck_list else ()
        places = {key_of(card.name): line.place for line in left_out for card in line.cards}
        for name in names:
            if key_of(name) in places and not self.listed.find(name):
                self.add_error(field, messages.not_drawn_from(name, places[key_of(name)]))
                return

    def fit_into_a_link(self, deck: Deck, groups: Sequence[Group] | None, field: str) -> None:
        """Settle the permalink, or refuse the question by `field` if nothing is short enough.

        `groups` are those that the question names, or None where it needs every card.
        """
        asked = self.asked_for_a_link()
        size = self.size_for_a_link(deck)
        for listed in self._whole_lists():
            self.link = [*asked, *size, *listed]
            if _fits(self.link):
                return

        self.abridged = True
        if self.grouped and groups is not None:
            for shorter in abridged(self.grouped, [group.name for group in groups]):
                self.link = [*asked, *self.abridged_for_a_link(shorter, deck)]
                if _fits(self.link):
                    return
        message = _("This question is too long for a link. Tag cards that play the same part, and name the tag.")
        self.add_error(field, message)

    def asked_for_a_link(self) -> Query:
        return [(name, text) for name, text in super().parameters() if name not in ("cards", "deck")]

    def size_for_a_link(self, deck: Deck) -> Query:
        return [] if deck.size == self.listed.size else [("deck", str(deck.size))]

    def abridged_for_a_link(self, shorter: DeckList, deck: Deck) -> Query:
        """Padding stands for the cards that were dropped."""
        size = [] if deck.size == shorter.size else [("deck", str(deck.size))]
        return [*size, *self.list_for_a_link(shorter)]

    @staticmethod
    def list_for_a_link(deck: DeckList) -> Query:
        return next(_spellings(GroupedList(deck, {})))

    def _whole_lists(self) -> Iterator[Query]:
        """Ways to put the whole main deck in a link, from the best."""
        if not self.grouped:
            yield []
            return
        yield from _spellings(self.grouped)
        yield [("packed", pack_deck(main_deck_only(self.grouped)))]
        yield self._list_as_typed()

    def _list_as_typed(self) -> Query:
        query = [("groups", grouping_text(self.grouping)), ("cards", self.data.get("cards", ""))]
        return [(name, text) for name, text in query if text.strip()]

    def parameters(self) -> Query:
        return self.link

    def typed(self) -> Query:
        """The list is packed where it would make the address too long, so that a reload or a link loses nothing."""
        asked = self.typed_question()
        addresses = ([*asked, *listed, *self.damaged] for listed in self._lists_as_typed())
        return _first_that_fits(addresses)

    def typed_question(self) -> Query:
        """All that was typed but the list."""
        return [(name, text) for name, text in super().typed() if name != "cards"]

    def _lists_as_typed(self) -> Iterator[Query]:
        as_typed = self._list_as_typed()
        if not self.unpacked:
            yield as_typed
            yield [("packed", pack(text)) if name == "cards" else (name, text) for name, text in as_typed]
        if self.unpacked or (self.deck_list and self.deck_list.entries):
            yield from self._whole_lists()

    def deck_question(self) -> DeckQuestion | None:
        """The same list on the page that knows about turns. For a valid form."""
        if not self.grouped:
            return None
        link = dict(self.link)
        size = int(link["deck"]) if "deck" in link else None
        return DeckQuestion(deck=size, cards=link.get("cards"), packed=link.get("packed"))


def _spellings(grouped: GroupedList) -> Iterator[Query]:
    deck = grouped.deck
    is_short = sum(len(entry.name) for entry in deck.entries if not entry.name.isdecimal()) <= LONGEST_SPELLED_OUT
    if is_short and not deck.left_out and grouped.entries == deck.entries:
        text = written(deck)
        if len(text) <= LONGEST_SPELLED_OUT:
            yield [("cards", text)]
    yield [("packed", pack_deck(grouped))]


def _fits(query: Query) -> bool:
    # Quoting only makes a text longer, and is slow for a long list.
    may_fit = sum(len(text) for _name, text in query) < ROOM_FOR_QUERY
    return may_fit and len(query_text(query)) < ROOM_FOR_QUERY


def _first_that_fits(queries: Iterable[Query]) -> Query:
    """Or else the shortest."""
    tried = []
    for query in queries:
        if _fits(query):
            return query
        tried.append(query)
    return min(tried, key=lambda query: len(query_text(query)))
