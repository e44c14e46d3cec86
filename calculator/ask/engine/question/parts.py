"""The rules that make the parts of a claim: which draws, what is claimed of them, and how many."""

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES
from calculator.ask.engine.question.claims import Arithmetic, Contest, HowMany, Likeness, Said, WhichDraws
from calculator.ask.engine.question.number_names import related_to
from calculator.ask.engine.rewriting import Builder, Found, Rewrite, TagPattern
from calculator.ask.engine.situation import COMPARISONS
from calculator.ask.engine.story.plan import MAX_DRAWS_IN_WORDS
from calculator.ask.engine.tokens import Tag, Token, having, values_of


def _within_limit(numbers: list[int]) -> list[int]:
    if max(numbers, default=0) > MAX_DRAWS_IN_WORDS:
        raise Doubt(Reason.TOO_LARGE)
    return numbers


def _positions(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(tuple(_within_limit(values_of(found.tokens, Tag.ORDINAL)))))]


def _from_one_end(found: Found) -> list[Token]:
    (count,) = _within_limit([found.value("n")])
    end = found.value("end", 1)
    return [found.made(Tag.PLACE, WhichDraws(tuple(end * place for place in range(1, count + 1))))]


def _following(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(following=_within_limit([found.value("n", 1)])[0]))]


def _box(found: Found) -> list[Token]:
    return [found.made(Tag.PLACE, WhichDraws(box=found.value("box")))]


PLACES = [
    Rewrite("the first ace within 3 draws", "THE ORDINAL KIND (THING|BE|DRAW)* (IN|BY) COMPARE? NUMBER", "UNREAD"),
    Rewrite("the first three", "THE? end:(ORDINAL=1|ORDINAL=-1) n:NUMBER (?!KIND)", _from_one_end),
    Rewrite("on draw 3", "IN (DRAW|THING) NUMBERED? n:NUMBER (?!KIND|THING|WORD)", "ORDINAL=n"),
    Rewrite("by the third draw", "BY THE? n:ORDINAL", _from_one_end),
    Rewrite(
        "the second and third",
        "THE? ORDINAL (THING? (COMMA|AND)+ THE? ORDINAL)+ (?=(THING|DRAW)* (BE|HAVE|SAME|DIFFERENT|ALL|BOTH))",
        _positions,
        unless="KIND .* ORDINAL THING? (COMMA|AND)+ THE? ORDINAL",
    ),
    Rewrite("the second", "(THE|A)? ORDINAL", _positions),
    Rewrite("is another ace", "before:BE ANOTHER", "before A"),
    Rewrite("the next two", "(THE|A)? NEXT (n:NUMBER (?!KIND))? | ANOTHER", _following),
    Rewrite("from bag A", "(FROM|IN)? THE? box:BOX", _box),
]

