"""Reading the text of conditions, quantities, deals and orders, with a message for what cannot be read."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from django.core.exceptions import ValidationError

from calculator.deals.engine import grammar
from calculator.deals.engine.conditions import Condition, Part, Quantity, deal_text, quoted, text_of
from calculator.deals.engine.decks import Deck
from calculator.deals.engine.grammar import Fault, GrammarError
from calculator.deals.working.refusals import unreadable
from calculator.web.fields import Parameter

Parsed = TypeVar("Parsed")


class Text(Parameter):
    """What it means depends on the deck and the deal, so the form reads it once it has those."""

    def parse(self, text: str) -> str:
        return text


def read_condition(text: str, deck: Deck, parts: Sequence[str] = ()) -> Condition:
    return _read(text, lambda: grammar.parse_condition(text, deck, parts), text_of)


def read_quantity(text: str, deck: Deck, parts: Sequence[str] = ()) -> Quantity:
    return _read(text, lambda: grammar.parse_quantity(text, deck, parts), text_of)


def read_deal(text: str) -> tuple[Part, ...]:
    return _read(text, lambda: grammar.parse_deal(text), deal_text)


def read_order(text: str, deck: Deck) -> tuple[str, ...]:
    return _read(text, lambda: grammar.parse_order(text, deck), lambda names: ", ".join(map(quoted, names)))


def _read(text: str, parse: Callable[[], Parsed], write: Callable[[Parsed], str]) -> Parsed:
    try:
        parsed = parse()
        # The page writes it back with spaces and quotation marks, and that has to be accepted too.
        if len(write(parsed)) > grammar.MAX_TEXT:
            raise GrammarError(Fault.TOO_LONG)
    except GrammarError as error:
        raise ValidationError(unreadable(error, text)) from None
    return parsed
