"""What a claim may be about besides a kind: being alike or different, one of each, or more of one kind than another.

>>> from calculator.ask.engine.reader import read
>>> asked = read("3 cards of the same suit").situation.asked
>>> type(asked.quantity).__name__, asked.bound
('Variety', 1)
"""

from dataclasses import replace

from calculator.ask.engine.question.claims import Contest, Likeness
from calculator.ask.engine.rewriting import Builder, Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having, joined, values_of


def _contest(found: Found) -> list[Token]:
    first, second = values_of(found.tokens, Tag.KIND)
    return [found.made(Tag.TOPIC, Contest(first, found.value("sign", "="), second))]


def _likeness(how: Tag | None = None) -> Builder:
    """Without `how`, it is the SAME or DIFFERENT that was captured under that name."""

    def build(found: Found) -> list[Token]:
        features = [value or "number" for value in values_of(found.tokens, Tag.FEATURE, Tag.NUMBERED)]
        features += values_of(found.clause, Tag.FEATURE)  # "warna kedua kartu itu sama"
        likeness = Likeness(how or found["how"][0].tag, features[0] if features else "")
        return [*found["kept"], found.made(Tag.TOPIC, likeness)]

    return build


def _the_very_same(found: Found) -> list[Token] | None:
    """One thing drawn twice, which only a number can show."""
    stock = found.context.stock
    if stock.playing_cards:
        return [found.made(Tag.TOPIC, Likeness(Tag.SAME, "card"))]
    return None if stock.is_numbered else [found.made(Tag.UNREAD)]


QUIET = "(THING|DRAW|BE|WHICH|THE|OF|HAVE|WITH|A|IN)*"
NOT_COMPARED = "(?!(BE|THE|THING)* (SAME|DIFFERENT)|KIND)"


def _so_many_of_each(found: Found) -> list[Token]:
    kinds = having(found["kinds"], Tag.KIND)
    return joined(([*found["count"], kind] for kind in kinds), Tag.AND)


def _of_another_kind(found: Found) -> list[Token]:
    (kind,) = found["kind"]
    return [*found["before"], replace(kind, value=~kind.value, label="")]


KINDS_LISTED = "kinds:(KIND (THING* (COMMA|AND)+ THING* KIND)+)"

TOPICS = [
    Rewrite(
        "one each of red and blue",
        f"count:(COMPARE? NUMBER) THING? (EACH OF|OF EACH OF) {KINDS_LISTED}",
        _so_many_of_each,
    ),
    Rewrite(
        "masing-masing satu merah dan biru", f"EACH count:(COMPARE? NUMBER) THING? {KINDS_LISTED}", _so_many_of_each
    ),
    Rewrite(
        "2 red and 1 of another colour",
        """^ before:((~KIND)* kind:KIND THING? AND NUMBER)
        (THING|BE|OF|A)* ((ANOTHER|OTHER|DIFFERENT) FEATURE|FEATURE (OTHER|REST)) $""",
        _of_another_kind,
    ),
    Rewrite(
        "the suit (spades, hearts…) is the same", "before:FEATURE COMMA KIND ((COMMA|AND|OR)+ KIND){3} COMMA", "before"
    ),
    Rewrite("more red than blue", f"sign:MORE THING* KIND {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rewrite("merah lebih banyak dari biru", f"KIND {QUIET} sign:MORE {QUIET} (THAN|FROM) {QUIET} KIND", _contest),
    Rewrite("as many red as blue", "SAME NUMBERED? OF? THING* KIND THING* AND? THING* KIND", _contest),
    Rewrite("red and blue are equal", f"KIND (THING|NUMBERED)* AND THING* KIND NUMBERED? {QUIET} SAME BE? $", _contest),
    Rewrite("merah sama banyak dengan biru", f"KIND {QUIET} SAME {QUIET} KIND", _contest),
    Rewrite("yang merah sama dengan yang biru", "WHICH KIND BE WHICH KIND", _contest),
    Rewrite(
        "at least one colour is missing",
        "COMPARE=>= NUMBER=1 feature:FEATURE BE? (NOT DRAW|LACKING)",
        "NOT EACH feature",
    ),
    Rewrite(
        "the colours alternate", f"(FEATURE {QUIET})? ALTERNATE (OF|IN|DIFFERENT|FEATURE)*", _likeness(Tag.ALTERNATE)
    ),
    Rewrite("all one colour", "kept:ALL (BE|OF|IN|THE|FROM)* NUMBER=1 FEATURE", _likeness(Tag.SAME)),
    Rewrite("all four suits", f"(ALL (OF? THE)? (NUMBER|SIZE)?|BOTH) FEATURE {NOT_COMPARED}", _likeness(Tag.EACH)),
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
    Rewrite("half of the red ones", "SHARE OF THE KIND", "UNREAD"),
    Rewrite("the red one is a king", "KIND THING* DRAW? WHICH? BE (THE|A|THING|NUMBERED|EITHER)* KIND", "UNREAD"),
    Rewrite("a face card, counting aces", "KIND THING* COMMA? INCLUDING (THE|A)? KIND", "UNREAD"),
    Rewrite(
        "the same ball",
        """(?!THE SAME THING=letter) (THE SAME THING|SAME THING (?=BOTH|NUMBER TIMES|EACH))
        (?!THING* KIND|FEATURE) (NUMBER=2 TIMES)?""",
        _the_very_same,
    ),
    Rewrite("they match", "how:(SAME|DIFFERENT) (?!THING* KIND)", _likeness()),
]
