"""What the forms with a deck list share: reading it, naming its groups, and fitting it into a link."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.engine.conditions import quoted
from calculator.deals.engine.decks import MAX_DECK, Deck, Entry, Group, key_of, standard_deck
from calculator.deals.engine.lists.reader import DeckList, merged, read_list, retagged, written
from calculator.deals.engine.plans import MAX_STEPS
from calculator.deals.engine.sequences import ANY
from calculator.deals.fields import ListText, plain_lines, too_long_for_a_list
from calculator.deals.lists.packing import pack, unpack
from calculator.web.fields import YES, WholeNumber, tidy
from calculator.web.forms import MAX_PERMALINK, Query, Question, QuestionForm, query_text
from calculator.web.numbers import whole
from calculator.web.phrases import cards as card_count
from calculator.web.text import shorten

ROOM_FOR_QUERY = MAX_PERMALINK - len("/id/sequence/?&format=json")
QUOTED_LENGTH = 40

# Read only with the standard deck, because in a list they may be part of a card's name.
JOINING = {"dan": "and", "atau": "or", "bukan": "not", "lalu": ",", "kartu apa saja": ANY, "apa saja": ANY}
INDONESIAN_WORD = re.compile(rf"\b(?:{'|'.join(JOINING)})\b", re.IGNORECASE | re.ASCII)


def too_much_work() -> str:
    message = _(
        "This takes more than {limit} steps to count, which is the limit. Name fewer groups that overlap, or tag "
        "cards that play the same part and name the tag."
    )
    return message.format(limit=whole(MAX_STEPS))


class DeckForm(QuestionForm[Question]):
    other_parameters = ("packed", "group", "member", "untag")

    cards = ListText(
        label=gettext_lazy("Deck list"), help_text=gettext_lazy("One card a line, as in: 4 Lightning Bolt #burn")
    )
    deck = WholeNumber(
        1, MAX_DECK, label=gettext_lazy("Deck size"), help_text=gettext_lazy("Pads the list with other cards")
    )

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        self.packed_is_damaged = False
        if (packed := query.get("packed", "").strip()) and not query.get("cards", "").strip():
            data["cards"] = unpack(packed) or ""
            self.packed_is_damaged = not data["cards"]
        text = plain_lines(str(data.get("cards", "")))
        group = tidy(query.get("group", "").replace("#", " ")).lstrip("! ")
        if key_of(group) and not too_long_for_a_list(text):
            data["cards"] = retagged(text, query.getlist("member"), group, tagged="untag" not in query)
        if not text:
            for name in ("when", "given", "order"):
                if name in data:
                    data[name] = INDONESIAN_WORD.sub(lambda found: JOINING[found[0].lower()], str(data[name]))
        super().__init__(data)
        self.abridged = False

    @classmethod
    def query_for(cls, question: Any) -> Query:
        query = []
        for field in fields(question):
            value = getattr(question, field.name)
            if field.name == "draws" and question.deal:
                continue
            if value != field.default or field.name == "draws":
                query.append((field.name, YES if value is True else str(value)))
        return query

    @cached_property
    def deck_list(self) -> DeckList | None:
        text = self.cleaned_data.get("cards")
        return read_list(text) if text else None

    @cached_property
    def listed(self) -> Deck:
        """The deck before any padding. It is there even when the question is refused."""
        return Deck.of(self.deck_list.entries) if self.deck_list else standard_deck()

    def whole_deck(self) -> Deck | None:
        """The deck to draw from, or None once the form says what is wrong with it."""
        size = self.cleaned_data.get("deck") or self.listed.size
        if self.packed_is_damaged:
            self.add_error(
                "cards", _("The deck list in this link is damaged. Ask for the whole link, or paste the list.")
            )
        elif not self.listed.size:
            self.add_error(
                "cards", _("No cards were found to draw from. Start each line with a count, as in 4 Island.")
            )
        elif self.listed.size > MAX_DECK:
            message = _("The list has {cards}, and the limit is {limit}.")
            self.add_error("cards", message.format(cards=card_count(self.listed.size), limit=whole(MAX_DECK)))
        elif size < self.listed.size and "cards" not in self.errors:
            message = _("The deck already has {cards}. Enter that or more, or leave this empty.")
            self.add_error("deck", message.format(cards=card_count(self.listed.size)))
        return self.listed.padded(size) if self.cleaned("cards", "deck") else None

    def check_names(self, field: str, names: Iterable[str]) -> None:
        if unknown := next((name for name in names if not self.listed.find(name)), None):
            message = _("This deck has no card or group called “{name}”.")
            if self.listed.standard:
                advice = _("Name a rank, a suit or a colour, such as kings, hearts or red.")
            else:
                advice = _("Choose one of its own, or tick cards into a group of that name below the answer.")
            if nearest := self.listed.nearest(unknown):
                advice = _("Did you mean {name}?").format(name=quoted(nearest))
            self.add_error(field, f"{message.format(name=shorten(unknown, QUOTED_LENGTH))} {advice}")

    def fit_into_a_link(self, deck: Deck, groups: list[Group], field: str) -> None:
        """Settle the permalink, or refuse the question by `field` if nothing is short enough."""
        asked = [(name, text) for name, text in super().parameters() if name not in ("cards", "deck")]
        for place, (text, size) in enumerate(self._lists_for_a_link(deck, groups)):
            for cards in ([("cards", text)], [("packed", pack(text))]) if text else ([],):
                self.link = [*cards, *[("deck", str(deck.size))] * (size != deck.size), *asked]
                if len(query_text(self.link)) < ROOM_FOR_QUERY:
                    self.abridged = place > 0
                    return
        message = _("This question is too long for a link. Tag cards that play the same part, and name the tag.")
        self.add_error(field, message)

    def _lists_for_a_link(self, deck: Deck, groups: list[Group]) -> Iterator[tuple[str, int]]:
        """Lists that give the same answer, each with its size, from the fullest to the barest."""
        yield self.cleaned_data["cards"] or "", self.listed.size
        if deck.standard:
            return
        used = {key_of(group.name) for group in groups}
        needed, unnamed = [], []
        for entry in deck.entries:
            tags = tuple(tag for tag in entry.tags if key_of(tag) in used)
            if tags or key_of(entry.name) in used:
                needed.append(entry._replace(tags=tags))
                unnamed.append(needed[-1] if key_of(entry.name) in used else Entry(tags[0], entry.copies, tags))
        for entries in (deck.entries, merged(needed), merged(unnamed)):
            text = written(entries)
            if entries and read_list(text).entries == entries:
                yield text, sum(entry.copies for entry in entries)

    def parameters(self) -> Query:
        return self.link

    def typed(self) -> Query:
        query = super().typed()
        if len(query_text(query)) < ROOM_FOR_QUERY:
            return query
        return [("packed", pack(text)) if name == "cards" else (name, text) for name, text in query]
