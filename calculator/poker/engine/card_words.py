"""Cards and ranks typed in words, in either language. The words are turned into letters, which core.cards reads.

>>> in_letters("ace of spades, King Hati and 10h")
'A♠, K♥ , 10h'
>>> ranks_in_letters("deuces and one-eyed jacks wild").split()
['2', ',', 'Js', 'Jh']
"""

import re
from collections.abc import Iterable

from calculator.core import lexicon
from calculator.core.cards import RANK_LETTERS, RANK_PATTERN, SUIT_SYMBOLS


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, words))


SUIT_WORDS = lexicon.ENGLISH_SUITS | lexicon.INDONESIAN_SUITS
RANK_WORDS = lexicon.ENGLISH_RANKS | lexicon.INDONESIAN_RANKS

_RANK, _SUIT = _any_of(lexicon.RANK_WORDS), _any_of(SUIT_WORDS)
NAMED_CARD = re.compile(rf"\b(?:({_RANK}) (?:of )?({_SUIT})|({_SUIT}) ({_RANK}))\b", re.IGNORECASE | re.ASCII)
NAMED_RANK = re.compile(rf"\b(?:{_any_of(RANK_WORDS)})\b", re.IGNORECASE | re.ASCII)
AND = re.compile(r"\b(?:and|dan)\b|&", re.IGNORECASE)
FILLER = re.compile(rf"\b(?:{_any_of(lexicon.FILLERS)}|wilds?|all|semua)\b", re.IGNORECASE)
ONE_EYED_JACKS = re.compile(r"\b(?:one[- ]eyed jacks?|jack (?:ber)?mata satu)\b", re.IGNORECASE)
EVERY_ONE_OF_A_RANK = re.compile(rf"\b(?:all|semua) (?:the |kartu )?({RANK_PATTERN})s\b", re.IGNORECASE)
PLURAL_MARK = re.compile(r"['’]s\b", re.IGNORECASE)


def in_letters(text: str) -> str:
    """Whatever is not a card in words is left for the reader of letters to take or refuse."""
    without_fillers = AND.sub(",", FILLER.sub("", text))
    # A word such as “all” says something when it stands alone, and what it says is not “no cards”.
    if not without_fillers.strip(" ,;"):
        return text
    return NAMED_CARD.sub(_card_letters, without_fillers)


def ranks_in_letters(text: str, as_is_any_ace: bool = False) -> str:
    """The same, where a word may also be a whole rank. “As” is both the ace of spades and the Indonesian for ace."""

    def rank_letter(found: re.Match[str]) -> str:
        word = found[0].lower()
        return found[0] if word == "as" and not as_is_any_ace else RANK_LETTERS[RANK_WORDS[word]]

    text = PLURAL_MARK.sub("", ONE_EYED_JACKS.sub("Js Jh", text))
    text = EVERY_ONE_OF_A_RANK.sub(r"\1", text)
    return NAMED_RANK.sub(rank_letter, in_letters(text))


def _card_letters(found: re.Match[str]) -> str:
    rank, suit = found[1] or found[4], found[2] or found[3]
    # The suit is its symbol, so that the ace of spades is not taken for the word “As”.
    return RANK_LETTERS[lexicon.RANK_WORDS[rank.lower()]] + SUIT_SYMBOLS[SUIT_WORDS[suit.lower()]]
