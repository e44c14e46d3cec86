"""What differs between the languages apart from their words: how words inflect, and where a noun stands.

>>> INDONESIAN.noun_first, "diambil" in INDONESIAN.verb_forms("ambil")
(True, True)
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

IRREGULAR_PLURALS = {
    "men": "man",
    "women": "woman",
    "children": "child",
    "people": "person",
    "mice": "mouse",
    "geese": "goose",
    "knives": "knife",
    "loaves": "loaf",
    "leaves": "leaf",
    "scarves": "scarf",
}
SAME_IN_THE_PLURAL = {"fish", "goldfish", "trout", "salmon", "sheep", "deer", "cattle", "aircraft"}
# The nasal that the prefixes me- and pe- take, by the root's first letter. It replaces a k, p, s or t.
NASALS = {"b": "mb", "p": "m", "d": "nd", "c": "nc", "j": "nj", "t": "n", "s": "ny", "k": "ng", "h": "ngh", "g": "ngg"}


@dataclass(frozen=True)
class Language:
    code: str
    verb_forms: Callable[[str], set[str]]
    box: str  # what one of several boxes is called in a list
    noun_first: bool  # "bola merah", where English says "red ball"
    verb_shape: str  # a pattern for the words that may be verbs, though the lexicon lacks them
    loose_suffixes: tuple[str, ...] = ()  # many words differ by these alone, so no slip is mended into one
    own_name: Callable[[str], str] = str  # translates a name that the reader gave
    clitic: str = ""  # may end any word, and changes no answer: "merahnya"


def english_verb_forms(verb: str) -> set[str]:
    """More forms than the verb has: the extra ones are not words, so they do no harm.

    >>> {"takes", "taking"} <= english_verb_forms("take")
    True
    """
    stems = {verb.removesuffix("e")}
    if re.search("[^aeiou][aeiou][bglmnprt]$", verb):
        stems.add(verb + verb[-1])
    third_person = verb + "es" if verb.endswith(("s", "ch", "sh")) else verb + "s"
    return {verb, third_person} | {stem + ending for stem in stems for ending in ("ed", "ing")}


def indonesian_verb_forms(root: str) -> set[str]:
    """The root with its usual prefixes and suffixes.

    >>> {"menarik", "ditarik", "tertariknya", "penarikan"} <= indonesian_verb_forms("tarik")
    True
    """
    nasal = "ng" + root if root[0] in "aeiou" else NASALS.get(root[0], root[0]) + root[1:]
    stems = {root, "di" + root, "ter" + root, "me" + nasal}
    suffixes = ("", "nya", "kan", "kannya", "lah")
    return {stem + suffix for stem in stems for suffix in suffixes} | {f"pe{nasal}an", f"pe{nasal}annya"}


def is_plural(word: str) -> bool:
    return word in IRREGULAR_PLURALS or (len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")))


def stem(word: str) -> str:
    """What a noun's singular and plural share.

    >>> stem("cherries") == stem("cherry"), stem("boxes") == stem("box"), stem("knives") == stem("knife")
    (True, True, True)
    """
    singular = IRREGULAR_PLURALS.get(word) or (word[:-1] if is_plural(word) else word)
    return re.sub("y$", "i", singular.removesuffix("e").rstrip("s")) if len(singular) > 2 else singular


# The names that the reader gives to kinds that the text leaves unnamed.
INDONESIAN_NAMES = {
    "copies": "salinan",
    "winning numbers": "nomor pemenang",
    "winning tickets": "kupon pemenang",
    "me": "saya",
    "other": "lainnya",
    "others": "lainnya",
}

ENGLISH = Language("en", english_verb_forms, "box", noun_first=False, verb_shape=".{3,}ed")
INDONESIAN = Language(
    "id",
    indonesian_verb_forms,
    "kotak",
    noun_first=True,
    verb_shape="(di|ter|me[mnlrw]).{4,}",
    loose_suffixes=("kan", "nya", "lah"),
    own_name=lambda name: INDONESIAN_NAMES.get(name, name),
    clitic="nya",
)
