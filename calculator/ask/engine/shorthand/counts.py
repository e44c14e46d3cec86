"""Finding the counts in a terse question, each with what the words around it say of its role.

A number that is compared ("at least 2", "2 or 3", "all 4") says what is wanted, and is no count.

>>> from calculator.ask.engine.rewriting import rewrite
>>> from calculator.ask.engine.words.scanning import scan
>>> tokens = rewrite(scan("draw 7, run 4, at least 2").tokens, THINGS_COUNTED)
>>> [(token.value.number, token.value.cue.name) for token in tokens if token.tag is Tag.COUNT]
[(7, 'DRAWN'), (4, 'OWNED')]
"""

from dataclasses import dataclass
from enum import Enum, auto

from calculator.ask.engine.rewriting import Builder, Found, Rewrite
from calculator.ask.engine.story.facts import COPIES
from calculator.ask.engine.story.usual_order import counts_first
from calculator.ask.engine.tokens import Tag, Token, having, names_in, without


class Cue(Enum):
    NONE = auto()
    DRAWN = auto()  # draw 5, top 6, 2 to come
    SEEN = auto()  # "see 9" may be the cards drawn, and "see 2" the hits among them
    OWNED = auto()  # I run 3


@dataclass(frozen=True, eq=False)
class TerseCount:
    number: int
    names: tuple[Token, ...] = ()
    cue: Cue = Cue.NONE

    @property
    def kind(self) -> frozenset[str]:
        """The labels that tell these from other things: "red" of "3 red balls"."""
        copies = [name for name in self.names if name.label == COPIES.label]
        return frozenset(name.label for name in without(self.names, Tag.THING) or copies)

    @property
    def noun(self) -> str:
        return next((name.label for name in having(self.names, Tag.THING)), "")


def _count(cue: Cue = Cue.NONE) -> Builder:
    def build(found: Found) -> list[Token]:
        count = TerseCount(found.value("n") or 1, names_in(found["names"]), cue)
        return [*found["before"], found.made(Tag.COUNT, count)]

    return build


def _named_count(found: Found) -> list[Token]:
    """In "3 blue red then blue" the name ends where the question starts."""
    earlier = {name.label for name in without(names_in(found.before), Tag.THING) if not name.plural}
    first, *others = found["names"]
    names = [first]
    for name in others:
        is_complete = names[-1].plural or (names[-1].tag is Tag.THING and len(names) > 1)
        is_described = without(names, Tag.THING)
        starts_another = name.tag in (Tag.COLOUR, Tag.OPPOSED) or name.label in {*earlier, first.label}
        if is_complete or (is_described and starts_another):
            break
        names.append(name)
    words = (*found["n"], *found["are"], *names)
    count = Token(Tag.COUNT, TerseCount(found.value("n"), tuple(names)), parts=words)
    return [count, *found["names"][len(names) :]]


def _copies(found: Found) -> list[Token] | None:
    if not found.value("n"):
        return None
    return [found.made(Tag.COUNT, TerseCount(found.value("n"), (COPIES,)))]


def _others(found: Found) -> list[Token]:
    name = Token(Tag.WORD, "other", found.tokens[1].text, "other")
    return [found.made(Tag.COUNT, TerseCount(found.value("n"), (name,)))]


FREE = """(?<!COMPARE)(?<!ALL)(?<!ALL THE)(?<!BETWEEN)(?<!BETWEEN NUMBER AND)(?<!NUMBER OR)(?<!RELATION)(?<!NUMBERED)
    (?<!A)(?!NUMBER=0|NUMBER OR NUMBER|NUMBER THING? (OF EACH|EACH (?!FEATURE))
    |(?<!DRAW) NUMBER (SAME|DIFFERENT|FEATURE))"""
# Then the number counts a kind, and is no size.
NO_KIND = "(?!THING* (WHICH? BE)? (COLOUR|CARD|OPPOSED|PROPERTY|RANK_NUMBER|NON|NUMBERED)|WORD|THING|OF|NUMBERED)"
CARDS = "names:(THING STANDARD?)"

