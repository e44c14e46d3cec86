"""What the story says there is: "5 red marbles", "3 of them are large", "the rest are blue", "numbered 1 to 20".

Each becomes a FACT token. Whether it counts a whole or a part is settled later, in `wholes`.

>>> from calculator.ask.engine.reader import read
>>> [(lot.count, lot.labels) for lot in read("Of 9 pegs, 4 are red and the rest green. Chance of red?").stock.lots]
[(4, ('red',)), (5, ('green',))]
"""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_lowercase, ascii_uppercase

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.stock import MAX_NUMBERS
from calculator.ask.engine.story.usual_order import INTO_USUAL_ORDER
from calculator.ask.engine.tokens import Tag, Token, having, names_in, text_of

COPIES = Token(Tag.THING, "copy", "copies", "copy", plural=True)

LEADS_TO_A_COUNT = TagPattern(
    """(OF|FROM|HAVE|WITH|INCLUDING|DRAW|NEEDED|DECK|STANDARD|GAME|(CONTAINER|DECK|THING) (COLON|COMMA|BE))
    (THE|ALL|ONLY)? $ | NUMBERED OF .* BE $"""
)
FOLLOWS_A_COUNT = TagPattern("^ (COMMA? (INCLUDING|NUMBERED)|OF|FROM|TOTAL|REST|IN (A|THE) (CONTAINER|DECK)|DRAW|BE)")
OF_A_KIND = TagPattern("^ OF THE (COLOUR|OPPOSED)")
WORDS_AROUND = 10


@dataclass(frozen=True, eq=False)
class Fact:
    count: int | Fraction | None  # a number of things, a share of them, or None for the rest
    names: tuple[Token, ...] = ()
    is_part: bool = False  # of things that were counted before
    whole: tuple[Token, ...] = ()  # the names of those things, where the text repeats them
    negated: bool = False  # "3 are not red"
    lacks: tuple[Token, ...] = ()  # "3 aces that are not spades"
    is_beside: bool = False  # "and 4 that are faulty" may be one more lot
    says_of: bool = False  # "4 of them"
    of_both: bool = False  # "5 play both"
    is_loose: bool = False  # nothing shows that the number counts things: "Tom, aged 12"
    numbers: tuple[int, ...] = ()  # written on them
    text: str = ""
    # Where it stands
    after_and: bool = False
    among_scenery: bool = False  # its clause has unknown words too
    near_each: bool = False  # so that it may be a count for each suit or rank
    box: int | None = None
    sentence: int = 0
    is_afterthought: bool = False  # in a sentence after the question
    run: int = 0  # the same for the facts of one list

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name.label for name in self.names))

    @property
    def has_noun(self) -> bool:
        return any(name.plural or name.tag is Tag.THING for name in self.names)


def _fact(found: Found, is_part: bool = False) -> list[Token]:
    fact = Fact(
        count=1 if found.has("one") else found.value("n"),
        names=(*names_in(found["names"]), *having(found["names"], Tag.RANK_NUMBER)),
        is_part=is_part,
        whole=names_in(found["whole"]),
        negated=not found.has("lacks") and bool(having(found.tokens, Tag.NOT, Tag.NON)),
        lacks=names_in(found["lacks"]),
        is_beside=bool(having(found.tokens, Tag.WHICH, Tag.WITH, Tag.SOME)),
        says_of=bool(having(found.tokens, Tag.OF, Tag.INCLUDING)),
        of_both=found.has("both"),
        text=text_of(found.tokens),
    )
    return [*found["before"], found.made(Tag.FACT, fact)]


def _part(found: Found) -> list[Token]:
    return _fact(found, is_part=True)


def _bare_count(found: Found) -> list[Token] | None:
    """A number with no noun may be a year, an age or a room's number, unless a word beside it shows that it counts."""
    if OF_A_KIND.find(found.after[:WORDS_AROUND]) and not having(found.before[-1:], Tag.OF, Tag.FROM):
        return None  # "Tom sells 2 of the red ones" is neither a total nor a draw
    is_a_count = LEADS_TO_A_COUNT.find(found.before[-WORDS_AROUND:]) or FOLLOWS_A_COUNT.find(found.after[:WORDS_AROUND])
    fact = Fact(found.value("n"), is_loose=not is_a_count, text=text_of(found.tokens))
    return [found.made(Tag.FACT, fact)]


def _numbering(found: Found) -> list[Token]:
    """Things with a number each. Without a count before them, they are as many as the numbers."""
    numbers = found.value("numbers")
    fact = found.value("fact") or Fact(len(numbers), names_in(found["names"]))
    return [found.made(Tag.FACT, replace(fact, numbers=numbers))]


def _all_with_one_number(found: Found) -> list[Token]:
    count = found.value("n")
    if count > MAX_NUMBERS:
        raise Doubt(Reason.TOO_LARGE)
    return [found.made(Tag.FACT, Fact(count, names_in(found["names"]), numbers=(found.value("number"),) * count))]


