"""Fields for cards, ranks and hands."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from calculator.core.cards import (
    ACE,
    JOKER,
    RANK_LETTERS,
    SPADES,
    Card,
    NotACardError,
    read_cards,
    read_ranks_and_cards,
    spell,
)
from calculator.core.lexicon import rank_named
from calculator.poker import names
from calculator.poker.engine.card_words import in_letters, ranks_in_letters
from calculator.poker.engine.rules import HAND_SIZE, MAX_WILD_CARDS, Hand, Rules
from calculator.poker.questions import Cards
from calculator.web import phrases
from calculator.web.cards import as_typed, rank_name, rank_symbol, symbols
from calculator.web.fields import Option, Parameter
from calculator.web.numbers import whole
from calculator.web.text import shorten

Read = TypeVar("Read")

# In an address. An empty parameter would mean the default.
NO_CARDS = "none"
WORDS_FOR_NONE = (NO_CARDS, "nothing", "tidak ada")
MAX_CARD_TEXT = 2_000
QUOTED_LENGTH = 24


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise ValidationError(_("Write at most {limit} characters.").format(limit=whole(limit)))


def _read(reader: Callable[[str], Read], text: str, advice: str) -> Read:
    try:
        return reader(text)
    except NotACardError as error:
        message = _("“{text}” is not a card.").format(text=shorten(error.args[0], QUOTED_LENGTH))
        raise ValidationError(f"{message} {advice}") from None


class CardList(Parameter):
    def parse(self, text: str) -> Cards:
        check_length(text, MAX_CARD_TEXT)
        if text.lower() in WORDS_FOR_NONE:
            return ()
        return _read(read_cards, in_letters(text), _("Write a rank and a suit (s, h, d or c), as in As or 10h."))

    def spell(self, value: Cards | None) -> str:
        if value is None:
            return ""
        return spell(value) or NO_CARDS

    def show(self, value: Cards | None) -> str:
        return as_typed(value or ())


def not_in_deck(cards: Iterable[Card], rules: Rules) -> str:
    """What is wrong with the first card that the deck cannot supply. Empty if it can supply them all."""
    for card in Counter(cards) - Counter(rules.cards):
        if card == JOKER:
            return _("The deck has too few jokers for that. Set their number under the house rules.")
        if rules.has(card):
            message = _("{card} is there twice, but the deck has only one. Change one of them.")
        else:
            message = _("{card} is not in this deck. Change the card or the deck.")
        return message.format(card=symbols([card]))
    return ""


def not_five_from_deck(cards: Cards, rules: Rules) -> str:
    if (message := not_in_deck(cards, rules)) or len(cards) == HAND_SIZE:
        return message
    if len(cards) < HAND_SIZE:
        message = _("A hand has five cards. Add {cards}.")
    else:
        message = _("A hand has five cards. Take away {cards}.")
    return message.format(cards=phrases.cards(abs(len(cards) - HAND_SIZE)))


class Wilds(NamedTuple):
    ranks: frozenset[int] = frozenset()
    cards: frozenset[Card] = frozenset()


class WildCards(Parameter):
    as_is_any_ace = False  # the form sets it for text that was typed on an Indonesian page

    def __init__(self, **options: Any) -> None:
        super().__init__(initial=Wilds(), **options)

    def parse(self, text: str) -> Wilds:
        check_length(text, MAX_CARD_TEXT)
        if text.lower() in WORDS_FOR_NONE:
            return Wilds()
        advice = _("Write ranks, as in 2, or single cards, as in Js, Jh.")
        ranks, cards = _read(read_ranks_and_cards, ranks_in_letters(text, self.as_is_any_ace), advice)
        if JOKER in cards:
            raise ValidationError(_("Jokers are always wild. Choose how many in their own field."))
        cards = frozenset(card for card in cards if card.rank not in ranks)
        if len(cards) > MAX_WILD_CARDS:
            message = _("Name at most {limit} single cards. A whole rank can be written alone, as in J.")
            raise ValidationError(message.format(limit=MAX_WILD_CARDS))
        return Wilds(ranks, cards)

    def spell(self, value: Wilds) -> str:
        ranks = [RANK_LETTERS[rank] for rank in sorted(value.ranks)]
        cards = [spell([card]) for card in sorted(value.cards)]
        return ",".join(ranks + cards)

    def show(self, value: Wilds) -> str:
        ranks = [rank_symbol(rank) for rank in sorted(value.ranks)]
        cards = [_unmistakable(card) for card in sorted(value.cards)]
        return ", ".join(ranks + cards)


def _unmistakable(card: Card) -> str:
    """An Indonesian page would read “As” back as every ace."""
    return symbols([card]) if card == Card(ACE, SPADES) else as_typed([card])


def _rank_label(rank: int) -> str:
    return rank_name(rank).capitalize()


class Rank(Option):
    def __init__(self, unset: Any, **options: Any) -> None:
        ranks = [(rank, lazy(_rank_label, str)(rank)) for rank in reversed(RANK_LETTERS)]
        super().__init__([(None, unset), *ranks], **options)

    def parse(self, text: str) -> object:
        return rank_named(text) or super().parse(text)

    def spell(self, value: int | None) -> str:
        return RANK_LETTERS[value] if value else ""


class HandKind(Option):
    def __init__(self, **options: Any) -> None:
        super().__init__([(hand, lazy(names.name, str)(hand)) for hand in reversed(Hand)], **options)