DRAWS_COUNTED = [
    Rewrite(
        "draw one, then another",
        "DRAW (A|NUMBER=1)? THING? (COMMA|AND|THEN)* DRAW? (ANOTHER THING?|AGAIN) (?!NAME)",
        "DRAWS=2 COMMA",
    ),
    Rewrite(
        "draw 5",
        f"(?!DRAW=result|DRAW=acquire) DRAW THE? {FREE} n:NUMBER ({CARDS}|TIMES|{NO_KIND})",
        _count(Cue.DRAWN),
    ),
    Rewrite("draw and replace 8 times", f"DRAW (A? THING)? (AND|COMMA)* {FREE} n:NUMBER TIMES", _count(Cue.DRAWN)),
    Rewrite("2 kali ambil", f"{FREE} n:NUMBER TIMES DRAW", _count(Cue.DRAWN)),
    Rewrite("a deal of 6", f"A? DRAW OF n:NUMBER ({CARDS}|{NO_KIND})", _count(Cue.DRAWN)),
    Rewrite(
        "5 cards drawn",
        f"{FREE} n:NUMBER {CARDS}? BE? (?!DRAW=result) DRAW (?!THE? (NUMBER|COUNT)(?!NAME))",
        _count(Cue.DRAWN),
    ),
]
# With the standard deck a count of cards is the only one to find, and "a 7" or "2 kings" is left to the question.
CARDS_COUNTED = [
    *DRAWS_COUNTED,
    Rewrite(
        "7 cards",
        f"""{FREE} (?<!ORDINAL)(?<!NEXT) n:NUMBER {CARDS}
        (?!BE? (NAME|RANK_NUMBER|NUMBERED|NON|NUMBER THING)|OF|FROM EACH|WHICH|BE|(IN|WITH) (EACH|A? (CARD|COLOUR)))""",
        _count(),
    ),
    Rewrite("from 52", "(IN|FROM|OF) THE? n:NUMBER=52", _count()),
    Rewrite("in my 13", "(IN|FROM) THE? n:NUMBER (?=COMMA|STOP|COMPARE|NONE|ALL|BOTH|BE|HAVE|$)", _count()),
]
NUMBERS_COUNTED = [
    Rewrite("pick one prime", "(?!DRAW=result) DRAW n:NUMBER THING?", _count(Cue.DRAWN)),
    *CARDS_COUNTED,
]
THINGS_COUNTED = [
    Rewrite(
        "merah 3 putih 4",
        "(?<!NUMBER)(?<!NUMBER THING) (COLOUR|OPPOSED) NUMBER ((COMMA|AND)? (COLOUR|OPPOSED) NUMBER)+",
        counts_first,
    ),
    Rewrite(
        "lands 24,",
        """(^|(?<=COMMA)|(?<=STOP)|(?<=STOCK_SIZE)|(?<=WHICH)|(?<=CONTAINER NUMBER))
        names:(((?!LETTER) NAME)+) (COLON|BE)? n:NUMBER (?=COMMA|STOP|DRAWS|DRAW NUMBER|COMPARE|$)""",
        "n names",
    ),
    Rewrite(
        "26 of my 60 are lands",
        f"{FREE} n:NUMBER (OF|FROM|IN) THE? all:(NUMBER THING?) BE names:NAME+",
        "all COMMA n names",
    ),
    Rewrite("3 of card A", f"{FREE} n:NUMBER THING? OF (COMBO|WORD)? THING? names:LETTER", _count()),
    Rewrite("3 copies of it", "before:(NUMBER THING=copy) OF (IT|A? (WORD|THING)+)", "before"),
    Rewrite("2 specific cards", "n:NUMBER PARTICULAR THING", _copies),
    Rewrite("38 other", "n:NUMBER (OTHER|REST) THING? (?=COMMA|STOP|DRAW|$)", _others),
    Rewrite("a 4-of", "A? n:COMBO", _copies),
    Rewrite("by card 12", "BY THING n:NUMBER", _count(Cue.DRAWN)),
    Rewrite(
        "the top 6",
        f"DRAW? THE? (ORDINAL=1|NEXT) (CONTAINER OF)? n:NUMBER ({CARDS}|DRAW|(?=OF THE? NUMBER)|{NO_KIND})",
        _count(Cue.DRAWN),
    ),
    *DRAWS_COUNTED,
    Rewrite("15 cards seen", f"{FREE} n:NUMBER names:THING=card DRAW (?=COMMA|STOP|$)", _count(Cue.DRAWN)),
    Rewrite("12 are lands", f"{FREE} n:NUMBER are:((OF THEY)? WHICH? BE?) names:NAME+", _named_count),
    Rewrite("see 9", f"(DRAW=result|DRAW=acquire) {FREE} n:NUMBER", _count(Cue.SEEN)),
    Rewrite("I run 3", f"(?!HAVE=exists) HAVE {FREE} n:NUMBER", _count(Cue.OWNED)),
    Rewrite("of 60", f"{FREE} n:NUMBER (?!TIMES)", _count()),
]
