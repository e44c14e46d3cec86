"""Starting hands as players say them, in either language. The words are turned into the notation of ranges.

>>> [in_notation(text) for text in ("pocket aces", "A K suited", "any pair", "any AK", "jacks or better, AQo")]
['AA', 'AKs', '22+', 'AK', 'JJ+, AQo']
"""

import re

from calculator.core import lexicon
from calculator.core.cards import RANK_LETTERS

# “As” and “2s” are spades. So a rank is a word or a bare symbol, and “as” is an ace only after a word such as “pair”.
_RANK = "|".join(word for word in lexicon.RANK_WORDS if word != "as")
_PLURAL = "|".join(word for word in lexicon.ENGLISH_RANKS if word.endswith("s"))

OR_BETTER = re.compile(r"(?: or better| and up| ke atas|\+)$", re.IGNORECASE)
ANY = re.compile(r"^(?:any|all|semua) (?!(?:two|2|four|4)(?: cards)?$)", re.IGNORECASE)
EVERY_PAIR = re.compile(r"(?:pocket )?pairs?", re.IGNORECASE)
PAIR = re.compile(rf"(?:pocket|(?:a )?pair(?: of)?|sepasang) (?:({_RANK}|as)|(10|[2-9])s)|({_PLURAL})", re.IGNORECASE)
ONE_RANK = re.compile(rf"{_RANK}|as", re.IGNORECASE)
TWO_RANKS = re.compile(rf"({_RANK})[ -]?({_RANK})(?: (suited|off[ -]?suit|off))?", re.IGNORECASE)


def in_notation(text: str) -> str:
    """Words are read only where they fill the space between two commas. All else is left as it was typed."""
    return re.sub(r"[^\s,;][^,;]*", lambda found: _term(found[0].strip()), text)


def _term(text: str) -> str:
    words, has_plus = OR_BETTER.subn("", text)
    words, has_any = ANY.subn("", words)
    plus = "+" if has_plus else ""
    if EVERY_PAIR.fullmatch(words):
        return "22+"
    if found := PAIR.fullmatch(words):
        rank = _letter(found[1] or found[2] or found[3])
        return rank + rank + plus
    if found := TWO_RANKS.fullmatch(words):
        suiting = (found[3] or "")[:1]
        return _letter(found[1]) + _letter(found[2]) + suiting + plus
    if has_any and not has_plus and ONE_RANK.fullmatch(words):
        return ",".join(_letter(words) + other for other in RANK_LETTERS.values())
    return words + plus


def _letter(word: str) -> str:
    rank = lexicon.rank_named(word)
    return RANK_LETTERS[rank] if rank else word
