"""Cards drawn as cards."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.engine.poker.cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, TEN, Card

# The selector asks for a plain glyph, where phones would otherwise draw an emoji.
SUIT_SYMBOLS = [f"{symbol}\N{VARIATION SELECTOR-15}" for symbol in "♠♥♦♣"]
SUIT_NAMES = [gettext_noop("spades"), gettext_noop("hearts"), gettext_noop("diamonds"), gettext_noop("clubs")]
RANK_NAMES = {
    JACK: gettext_noop("jack"),
    QUEEN: gettext_noop("queen"),
    KING: gettext_noop("king"),
    ACE: gettext_noop("ace"),
}


def rank_symbol(rank: int) -> str:
    return "10" if rank == TEN else RANK_LETTERS[rank]


def rank_name(rank: int) -> str:
    return _(RANK_NAMES[rank]) if rank in RANK_NAMES else str(rank)


def card_name(card: Card) -> str:
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=_(SUIT_NAMES[card.suit]))


def drawn(cards: Iterable[Card]) -> SafeString:
    """A row of cards, which a screen reader hears as their names."""
    cards = list(cards)
    faces = format_html_join(
        "",
        '<span class="card suit-{}"><span>{}</span><span>{}</span></span>',
        ((card.suit, rank_symbol(card.rank), SUIT_SYMBOLS[card.suit]) for card in cards),
    )
    names = ", ".join(map(card_name, cards))
    return format_html('<span class="cards" role="img" aria-label="{}">{}</span>', names, faces)