def letter_token(letter: str) -> Token:
    return Token(Tag.LETTER, letter, letter.upper(), letter.lower())


def _letters(found: Found) -> list[Token] | None:
    spelled = found["word"] or having(found.tokens, Tag.LETTER)
    letters = "".join(token.text.lower() for token in spelled) or ascii_lowercase
    if not letters.isalpha():
        return None
    facts = []
    for letter, count in Counter(letters).items():
        sound = "vowel" if letter in "aeiou" else "consonant"
        names = (letter_token(letter), Token(Tag.WORD, sound, sound, sound))
        facts.append(found.made(Tag.FACT, Fact(count, names, is_part=True)))
    return facts


def _so_many_of_each(found: Found) -> list[Token]:
    kinds = having(found["kinds"], Tag.COLOUR, Tag.WORD, Tag.CARD)
    return [found.made(Tag.FACT, Fact(found.value("n"), (kind,), is_part=True)) for kind in kinds]


def _pieces_of_a_combo(found: Found) -> list[Token]:
    pieces = ascii_uppercase[: found.value("pieces")]
    facts = [found.made(Tag.FACT, Fact(found.value("n"), (letter_token(piece),))) for piece in pieces]
    return [*found["between"], *facts]


def _people(found: Found) -> list[Token] | None:
    people = having(found.tokens, Tag.WORD)
    if not all(str(person.value)[0].isupper() for person in people):
        return None
    return [found.made(Tag.FACT, Fact(1, (replace(person, text=person.value),), is_part=True)) for person in people]


def _copies(found: Found) -> list[Token] | None:
    return [found.made(Tag.FACT, Fact(found.value("n"), (COPIES,)))] if found.value("n") else None


def _as_parts(found: Found) -> list[Token]:
    def as_a_part(token: Token) -> Token:
        return replace(token, value=replace(token.value, is_part=True))

    return [as_a_part(token) if token.tag is Tag.FACT else token for token in found.tokens]


def _parts_of_the_first(found: Found) -> list[Token] | None:
    """Unless it is a list, such as "from 5 apples, 3 pears and 2 plums"."""
    whole, first_part = found.value("whole"), found.value("parts")
    repeats_the_noun = whole.labels[:1] == first_part.labels[:1] and len(first_part.labels) > 1
    if repeats_the_noun and not having(whole.names, Tag.COLOUR, Tag.OPPOSED):
        return [*found["whole"], *_as_parts(found)[-len(found["parts"]) :]]
    is_a_noun = whole.has_noun or having(first_part.names, Tag.OPPOSED, Tag.COLOUR)
    if first_part.has_noun or having(whole.names, Tag.COLOUR, Tag.OPPOSED) or not is_a_noun:
        return None
    return [*found["whole"], *_as_parts(found)[-len(found["parts"]) :]]


def _after_and(found: Found) -> list[Token]:
    (token,) = found.tokens
    return [replace(token, value=replace(token.value, after_and=True))]


# A number that is compared, or is part of a name, counts nothing that there is.
COUNTS = """(?<!COMPARE)(?<!ALL)(?<!BETWEEN)(?<!BETWEEN NUMBER AND)(?<!ORDINAL)(?<!RELATION)(?<!RELATION NUMBER OR)
    (?<!RELATION NUMBER AND)(?<!NUMBER OR)(?!NUMBER OR NUMBER)"""
QUANTITY = f"{COUNTS} n:(NUMBER|SHARE)"
NAMES = "names:((NAME|RANK_NUMBER|NON)+ ((OF|WITH|IN|BY|FROM) A? (?!THING) NAME+ (?!CONTAINER))?)"
ARE = "(WHICH? NOT? (BE|HAVE|LIKES)+ NOT? (A|OF|IN|FROM|WITH|THE)?)"
A_LIST = "kinds:(NAME ((COMMA|AND)+ THING? NAME)+)"
NUMBERED = "(NUMBERED|(?!NUMBERS (WORD|CARD|COLOUR|OPPOSED))) numbers:NUMBERS"
RUN_OF_PARTS = "FACT ((COMMA|AND)* FACT (?!COMMA? (INCLUDING|COLON)))*"


