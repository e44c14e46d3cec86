"""Other ways of counting, brought into the usual order of a count and then its name.

Words that would come between the two are dropped.

>>> from calculator.ask.engine.reader import read
>>> [(lot.count, lot.labels) for lot in read("Red: 5, green: 3. What is the chance of red?").stock.lots]
[(5, ('red',)), (3, ('green',))]
"""

from dataclasses import replace

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import MAX_NUMBERS
from calculator.ask.engine.tokens import Tag, Token, having, joined, names_in, values_of


def _list_of_numbers(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBERS, tuple(values_of(found.tokens, Tag.NUMBER)))]


def _numbers_that_fit(found: Found) -> list[Token]:
    fits = PROPERTIES[found.value("property")]
    return [Token(Tag.NUMBERED), found.made(Tag.NUMBERS, tuple(filter(fits, found.value("numbers"))))]


def _each_number_repeated(found: Found) -> list[Token]:
    if found.value("n") * len(found.value("numbers")) > MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE)
    numbers = found.value("numbers") * found.value("n")
    return [*found["names"], Token(Tag.NUMBERED), found.made(Tag.NUMBERS, numbers)]


def counts_first(found: Found) -> list[Token]:
    turned: list[Token] = []
    names: list[Token] = []
    for token in found.tokens:
        if token.tag is Tag.NUMBER:
            turned += [Token(Tag.AND), token, *names]
            names = []
        else:
            names += names_in([token])
    return turned[1:]


def _respectively(found: Found) -> list[Token] | None:
    kinds, counts = having(found["kinds"], Tag.COLOUR, Tag.WORD, Tag.OPPOSED), having(found["counts"], Tag.NUMBER)
    if len(kinds) != len(counts):
        return None
    return joined(zip(counts, kinds, strict=True), Tag.AND)


def _others(found: Found) -> list[Token]:
    other = found.tokens[1]
    return [*found["n"], Token(Tag.WORD, other.text, other.text, "other"), found.tokens[2]]


def _one_of_each(found: Found) -> list[Token]:
    return [replace(token, tag=Tag.NUMBER, value=1) if token.tag is Tag.A else token for token in found.tokens]


NAME_THEN_COUNT = "NAME+ (COLON|HAVE|TOTAL|BE)? NUMBER"
SHARE_OF = "(NUMBER|SHARE) OF THE NAME+"

