"""The names that need no list to define them: those of the standard deck, and those of numbers.

>>> standard_name("K"), standard_name("Ks"), standard_name("King Hati"), standard_name("face cards")
('kings', 'Ks', 'Kh', 'faces')
>>> threes = number_group("kelipatan 3")
>>> threes.name, [number for number in range(1, 10) if threes.includes(number)]
('multiples of 3', [3, 6, 9])
"""

import re
from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from calculator.core import lexicon
from calculator.core.cards import NotACardError, read_cards, spell

RANK_WORDS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
RANK_GROUPS = dict(enumerate(RANK_WORDS.split(), start=2))
SUIT_GROUPS = ("spades", "hearts", "diamonds", "clubs")

ANY = "any"
ANY_WORDS = ("any card", "anything", "apa saja", "kartu apa saja", "sembarang")

ODD, EVEN, PRIME, SQUARE = "odd", "even", "prime", "square"
NUMBER_KINDS = {
    **dict.fromkeys(("odd", "odds", "ganjil"), ODD),
    **dict.fromkeys(("even", "evens", "genap"), EVEN),
    **dict.fromkeys(("prime", "primes", "prima"), PRIME),
    **dict.fromkeys(("square", "squares", "kuadrat"), SQUARE),
}
NUMBER_FILLERS = re.compile(r"^(?:bilangan|nomor|bernomor|angka) | numbers?$")
MULTIPLES = re.compile(r"(?:multiples? of|divisible by|kelipatan(?: dari)?|habis dibagi) (\d{1,9})")
FACTORS = re.compile(r"(?:factors? of|divisors? of|faktor(?: dari)?) (\d{1,9})")
SPAN = re.compile(r"(\d{1,9})(?: to | sampai | hingga |[-–])(\d{1,9})")


def standard_name(text: str) -> str | None:
    """The name that the standard deck has for a card or group, however it was written."""
    try:
        cards = read_cards(text)
    except NotACardError:
        cards = ()
    card = cards[0] if len(cards) == 1 else lexicon.card_named(text)
    return spell([card]) if card else standard_group_name(text)


def standard_group_name(text: str) -> str | None:
    if (rank := lexicon.rank_named(text)) is not None:
        return RANK_GROUPS[rank]
    if (suit := lexicon.suit_named(text)) is not None:
        return SUIT_GROUPS[suit]
    return lexicon.kind_named(text)


def any_ace(name: str) -> str:
    """“As” is the ace of spades in a link, but any ace to someone who types Indonesian.

    >>> any_ace("As"), any_ace("non-as"), any_ace("Ks")
    ('aces', 'non-aces', 'Ks')
    """
    found = re.fullmatch("(non-|bukan-)?as", name, re.IGNORECASE)
    return f"{found[1] or ''}aces" if found else name


class NumberGroup(NamedTuple):
    name: str
    includes: Callable[[int], bool]


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


NUMBER_TESTS: dict[str, Callable[[int], bool]] = {
    ODD: lambda number: number % 2 == 1,
    EVEN: lambda number: number % 2 == 0,
    PRIME: is_prime,
    SQUARE: lambda number: isqrt(number) ** 2 == number,
}


def number_group(key: str) -> NumberGroup | None:
    key = NUMBER_FILLERS.sub("", key)
    if kind := NUMBER_KINDS.get(key):
        return NumberGroup(kind, NUMBER_TESTS[kind])
    if (found := MULTIPLES.fullmatch(key)) and (divisor := int(found[1])):
        return NumberGroup(f"multiples of {divisor}", lambda number: number % divisor == 0)
    if found := FACTORS.fullmatch(key):
        multiple = int(found[1])
        return NumberGroup(f"factors of {multiple}", lambda number: number > 0 and multiple % number == 0)
    if (found := SPAN.fullmatch(key)) and int(found[1]) <= int(found[2]):
        low, high = int(found[1]), int(found[2])
        return NumberGroup(f"{low} to {high}", lambda number: low <= number <= high)
    return None
