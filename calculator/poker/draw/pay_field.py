"""The field for a video poker pay table."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.poker.engine.video_poker import MAX_PRIZE, NAMED_TABLES, PAYING_HANDS
from calculator.poker.fields import MAX_CARD_TEXT, check_length
from calculator.web.fields import Parameter, WholeNumber
from calculator.web.numbers import whole

PRIZE = WholeNumber(0, MAX_PRIZE)
# A bare comma may be inside a number, as in "4,000, 250", so it separates prizes only if nothing else gives nine.
SEPARATORS = (re.compile(r" ?[;/] ?|,? |(?<=\d)-(?=\d)"), re.compile(r"[ ,;/]+"))


class Prizes(Parameter):
    def parse(self, text: str) -> tuple[int, ...]:
        check_length(text, MAX_CARD_TEXT)
        if table := NAMED_TABLES.get(text):
            return table.prizes
        for separator in SEPARATORS:
            numbers = separator.split(text.strip(" ,;"))
            if len(numbers) == len(PAYING_HANDS):
                return tuple(map(_prize, numbers))
        message = _("Give nine prizes, from the royal flush down to jacks or better. This has {number}.")
        raise ValidationError(message.format(number=len(numbers)))

    def spell(self, value: tuple[int, ...] | None) -> str:
        return ",".join(map(str, value or ()))

    def show(self, value: tuple[int, ...] | None) -> str:
        return ", ".join(map(str, value or ()))


def _prize(text: str) -> int:
    try:
        return PRIZE.parse(text)
    except ValidationError:
        message = _("Each prize is a whole number from 0 to {limit}.")
        raise ValidationError(message.format(limit=whole(MAX_PRIZE))) from None
