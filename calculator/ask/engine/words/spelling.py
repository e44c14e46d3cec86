"""Mending slips of the fingers, and never turning one real word into another.

Only slips that hardly ever make a real word are mended: two letters swapped, a letter doubled, and a letter missing
from a long word or wrong in a very long one. The few real words that are such a slip from a word of the lexicon are
listed in the lexicon's file, and left alone.

>>> [mended(word, lexicon_of(ENGLISH)) for word in ("haerts", "probablity", "heard", "block", "trail")]
['hearts', 'probability', 'heard', 'block', 'trail']
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from calculator.ask.engine.tokens import Tag
from calculator.ask.engine.words.languages import ENGLISH, INDONESIAN, stem
from calculator.ask.engine.words.lexicon import Lexicon, lexicon_of

SHORTEST_MENDED = 3
LONG_ENOUGH_TO_LOSE_A_LETTER = 6
LONG_ENOUGH_FOR_ANY_SLIP = 9
LONGEST_MENDED = 20

BROKEN_WORD = re.compile(r"\b([a-z]+)-\s+([a-z]+)|\b(re|se|with)-([a-z]+)|\b(with) (out)\b", re.IGNORECASE)
PASSIVE_APART = re.compile(r"\b(di)[ -]([a-z]+)", re.IGNORECASE)
VERBS = (Tag.DRAW, Tag.REPLACE, Tag.PUT, Tag.ADD, Tag.LACKING, Tag.FILLER)


def rejoined(text: str) -> str:
    """With the words whole that a line's end broke, and the Indonesian "di" joined to its verb.

    >>> rejoined("with- out re-placement, non- defective, di ambil di atas")
    'without replacement, nondefective, diambil di atas'
    """
    english, indonesian = lexicon_of(ENGLISH), lexicon_of(INDONESIAN)

    def if_a_word(pieces: re.Match[str]) -> str:
        word = "".join(pieces.groups(""))
        return word if word.lower() in english.own_words or word.lower() in indonesian.own_words else pieces[0]

    def if_a_verb(pieces: re.Match[str]) -> str:
        word = "".join(pieces.groups())
        meaning = indonesian.meanings.get((word.lower(),))
        return word if meaning and meaning.tag in VERBS else pieces[0]

    return PASSIVE_APART.sub(if_a_verb, BROKEN_WORD.sub(if_a_word, text))


def mended(word: str, lexicon: Lexicon) -> str:
    """The one known word that this is a slip for, or else the word itself."""
    if word in _left_alone(lexicon) or not SHORTEST_MENDED <= len(word) <= LONGEST_MENDED or not word.isalpha():
        return word
    by_missing_letter = _by_missing_letter(lexicon)
    candidates = set(lexicon.key_words.intersection(_swapped_or_doubled(word))) | by_missing_letter.get(word, set())
    if len(word) >= LONG_ENOUGH_FOR_ANY_SLIP:
        for shorter in _with_a_letter_missing(word):
            candidates |= lexicon.key_words.intersection([shorter]) | by_missing_letter.get(shorter, set())
    is_unambiguous = len({stem(candidate) for candidate in candidates}) == 1
    return min(candidates, key=len) if is_unambiguous else word


def _swapped_or_doubled(word: str) -> Iterator[str]:
    for place in range(len(word) - 1):
        before, first, second, after = word[:place], word[place], word[place + 1], word[place + 2 :]
        if first != second:
            yield before + second + first + after
        elif len(word) > 4:
            yield before + first + after


def _with_a_letter_missing(word: str) -> Iterator[str]:
    """The first and last letters stay: without them a word is often another one."""
    return (word[:place] + word[place + 1 :] for place in range(1, len(word) - 1))


@cache
def _left_alone(lexicon: Lexicon) -> frozenset[str]:
    english = lexicon_of(ENGLISH)
    return lexicon.own_words | lexicon.near_misses | english.own_words | english.near_misses


@cache
def _by_missing_letter(lexicon: Lexicon) -> dict[str, set[str]]:
    words = defaultdict(set)
    for word in lexicon.key_words:
        if len(word) >= LONG_ENOUGH_TO_LOSE_A_LETTER:
            for shorter in _with_a_letter_missing(word):
                words[shorter].add(word)
    return dict(words)
