"""Reading a question as a list of claims. Each has up to three parts, in any order: how many, which draws, and what.

"At least two of the first five are hearts" is one claim. "A king and then a red queen" is two. Since the order of the
parts is free, "merah semua" and "all red" need no rules of their own.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import PROPERTIES, Kind
from calculator.ask.engine.naming import COMPARISONS
from calculator.ask.engine.rules import Found, Rule, rewrite
from calculator.ask.engine.tokens import Tag, Token, having, text_of


class Manner(Enum):
    """How a claim says how many."""

    COMPARED = auto()  # at least two, exactly two, none
    PLAIN = auto()  # two, which may mean exactly or at least
    ARTICLE = auto()  # a
    ALL = auto()
    REST = auto()
    SHARE = auto()
    CHOICE = auto()  # two or three


@dataclass(frozen=True)
class Amount:
    manner: Manner
    number: int = 0
    sign: str = "="
    choices: tuple[int, ...] = ()
    share: Fraction = Fraction(0)


@dataclass(frozen=True)
class Place:
    """Which draws. Exactly one field is set."""

    positions: tuple[int, ...] = ()  # from 1, or from -1 for the last
    following: int = 0  # so many after those already spoken of
    box: int = 0


@dataclass(frozen=True)
class Likeness:
    how: Tag  # SAME, DIFFERENT, EACH, or FEATURE for how many of its values appear
    feature: str


@dataclass(frozen=True)
class Total:
    operation: str
    sign: str = ""
    bound: int = 0
    fits: Callable[[int], bool] | None = None  # where it is not compared with a bound
    parity: str = ""


@dataclass(frozen=True)
class Contest:
    """More of one kind than of another, fewer, or as many."""

    first: Kind
    sign: str
    second: Kind


Topic = Kind | Likeness | Total | Contest


@dataclass(frozen=True)
class Claim:
    joint: Tag | None = None  # AND, OR or THEN, before it
    amount: Amount | None = None
    place: Place | None = None
    topic: Topic | None = None
    denied: bool = False  # "not all are red"
    opposite: bool = False  # "all are not red"
    plural: bool = False
    subject: Tag | None = None  # IT or THEY
    text: str = ""


def _total(found: Found) -> list[Token]:
    operation = found.value("total") or "sum"
    if found.has("property"):
        name = found.value("property")
        total = Total(operation, fits=PROPERTIES[name], parity=name if name in ("odd", "even") else "")
    elif found.has("relation"):
        base, is_multiple = max(found.value("n"), 1), found.value("relation") == "multiple"
        total = Total(operation, fits=lambda value: value % base == 0 if is_multiple else base % max(value, 1) == 0)
    else:
        total = Total(operation, found.value("sign", "="), found.value("n"))
    return [*found["size"], *found["no"], found.made(Tag.TOPIC, total)]


def _size(found: Found) -> list[Token]:
    return [*found["before"], found.made(Tag.SIZE, found.value("n")), *found["after"]]


def _place(found: Found) -> list[Token] | None:
    ordinals = [token.value for token in having(found.tokens, Tag.ORDINAL)]
    count = found.value("n", 1)
    if not ordinals:
        return [found.made(Tag.PLACE, Place(following=count))]
    if found.has("by"):
        return [found.made(Tag.PLACE, Place(tuple(range(1, min(ordinals[0], MAX_POSITION) + 1))))]
    if count > MAX_POSITION or max(ordinals) > MAX_POSITION:
        raise Doubt(Reason.TOO_LARGE)
    if count > 1 and ordinals[0] not in (1, -1):
        return None
    positions = [ordinals[0] * place for place in range(1, count + 1)] if found.has("n") else ordinals
    return [found.made(Tag.PLACE, Place(tuple(positions)))]


MAX_POSITION = 1_000
SMALL = "(OF|THE|A|IN|WITH|BE|HAVE|WHICH|DRAW|THING|THEY|NUMBERED|FEATURE|FROM)*"

# These come before the names of kinds are joined up, because they claim numbers that would be read as names.
FRAMING = [
    Rule(
        "no two the same",
        "NONE n:NUMBER (OF|THE|THEY|THING|BE|HAVE|FROM)* SAME",
        lambda found: [found.made(Tag.DIFFERENT)] if found.value("n") == 2 else None,
    ),
    Rule(
        "hijau terus",
        "THEN $",
        lambda found: [found.made(Tag.ALL if found.tokens[0].text == "terus" else Tag.FILLER)][
            : found.tokens[0].text == "terus"
        ],
    ),
    Rule(
        "a pair of socks", "A? POKER (OF (?=KIND|RANK_NUMBER|THING|SAME)|(?=THING? KIND))", lambda found: _pair(found)
    ),
    Rule("a matching pair", "(A|ANY)? SAME? POKER", lambda found: _pair(found)),
    Rule("the first three", "THE? (ORDINAL|NEXT) n:NUMBER (?!KIND)", _place),
    Rule("on draw 3", "IN (DRAW|THING) NUMBERED? n:NUMBER (?!KIND|THING|WORD)", "ORDINAL=n"),
    Rule("by the third draw", "by:BY THE? ORDINAL", _place),
    Rule(
        "the second and third",
        "THE? ORDINAL (THING? (COMMA|AND)+ THE? ORDINAL)+ (?=(THING|DRAW)* (BE|HAVE|SAME|DIFFERENT|ALL|BOTH))",
        lambda found: None if having(found.clause[: found.match.start()], Tag.KIND) else _place(found),
    ),
    Rule("the second", "(THE|A)? (ORDINAL|NEXT)", _place),
    Rule("is another ace", "before:BE ANOTHER", "before A"),
    Rule("another", "ANOTHER", _place),
    Rule("from bag A", "(FROM|IN)? THE? box:BOX", lambda found: [found.made(Tag.PLACE, Place(box=found.value("box")))]),
    Rule("the other two", "THE? (OTHER|REST) (?=NUMBER)"),
    Rule(
        "of the three",
        "before:(NUMBER|NONE|ALL|ANY|EACH|EITHER|BOTH|SHARE|KIND|THING) (OF|FROM) (THE|ALL)? n:NUMBER (?!KIND)",
        _size,
    ),
    Rule("the two cards", "(?<!ALL) (OF|FROM)? THE n:NUMBER (?=THING|DRAW|BE|NUMBERED|HAVE|WORD)", _size),
    Rule(
        "in 5 cards",
        "(?<!NOT)(IN|FROM|WITH|OF) DRAW? n:NUMBER (?=THING+ (?!KIND|THING|NUMBERED|PROPERTY)|DRAW|COMMA|$)",
        lambda found: _size(found) if found.match.start() or not having(found.tokens, Tag.WITH) else None,
    ),
    Rule("pada pengambilan sebuah kartu", "IN DRAW A THING (?!KIND)", "SIZE=1"),
    Rule("two cards drawn are", "^ (WHICH|OF|DRAW)* n:NUMBER THING+ (WHICH? BE? DRAW COMMA?|WHICH) (?=BE|HAVE)", _size),
    Rule(
        "7 cards,",
        "(?<!COMPARE)(?<!OR)(?<!AND)(?<!ALL) n:NUMBER THING+ (STANDARD|GAME|DRAW)* (?=COMMA|COLON|$|COMPARE|NONE|BOTH|ALL|POKER|A|ANY|NUMBER|BETWEEN|SIZE)",
        _size,
    ),
    Rule(
        "a card that is",
        "^ (WHICH|OF|DRAW|THE)* A DRAW? THING+ (?=(WHICH? BE? DRAW)? WHICH? (BE|HAVE)) (?!.*(THEN|PLACE|A THING))",
        "SIZE=1 IT",
    ),
    Rule(
        "the sum is 9",
        f"total:TOTAL {SMALL} (ALL NUMBER|BOTH|ALL)? size:SIZE? {SMALL} no:NOT? BE? A? NUMBERED? (property:PROPERTY|(sign:COMPARE|relation:RELATION)? n:NUMBER)",
        _total,
    ),
    Rule("an even sum", "A? property:PROPERTY total:TOTAL", _total),
    Rule(
        "the number of hearts is 2",
        "(NUMBERED OF|HOW_MANY|TOTAL) kind:(THING* KIND+) (THING|DRAW|WHICH|BE)* count:(COMPARE? NUMBER)",
        "count kind",
    ),
    Rule(
        "red twice",
        "kind:(A? KIND+) (THING|DRAW|BE)* count:(COMPARE? NUMBER) TIMES",
        lambda found: [*found["count"], *having(found["kind"], Tag.KIND)],
    ),
    Rule("the number of", "(NUMBERED OF|HOW_MANY) (?=THING* (WITH )?KIND)"),
]


def _pair(found: Found) -> list[Token] | None:
    if having(found.tokens, Tag.POKER)[0].value != "one-pair":
        return None
    return [found.made(Tag.NUMBER, 2)] + (
        []
        if having(found.tokens, Tag.OF) or having(found.clause[found.match.end() :][:2], Tag.KIND)
        else [found.made(Tag.SAME)]
    )


def _amount(manner: Manner, sign: str = "=", number: int = 0) -> Callable[[Found], list[Token]]:
    def build(found: Found) -> list[Token]:
        amount = Amount(manner, found.value("n", number) or (1 if found.has("one") else 0), found.value("sign", sign))
        return [found.made(Tag.AMOUNT, amount)]

    return build


def _choice(found: Found) -> list[Token]:
    numbers = [token.value for token in having(found.tokens, Tag.NUMBER)]
    if found.has("range"):
        choices = found.value("range")
    elif signs := having(found.tokens, Tag.COMPARE) if found.has("bounds") else []:
        tests = [(COMPARISONS[sign.value], number) for sign, number in zip(signs, numbers, strict=True)]
        choices = [
            count
            for count in range(min(max(numbers), MAX_POSITION) + 1)
            if all(test(count, bound) for test, bound in tests)
        ]
    else:
        choices = range(numbers[0], min(numbers[1], MAX_POSITION) + 1) if having(found.tokens, Tag.BETWEEN) else numbers
    return [found.made(Tag.AMOUNT, Amount(Manner.CHOICE, choices=tuple(choices)))]


def _likeness(found: Found) -> list[Token]:
    feature = next((token.value or "number" for token in having(found.tokens, Tag.FEATURE, Tag.NUMBERED)), "")
    how = found["how"][0].tag if found.has("how") else Tag.FEATURE
    return [*found["count"], found.made(Tag.TOPIC, Likeness(Tag.EACH if how in (Tag.ALL, Tag.BOTH) else how, feature))]


def _contest(found: Found) -> list[Token]:
    first, second = (token.value for token in having(found.tokens, Tag.KIND))
    return [found.made(Tag.TOPIC, Contest(first, found.value("sign") or "=", second))]


def _some_missing(found: Found) -> list[Token] | None:
    return (
        [Token(Tag.NOT), *_likeness(found)[:0], found.made(Tag.TOPIC, Likeness(Tag.EACH, found.value("feature")))]
        if found.value("n") == 1 and found.value("sign") == ">="
        else None
    )


QUIET = "(THING|DRAW|BE|WHICH|THE|OF|HAVE|WITH|A|IN)*"

TOPICS = [
    Rule("more red than blue", f"sign:MORE THING* KIND {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rule("merah lebih banyak dari biru", f"KIND {QUIET} sign:MORE {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rule("as many red as blue", "SAME NUMBERED? OF? THING* KIND THING* AND? THING* KIND", _contest),
    Rule(
        "red and blue are equal in number", f"KIND (THING|NUMBERED)* AND THING* KIND NUMBERED? {QUIET} SAME $", _contest
    ),
    Rule("merah sama banyak dengan biru", f"KIND {QUIET} SAME {QUIET} KIND", _contest),
    Rule(
        "at least one colour is missing", "sign:COMPARE n:NUMBER feature:FEATURE BE? (NOT DRAW|LACKING)", _some_missing
    ),
    Rule(
        "all one colour",
        "count:ALL (BE|OF|IN|THE|FROM)* n:NUMBER FEATURE",
        lambda found: (
            [*found["count"], found.made(Tag.TOPIC, Likeness(Tag.SAME, found.tokens[-1].value))]
            if found.value("n") == 1
            else None
        ),
    ),
    Rule(
        "all four suits",
        "how:ALL (OF? THE)? NUMBER? FEATURE (?!(BE|THE|THING)* (SAME|DIFFERENT)|KIND)",
        lambda found: _likeness(found),
    ),
    Rule("both colours", "how:BOTH FEATURE (?!(BE|THE|THING)* (SAME|DIFFERENT)|KIND)", _likeness),
    Rule(
        "exactly two suits",
        "(?<!ALL) count:(COMPARE? NUMBER) DIFFERENT? FEATURE (?!(BE|THE)* (SAME|DIFFERENT)|KIND)",
        _likeness,
    ),
    Rule("a different suit each", "EACH (?=(THING|BE|OF|HAVE|A|FROM)* DIFFERENT)"),
    Rule("the same colour", "THE? how:(SAME|DIFFERENT) IN? (FEATURE|NUMBERED)", _likeness),
    Rule(
        "the colours differ",
        f"(FEATURE|NUMBERED) {QUIET} count:(ALL NUMBER|ALL|BOTH|NOT)* THE? how:(SAME|DIFFERENT)",
        _likeness,
    ),
    Rule(
        "one of each colour",
        "how:EACH (OF THE)? (SIZE|NUMBER)? FEATURE | (?<=OF) EACH (?!KIND|THING|BE)",
        lambda found: [
            found.made(
                Tag.TOPIC, Likeness(Tag.EACH, next((token.value for token in having(found.tokens, Tag.FEATURE)), ""))
            )
        ],
    ),
    Rule("the red ball is a king", "KIND THING* DRAW? BE (THE|A|THING|NUMBERED)* KIND", "UNREAD"),
    Rule("they match", "how:(SAME|DIFFERENT) (?!THING* KIND)", _likeness),
]

AMOUNTS = [
    Rule("a red ball each time", "A before:(THING* KIND THING* IN? EACH (TIMES|DRAW))", "before"),
    Rule("5 hati semua", "before:(NUMBER THING* STANDARD? (KIND|TOPIC)) ALL $", "before"),
    Rule("at least once", "before:NUMBER TIMES", "before"),
    Rule("between 2 and 4", "BETWEEN NUMBER AND NUMBER | BETWEEN? range:NUMBERS", _choice),
    Rule("at least 1 and at most 3", "bounds:(COMPARE NUMBER AND COMPARE NUMBER)", _choice),
    Rule("2 or 3", "COMPARE? NUMBER (COMMA NUMBER)* COMMA? OR NUMBER", _choice),
    Rule("at least 2", "sign:COMPARE (n:NUMBER|one:A)", _amount(Manner.COMPARED)),
    Rule(
        "half",
        "COMPARE? share:SHARE",
        lambda found: [
            found.made(
                Tag.AMOUNT,
                Amount(
                    Manner.SHARE,
                    sign=found.tokens[0].value if len(found.tokens) > 1 else "=",
                    share=found.value("share"),
                ),
            )
        ],
    ),
    Rule("all four aces", "ALL (OF? THE)? n:NUMBER", _amount(Manner.ALL)),
    Rule("2", "n:NUMBER", _amount(Manner.PLAIN)),
    Rule("none", "NONE", _amount(Manner.COMPARED, "=", 0)),
    Rule("any", "ANY | SOME | EITHER (?=OF|THING|BE)", _amount(Manner.COMPARED, ">=", 1)),
    Rule("both", "BOTH", _amount(Manner.ALL, number=2)),
    Rule("all", "EACH TIMES | ALL | EACH | ONLY (?=THING* KIND)", _amount(Manner.ALL)),
    Rule("the others", "REST | OTHER", _amount(Manner.REST)),
    Rule(
        "the red ball",
        "THE (?=THING* kind:KIND thing:THING?)",
        lambda found: None if any(token.plural for token in found["kind"] + found["thing"]) else [Token(Tag.A)],
    ),
    Rule(
        "they include",
        "verb:HAVE (?=KIND)",
        lambda found: [Token(Tag.A)] if found.tokens[0].text.startswith(("contain", "includ")) else None,
    ),
    Rule("a", "A", _amount(Manner.ARTICLE, number=1)),
]
JOINTS = {Tag.AND: Tag.AND, Tag.COMMA: Tag.AND, Tag.COLON: Tag.AND, Tag.OR: Tag.OR, Tag.THEN: Tag.THEN}
SILENT = {
    Tag.THE,
    Tag.OF,
    Tag.IN,
    Tag.WITH,
    Tag.BE,
    Tag.HAVE,
    Tag.WHICH,
    Tag.DRAW,
    Tag.FROM,
    Tag.TO,
    Tag.BY,
    Tag.EITHER,
}
SILENT |= {Tag.FEATURE, Tag.NUMBERED, Tag.ENDS, Tag.IF, Tag.GIVEN, Tag.HAND, Tag.GAME, Tag.STANDARD, Tag.DECK}
SILENT |= {Tag.LIKES, Tag.CONTAINER, Tag.IN_TURN, Tag.AGAIN, Tag.INCLUDING, Tag.SIZE, Tag.DRAWS, Tag.ORDERED}


def claims_in(tokens: list[Token]) -> list[Claim]:
    """Fill one claim until a joining word comes, or a part that it already has."""
    claims = [Claim()]
    for token in rewrite(tokens, [*TOPICS, *AMOUNTS]):
        claim = claims[-1]
        if token.tag is Tag.COMMA and claim.place and not (claim.topic or claim.amount):
            continue  # "of the first five, two are red"
        if token.tag in JOINTS:
            claims[-1:] = _joined(claim, JOINTS[token.tag])
        elif token.tag not in SILENT:
            filled = _filled(claim, token)
            claims[-1:] = [filled] if filled else [claim, _filled(Claim(), token) or Claim()]
    claims = [claim for claim in claims if not _is_empty(claim)]
    if len(claims) > 1 and claims[1].joint is not Tag.OR:
        claims[0] = replace(claims[0], subject=None)  # in "they are red and blue", they are not all red
    return claims


def _is_empty(claim: Claim) -> bool:
    only_an_article = claim.amount is None or claim.amount.manner is Manner.ARTICLE
    return only_an_article and not (claim.place or claim.topic or claim.denied or claim.opposite)


def _joined(claim: Claim, joint: Tag) -> list[Claim]:
    if not _is_empty(claim):
        return [claim, Claim(joint)]
    return [replace(claim, joint=joint if claim.joint in (None, Tag.AND) else claim.joint, amount=None)]


def _filled(claim: Claim, token: Token) -> Claim | None:
    """The claim with one more part, or None if the token starts the next claim."""
    claim = replace(claim, text=f"{claim.text} {token.text}".strip())
    has_count = claim.amount is not None and claim.amount.manner is not Manner.ARTICLE
    match token.tag:
        case Tag.KIND | Tag.TOPIC:
            return None if claim.topic else replace(claim, topic=token.value, plural=token.plural or claim.plural)
        case Tag.PLACE:
            return None if claim.place else replace(claim, place=token.value)
        case Tag.AMOUNT if token.value.manner is Manner.ARTICLE:
            return None if claim.topic else replace(claim, amount=claim.amount or token.value)
        case Tag.AMOUNT if (
            claim.amount
            and token.value.manner is Manner.ALL
            and claim.amount.manner in (Manner.ALL, Manner.PLAIN)
            and not claim.topic
        ):
            return claim
        case Tag.AMOUNT:
            return None if has_count or (claim.topic and claim.amount) else replace(claim, amount=token.value)
        case Tag.NOT if claim.denied or claim.opposite:
            if claim.topic:
                return None
            raise Doubt(Reason.AMBIGUOUS, claim.text)
        case Tag.NOT:
            if has_count and claim.topic:
                raise Doubt(Reason.AMBIGUOUS, claim.text)
            return replace(claim, opposite=True) if has_count else replace(claim, denied=True)
        case Tag.IT | Tag.THEY:
            return replace(claim, subject=token.tag)
        case Tag.THING:
            is_subject = claim.topic is None and claim.amount is None
            subject = (Tag.THEY if token.plural else Tag.IT) if is_subject else None
            return replace(claim, subject=claim.subject or subject, plural=claim.plural or token.plural)
    if token.tag in (Tag.WORD, Tag.COLOUR, Tag.CARD, Tag.LETTER, Tag.PROPERTY, Tag.OPPOSED):
        raise Doubt(Reason.NO_COUNT if token.tag is not Tag.WORD else Reason.UNREAD, token.text)
    raise Doubt(Reason.UNREAD, text_of([token]))
