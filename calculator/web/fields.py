"""Fields that accept what people ordinarily type, and take their default when left empty."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.web.numbers import whole

# Plain digits, or groups of three with the same mark between all of them.
WHOLE_NUMBER = re.compile(r"(?P<sign>[-+−]?) ?(?P<digits>\d+|(?!0)\d{1,3}(?P<mark>[ ,.'’])\d{3}(?:(?P=mark)\d{3})*)")
DECIMAL_NUMBER = re.compile(r"[-+−]?\d*[.,]\d+")
MAX_DECIMALS = 12
PERCENTAGE = re.compile(rf"\+? ?(\d{{1,3}}[.,]?|\d{{0,3}}[.,]\d{{1,{MAX_DECIMALS}}}) ?%?")
WIDE_MARKS = dict(zip("\uff0b\uff0c\uff0e\u066c", "+,.,", strict=True))

YES, NO = "yes", "no"
SPELLINGS = dict.fromkeys(("true", "on", "1", "ya"), YES) | dict.fromkeys(("false", "off", "0", "tidak"), NO)


def tidy(text: str) -> str:
    """Text with single plain spaces, ASCII digits, and none of the invisible marks that pasting brings."""
    if not text.isascii():
        text = text.translate({ord(character): _plain(character) for character in set(text)})
    return " ".join(text.split())


def _plain(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    return str(unicodedata.decimal(character, WIDE_MARKS.get(character, character)))


def read_whole_number(text: str, minimum: int, maximum: int, example: int | None = None) -> int:
    """Raises ValidationError."""
    found = WHOLE_NUMBER.fullmatch(text)
    if not found:
        if DECIMAL_NUMBER.fullmatch(text):
            raise ValidationError(_("Enter a whole number, without a decimal part."))
        raise ValidationError(_("Enter a number in digits, such as {example}.").format(example=example or minimum + 1))
    digits = re.sub(r"\D", "", found["digits"]).lstrip("0") or "0"
    # One digit more than the maximum has is enough to be too large, and int() refuses thousands of them.
    number = int(digits[: len(str(maximum)) + 1])
    if found["sign"] not in ("", "+"):
        number = -number
    if number < minimum:
        raise ValidationError(_("Enter {minimum} or more.").format(minimum=whole(minimum)))
    if number > maximum:
        raise ValidationError(_("Enter {maximum} or less.").format(maximum=whole(maximum)))
    return number


class Parameter(forms.Field):
    """One parameter of an address. `initial` is its default."""

    html_id = ""  # where it cannot be the parameter's name
    placeholder: Any = ""  # for an empty box, in place of the default
    choices: Sequence[tuple[Any, Any]] = ()  # for a menu: each value with its label

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def to_python(self, value: str | None) -> object:
        text = tidy(value or "")
        return self.parse(text) if text else self.initial

    def parse(self, text: str) -> object:
        raise NotImplementedError

    def spell(self, value: Any) -> str:
        """The value as a permalink writes it."""
        return "" if value is None else str(value)

    def show(self, value: Any) -> str:
        """The value as its input shows it."""
        return self.spell(value)


class WholeNumber(Parameter):
    def __init__(self, minimum: int, maximum: int, **options: Any) -> None:
        super().__init__(**options)
        self.minimum, self.maximum = minimum, maximum

    def parse(self, text: str) -> int:
        return read_whole_number(text, self.minimum, self.maximum, example=self.initial)


class Percentage(Parameter):
    """From 0 to 100. A point or a comma is always the decimal mark, because nothing here needs grouping."""

    def parse(self, text: str) -> Decimal:
        found = PERCENTAGE.fullmatch(text)
        if not found or (number := Decimal(found[1].replace(",", "."))) > 100:
            message = _("Enter a percentage from 0 to 100 with at most {limit} decimals, such as 90 or 99.5.")
            raise ValidationError(message.format(limit=MAX_DECIMALS))
        return number.normalize()

    def spell(self, value: Decimal) -> str:
        return f"{value:f}"


class NumberMenu(WholeNumber):
    """A whole number that the page offers as a menu. `unset` labels the entry for no number."""

    def __init__(self, choices: Sequence[tuple[int, Any]], unset: Any = None, **options: Any) -> None:
        super().__init__(min(dict(choices)), max(dict(choices)), **options)
        self.choices = choices if unset is None else [(None, unset), *choices]

    def parse(self, text: str) -> int:
        try:
            return super().parse(text)
        except ValidationError:
            message = _("Choose a whole number from {minimum} to {maximum}.")
            raise ValidationError(message.format(minimum=self.minimum, maximum=self.maximum)) from None


class Option(Parameter):
    """One of a few words, in any letter case."""

    def __init__(self, choices: Sequence[tuple[Any, Any]], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def parse(self, text: str) -> object:
        values = {self.spell(value).lower(): value for value, _label in self.choices}
        word = re.sub("[ _]", "-", text.lower())
        for spelling in (word, SPELLINGS.get(word)):
            if spelling in values:
                return values[spelling]
        names = ", ".join(self.spell(value) for value, _label in self.choices if value is not None)
        raise ValidationError(_("Choose from the list. A link can say: {names}.").format(names=names))


class YesNo(Option):
    """`yes` and `no` label a menu. A tick box needs none, but can only stand for a default of no."""

    def __init__(self, yes: Any = YES, no: Any = NO, **options: Any) -> None:
        super().__init__([(True, yes), (False, no)], **options)

    def spell(self, value: bool) -> str:
        return YES if value else NO
