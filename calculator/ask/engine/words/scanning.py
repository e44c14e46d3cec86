"""From text to tokens: tidy it, split it into words, tell its language, and look each phrase up.

>>> [token.tag.name for token in scan("At least two red widgets?").tokens]
['COMPARE', 'NUMBER', 'COLOUR', 'WORD', 'STOP']
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from calculator.ask.engine.stock import RANK_OF_NUMBER
from calculator.ask.engine.tokens import NAMES, Tag, Token
from calculator.ask.engine.words.languages import ENGLISH, INDONESIAN, Language, is_plural, stem
from calculator.ask.engine.words.lexicon import Lexicon, lexicon_of
from calculator.ask.engine.words.spelling import mended

# Each is a pattern and what it becomes, applied in order.
TIDYING = [
    (r"[’`\u2018\u00b4]", "'"),
    (r"[\u00ad\u200b-\u200f\ufeff]", ""),
    (r"(?<=[a-z])-[ \t]*\r?\n\s*(?=[a-z])", "-"),
    (r"^\s*(?:Q?\d{1,3}[.)]|\(?[a-z]\))\s+(?=[A-Z])", ""),  # the exercise's own number
    (r"(?i)\b(?:ca|wo) ?n't\b| ?n't\b", " not"),
    (r"(?i)\b(it|there|that) ?'s\b", r"\1 is"),
    (r"(?i) ?'re\b", " are"),
    (r"(?<=\d) ?'s\b", "s"),
    (r"(?i)(?<=\w) ?'(?:s|ll|d|ve|m)\b(?! ?')", ""),
    (r"(?<=\d)\s*,?\s*(?:\.\s?){2,}\s*,?\s*(?=\d)", " … "),
    (r"(?<=\d)\s*[-–—]\s*(?=\d)", " – "),
    (r"(?<=[a-z] )[-−](?=\d)", "negative "),
    (r"(?<!\d )[–—]", " , "),
    (r"(?i)\b(\d)-ofs?\b(?!-)", r"\1-of"),
    (r"(?i)\bke[- ]?(\d+)\b", r"\1th"),
    (r"\bN ?= ?(\d+)", r", deck of \1,"),  # the letters of the hypergeometric distribution
    (r"\bK ?= ?(\d+)", r", \1 copies,"),
    (r"\bn ?= ?(\d+)", r", draw \1,"),
    (r"([$£€]) ?(?=\d)", r"\1"),
    (r"(?i)\b(satu|dua|tiga|masing|sama|beda|tiap|kartu|bola)2(nya)?\b", r"\1 \1\2"),  # dua2nya
    (r"\b[Pp] ?\((?![A-Z]\))", " probability ("),
    (r"\bP ?\([A-Z]\)", " "),
    (r"(?i)\b(event|kejadian) +[\"' ]*(?:not )?(?-i:[A-Z])\b", r"\1"),
    (r"\b[A-Z] (?=adalah kejadian|be the event|is the event)", ""),
]
WORDS = re.compile(
    r"""\d-of\b | \d+/\d+ | [1-9]\d{0,2}(?:[.,]\d{3})+(?!\d) | \d*\.\d+ | 0,\d+ | [$£€]\d+
    | \d+(?:st|nd|rd|th|s|x|oak)\b | \b(?:[AKQJT2-9]{2}[so]?|(?:(?:10|[AKQJT2-9])[shdc])+)\b
    | \d+ | [^\W\d_]+ | [<>]= | [-.?!;:,()%+&<>≥≤–…♠♥♦♣=|]""",
    re.VERBOSE,
)
PUNCTUATION = dict.fromkeys(".?!;", Tag.STOP) | dict.fromkeys(",()", Tag.COMMA)
PUNCTUATION |= {":": Tag.COLON, "…": Tag.TO, "=": Tag.BE, "|": Tag.GIVEN}
HOLE_CARDS = re.compile(
    r"(?=.*[AKQJT])[AKQJT2-9]{2}[so]?|(?:a[akqj]|k[kqj]|q[qj]|jj)[so]?|[2-9]{2}o|(?:(?:10|[AKQJT2-9])[shdc]){2,5}"
)
MAX_DIGITS_IN_WORDS = 9


@dataclass(frozen=True)
class Scan:
    language: Language
    words: list[str]
    tokens: list[Token]
    mendings: dict[str, str]  # each misspelt word, and what it was read as


def scan(text: str) -> Scan:
    typed = split(text)
    words = [word.lower() for word in typed]
    lexicon = max(map(lexicon_of, (ENGLISH, INDONESIAN)), key=lambda each: _familiar(words, each))
    spelled = {word: mended(word, lexicon) for word in words}
    mendings = {word: meant for word, meant in spelled.items() if word != meant}
    typed = [mendings.get(word.lower(), word) for word in typed]
    return Scan(lexicon.language, [word.lower() for word in typed], list(_tokens(typed, lexicon)), mendings)


def split(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    for pattern, tidier in TIDYING:
        text = re.sub(pattern, tidier, text)
    if text.isupper() and len(text) > 12:
        text = text.lower()
    return [word for word in WORDS.findall(text) if word != "-"]


def _familiar(words: list[str], lexicon: Lexicon) -> int:
    """How well a language fits. An Indonesian word says more than an English one, which players borrow."""
    english = lexicon_of(ENGLISH).own_words
    weight = 1 if lexicon.language is ENGLISH else 3
    return weight * sum(
        len(word) > 2 and word in lexicon.own_words and (weight == 1 or word not in english) for word in words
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
    if len(typed[place]) > 1 or not typed[place].isalpha():
        return False
    nearby = [word for word in typed[max(place - 5, 0) : place + 6] if word not in (",", "and", "dan")]
    return "LLL" in "".join("L" if len(word) == 1 and word.isalpha() else " " for word in nearby) and any(
        len(word) == 1 and word.isalpha() for word in [*typed[max(place - 2, 0) : place], *typed[place + 1 : place + 3]]
    )


def _named_rank(token: Token) -> Token:
    return replace(token, label=RANK_OF_NUMBER.get(token.value, token.text), plural=True)


def _named(token: Token, text: str, lexicon: Lexicon) -> Token:
    if token.tag is Tag.RANK_NUMBER:
        return _named_rank(replace(token, text=text))
    if token.tag not in NAMES and token.tag not in (Tag.CONTAINER, Tag.DECK, Tag.POKER):
        return replace(token, text=text)
    same_in_all_languages = token.tag in (Tag.CARD, Tag.COLOUR, Tag.PROPERTY, Tag.THING) and token.value
    label = token.value if same_in_all_languages else stem(text)
    return replace(token, text=text, label=label, plural=lexicon.language is ENGLISH and is_plural(text))


def _symbol(word: str, opens_sentence: bool) -> list[Token]:
    """The tokens for what no lexicon lists: punctuation, figures, cards in short, and capital letters."""
    if word in PUNCTUATION:
        return [Token(PUNCTUATION[word], text=word)]
    if HOLE_CARDS.fullmatch(word):
        return [Token(Tag.HOLE_CARDS, word[:2].upper() + word[2:] if len(word) < 4 else word, word)]
    if word == "A" and not opens_sentence:
        return [Token(Tag.LETTER, word, word, "a")]
    if word == "I":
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
