"""Cards drawn as cards, and named."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Protocol

from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _
from markupsafe import Markup

from calculator.core.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_LETTERS, SUIT_LETTERS, TEN, Card

# The selector asks for a plain glyph, where phones would otherwise draw an emoji.
SUIT_SYMBOLS = [f"{symbol}\N{VARIATION SELECTOR-15}" for symbol in "♠♥♦♣●▲■▼"]
SUIT_NAMES = [
    gettext_noop("spades"),
    gettext_noop("hearts"),
    gettext_noop("diamonds"),
    gettext_noop("clubs"),
    gettext_noop("circles"),
    gettext_noop("triangles"),
    gettext_noop("squares"),
    gettext_noop("wedges"),
]
RANK_NAMES = {
    JACK: gettext_noop("jack"),
    QUEEN: gettext_noop("queen"),
    KING: gettext_noop("king"),
    ACE: gettext_noop("ace"),
}


class WildCardRules(Protocol):
    def is_wild(self, card: Card) -> bool: ...


def rank_symbol(rank: int) -> str:
    return "10" if rank == TEN else RANK_LETTERS[rank]


def rank_name(rank: int) -> str:
    return _(RANK_NAMES[rank]) if rank in RANK_NAMES else str(rank)


def suit_name(suit: int) -> str:
    return _(SUIT_NAMES[suit])


def card_name(card: Card) -> str:
    return _card_name(card, get_language())


@lru_cache(maxsize=256)
def _card_name(card: Card, language: str) -> str:
    if card == JOKER:
        return _("joker")
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def symbols(cards: Iterable[Card]) -> str:
    """Cards for a sentence."""
    joker = _("joker")
    return " ".join(_written(card, SUIT_SYMBOLS, joker) for card in cards)


def as_typed(cards: Iterable[Card]) -> str:
    """Cards for an input, in keys that every keyboard has."""
    return " ".join(_written(card, SUIT_LETTERS, joker="Jk") for card in cards)


def _written(card: Card, suit_marks: Sequence[str], joker: str) -> str:
    return joker if card == JOKER else rank_symbol(card.rank) + suit_marks[card.suit]


def face(card: Card, rules: WildCardRules | None = None, raised: bool = False) -> Markup:
    """One card, marked if the rules make it wild."""
    return _face(card, bool(rules and rules.is_wild(card)), raised)


@lru_cache(maxsize=256)
def _face(card: Card, wild: bool, raised: bool) -> Markup:
    if card == JOKER:
        top, bottom = "Jk", "★"
    else:
        top, bottom = rank_symbol(card.rank), SUIT_SYMBOLS[card.suit]
    classes = f"card suit-{card.suit}"
    if wild:
        classes += " wild"
    if raised:
        classes += " raised"
    return Markup(f'<span class="{classes}"><span>{top}</span><span>{bottom}</span></span>')


def drawn(cards: Iterable[Card], rules: WildCardRules | None = None, raised: Iterable[Card] = ()) -> Markup:
    """A row of cards, which a screen reader hears as their names. Those in `raised` stand out from the row."""
    cards, to_raise = list(cards), list(raised)
    faces = []
    for card in cards:
        faces.append(face(card, rules, card in to_raise))
        if card in to_raise:
            to_raise.remove(card)  # there may be a second joker
    names = escape(", ".join(map(card_name, cards)))
    return Markup(f'<span class="cards" role="img" aria-label="{names}">{"".join(faces)}</span>')
