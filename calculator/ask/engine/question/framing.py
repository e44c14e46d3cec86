"""The rules that take numbers before kinds are named: which draws a claim is about, how many draws there are, and sums.

Otherwise the 5 of "in 5 cards" could be read as a rank.

>>> from calculator.ask.engine.reader import read
>>> read("What is the chance of a 5 in 5 cards?").situation.draws
5
"""

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES
from calculator.ask.engine.question.claims import Arithmetic, Contest, HowMany, Ranking, Said, WhichDraws
from calculator.ask.engine.question.number_names import related_to
from calculator.ask.engine.rewriting import Found, Rewrite, TagPattern
from calculator.ask.engine.story.plan import MAX_DRAWS_IN_WORDS
from calculator.ask.engine.tokens import Tag, Token, having, values_of


def within_limit(numbers: list[int]) -> list[int]:
    if max(numbers, default=0) > MAX_DRAWS_IN_WORDS:
        raise Doubt(Reason.TOO_LARGE)
    return numbers


def _positions(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(tuple(within_limit(values_of(found.tokens, Tag.ORDINAL)))))]


def _from_one_end(found: Found) -> list[Token]:
    (count,) = within_limit([found.value("n")])
    end = found.value("end", 1)
    return [found.made(Tag.PLACE, WhichDraws(tuple(end * place for place in range(1, count + 1))))]


def _following(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(following=within_limit([found.value("n", 1)])[0]))]


def _box(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(box=found.value("box")))]


PLACES = [
    Rewrite("a total of 7", "before:TOTAL OF (?=COMPARE? NUMBER $)", "before"),
    Rewrite("the first three", "THE? end:(ORDINAL=1|ORDINAL=-1) n:NUMBER (?!KIND)", _from_one_end),
    Rewrite("on draw 3", "IN (DRAW|THING) NUMBERED? n:NUMBER (?!KIND|THING|WORD)", "ORDINAL=n"),
    Rewrite("by the third draw", "BY THE? n:ORDINAL (?=DRAW|THING=card|$)", _from_one_end),
    Rewrite(
        "the second and third",
        "THE? ORDINAL (THING? (COMMA|AND)+ THE? ORDINAL)+ (?=(THING|DRAW)* (BE|HAVE|SAME|DIFFERENT|ALL|BOTH))",
        _positions,
        unless="KIND .* ORDINAL THING? (COMMA|AND)+ THE? ORDINAL",
    ),
    Rewrite("the second", "(THE|A)? ORDINAL", _positions),
    Rewrite("is another ace", "before:BE ANOTHER", "before A"),
    Rewrite("the next two", "(THE|A)? NEXT (n:NUMBER (?!KIND))? | ANOTHER (?!FEATURE)", _following),
    Rewrite("from bag A", "(FROM|IN)? THE? box:BOX", _box),
]


def _all_of_the_kind(found: Found) -> list[Token] | None:
    return [] if found.value("n") == found.value("kind").size(found.context.stock) else None


# A number that counts all the draws, and no kind among them.
SIZES = [
    Rewrite("no two the same", "NONE NUMBER=2 (OF|THE|THEY|THING|BE|HAVE|FROM)* SAME", "DIFFERENT"),
    Rewrite(
        "a pair of red socks", "A? POKER=one-pair (OF (?=KIND|RANK_NUMBER|THING|SAME)|(?=THING? KIND))", "NUMBER=2"
    ),
    Rewrite("a matching pair", "(A|ANY)? SAME? POKER=one-pair", "NUMBER=2 SAME"),
    Rewrite("never see one", "none:NONE DRAW? NUMBER=1", "none"),
    Rewrite("the ace is one of the two", "(?<=KIND) THING? BE NUMBER=1 OF (THEY|THE NUMBER? THING? DRAW?) $"),
    Rewrite("either one", "EITHER NUMBER=1 | NUMBER=1 OR BOTH", "ANY"),
    Rewrite("any card except a king", "ANY (?=THING NOT)", "A"),
    Rewrite("both times", "both:BOTH TIMES", "both"),
    Rewrite(
        "only the first is red",
        "ONLY THING? place:PLACE (THING|DRAW|WHICH|BE|HAVE|A|FEATURE)* kind:KIND (THING|KIND)? $",
        "place kind AND COMPARE== NUMBER=1 kind",
    ),
    Rewrite("two of the 4 aces", "(?<=NUMBER|NONE|ANY) (OF|FROM) THE? n:NUMBER (?=THING? kind:KIND)", _all_of_the_kind),
    Rewrite("the other two", "THE? (OTHER|REST) (?=NUMBER)"),
    Rewrite(
        "one of the three",
        "before:(NUMBER|NONE|ALL|ANY|EACH|EITHER|BOTH|SHARE|KIND|THING) (OF|FROM) (THE|ALL)? n:NUMBER (?!KIND|FEATURE)",
        "before SIZE=n",
    ),
    Rewrite("the two cards", "(?<!ALL) (OF|FROM)? THE n:NUMBER (?=THING|DRAW|BE|NUMBERED|HAVE|WORD|HAND)", "SIZE=n"),
    Rewrite(
        "in 5 cards",
        """(?<!NOT)(?<!OR)(?<!AND) (IN|FROM|WITH|OF) DRAW? n:NUMBER (?!THING+ (FROM|OF|IN) EACH)
        (?=THING+ (?!KIND|THING|NUMBERED|PROPERTY)|DRAW|COMMA|BE? $)""",
        "SIZE=n",
    ),
    Rewrite("pada pengambilan sebuah kartu", "IN DRAW A THING (?!KIND)", "SIZE=1"),
    Rewrite(
        "two cards drawn are",
        """^ (WHICH|OF|DRAW)* n:NUMBER THING+
        (WHICH DRAW STANDARD? (?!$) | (BE? DRAW (FROM IT)? COMMA?|WHICH) STANDARD? (?=BE|HAVE)
        | (?=HAVE (NUMBER|COMPARE|NONE) | HAVE=among))""",
        "SIZE=n",
    ),
    Rewrite(
        "7 cards, no aces",
        """(?<!COMPARE)(?<!OR)(?<!AND)(?<!ALL) n:NUMBER THING+ (STANDARD|GAME|DRAW)*
        (?=COMMA|COLON|$|COMPARE|NONE|BOTH|ALL|POKER|A|ANY|NUMBER|BETWEEN|SIZE)""",
        "SIZE=n",
    ),
    Rewrite(
        "a card that is",
        "^ (WHICH|OF|DRAW|THE)* A DRAW? THING+ (?=(WHICH? BE? DRAW)? WHICH? (BE|HAVE)) (?!.*(THEN|PLACE|A THING))",
        "SIZE=1 IT",
    ),
]


