"""The field for a hold'em seat: two cards, or a range."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.core.cards import CARD, NotACardError, read_cards
from calculator.holdem.engine.deals import HOLE_SIZE, Hole, Range, Seat, Street
from calculator.holdem.engine.ranges import (
    MAX_RANGE_TEXT,
    MAX_SINGLE_HANDS,
    NotARangeError,
    read_range,
    spell_range,
    split,
)
from calculator.holdem.explanation.words import STREETS, range_name
from calculator.poker.fields import NO_CARDS, QUOTED_LENGTH, CardList, check_length
from calculator.web.fields import Option
from calculator.web.text import shorten

# In an address a plus stands for a space, but whoever writes hand=QQ+,AKs there means a plus.
BARE_PLUS = re.compile(r"((?:[=,]|,\+|,%20)(?:10|[2-9tjqka]){2}[so]?)\+(?=[,&]|$)", re.IGNORECASE)


def with_plus_signs(query_string: str) -> QueryDict:
    """From the query string as WSGI gives it: bytes, read as Latin-1."""
    # The page's own form sends its empty seats too, and its plus signs are spaces.
    from_the_form = "&hand=&hand=&board=" in query_string
    return QueryDict((query_string if from_the_form else BARE_PLUS.sub(r"\1%2B", query_string)).encode("latin-1"))


class StreetMenu(Option):
    def __init__(self, **options: Any) -> None:
        super().__init__([(street, gettext_lazy(STREETS[street])) for street in Street], **options)

    def spell(self, value: Street) -> str:
        return value.name.lower()


class HandOrRange(CardList):
    def parse(self, text: str) -> Seat:  # type: ignore[override]
        check_length(text, MAX_RANGE_TEXT)
        if text.lower() == NO_CARDS:
            return ()
        cards, unread = None, ""
        try:
            cards = read_cards(text)
        except NotACardError as error:
            unread = error.args[0]
        if cards and len(cards) <= HOLE_SIZE:
            return cards
        try:
            return self._checked(read_range(text))
        except NotARangeError as error:
            if cards:
                return cards
            # In "As K" the fault is the K, though a range would stumble on the As.
            word = unread if CARD.fullmatch(error.args[0]) else error.args[0]
        if "%" in text:
            raise ValidationError(_("A percentage is not read as a range. Name the hands, or pick them on the grid."))
        message = _(
            "“{text}” is not a card or a range. Write two cards, as in As Kh, or a range, as in QQ+, AKs, T9s-76s."
        )
        raise ValidationError(message.format(text=shorten(word, QUOTED_LENGTH)))

    def _checked(self, hands: Range) -> Seat:
        if not hands.holes:
            raise ValidationError(_("This range is empty. Add a hand to it, such as AKs."))
        if len(split(hands.holes)[1]) > MAX_SINGLE_HANDS:
            message = _("Name at most {limit} hands card by card. Write the rest by their ranks, as in AKs.")
            raise ValidationError(message.format(limit=MAX_SINGLE_HANDS))
        return hands if len(hands.holes) > 1 else min(hands.holes)

    def spell(self, value: Seat | None) -> str:
        return spell_range(value) if isinstance(value, Range) else super().spell(value)

    def show(self, value: Seat | None) -> str:
        return range_name(value) if isinstance(value, Range) else super().show(value)

    def hands_in(self, text: str) -> frozenset[Hole] | None:
        """For the grid, which shows a range even where the question is refused. None if it cannot be read."""
        try:
            seat = self.clean(text)
        except ValidationError:
            return None
        return seat.holes if isinstance(seat, Range) else frozenset()
