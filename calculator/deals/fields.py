"""Fields for deck lists, conditions and orders."""

from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculator.deals.engine import grammar
from calculator.deals.engine.conditions import Condition, quoted, text_of
from calculator.deals.engine.grammar import Fault, GrammarError
from calculator.web.fields import Parameter
from calculator.web.numbers import whole
from calculator.web.text import shorten

Parsed = TypeVar("Parsed")

QUOTED_CONTEXT = 24


def _parsed(parser: Callable[[str], Parsed], text: str, show: Callable[[Parsed], str]) -> Parsed:
    try:
        parsed = parser(text)
        # The page writes it back with spaces and quotation marks, and that has to be accepted too.
        if len(show(parsed)) > grammar.MAX_TEXT:
            raise GrammarError(Fault.TOO_LONG)
        return parsed
    except GrammarError as error:
        raise ValidationError(_explained(error, text)) from None


def _explained(error: GrammarError, text: str) -> str:
    if error.fault is Fault.TOO_LONG:
        message = _("This can have at most {limit} characters. Tag cards that play the same part, and name the tag.")
        return message.format(limit=whole(grammar.MAX_TEXT))
    if error.fault is Fault.TOO_DEEP:
        return _("Brackets can be nested {limit} deep. Remove some.").format(limit=grammar.MAX_NESTING)
    advice = {
        Fault.OPEN_QUOTE: _("Close the quotation marks around the name."),
        Fault.OPEN_BRACKET: _("Close the bracket."),
        Fault.WANTS_NAME: _("The name of a group has to come here."),
        Fault.WANTS_NUMBER: _("A whole number has to come here."),
        Fault.UNEXPECTED: _(
            "“{found}” does not belong here. Join comparisons with “and” or “or”, "
            "and put a name with such marks in quotation marks."
        ),
    }[error.fault].format(found=shorten(error.found, QUOTED_CONTEXT))
    before = ("…" if error.place > QUOTED_CONTEXT else "") + text[: error.place][-QUOTED_CONTEXT:].strip()
    place = _("After “{before}”:").format(before=before) if before else _("At the start:")
    return f"{place} {advice}"


class ConditionText(Parameter):
    def parse(self, text: str) -> Condition:
        condition: Condition = _parsed(grammar.parse_condition, text, text_of)
        return condition

    def spell(self, value: Condition | None) -> str:
        return text_of(value) if value else ""


class OrderText(Parameter):
    def parse(self, text: str) -> tuple[str, ...]:
        return _parsed(grammar.parse_order, text, self.show)

    def spell(self, value: tuple[str, ...] | None) -> str:
        return ",".join(map(quoted, value or ()))

    def show(self, value: tuple[str, ...] | None) -> str:
        return ", ".join(map(quoted, value or ()))