# A number that counts all the draws, and no kind among them.
SIZES = [
    Rewrite("no two the same", "NONE NUMBER=2 (OF|THE|THEY|THING|BE|HAVE|FROM)* SAME", "DIFFERENT"),
    Rewrite(
        "a pair of red socks", "A? POKER=one-pair (OF (?=KIND|RANK_NUMBER|THING|SAME)|(?=THING? KIND))", "NUMBER=2"
    ),
    Rewrite("a matching pair", "(A|ANY)? SAME? POKER=one-pair", "NUMBER=2 SAME"),
    Rewrite("never see one", "none:NONE DRAW? NUMBER=1", "none"),
    Rewrite("either one", "EITHER NUMBER=1 | NUMBER=1 OR BOTH", "ANY"),
    Rewrite("any card except a king", "ANY (?=THING NOT)", "A"),
    Rewrite("both times", "both:BOTH TIMES", "both"),
    Rewrite(
        "only the first is red",
        "ONLY place:PLACE (THING|DRAW|WHICH|BE|A)* kind:KIND THING? $",
        "place kind AND COMPARE== NUMBER=1 kind",
    ),
    Rewrite("the other two", "THE? (OTHER|REST) (?=NUMBER)"),
    Rewrite(
        "one of the three",
        "before:(NUMBER|NONE|ALL|ANY|EACH|EITHER|BOTH|SHARE|KIND|THING) (OF|FROM) (THE|ALL)? n:NUMBER (?!KIND)",
        "before SIZE=n",
    ),
    Rewrite("the two cards", "(?<!ALL) (OF|FROM)? THE n:NUMBER (?=THING|DRAW|BE|NUMBERED|HAVE|WORD)", "SIZE=n"),
    Rewrite(
        "in 5 cards",
        """(?<!NOT) (IN|FROM|WITH|OF) DRAW? n:NUMBER (?!THING+ (FROM|OF|IN) EACH)
        (?=THING+ (?!KIND|THING|NUMBERED|PROPERTY)|DRAW|COMMA|$)""",
        "SIZE=n",
    ),
    Rewrite("pada pengambilan sebuah kartu", "IN DRAW A THING (?!KIND)", "SIZE=1"),
    Rewrite(
        "two cards drawn are",
        "^ (WHICH|OF|DRAW)* n:NUMBER THING+ (WHICH? BE? DRAW COMMA?|WHICH) (?=BE|HAVE)",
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


SMALL = "(OF|THE|A|IN|WITH|BE|HAVE|WHICH|DRAW|THING|THEY|NUMBERED|FEATURE|FROM)*"

COUNTS_AND_SUMS = [
    Rewrite(
        "the sum is 9",
        f"""total:TOTAL {SMALL} (ALL NUMBER|BOTH|ALL)? size:SIZE? {SMALL} no:NOT? BE? EITHER?
        tests:({NUMBER_TEST} ({ANOTHER_TEST})*)""",
        _arithmetic,
    ),
    Rewrite("an even sum", "A? tests:PROPERTY total:TOTAL", _arithmetic),
    Rewrite(
        "the number of hearts is 2",
        "(NUMBERED OF|HOW_MANY|TOTAL) kind:(THING* KIND+) (THING|DRAW|WHICH|BE)* count:(COMPARE? NUMBER)",
        "count kind",
    ),
    Rewrite("red twice", "A? kind:(KIND+) (THING|DRAW|BE)* count:(COMPARE? NUMBER) TIMES", "count kind"),
    Rewrite("the number of red balls", "(NUMBERED OF|HOW_MANY) (?=THING* WITH? KIND)"),
]

# These come before kinds are named, because they take numbers that would otherwise be read as names.
FRAMING = [*PLACES, *SIZES, *COUNTS_AND_SUMS]


def _contest(found: Found) -> list[Token]:
    first, second = values_of(found.tokens, Tag.KIND)
    return [found.made(Tag.TOPIC, Contest(first, found.value("sign", "="), second))]


def _likeness(how: Tag | None = None) -> Builder:
    """Without `how`, it is the SAME or DIFFERENT that was captured under that name."""

    def build(found: Found) -> list[Token]:
        features = [value or "number" for value in values_of(found.tokens, Tag.FEATURE, Tag.NUMBERED)]
        likeness = Likeness(how or found["how"][0].tag, features[0] if features else "")
        return [*found["kept"], found.made(Tag.TOPIC, likeness)]

    return build


def _the_very_same(found: Found) -> list[Token] | None:
    """One thing drawn twice, which only a number can show."""
    stock = found.context.stock
    return None if stock.is_numbered and not stock.playing_cards else [found.made(Tag.UNREAD)]


QUIET = "(THING|DRAW|BE|WHICH|THE|OF|HAVE|WITH|A|IN)*"
NOT_COMPARED = "(?!(BE|THE|THING)* (SAME|DIFFERENT)|KIND)"

TOPICS = [
    Rewrite("more red than blue", f"sign:MORE THING* KIND {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rewrite("merah lebih banyak dari biru", f"KIND {QUIET} sign:MORE {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rewrite("as many red as blue", "SAME NUMBERED? OF? THING* KIND THING* AND? THING* KIND", _contest),
    Rewrite("red and blue are equal", f"KIND (THING|NUMBERED)* AND THING* KIND NUMBERED? {QUIET} SAME $", _contest),
    Rewrite("merah sama banyak dengan biru", f"KIND {QUIET} SAME {QUIET} KIND", _contest),
    Rewrite(
        "at least one colour is missing",
        "COMPARE=>= NUMBER=1 feature:FEATURE BE? (NOT DRAW|LACKING)",
        "NOT EACH feature",
    ),
    Rewrite("all one colour", "kept:ALL (BE|OF|IN|THE|FROM)* NUMBER=1 FEATURE", _likeness(Tag.SAME)),
    Rewrite("all four suits", f"(ALL (OF? THE)? NUMBER?|BOTH) FEATURE {NOT_COMPARED}", _likeness(Tag.EACH)),
    Rewrite("just two suits", f"kept:(COMPARE? NUMBER) DIFFERENT? FEATURE {NOT_COMPARED}", _likeness(Tag.FEATURE)),
    Rewrite("each of a different suit", "EACH (?=(THING|BE|OF|HAVE|A|FROM)* DIFFERENT)"),
    Rewrite("the same colour", "THE? how:(SAME|DIFFERENT) (IN|THING(?=FEATURE))? (FEATURE|NUMBERED)", _likeness()),
    Rewrite(
        "the colours differ",
        f"(FEATURE|NUMBERED) {QUIET} kept:((ALL NUMBER|ALL|BOTH|NOT)*) THE? how:(SAME|DIFFERENT)",
        _likeness(),
    ),
    Rewrite(
        "one of each colour",
        "EACH (OF THE)? (SIZE|NUMBER)? FEATURE | (?<=OF) EACH (?!KIND|THING|BE)",
        _likeness(Tag.EACH),
    ),
    Rewrite("the red one is a king", "KIND THING* DRAW? WHICH? BE (THE|A|THING|NUMBERED|EITHER)* KIND", "UNREAD"),
    Rewrite("a face card, counting aces", "KIND THING* COMMA? INCLUDING (THE|A)? KIND", "UNREAD"),
    Rewrite("the same ball", "THE SAME THING (?!THING* KIND|FEATURE)", _the_very_same),
    Rewrite("they match", "how:(SAME|DIFFERENT) (?!THING* KIND)", _likeness()),
]


def _amount(said: Said, number: int = 0, sign: str = "=") -> Builder:
    """The number and the sign are those captured, where there are any."""

    def build(found: Found) -> list[Token]:
        amount = HowMany(said, found.value("n", number), found.value("sign", sign), share=found.value("share", 0))
        return [found.made(Tag.AMOUNT, amount)]

    return build


def _choice(found: Found) -> list[Token]:
    choices = found.value("range") or _within_limit(values_of(found.tokens, Tag.NUMBER))
    return [found.made(Tag.AMOUNT, HowMany(Said.CHOICE, choices=tuple(choices)))]


def _bounded(found: Found) -> list[Token]:
    bounds = _within_limit(values_of(found.tokens, Tag.NUMBER))
    choices = list(range(max(bounds) + 1))
    for sign, bound in zip(values_of(found.tokens, Tag.COMPARE) or (">=", "<="), bounds, strict=True):
        choices = [count for count in choices if COMPARISONS[sign](count, bound)]
    return [found.made(Tag.AMOUNT, HowMany(Said.CHOICE, choices=tuple(choices)))]


def _all_there_are(found: Found) -> list[Token]:
    return [found.made(Tag.AMOUNT, HowMany(Said.ALL, found.value("kind").size(found.context.stock)))]


def _the_one(found: Found) -> list[Token] | None:
    is_plural = any(token.plural for token in having(found.after[:3], Tag.KIND, Tag.THING)[:2])
    return None if is_plural else [Token(Tag.A)]


AMOUNTS = [
    Rewrite("a red ball each time", "A (?=THING* KIND THING* IN? EACH (TIMES|DRAW))"),
    Rewrite("5 hati semua", "before:(NUMBER THING* STANDARD? (KIND|TOPIC)) ALL $", "before"),
    Rewrite("at least once", "(?<=NUMBER) TIMES"),
    Rewrite("between 2 and 4", "BETWEEN NUMBER AND NUMBER | COMPARE NUMBER AND COMPARE NUMBER", _bounded),
    Rewrite(
        "2 or 3", "BETWEEN? range:NUMBERS | (COMPARE==|(?<!COMPARE)) NUMBER (COMMA NUMBER)* COMMA? OR NUMBER", _choice
    ),
    Rewrite("at least 2", "sign:COMPARE (n:NUMBER|A)", _amount(Said.COMPARED, 1)),
    Rewrite("half", "sign:COMPARE? share:SHARE", _amount(Said.SHARE)),
    Rewrite("all four aces", "ALL (OF? THE)? n:NUMBER", _amount(Said.ALL)),
    Rewrite("all the aces", "ALL OF? THE (?=kind:KIND)", _all_there_are),
    Rewrite("semua bola putih terambil", "ALL (?=THING* kind:KIND DRAW $)", _all_there_are),
    Rewrite("2", "n:NUMBER", _amount(Said.PLAIN)),
    Rewrite("none", "NONE", _amount(Said.COMPARED, 0)),
    Rewrite("any", "ANY | SOME | EITHER (?=OF|THING|BE)", _amount(Said.COMPARED, 1, ">=")),
    Rewrite("both", "BOTH", _amount(Said.ALL, 2)),
    Rewrite("all", "EACH TIMES | ALL | EACH | ONLY (?=THING* KIND)", _amount(Said.ALL)),
    Rewrite("the others", "REST | OTHER", _amount(Said.REST)),
    Rewrite("the red ball", "THE (?=THING* KIND)", _the_one),
    Rewrite("they include hearts", "HAVE=among (?=KIND)", "A"),
    Rewrite("a", "A", _amount(Said.ARTICLE, 1)),
]
