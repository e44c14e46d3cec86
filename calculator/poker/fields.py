"""Fields for cards, ranks and hands."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from calculator.core import cards as card_text
from calculator.core.cards import JOKER, RANK_LETTERS, TEN, Card, NotACardError
from calculator.poker import names
from calculator.poker.engine.rules import HAND_SIZE, MAX_WILD_CARDS, Hand, Rules
from calculator.web import phrases
from calculator.web.cards import as_typed, rank_name, rank_symbol, symbols
from calculator.web.fields import Option, Parameter
from calculator.web.numbers import whole
from calculator.web.text import shorten

Read = TypeVar("Read")
Cards = tuple[Card, ...]
Wilds = tuple[frozenset[int], frozenset[Card]]

NO_CARDS = "none"
MAX_CARD_TEXT = 2_000
QUOTED_LENGTH = 12


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise ValidationError(_("Write at most {limit} characters.").format(limit=whole(limit)))


def _read(reader: Callable[[str], Read], text: str, advice: str) -> Read:
    check_length(text, MAX_CARD_TEXT)
    try:
        return reader(text)
    except NotACardError as error:
        message = _("“{text}” is not a card.").format(text=shorten(error.args[0], QUOTED_LENGTH))
        raise ValidationError(f"{message} {advice}") from None


class CardList(Parameter):
    def parse(self, text: str) -> Cards:
        if text.lower() == NO_CARDS:
            return ()
        return _read(card_text.read_cards, text, _("Write a rank and a suit (s, h, d or c), as in As or 10h."))

    def spell(self, value: Cards | None) -> str:
        return "" if value is None else card_text.spell(value) or NO_CARDS

    def show(self, value: Cards | None) -> str:
        return "" if value is None else as_typed(value) or NO_CARDS


def not_in_deck(cards: Iterable[Card], rules: Rules) -> str:
    """What is wrong with the first card that the deck cannot supply. Empty if it can supply them all."""
    for card in Counter(cards) - Counter(rules.cards):
        if card == JOKER:
            return _("The deck has too few jokers for that. Set their number under the house rules.")
        if rules.has(card):
            return _("{card} is there twice, but the deck has only one. Change one of them.").format(
                card=symbols([card])
            )
        return _("{card} is not in this deck. Change the card or the deck.").format(card=symbols([card]))
    return ""


def not_five_from_deck(cards: Cards, rules: Rules) -> str:
    if (message := not_in_deck(cards, rules)) or len(cards) == HAND_SIZE:
        return message
    if len(cards) < HAND_SIZE:
        message = _("A hand has five cards. Add {cards}.")
    else:
        message = _("A hand has five cards. Take away {cards}.")
    return message.format(cards=phrases.cards(abs(len(cards) - HAND_SIZE)))


class WildCards(Parameter):
    def __init__(self, **options: Any) -> None:
        super().__init__(initial=(frozenset(), frozenset()), **options)

    def parse(self, text: str) -> Wilds:
        advice = _("Write ranks, as in 2, or single cards, as in Js, Jh.")
        ranks, cards = _read(card_text.read_ranks_and_cards, "" if text.lower() == NO_CARDS else text, advice)
        if JOKER in cards:
            raise ValidationError(_("Jokers are always wild. Choose how many in their own field."))
        cards = frozenset(card for card in cards if card.rank not in ranks)
        if len(cards) > MAX_WILD_CARDS:
            message = _("Name at most {limit} single cards. A whole rank can be written alone, as in J.")
            raise ValidationError(message.format(limit=MAX_WILD_CARDS))
        return ranks, cards

    def spell(self, value: Wilds) -> str:
        return ",".join(
            [*map(RANK_LETTERS.__getitem__, sorted(value[0])), *(card_text.spell([card]) for card in sorted(value[1]))]
        )

    def show(self, value: Wilds) -> str:
        return ", ".join([*map(rank_symbol, sorted(value[0])), *(as_typed([card]) for card in sorted(value[1]))])


def _rank_label(rank: int) -> str:
    return rank_name(rank).capitalize()


class Rank(Option):
    def __init__(self, unset: Any, **options: Any) -> None:
        ranks = [(rank, lazy(_rank_label, str)(rank)) for rank in reversed(RANK_LETTERS)]
        super().__init__([(None, unset), *ranks], **options)

    def parse(self, text: str) -> object:
        return TEN if text == "10" else super().parse(text)

    def spell(self, value: int | None) -> str:
        return RANK_LETTERS[value] if value else ""


class HandKind(Option):
    def __init__(self, **options: Any) -> None:
        super().__init__([(hand, lazy(names.name, str)(hand)) for hand in reversed(Hand)], **options)
