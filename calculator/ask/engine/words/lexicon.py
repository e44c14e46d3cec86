"""Loading a language's words from its file. Verbs and nouns get their regular forms by rule.

>>> lexicon_of(ENGLISH).meanings[("picking",)].tag.name
'DRAW'
"""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

from calculator.ask.engine.rewriting import literal
from calculator.ask.engine.tokens import Tag, Token
from calculator.ask.engine.words.languages import ENGLISH, Language

Phrase = tuple[str, ...]

FOLDER = Path(__file__).parent
NOUNS = {Tag.THING, Tag.COLOUR, Tag.CARD, Tag.OPPOSED, Tag.PROPERTY, Tag.CONTAINER, Tag.DECK, Tag.HAND, Tag.POKER}


@dataclass(frozen=True, eq=False)
class Lexicon:
    language: Language
    meanings: dict[Phrase, Token]
    idioms: dict[Phrase, Phrase]
    short_forms: dict[str, str]  # each stands for one word, in any phrase
    own_words: frozenset[str]  # without those borrowed from English
    key_words: frozenset[str]  # those whose misspellings are mended
    near_misses: frozenset[str]  # real words that look like such misspellings
    longest: dict[str, int]  # the longest phrase that starts with each word

    def phrase_at(self, words: Sequence[str], start: int) -> Phrase:
        """The longest entry that starts there, or nothing."""
        for length in range(self.longest.get(words[start], 0), 0, -1):
            phrase = tuple(words[start : start + length])
            if phrase in self.meanings or phrase in self.idioms:
                return phrase
        return ()


@cache
def lexicon_of(language: Language) -> Lexicon:
    source = tomllib.loads((FOLDER / f"{language.code}.toml").read_text(encoding="utf-8"))
    meanings = _meanings(source["words"], language)
    idioms = {tuple(short.split()): tuple(long.split()) for short, long in source["idioms"].items()}
    short_forms = {short: word for word, shorts in source["short_forms"].items() for short in shorts.split(", ")}
    own_words = frozenset(word for phrase in (*meanings, *idioms, short_forms) for word in phrase)
    key_words = frozenset(word for phrase, token in meanings.items() if _is_key(token) for word in phrase)
    key_words -= {word for word in key_words if word.endswith(language.loose_suffixes) and word[:-3] in key_words}
    near_misses = frozenset(source["spelling"]["near_misses"].split())
    if language is not ENGLISH:
        english = lexicon_of(ENGLISH)
        idioms = {short: long for short, long in english.idioms.items() if short not in meanings} | idioms
        meanings = english.meanings | meanings
    longest = {phrase[0]: len(phrase) for phrase in sorted((*meanings, *idioms), key=len)}
    return Lexicon(language, meanings, idioms, short_forms, own_words, key_words, near_misses, longest)


def _is_key(token: Token) -> bool:
    """Not a word of scenery, where a misspelling does no harm."""
    is_scenery = token.tag in (Tag.FILLER, Tag.UNREAD, Tag.ELSEWHERE, Tag.LIKES, Tag.PUT, Tag.LACKING, Tag.WORD)
    return not is_scenery or token.value == "random"


def _meanings(sections: dict[str, str], language: Language) -> dict[Phrase, Token]:
    """An entry that is written out wins over a form that is made by rule."""
    written: dict[Phrase, Token] = {}
    inflected: dict[Phrase, Token] = {}
    for key, entries in sections.items():
        name, _, value = key.partition(" ")
        token = Token(Tag[name], Fraction(value) if name == "SHARE" else literal(value))
        for entry in entries.split(","):
            written[tuple(entry.replace("*", "").split())] = token
            inflected |= dict.fromkeys(_forms(entry.split(), token.tag, language), token)
    return inflected | written


def _forms(words: list[str], tag: Tag, language: Language) -> Iterator[Phrase]:
    yield from product(*(language.verb_forms(word[:-1]) if word.endswith("*") else [word] for word in words))
    if tag in NOUNS and language is ENGLISH:
        *before, noun = words
        if noun.endswith(("s", "x", "ch", "sh")):
            yield (*before, noun + "es")
        else:
            yield (*before, noun[:-1] + "ies" if noun.endswith(("ry", "dy", "py")) else noun + "s")
