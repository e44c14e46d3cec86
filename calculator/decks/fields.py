"""The fields of /deck/ that hold more than a number or a word."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.deals.engine.conditions import Condition, text_of
from calculator.deals.lists.messages import QUOTED_LENGTH
from calculator.decks.engine.edits import MAX_EDITS, Edit, UnreadableEditError, edits_text, read_edits
from calculator.web.fields import Parameter
from calculator.web.text import shorten


class DeckCondition(Parameter):
    """It stays text until the form knows the deck, whose names decide how it is read."""

    def parse(self, text: str) -> str:
        return text

    def spell(self, value: Condition | str | None) -> str:
        if value is None:
            return ""
        return value if isinstance(value, str) else text_of(value)


class Edits(Parameter):
    def parse(self, text: str) -> tuple[Edit, ...] | None:
        try:
            edits = read_edits(text)
        except UnreadableEditError as error:
            message = _("“{text}” is not a change. Write a sign, a number and a card, as in +2 Mountain, -2 Shock.")
            raise ValidationError(message.format(text=shorten(error.text, QUOTED_LENGTH))) from None
        if len(edits) > MAX_EDITS:
            message = _("Up to {limit} cards can be changed at once. Make the other changes in the list.")
            raise ValidationError(message.format(limit=MAX_EDITS))
        return edits or None

    def spell(self, value: tuple[Edit, ...] | str | None) -> str:
        return value if isinstance(value, str) else edits_text(value or ())
