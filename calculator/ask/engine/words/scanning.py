"""From text to tokens: split it into words, tell its language, and look each phrase up.

>>> [token.tag.name for token in scan("At least two red sprockets?").tokens]
['COMPARE', 'NUMBER', 'COLOUR', 'WORD', 'STOP']
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calculator.ask.engine.stock import RANK_OF_NUMBER
from calculator.ask.engine.tokens import NAMES, Tag, Token
from calculator.ask.engine.words.exercises import ExercisePart, parts_of
from calculator.ask.engine.words.languages import ENGLISH, INDONESIAN, Language, is_plural, stem
from calculator.ask.engine.words.lexicon import Lexicon, lexicon_of
from calculator.ask.engine.words.markup import plain_text
from calculator.ask.engine.words.spelling import mended, rejoined
from calculator.ask.engine.words.splitting import split

PUNCTUATION = dict.fromkeys(".?!;", Tag.STOP) | dict.fromkeys(",()", Tag.COMMA)
PUNCTUATION |= {":": Tag.COLON, "…": Tag.TO, "=": Tag.BE, "|": Tag.GIVEN}
HOLE_CARDS = re.compile(
    r"(?=.*[AKQJT])[AKQJT2-9]{2}[so]?|(?:a[akqj]|k[kqj]|q[qj]|jj)[so]?|[2-9]{2}o|(?:(?:10|[AKQJT2-9])[shdc]){2,5}"
)
NAME_WITH_A_NUMBER = re.compile(r"\w+-(?!of)[a-z]+|\d+p")  # "40-watt", "50p"
MAX_DIGITS_IN_WORDS = 9
LONGEST_UNMENDED_NAME = 4


@dataclass(frozen=True)
class Scan:
    language: Language
    words: list[str]
    tokens: list[Token]
    mendings: dict[str, str]  # each misspelt word, and what it was read as
    parts: list[ExercisePart]  # where the text has several, each can be asked apart


def scan(text: str) -> Scan:
    text = plain_text(text)
    typed = split(rejoined(text))
    words = [word.lower() for word in typed]
    lexicon = max(map(lexicon_of, (ENGLISH, INDONESIAN)), key=lambda each: _familiar(words, each))
    typed = [lexicon.short_forms.get(word.lower()) or _without_clitic(word, lexicon) for word in typed]
    spelled = {word.lower(): mended(word.lower(), lexicon) for word in typed if not _may_be_a_name(word)}
    mendings = {word: meant for word, meant in spelled.items() if word != meant}
    typed = [mendings.get(word.lower(), word) for word in typed]
    tokens = list(_tokens(typed, lexicon))
    return Scan(lexicon.language, [word.lower() for word in typed], tokens, mendings, parts_of(text))


def _may_be_a_name(word: str) -> bool:
    """Amy is no slip for "may"."""
    return word.istitle() and len(word) <= LONGEST_UNMENDED_NAME


def _without_clitic(word: str, lexicon: Lexicon) -> str:
    root = word.removesuffix(lexicon.language.clitic)
    return word if word.lower() in lexicon.own_words or len(root) < 2 else root


def _familiar(words: list[str], lexicon: Lexicon) -> int:
    """How well a language fits. An Indonesian word says more than an English one, which players borrow."""
    english = lexicon_of(ENGLISH).own_words
    weight = 1 if lexicon.language is ENGLISH else 3
    return weight * sum(
        len(word) > 2 and word in lexicon.own_words and (weight == 1 or word not in english) for word in set(words)
    )


def _tokens(typed: Sequence[str], lexicon: Lexicon) -> Iterator[Token]:
    words = [word.lower() for word in typed]
    place = 0
    while place < len(words):
        phrase = lexicon.phrase_at(words, place)
        opens_sentence = place == 0 or words[place - 1] in ".?!"
        if _is_in_a_run_of_letters(typed, place):
            phrase = ()
            yield Token(Tag.LETTER, typed[place], typed[place], words[place])
        elif len(phrase) < 2 and (symbol := _symbol(typed[place], opens_sentence)):
            yield from symbol
        elif phrase in lexicon.idioms:
            yield from _tokens(lexicon.idioms[phrase], lexicon)
        elif phrase:
            yield _named(lexicon.meanings[phrase], " ".join(phrase), lexicon)
        else:
            tag = Tag.LETTER if len(words[place]) == 1 else Tag.WORD
            yield _named(Token(tag, typed[place]), words[place], lexicon)
        place += max(len(phrase), 1)


def _is_in_a_run_of_letters(typed: Sequence[str], place: int) -> bool:
    """In "c, a, t" the a is a letter, and so are the i and the w of "w, i, n"."""
    if not _is_a_letter(typed[place]):
        return False
    nearby = [word for word in typed[max(place - 5, 0) : place + 6] if word not in (",", "and", "dan")]
    has_three_in_a_row = any(all(map(_is_a_letter, nearby[start : start + 3])) for start in range(len(nearby) - 2))
    neighbours = [*typed[max(place - 2, 0) : place], *typed[place + 1 : place + 3]]
    return has_three_in_a_row and any(map(_is_a_letter, neighbours))


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and word.isalpha()


def _named_rank(token: Token) -> Token:
    return replace(token, label=RANK_OF_NUMBER.get(token.value, token.text), plural=True)


def _named(token: Token, text: str, lexicon: Lexicon) -> Token:
    if token.tag is Tag.RANK_NUMBER:
        return _named_rank(replace(token, text=text))
    if token.tag is Tag.WORD:
        token = replace(
            token, value=token.value or text, may_be_verb=bool(re.fullmatch(lexicon.language.verb_shape, text))
        )
    if token.tag not in NAMES and token.tag not in (Tag.CONTAINER, Tag.DECK, Tag.POKER):
        return replace(token, text=text)
    same_in_all_languages = token.tag in (Tag.CARD, Tag.COLOUR, Tag.PROPERTY, Tag.THING) and token.value
    label = token.value if same_in_all_languages else stem(text)
    return replace(token, text=text, label=label, plural=lexicon.language is ENGLISH and is_plural(text))


def _symbol(word: str, opens_sentence: bool) -> list[Token]:
    """The tokens for what no lexicon lists: punctuation, figures, cards in short, and capital letters."""
    if word in PUNCTUATION:
        return [Token(PUNCTUATION[word], text=word)]
    if word.startswith("§"):
        return [Token(Tag.EVENT, word[1], word[1])]
    if NAME_WITH_A_NUMBER.fullmatch(word):
        return [Token(Tag.WORD, word, word, word.lower())]
    if HOLE_CARDS.fullmatch(word):
        return [Token(Tag.HOLE_CARDS, word[:2].upper() + word[2:] if len(word) < 4 else word, word)]
    if word in ("A", "W", "U") and not opens_sentence:
        return [Token(Tag.LETTER, word, word, word.lower())]
    if word in ("I", "i"):
        return [Token(Tag.FILLER, "me", word, "i")]
    if not (word[0].isdecimal() or word[0] == ".") or word.endswith("oak"):
        return []
    return _figure(word)


def _figure(word: str) -> list[Token]:
    digits = re.sub(r"\D", "", word)
    if len(digits) > MAX_DIGITS_IN_WORDS or re.fullmatch(r"\d+/0+", word):
        return [Token(Tag.UNREAD, text=word)]
    if re.fullmatch(r"\d+x?|[1-9]\d{0,2}(?:[.,]\d{3})+", word):
        return [Token(Tag.NUMBER, int(digits), word), *[Token(Tag.TIMES)] * word.endswith("x")]
    if word.endswith("-of"):
        return [Token(Tag.COMBO, int(digits), word)]
    if word.endswith(("st", "nd", "rd", "th")):
        return [Token(Tag.ORDINAL, int(digits), word)]
    if word.endswith("s"):
        return [_named_rank(Token(Tag.RANK_NUMBER, int(digits), word))]
    if re.fullmatch(r"\d*[.,/]\d+", word):
        return [Token(Tag.SHARE, Fraction(word.replace(",", ".")), word)]
    return [Token(Tag.UNREAD, text=word)]