INTO_USUAL_ORDER = [
    Rewrite("four suits", "(?<!COMPARE) NUMBER (WORD|DIFFERENT)? FEATURE (?!NAME)", "FEATURE"),
    Rewrite(
        "of 400 shoppers in a survey", "^ before:((OF|FROM) THE? NUMBER NAME+) IN (A|THE)? WORD+ (?=COMMA)", "before"
    ),
    Rewrite("are written on 9 tiles", "(?<=WORD|LETTER) BE IN (?=NUMBER THING)", "COMMA", when="SPELLING"),
    Rewrite("the letters of BANANA", "(?<=THING=letter) OF word:WORD", "SPELLING word"),
    Rewrite("12 cards of the deck are", "(?<=NUMBER THING) (OF|IN) THE DECK (?=BE)"),
    Rewrite(
        "39 cards of other suits",
        "(?<=NUMBER) things:THING OF THE? other:(OTHER|ANOTHER) FEATURE",
        "OTHER=other things",
    ),
    Rewrite("13 clubs and 39 other cards", "(?<=AND) n:NUMBER OTHER THING (?!NAME)", _others),
    Rewrite("8 cards show the letters", "(?<=NUMBER THING) HAVE (?=THE? THING=letter COLON? LETTER)", "COLON"),
    Rewrite("70 read a paper", "(?<=NUMBER) WORD (?=A NAME|BOTH)", "HAVE"),
    Rewrite(
        "7 show a circle, 5 a square", "(?<=COMMA NUMBER|AND NUMBER) (?=A NAME)", "HAVE", when="NUMBER HAVE A NAME"
    ),
    Rewrite("a torch needs 2 batteries", "NEEDED n:NUMBER THING $", "NEEDED n"),
    Rewrite("marked win", "NUMBERED (?=OPPOSED)"),
    Rewrite(
        "half of the deck is red",
        "before:SHARE OF? ((THE|A) size:STOCK_SIZE? DECK|THE THING=card) (?=BE)",
        "size before",
    ),
    Rewrite("and the other half black", "(?<=AND) THE OTHER share:SHARE (?=COLOUR)", "share BE"),
    Rewrite(
        "red, blue and green are 3, 7 and 5",
        """kinds:((COLOUR|WORD|OPPOSED) ((COMMA|AND)+ THING? (COLOUR|WORD|OPPOSED))+)
        (THING|IN|A|THE|CONTAINER|HAVE)* BE counts:(NUMBER ((COMMA|AND)+ NUMBER)+) (?!NAME)""",
        _respectively,
    ),
    Rewrite("a red cap, a red scarf and a green cap", "(?<=HAVE) A NAME+ ((COMMA|AND)+ A NAME+){2,}", _one_of_each),
    Rewrite(
        "has prepared 14 of the 20 questions",
        "(?<!NUMBER) verb:WORD n:NUMBER (OF|FROM) THE? all:(NUMBER NAME+)",
        "all COMMA n BE verb",
    ),
    Rewrite("among the two drawn", "FROM THE NUMBER THING* DRAW"),
    Rewrite("from the remaining 15", "FROM THE? REST NUMBER? THING*"),
    Rewrite("2, 4, 6 and 8", "NUMBER (COMMA? NUMBER)+ (COMMA|AND)* NUMBER (?!NAME|BE NAME|OF)", _list_of_numbers),
    Rewrite("the even numbers 2 to 30", "property:PROPERTY (NUMBERED|THING)+ numbers:NUMBERS", _numbers_that_fit),
    Rewrite("bernomor ganjil 1 sampai 19", "NUMBERED property:PROPERTY numbers:NUMBERS", _numbers_that_fit),
    Rewrite(
        "two cards of each number 1 to 10",
        "n:NUMBER names:THING* (OF|WITH)? EACH (OF THE)? NUMBERED numbers:NUMBERS",
        _each_number_repeated,
    ),
    Rewrite("3 identical balls", "before:NUMBER (SAME|DIFFERENT|STANDARD)+ (?=NAME)", "before"),
    Rewrite("coloured red", "(?<!AND THING) (IN|OF)? FEATURE (?=NAME) | (?<=NAME) IN? FEATURE"),
    Rewrite("marked X", "NUMBERED+ (WITH|BY)? (THE|A)? THING? (?=LETTER|WORD)"),
    Rewrite("marked with the numbers", "NUMBERED (WITH|BY|THE|A|COLON|BE|EACH|NUMBERED)+", "NUMBERED"),
    Rewrite(
        "red: 5, blue: 3",
        f"(?<!NUMBER)(?<!NAME) ({NAME_THEN_COUNT} (COMMA|AND)*)+ {NAME_THEN_COUNT} (?=COMMA|AND|STEP|$)",
        counts_first,
    ),
    Rewrite(
        "half of the pens and 3 of the pencils are red",
        f"first:({SHARE_OF}) AND second:({SHARE_OF}) are:((BE|HAVE) NAME+)",
        "first are COMMA second are",
    ),
    Rewrite(
        "5 boys and 6 girls wear glasses",
        "^ one:NUMBER first:OPPOSED AND other:NUMBER second:OPPOSED are:((BE|HAVE|LIKES) WORD+) $",
        "one OF THE first are COMMA other OF THE second are",
    ),
    Rewrite(
        "26 of my 60 are lands",
        "n:(NUMBER|SHARE) (OF|FROM) THE? all:(NUMBER NAME*) (IN (A|THE) CONTAINER)? are:(BE|HAVE|LIKES)",
        "all COMMA n are",
    ),
]
