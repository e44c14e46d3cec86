"""Cards drawn as cards, and named."""

from collections.abc import Iterable

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from calculator.engine.poker.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_LETTERS, SUIT_LETTERS, TEN, Card
from calculator.engine.poker.rules import Rules
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop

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


def rank_symbol(rank: int) -> str:
    return "10" if rank == TEN else RANK_LETTERS[rank]


def rank_name(rank: int) -> str:
    return _(RANK_NAMES[rank]) if rank in RANK_NAMES else str(rank)


def suit_name(suit: int) -> str:
    return _(SUIT_NAMES[suit])


def card_name(card: Card) -> str:
    if card == JOKER:
        return _("joker")
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def symbols(cards: Iterable[Card]) -> str:
    """Cards for a sentence."""
    return " ".join(_("joker") if card == JOKER else rank_symbol(card.rank) + SUIT_SYMBOLS[card.suit] for card in cards)


def as_typed(cards: Iterable[Card]) -> str:
    """Cards for an input, in keys that every keyboard has."""
    return " ".join("Jk" if card == JOKER else rank_symbol(card.rank) + SUIT_LETTERS[card.suit] for card in cards)


def face(card: Card, rules: Rules | None = None) -> SafeString:
    """One card, marked if the rules make it wild."""
    top, bottom = ("Jk", "★") if card == JOKER else (rank_symbol(card.rank), SUIT_SYMBOLS[card.suit])
    wild = " wild" if rules and rules.is_wild(card) else ""
    return mark_safe(f'<span class="card suit-{card.suit}{wild}"><span>{top}</span><span>{bottom}</span></span>')


def drawn(cards: Iterable[Card], rules: Rules | None = None) -> SafeString:
    """A row of cards, which a screen reader hears as their names."""
    cards = list(cards)
    faces = mark_safe("".join(face(card, rules) for card in cards))
    return format_html(
        '<span class="cards" role="img" aria-label="{}">{}</span>', ", ".join(map(card_name, cards)), faces
    )
