"""The field for a video poker pay table."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.poker.engine.video_poker import MAX_PRIZE, PAYING_HANDS, jacks_or_better
from calculator.poker.fields import MAX_CARD_TEXT, check_length
from calculator.web.fields import Parameter, WholeNumber
from calculator.web.numbers import whole

PRIZE = WholeNumber(0, MAX_PRIZE)
MACHINE = re.compile(r"(?P<full_house>[5-9]) ?[/-] ?(?P<flush>[4-7])(?: jacks or better)?", re.IGNORECASE)
# A bare comma may be inside a number, as in "4,000, 250", so it separates prizes only if nothing else gives nine.
# Before 000 it is always inside one.
SEPARATORS = (re.compile(r" ?[;/] ?|,? |(?<=\d)-(?=\d)"), re.compile(r"[ ,;/]+(?!000)"))


class Prizes(Parameter):
    def parse(self, text: str) -> tuple[int, ...]:
        check_length(text, MAX_CARD_TEXT)
        if machine := MACHINE.fullmatch(text):
            return jacks_or_better(int(machine["full_house"]), int(machine["flush"])).prizes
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
