"""The words for ranks, suits and colours, in English and Indonesian. Every reader of text looks them up here.

>>> rank_named("Deuces"), suit_named("berlian") == DIAMONDS
(2, True)
>>> card_named("King Hati") == card_named("the king of hearts") == Card(KING, HEARTS)
True
"""

from typing import TypeVar

from calculator.core.cards import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, TEN, Card

Meaning = TypeVar("Meaning")

RED, BLACK, FACES = "red", "black", "faces"


def _by_word(spellings: dict[Meaning, str]) -> dict[str, Meaning]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


ENGLISH_RANKS = _by_word(
    {
        2: "two twos deuce deuces",
        3: "three threes trey treys",
        4: "four fours",
        5: "five fives",
        6: "six sixes",
        7: "seven sevens",
        8: "eight eights",
        9: "nine nines",
        TEN: "ten tens",
        JACK: "jack jacks knave knaves",
        QUEEN: "queen queens",
        KING: "king kings",
        ACE: "ace aces",
    }
)
INDONESIAN_RANKS = _by_word(
    {
        2: "dua",
        3: "tiga",
        4: "empat",
        5: "lima",
        6: "enam",
        7: "tujuh",
        8: "delapan",
        9: "sembilan",
        TEN: "sepuluh",
        JACK: "jack jek",
        QUEEN: "queen ratu",
        KING: "king raja",
        ACE: "as",
    }
)
RANK_SYMBOLS = {str(rank): rank for rank in range(2, JACK)} | {"t": TEN, "j": JACK, "q": QUEEN, "k": KING, "a": ACE}
RANK_WORDS = ENGLISH_RANKS | INDONESIAN_RANKS | RANK_SYMBOLS

ENGLISH_SUITS = _by_word(
    {SPADES: "spade spades", HEARTS: "heart hearts", DIAMONDS: "diamond diamonds", CLUBS: "club clubs"}
)
INDONESIAN_SUITS = _by_word(
    {
        SPADES: "sekop skop waru",
        HEARTS: "hati",
        DIAMONDS: "wajik berlian intan",
        CLUBS: "keriting kriting cengkih cengkeh klaver semanggi",
    }
)
SUIT_SYMBOLS = _by_word({SPADES: "♠ ♤", HEARTS: "♥ ♡", DIAMONDS: "♦ ♢", CLUBS: "♣ ♧"})
SUIT_WORDS = ENGLISH_SUITS | INDONESIAN_SUITS | SUIT_SYMBOLS

# The other groups of the standard deck.
ENGLISH_KINDS = _by_word({RED: "red reds", BLACK: "black blacks", FACES: "face faces picture pictures court courts"})
INDONESIAN_KINDS = _by_word({RED: "merah", BLACK: "hitam", FACES: "gambar bergambar wajah muka"})
KIND_WORDS = ENGLISH_KINDS | INDONESIAN_KINDS

# The colours of things in a bag, each under its English name.
COLOUR_WORDS = _by_word(
    {
        "red": "red merah",
        "blue": "blue biru",
        "green": "green hijau",
        "yellow": "yellow kuning",
        "black": "black hitam",
        "white": "white putih",
        "orange": "orange oranye jingga",
        "purple": "purple violet ungu",
        "pink": "pink",
        "brown": "brown cokelat coklat",
        "grey": "grey gray abu-abu kelabu",
        "gold": "gold emas",
        "silver": "silver perak",
    }
)

# Words that say how many. Several are also ranks, so "two hearts" is not a card.
ENGLISH_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
INDONESIAN_NUMBERS = "nol satu dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas"
NUMBER_WORDS = {
    word: number for words in (ENGLISH_NUMBERS, INDONESIAN_NUMBERS) for number, word in enumerate(words.split())
}

# Words that may stand before or after a group and add nothing: "the face cards", "kartu berwarna merah".
FILLERS = frozenset({"the", "card", "cards", "kartu", "berwarna", "warna", "bernomor", "angka"})
JOKER_WORDS = frozenset({"jk", "joker", "jokers"})


def plain_words(text: str) -> list[str]:
    """In lower case, and without the words that add nothing.

    >>> plain_words("Kartu berwarna Merah")
    ['merah']
    """
    return [word for word in text.casefold().split() if word not in FILLERS]


def rank_named(text: str) -> int | None:
    """“As” is the Indonesian for an ace here. A reader that also takes it as the ace of spades tries cards first."""
    return RANK_WORDS.get(" ".join(plain_words(text)))


def suit_named(text: str) -> int | None:
    return SUIT_WORDS.get(" ".join(plain_words(text)))


def kind_named(text: str) -> str | None:
    """RED, BLACK or FACES."""
    return KIND_WORDS.get(" ".join(plain_words(text)))


def colour_in(text: str) -> str | None:
    """The English name of the one colour that a thing's name mentions.

    >>> colour_in("kelereng biru"), colour_in("red and white")
    ('blue', None)
    """
    colours = {COLOUR_WORDS[word] for word in text.casefold().split() if word in COLOUR_WORDS}
    return colours.pop() if len(colours) == 1 else None


def starts_with_a_count(text: str) -> bool:
    """Whether the first of several words may say how many, as in “2 hearts”, “two kings” and “a spade”."""
    first, *others = text.casefold().split() or [""]
    if not others or others[0] == "of":
        return False
    if first in ("a", "an"):
        return others[0] not in INDONESIAN_SUITS
    return first.isdecimal() or first in NUMBER_WORDS


def card_named(text: str) -> Card | None:
    """One card in words: “ace of spades”, “King Hati”, “spade ace”.

    >>> card_named("two of hearts"), card_named("two hearts")
    (Card(rank=2, suit=1), None)
    """
    words = [word for word in plain_words(text) if word != "of"]
    if len(words) != 2 or starts_with_a_count(text):
        return None
    for rank, suit in (words, reversed(words)):
        if rank in RANK_WORDS and suit in SUIT_WORDS:
            return Card(RANK_WORDS[rank], SUIT_WORDS[suit])
    return None