COUNTING = [
    Rewrite("the word MATHS", "SPELLING COLON? word:WORD", _letters),
    Rewrite("c, a, t", "LETTER ((COMMA|AND)* LETTER){2,}", _letters),
    Rewrite("the alphabet", "(?<!IN THE) ALPHABET", _letters),
    Rewrite(
        "three counters marked 5",
        "n:NUMBER names:NAME* (BE|HAVE|WITH)? THE? NUMBERED number:NUMBER",
        _all_with_one_number,
    ),
    Rewrite(
        "4 each of red and blue",
        f"n:NUMBER NAME? (EACH OF|OF EACH FEATURE? OF?) (COLON|COMMA)? {A_LIST}",
        _so_many_of_each,
    ),
    Rewrite(
        "red and blue balls, 4 of each",
        f"(?<!NUMBER) {A_LIST} THING? (COMMA|WITH|COLON)* n:NUMBER THING? OF? EACH FEATURE?",
        _so_many_of_each,
    ),
    Rewrite(
        "a two-card combo, 4 of each",
        "pieces:NUMBER THING COMBO between:(.*?) (?<!COMPARE) n:NUMBER THING? OF? EACH",
        _pieces_of_a_combo,
    ),
    Rewrite("a 4-of", "A? n:COMBO", _copies),
    Rewrite("3 of card A", "n:NUMBER THING? OF THING? names:LETTER", _fact),
    Rewrite("yang busuk 2", "(?<=COMMA) WHICH names:OPPOSED (HAVE|BE)? n:NUMBER (?=COMMA|STEP|$)", _part),
    Rewrite("3 aces that are not red", f"{QUANTITY} names:((CARD|COLOUR)+) THING? WHICH BE NOT A? lacks:CARD", _fact),
    Rewrite(
        "5 play both",
        f"{QUANTITY} (OF THEY|THING|WORD|BE|HAVE|LIKES|WHICH)* both:BOTH (A? NAME+ AND A? NAME+|THING|WORD)?",
        _part,
    ),
    Rewrite(
        "40 hold a pass and a permit",
        f"(?<=AND|COMMA) {QUANTITY} both:(HAVE|LIKES) A? NAME+ AND A? NAME+ $",
        _part,
    ),
    Rewrite(
        "the rest are blue",
        f"""(?<!NUMBER)(?<!NUMBER THING) THE? REST (OF THEY|OF THE)? n:NUMBER?
        whole:(NAME*? (?=(IN THE CONTAINER)? {ARE})|THING?) (IN THE CONTAINER)? ({ARE}|WITH A?)? {NAMES}""",
        _part,
    ),
    Rewrite(
        "3 of the pens are red",
        f"{QUANTITY} (OF THE? whole:NAME+|OF (THEY|WHICH|THE)?|INCLUDING) {ARE} {NAMES}",
        _part,
    ),
    Rewrite(
        "3 of them red",
        f"""{QUANTITY} (OF THEY|OF(?=COLOUR|OPPOSED|NOT|WORD)|INCLUDING
        |WHICH|(THING|WORD)+ WHICH (?=NOT? (OPPOSED|COLOUR))|WITH A?|THING? REST BE?) NOT? {NAMES}""",
        _part,
    ),
    Rewrite("3 are red", f"{QUANTITY} whole:NAME* {ARE} {NAMES}", _part),
    Rewrite("3 red marbles", f"{QUANTITY} NOT? {NAMES}", _fact),
    Rewrite("including Rosa and Ken", "(?<=FACT) COMMA? INCLUDING WORD ((COMMA|AND)+ WORD)*", _people),
    Rewrite("and some yellow ones", f"before:(FACT (AND|COMMA)+) (SOME OTHER?|OTHER) {NAMES}", _part),
    Rewrite("and other balls", "before:(FACT (AND|COMMA)+) (SOME|OTHER)* names:THING (OTHER|REST)", _part),
    Rewrite("some red and", f"SOME {NAMES} (?=(AND|COMMA)+ FACT)", _part),
    Rewrite("and a blue ball", f"before:(FACT (AND|COMMA)+) one:A {NAMES} (?=COMMA|AND|IN|$)", _fact),
    Rewrite("a blue ball and", f"before:HAVE one:A {NAMES} (?=(COMMA|AND)+ FACT)", _fact),
    Rewrite(
        "out of 20",
        f"{COUNTS} (?<!A)(?<!NUMBERED)(?<!TOTAL)(?<!TOTAL BE) n:NUMBER (?!FEATURE|(OF|IN)? EACH|SAME|DIFFERENT)",
        _bare_count,
    ),
    Rewrite(
        "10 balls numbered 1 to 10",
        f"fact:FACT (IN A? THE? CONTAINER|COMMA|AND|WHICH|BE|EACH|HAVE|WITH|THE|A)* {NUMBERED}",
        _numbering,
    ),
    Rewrite("tickets numbered 1 to 10", f"names:NAME* BE? {NUMBERED}", _numbering),
]

RELATING = [
    Rewrite("8 balls: 3 red, 5 blue", f"(?<=FACT) (COMMA|WHICH)* (COLON|INCLUDING|HAVE|BE) {RUN_OF_PARTS}", _as_parts),
    Rewrite(
        "of 30 pupils, 12 sing",
        f"^ (OF|FROM) THE? whole:FACT (IN (A|THE)? (CONTAINER|WORD))? COMMA parts:({RUN_OF_PARTS})",
        _parts_of_the_first,
    ),
    Rewrite("of which 3 red", f"INCLUDING HAVE? {RUN_OF_PARTS}", _as_parts),
    Rewrite("and 3 blue", "(?<=AND) FACT", _after_and),
]

FACTS = [*INTO_USUAL_ORDER, *COUNTING, *RELATING]
