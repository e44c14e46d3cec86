"""Cards, and reading them as people type them.

>>> spell(read_cards("10♥, SA jd joker"))
'ThAsJdJk'
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)

RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))
SUIT_LETTERS = "shdc"


class Card(NamedTuple):
    rank: int
    suit: int


JOKER = Card(0, 0)

RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
SUITS = {mark: suit for marks in (SUIT_LETTERS, "♠♥♦♣", "♤♡♢♧") for suit, mark in enumerate(marks)}

_RANK = "10|[2-9tjqka]"
_SUIT = f"[{''.join(SUITS)}]"
_FLAGS = re.IGNORECASE | re.ASCII
CARD = re.compile(f"joker|jk|(?:{_RANK}) ?{_SUIT}|{_SUIT} ?(?:{_RANK})", _FLAGS)
# No space inside a card here, or the "2 SJ" of deuces and a jack would begin with the 2 of spades.
CARD_OR_RANK = re.compile(f"jokers?|jk|(?:{_RANK}){_SUIT}|{_SUIT}(?:{_RANK})|{_RANK}", _FLAGS)
SEPARATORS = re.compile(r"[\s,;/+-]+")
EMOJI_STYLES = dict.fromkeys([0xFE0E, 0xFE0F])


class NotACardError(ValueError):
    """Its argument is the piece of text that could not be read."""


def spell(cards: Iterable[Card]) -> str:
    return "".join("Jk" if card == JOKER else RANK_LETTERS[card.rank] + SUIT_LETTERS[card.suit] for card in cards)


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(_card(word) for word in _words(text, CARD))


def read_ranks_and_cards(text: str) -> tuple[frozenset[int], frozenset[Card]]:
    words = list(_words(text, CARD_OR_RANK))
    ranks = frozenset(RANKS[word] for word in words if word in RANKS)
    return ranks, frozenset(_card(word) for word in words if word not in RANKS)


def _words(text: str, pattern: re.Pattern[str]) -> Iterator[str]:
    text = text.translate(EMOJI_STYLES)
    if unread := SEPARATORS.sub(" ", pattern.sub(" ", text)).split():
        # Name the whole word where it stands apart, as "queen" does, and not only the letters left over.
        apart = [word for word in SEPARATORS.split(text) if unread[0] in word and not pattern.match(word)]
        raise NotACardError(apart[0] if apart else unread[0])
    return (word.lower().replace(" ", "") for word in pattern.findall(text))


def _card(word: str) -> Card:
    if word.startswith(("jk", "joker")):
        return JOKER
    rank, suit = (word[1:], word[0]) if word[0] in SUITS else (word[:-1], word[-1])
    return Card(RANKS[rank], SUITS[suit])
