"""The parts of speech that the grammar is written in. Both languages are read into the same tags.

A token is a tag with a value, so "at least" and "paling sedikit" are one token to every rule.

>>> outline([Token(Tag.COMPARE, ">=", "paling sedikit"), Token(Tag.NUMBER, 2, "dua")])
'COMPARE=>= NUMBER=2'
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any


class Tag(IntEnum):
    # Numbers
    NUMBER = auto()
    ONE = auto()  # the word, which may also stand for a noun: "a red one"
    TIMES_TEN = auto()  # hundred, puluh: multiplies the number before it
    TEEN = auto()  # belas: adds ten to the number before it
    SHARE = auto()  # half, 40%, 1/3
    PERCENT = auto()
    ORDINAL = auto()  # first, 14th; the last is -1
    NEXT = auto()
    RANK_NUMBER = auto()  # 7s: a number that can only be a name
    NUMBERS = auto()  # 1 to 20; 2, 4 and 6
    # How many
    A = auto()
    ANOTHER = auto()
    COMPARE = auto()  # at least, fewer than: before its number
    OR_BEYOND = auto()  # or more, or better: after its number
    MORE = auto()
    THAN = auto()
    BETWEEN = auto()
    ENDS = auto()  # inclusive, exclusive
    TO = auto()
    ONLY = auto()
    ALL = auto()  # or "all but"
    BOTH = auto()
    NONE = auto()
    ANY = auto()
    SOME = auto()
    EITHER = auto()
    EACH = auto()
    REST = auto()
    OTHER = auto()
    TOTAL = auto()
    # Names of things
    WORD = auto()  # any word that the lexicon lacks
    THING = auto()  # ball, card, student
    COLOUR = auto()
    CARD = auto()  # ace, heart, face
    OPPOSED = auto()  # one of two opposites: good and defective, boy and girl
    LETTER = auto()
    NUMBERED = auto()
    PARTICULAR = auto()
    PROPERTY = auto()  # odd, prime
    RELATION = auto()  # multiple of, factor of
    FEATURE = auto()  # colour, suit
    SAME = auto()
    DIFFERENT = auto()
    ALTERNATE = auto()
    ALPHABET = auto()
    SPELLING = auto()  # "the word"
    # Where they are
    CONTAINER = auto()
    DECK = auto()
    STANDARD = auto()
    HAND = auto()
    ADD = auto()
    LACKING = auto()
    EMPTY = auto()
    # Drawing
    DRAW = auto()
    TIMES = auto()
    PUT = auto()
    BACK = auto()
    REPLACE = auto()  # yes or no, as a verb
    REPLACEMENT = auto()  # the same, as in "with replacement"
    ORDERED = auto()  # yes or no
    IN_TURN = auto()
    TOGETHER = auto()
    AGAIN = auto()
    LIKEWISE = auto()  # in this way
    UNTIL = auto()
    NEEDED = auto()
    # Games
    POKER = auto()
    ACES = auto()  # high or low
    HOLE_CARDS = auto()
    STREET = auto()
    OUTS = auto()  # a draw that players know by name, with its number of outs
    TURN = auto()
    GOING = auto()
    GAME = auto()
    LOTTERY = auto()
    COMBO = auto()
    # Clauses
    CHANCE = auto()
    EXPECTED = auto()  # number or frequency
    HOW_MANY = auto()
    WAYS = auto()
    IF = auto()
    GIVEN = auto()
    THEN = auto()
    BEFORE = auto()
    AND = auto()
    OR = auto()
    NOT = auto()
    NON = auto()
    EVENT = auto()  # the letter that names one
    COMPLEMENT = auto()  # of the whole event
    EXCLUSIVE = auto()  # but not both
    COMMA = auto()
    COLON = auto()
    STOP = auto()
    # Small words
    THE = auto()
    IT = auto()
    THEY = auto()
    WHICH = auto()
    BE = auto()
    HAVE = auto()
    INCLUDING = auto()
    OF = auto()
    FROM = auto()
    IN = auto()
    WITH = auto()
    BY = auto()
    LIKES = auto()
    FILLER = auto()  # changes no answer
    UNREAD = auto()  # changes the answer in a way that the grammar does not know
    ELSEWHERE = auto()  # a subject other than drawing: dice, coins
    # Phrases, which only the grammar makes
    AMOUNT = auto()
    DRAWS = auto()  # how many are drawn
    STOCK_SIZE = auto()  # how many there are
    SIZE = auto()  # one or the other
    PACKS = auto()
    REPEATS = auto()
    BOX = auto()  # its number, from 1; 0 for each box
    PERSON = auto()
    STEP = auto()
    CHANGE = auto()
    FACT = auto()
    COUNT = auto()  # in a terse question, before its role is known
    KIND = auto()
    PLACE = auto()
    TOPIC = auto()


NAMES = frozenset({Tag.WORD, Tag.THING, Tag.COLOUR, Tag.CARD, Tag.OPPOSED, Tag.LETTER, Tag.PROPERTY})
# Once the rules have had their turn, these say nothing more.
SMALL_WORDS = (
    *(Tag.THE, Tag.OF, Tag.IN, Tag.WITH, Tag.FROM, Tag.TO, Tag.BY, Tag.WHICH, Tag.INCLUDING, Tag.EITHER, Tag.AGAIN),
    *(Tag.BE, Tag.HAVE, Tag.DRAW, Tag.LIKES, Tag.IF, Tag.GIVEN, Tag.ENDS, Tag.FEATURE, Tag.NUMBERED),
    *(Tag.HAND, Tag.GAME, Tag.STANDARD, Tag.DECK, Tag.CONTAINER),
)


@dataclass(frozen=True, slots=True)
class Token:
    tag: Tag
    value: Any = None  # its type follows from the tag: an int for a NUMBER, a Kind for a KIND
    text: str = ""  # as typed
    label: str = ""  # for a name, what all its forms share: "marbl" for marble and marbles
    plural: bool = False
    may_be_verb: bool = False  # an unknown word with the shape of one: "lifted", "diserok"
    parts: tuple["Token", ...] = ()  # of a phrase


def text_of(tokens: Iterable[Token]) -> str:
    return " ".join(token.text for token in tokens if token.text)


def outline(tokens: Iterable[Token]) -> str:
    """Tokens as a pattern would name them, to read while writing rules."""
    names = [
        f"{token.tag.name}={token.value}" if type(token.value) in (int, str) else token.tag.name for token in tokens
    ]
    return " ".join(names)


def having(tokens: Iterable[Token], *tags: Tag) -> list[Token]:
    return [token for token in tokens if token.tag in tags]


def without(tokens: Iterable[Token], *tags: Tag) -> list[Token]:
    return [token for token in tokens if token.tag not in tags]


def names_in(tokens: Iterable[Token]) -> tuple[Token, ...]:
    return tuple(token for token in tokens if token.tag in NAMES)


def replaced(tokens: Iterable[Token], tag: Tag, words_for: Callable[[Token], Iterable[Token]]) -> list[Token]:
    """With other words in the place of each token of one tag."""
    result: list[Token] = []
    for token in tokens:
        result += words_for(token) if token.tag is tag else [token]
    return result


def joined(phrases: Iterable[Iterable[Token]], joint: Tag) -> list[Token]:
    """As a list with "and" or "or" between its phrases."""
    tokens: list[Token] = []
    for phrase in phrases:
        tokens += [Token(joint), *phrase]
    return tokens[1:]


def values_of(tokens: Iterable[Token], *tags: Tag) -> list[Any]:
    return [token.value for token in tokens if token.tag in tags]
