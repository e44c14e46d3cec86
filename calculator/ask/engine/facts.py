"""What the story says there is: "5 red marbles", "3 of them are large", "the rest are blue", "numbered 1 to 20"."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_lowercase, ascii_uppercase

from calculator.ask.engine.rules import Found, Rule
from calculator.ask.engine.tokens import Tag, Token, having, names_in, text_of

COPIES = Token(Tag.THING, text="copies", label="copy", plural=True)


@dataclass(frozen=True)
class Fact:
    count: int | Fraction | None  # a number of things, a share of them, or None for the rest
    names: tuple[Token, ...] = ()
    is_part: bool = False  # of things that were counted before
    whole: tuple[Token, ...] = ()  # the names of those things, where the text repeats them
    negated: bool = False  # "3 are not red"
    lacks: tuple[Token, ...] = ()  # "3 aces that are not spades"
    numbers: tuple[int, ...] = ()  # written on them
    after_and: bool = False
    of_both: bool = False  # of the two kinds counted before it
    each: bool = False  # it may be a count for each suit or rank
    box: int | None = None
    sentence: int = 0
    text: str = ""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name.label for name in self.names))


def _fact(found: Found, is_part: bool = False) -> list[Token]:
    fact = Fact(
        count=1 if found.has("one") else found.value("n"),
        names=(*names_in(found["names"]), *having(found["names"], Tag.RANK_NUMBER)),
        is_part=is_part,
        whole=names_in(found["whole"]),
        lacks=names_in(found["lacks"]),
        negated=not found.has("lacks") and bool(having(found.tokens, Tag.NOT, Tag.NON)),
        text=text_of(found.tokens),
    )
    return [*found["before"], found.made(Tag.FACT, fact)]


def _part(found: Found) -> list[Token]:
    return _fact(found, is_part=True)


def _marked(found: Found) -> list[Token]:
    """Say more about each fact in a run."""
    return [_with(token, is_part=True) if token.tag is Tag.FACT else token for token in found.tokens]


def _with(token: Token, **changes: object) -> Token:
    return replace(token, value=replace(token.value, **changes))


def _list_of_numbers(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBERS, tuple(token.value for token in having(found.tokens, Tag.NUMBER)))]


def _numbering(found: Found) -> list[Token]:
    """Things with a number each. Without a count before them, they are as many as the numbers."""
    numbers = found.value("numbers")
    if found.has("fact"):
        return [_with(found["fact"][0], numbers=numbers)]
    return [found.made(Tag.FACT, Fact(len(numbers), names_in(found["names"]), numbers=numbers))]


def _all_with_one_number(found: Found) -> list[Token]:
    """ "Three counters marked 5"."""
    count, number = found.value("n"), found.value("number")
    fact = Fact(count, names_in(found["names"]), numbers=(number,) * min(count, 1_001), text=text_of(found.tokens))
    return [found.made(Tag.FACT, fact)]


def _letters(found: Found) -> list[Token] | None:
    if found.has("word"):
        letters = found["word"][0].text
    elif found.has("letters"):
        letters = "".join(
            token.text.lower() for token in found["letters"] if token.text.isalpha() and len(token.text) == 1
        )
    else:
        letters = ascii_lowercase
    if not letters.isalpha():
        return None
    facts = []
    for letter, count in Counter(letters).items():
        sound = "vowel" if letter in "aeiou" else "consonant"
        names = (Token(Tag.LETTER, text=letter.upper(), label=letter), Token(Tag.WORD, text=sound, label=sound))
        facts.append(found.made(Tag.FACT, Fact(count, names, is_part=True)))
    return facts


def _each_of(found: Found) -> list[Token]:
    """ "4 each of red, blue and green"."""
    kinds = having(found["kinds"], Tag.COLOUR, Tag.WORD, Tag.CARD)
    return [found.made(Tag.FACT, Fact(found.value("n"), (kind,), is_part=True)) for kind in kinds]


def _pieces_of_a_combo(found: Found) -> list[Token]:
    pieces = [
        Token(Tag.LETTER, text=letter, label=letter.lower()) for letter in ascii_uppercase[: found.value("pieces")]
    ]
    return [*found["between"], *(found.made(Tag.FACT, Fact(found.value("n"), (piece,))) for piece in pieces)]


def _copies(found: Found) -> list[Token] | None:
    return [found.made(Tag.FACT, Fact(found.value("n"), (COPIES,)))] if found.value("n") else None


def _counts_after_names(found: Found) -> list[Token]:
    """ "Red: 5, blue: 3" is turned round."""
    turned: list[Token] = []
    names: list[Token] = []
    for token in found.tokens:
        if token.tag is Tag.NUMBER:
            turned += [token, *names, Token(Tag.AND)]
            names = []
        else:
            names += names_in([token])
    return turned[:-1]


QUANTITY = "(?<!RELATION)(?<!ORDINAL)(?<!COMPARE)(?<!ALL)(?<!BETWEEN) n:(NUMBER|SHARE)"
NAMES = (
    "names:((NAME|RANK_NUMBER|NON)+ ((OF|WITH|IN|BY|FROM) A? (COLOUR|WORD|OPPOSED|LETTER|CARD) NAME*(?!CONTAINER))?)"
)
ARE = "(WHICH? NOT? (BE|HAVE|LIKES)+ NOT? (A|OF|IN|FROM|WITH|THE)?)"

FACTS = [
    Rule(
        "four suits",
        "NUMBER (WORD|DIFFERENT)? FEATURE (?!NAME)",
        lambda found: None if found.clause[found.match.start() - 1].tag is Tag.COMPARE else [Token(Tag.FEATURE)],
    ),
    Rule("the remaining 15 are chosen from", "FROM THE? REST NUMBER? THING*"),
    Rule("2, 4, 6 and 8", "NUMBER (COMMA? NUMBER)+ (COMMA|AND)* NUMBER (?!NAME|BE NAME|OF)", _list_of_numbers),
    Rule("the word MATHS", "SPELLING COLON? word:(WORD|THING|DRAW|CHANCE|CONTAINER)", _letters),
    Rule("c, a, t", "letters:(LETTER ((COMMA|AND)* LETTER){2,})", _letters),
    Rule("the alphabet", "(?<!IN THE) ALPHABET", _letters),
    Rule("3 identical balls", "before:NUMBER (SAME|DIFFERENT|STANDARD)+ (?=NAME)", "before"),
    Rule("coloured red", "(IN|OF)? FEATURE (?=NAME) | (?<=NAME) IN? FEATURE"),
    Rule("marked X", "NUMBERED+ (WITH|BY)? (THE|A)? THING? (?=LETTER|WORD)"),
    Rule("marked with the numbers", "NUMBERED (WITH|BY|IN_TURN|THE|A|COLON|BE|EACH|NUMBERED)+", "NUMBERED"),
    Rule(
        "three counters marked 5",
        "n:NUMBER names:NAME* (BE|HAVE|WITH)? THE? NUMBERED number:NUMBER",
        _all_with_one_number,
    ),
    Rule(
        "red: 5, blue: 3",
        "(?<!NUMBER)(?<!NAME) (NAME+ (COLON|HAVE|TOTAL|BE)? NUMBER (COMMA|AND)*)+ NAME+ (COLON|HAVE|TOTAL|BE)? NUMBER (?=COMMA|AND|STEP|$)",
        _counts_after_names,
    ),
    Rule("yang busuk 2", "(?<=COMMA) WHICH names:OPPOSED (HAVE|BE)? n:NUMBER (?=COMMA|STEP|$)", _part),
    Rule("3 of card A", "n:NUMBER THING? OF THING? names:LETTER", _fact),
    Rule(
        "4 each of red and blue",
        "n:NUMBER NAME? (EACH OF|OF EACH FEATURE? OF?) (COLON|COMMA)? kinds:(NAME ((COMMA|AND)+ NAME)+)",
        _each_of,
    ),
    Rule(
        "a two-card combo, 4 of each",
        "pieces:NUMBER THING COMBO between:(.*?) (?<!COMPARE) n:NUMBER THING? OF? EACH",
        _pieces_of_a_combo,
    ),
    Rule("a 4-of", "A? n:COMBO", _copies),
    Rule(
        "half of the bolts and half of the nuts are",
        "first:((NUMBER|SHARE) OF THE NAME+) AND second:((NUMBER|SHARE) OF THE NAME+) are:(BE NAME+)",
        "first are COMMA second are",
    ),
    Rule(
        "26 of my 60 are lands",
        "n:(NUMBER|SHARE) (OF|FROM) THE? all:(NUMBER NAME*) are:(BE|HAVE|LIKES)",
        "all COMMA n are",
    ),
    Rule(
        "3 aces that are not spades",
        f"{QUANTITY} names:(CARD|COLOUR)+ THING? WHICH BE NOT A? lacks:CARD".replace(
            "names:(CARD|COLOUR)+", "names:((CARD|COLOUR)+)"
        ),
        _fact,
    ),
    Rule(
        "5 like both",
        f"{QUANTITY} (OF THEY|THING|WORD|BE|HAVE|LIKES|WHICH)* BOTH (NAME+ AND NAME+)?",
        lambda found: [found.made(Tag.FACT, Fact(found.value("n"), is_part=True, of_both=True))],
    ),
    Rule(
        "and the rest are blue",
        f"THE? REST (OF THEY|OF THE)? n:NUMBER? whole:(NAME*? (?={ARE})|THING?) {ARE}? {NAMES}",
        _part,
    ),
    Rule(
        "3 of the pens are red", f"{QUANTITY} (OF THE? whole:NAME+|OF (THEY|WHICH|THE)?|INCLUDING) {ARE} {NAMES}", _part
    ),
    Rule(
        "3 of them red",
        f"{QUANTITY} (OF THEY|OF(?=COLOUR|OPPOSED|NOT|WORD)|INCLUDING|WHICH|WITH A?) NOT? {NAMES}",
        _part,
    ),
    Rule("3 are red", f"{QUANTITY} whole:NAME* {ARE} {NAMES}", _part),
    Rule("3 red marbles", f"{QUANTITY} NOT? {NAMES}", _fact),
    Rule("and some yellow ones", f"before:(FACT (AND|COMMA)+) SOME {NAMES}", _part),
    Rule("some red and", f"SOME {NAMES} (?=(AND|COMMA)+ FACT)", _part),
    Rule("and a blue ball", f"before:(FACT (AND|COMMA)+) one:A {NAMES} (?=COMMA|AND|IN|$)", _fact),
    Rule("a blue ball and", f"before:HAVE one:A {NAMES} (?=(COMMA|AND)+ FACT)", _fact),
    Rule(
        "a bare number",
        "(?<!COMPARE)(?<!ALL)(?<!BETWEEN)(?<!BETWEEN NUMBER AND)(?<!RELATION)(?<!RELATION NUMBER OR)(?<!RELATION NUMBER AND)(?<!A)(?<!TOTAL)(?<!TOTAL BE)(?<!ORDINAL) n:NUMBER (?!FEATURE|OF EACH|IN EACH|EACH|SAME|DIFFERENT)",
        _fact,
    ),
    Rule(
        "10 balls numbered 1 to 10",
        "fact:FACT (IN A? THE? CONTAINER|COMMA|AND|WHICH|BE|EACH|HAVE|WITH|THE|A)* (NUMBERED|(?!NUMBERS (WORD|CARD|COLOUR|OPPOSED))) numbers:NUMBERS",
        _numbering,
    ),
    Rule(
        "tickets numbered 1 to 10",
        "names:NAME* BE? (NUMBERED|(?!NUMBERS (WORD|CARD|COLOUR|OPPOSED))) numbers:NUMBERS",
        _numbering,
    ),
    Rule(
        "8 balls: 3 red and 5 blue",
        "(?<=FACT) (COMMA|WHICH)* (COLON|INCLUDING|HAVE|BE) FACT ((COMMA|AND)* FACT (?!COMMA? (INCLUDING|COLON)))*",
        _marked,
    ),
    Rule("of which 3 red", "INCLUDING HAVE? FACT ((COMMA|AND)* FACT (?!COMMA? (INCLUDING|COLON)))*", _marked),
    Rule("and 3 blue", "AND fact:FACT", lambda found: [found.tokens[0], _with(found["fact"][0], after_and=True)]),
]
