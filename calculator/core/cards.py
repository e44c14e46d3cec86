"""Cards, the numbering of the deck, and reading cards as people type them.

>>> spell(read_cards("10♥, SA jd joker"))
'ThAsJdJk'
>>> [card.number for card in read_cards("2s 2h 3s Ac")], spell([DECK[51]])
([0, 1, 4, 51], 'Ac')
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

DEUCE = 2
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
USUAL_SUITS = 4
SPADES, HEARTS, DIAMONDS, CLUBS = range(USUAL_SUITS)

RANK_LETTERS = dict(enumerate("23456789TJQKA", start=DEUCE))
SUIT_LETTERS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"


class Card(NamedTuple):
    rank: int
    suit: int

    @property
    def number(self) -> int:
        """Its place in DECK. Dividing by four gives the rank, counted from the deuce, and leaves the suit."""
        return USUAL_SUITS * (self.rank - DEUCE) + self.suit


JOKER = Card(0, 0)
# The usual 52 cards, each at its number.
DECK = tuple(Card(rank, suit) for rank in RANK_LETTERS for suit in range(USUAL_SUITS))

RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
SUITS = {mark: suit for marks in (SUIT_LETTERS, SUIT_SYMBOLS, "♤♡♢♧") for suit, mark in enumerate(marks)}

RANK_PATTERN = "(?:10|[2-9tjqka])"
_SUIT = f"[{''.join(SUITS)}]"
_FLAGS = re.IGNORECASE | re.ASCII
CARD = re.compile(f"joker|jk|{RANK_PATTERN} ?{_SUIT}|{_SUIT} ?{RANK_PATTERN}", _FLAGS)
# No space inside a card here, or the "2 SJ" of deuces and a jack would begin with the 2 of spades.
CARD_OR_RANK = re.compile(f"jokers?|jk|{RANK_PATTERN}{_SUIT}|{_SUIT}{RANK_PATTERN}|{RANK_PATTERN}", _FLAGS)
WORD = re.compile(r"[^\s,;/+|\[\]-]+")
EMOJI_STYLES = dict.fromkeys([0xFE0E, 0xFE0F])


class NotACardError(ValueError):
    """Its argument is the piece of text that could not be read."""


def spell(cards: Iterable[Card]) -> str:
    """As addresses and JSON write them."""
    return "".join(map(_letters, cards))


def _letters(card: Card) -> str:
    if card == JOKER:
        return "Jk"
    return RANK_LETTERS[card.rank] + SUIT_LETTERS[card.suit]


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(_card(word) for word in _words(text, CARD))


def read_ranks_and_cards(text: str) -> tuple[frozenset[int], frozenset[Card]]:
    words = list(_words(text, CARD_OR_RANK))
    ranks = frozenset(RANKS[word] for word in words if word in RANKS)
    return ranks, frozenset(_card(word) for word in words if word not in RANKS)


def _words(text: str, pattern: re.Pattern[str]) -> Iterator[str]:
    text = text.translate(EMOJI_STYLES)
    cards_blanked = pattern.sub(lambda card: " " * len(card[0]), text)
    if unread := WORD.search(cards_blanked):
        raise NotACardError(_word_at(unread.start(), text))
    return (word.lower().replace(" ", "") for word in pattern.findall(text))


def _word_at(place: int, text: str) -> str:
    """The whole word, though “straight” and “stack” begin like cards. Of a run such as AsKd1x, only the rest."""
    word = next(word for word in WORD.finditer(text) if word.end() > place)
    start = text[word.start() : place]
    is_written_like_a_word = start.isalpha() and (start.islower() or start.istitle() or start.isupper())
    if len(CARD.findall(start)) > 1 and not is_written_like_a_word:
        return word[0].removeprefix(start)
    return word[0]


def _card(word: str) -> Card:
    if word.startswith(("jk", "joker")):
        return JOKER
    if word[0] in SUITS:
        return Card(RANKS[word[1:]], SUITS[word[0]])
    return Card(RANKS[word[:-1]], SUITS[word[-1]])