NUMBER_TEST = "A? NUMBERED? (property:PROPERTY|(sign:COMPARE|relation:RELATION)? n:NUMBER)"
TEST = TagPattern(NUMBER_TEST)
ANOTHER_TEST = "(COMMA|OR|AND)+ NOT? A? NUMBERED? (PROPERTY|(COMPARE|RELATION)? NUMBER) (?!THING|KIND|BE|OF|PROPERTY)"


def _arithmetic(found: Found) -> list[Token]:
    """One topic for each test in "the sum is 5, 7 or more than 10"."""
    joint = Token(Tag.OR if having(found["tests"], Tag.OR) else Tag.AND)
    tokens, unread = [*found["size"], *found["no"]], found["tests"]
    while test := TEST.find(unread):
        tokens += [
            *having(test.before, Tag.NOT),
            found.made(Tag.TOPIC, _tested(found.value("total") or "sum", test)),
            joint,
        ]
        unread = test.after
    return tokens[:-1]


def _tested(operation: str, test: Found) -> Arithmetic:
    if name := test.value("property"):
        return Arithmetic(operation, fits=PROPERTIES[name], parity=name if name in ("odd", "even") else "")
    if test.has("relation"):
        return Arithmetic(operation, fits=related_to(test.value("relation"), test.value("n")))
    return Arithmetic(operation, test.value("sign", "="), test.value("n"))


def _parity(found: Found) -> list[Token] | None:
    if found.value("parity") not in ("odd", "even"):
        return None
    return [found.made(Tag.AMOUNT, HowMany(Said.PARITY, int(found.value("parity") == "odd"))), *found["kind"]]


SMALL = "(OF|THE|A|IN|WITH|BE|HAVE|WHICH|DRAW|THING|THEY|NUMBERED|FEATURE|FROM)*"

HOW_MANY_OF = "THE? (NUMBERED OF|HOW_MANY) THING*"


def _contest(found: Found) -> list[Token]:
    return [found.made(Tag.TOPIC, Contest(found.value("first"), found.value("sign", "="), found.value("second")))]


def _ranking(found: Found) -> list[Token] | None:
    positions = (*found.value("first").positions, *found.value("second").positions)
    if len(set(positions)) != 2 or len(positions) != 2 or min(positions) < 1:
        return None
    ranking = Ranking(positions[0], found.value("sign"), positions[1])
    return [found.made(Tag.PLACE, WhichDraws(tuple(sorted(positions)))), Token(Tag.TOPIC, ranking)]


COUNTS_AND_SUMS = [
    Rewrite(
        "the second number is larger than the first",
        f"^ {SMALL} first:PLACE {SMALL} sign:COMPARE {SMALL} second:PLACE {SMALL} $",
        _ranking,
    ),
    Rewrite(
        "the sum is 9",
        f"""total:TOTAL (BETWEEN (?!NUMBER))? {SMALL} (ALL NUMBER|BOTH|ALL)? size:SIZE? {SMALL} no:NOT? BE? EITHER?
        tests:({NUMBER_TEST} ({ANOTHER_TEST})*)""",
        _arithmetic,
    ),
    Rewrite("an even sum", "A? tests:PROPERTY total:TOTAL", _arithmetic),
    Rewrite(
        "the number of hearts is 2",
        "(NUMBERED OF|HOW_MANY|TOTAL) kind:(THING* KIND+) (THING|DRAW|WHICH|BE)* count:(COMPARE? NUMBER)",
        "count kind",
    ),
    Rewrite(
        "the number of reds equals the number of blues",
        f"{HOW_MANY_OF} first:KIND {SMALL} (sign:COMPARE|BE|SAME) {SMALL}? {HOW_MANY_OF} second:KIND",
        _contest,
    ),
    Rewrite(
        "the number of hearts is odd",
        "(NUMBERED OF|HOW_MANY) kind:(THING* KIND+) (THING|DRAW|WHICH|BE)* parity:PROPERTY $",
        _parity,
    ),
    Rewrite("an odd number of hearts", "A? parity:PROPERTY NUMBERED OF (THEY|THE? THING)? BE? kind:(KIND+)", _parity),
    Rewrite("red twice", "A? THING? kind:(KIND+) (THING|DRAW|BE)* count:(COMPARE? NUMBER) TIMES", "count kind"),
    Rewrite("the number of red balls", "(NUMBERED OF|HOW_MANY) (?=THING* (WITH|WHICH)? KIND)"),
]

# These come before kinds are named, because they take numbers that would otherwise be read as names.
FRAMING = [*PLACES, *SIZES, *COUNTS_AND_SUMS]
