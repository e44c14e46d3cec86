"""The rules for the part of a claim that says how many: "a", "two", "at most two", "all but one", "half".

>>> from calculator.ask.engine.reader import read
>>> asked = read("all but one red in 5 cards").situation.asked
>>> asked.sign, asked.bound
('=', 4)
"""

from calculator.ask.engine.question.claims import HowMany, Said
from calculator.ask.engine.question.framing import within_limit
from calculator.ask.engine.rewriting import Builder, Found, Rewrite
from calculator.ask.engine.situation import COMPARISONS
from calculator.ask.engine.tokens import Tag, Token, having, values_of


def _amount(said: Said, number: int = 0, sign: str = "=") -> Builder:
    """The number and the sign are those captured, where there are any."""

    def build(found: Found) -> list[Token]:
        amount = HowMany(said, found.value("n", number), found.value("sign", sign), share=found.value("share", 0))
        return [found.made(Tag.AMOUNT, amount)]

    return build


def _choice(found: Found) -> list[Token]:
    choices = found.value("range") or within_limit(values_of(found.tokens, Tag.NUMBER))
    return [found.made(Tag.AMOUNT, HowMany(Said.CHOICE, choices=tuple(choices)))]


def _bounded(found: Found) -> list[Token]:
    bounds = within_limit(values_of(found.tokens, Tag.NUMBER))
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
    Rewrite(
        "a red ball each time",
        "A (?=THING* KIND (THING|DRAW|BE)* IN? (EACH (TIMES|DRAW)|BOTH|ALL SIZE? NUMBER? (TIMES|DRAW)))",
    ),
    Rewrite("all but one", "ALL=but n:NUMBER", _amount(Said.ALL_BUT)),
    Rewrite("all but the aces", "ALL=but", "UNREAD"),
    Rewrite("5 hati semua", "before:(NUMBER THING* STANDARD? (KIND|TOPIC)) ALL BE? $", "before"),
    Rewrite(
        "an ace and a king both",
        "before:(KIND THING* AND A? KIND THING*) BE? BOTH (?=(BE|DRAW|IN|THE|HAND|SIZE)* $)",
        "before",
    ),
    Rewrite("at least once", "(?<=NUMBER) TIMES"),
    Rewrite("between 2 and 4", "BETWEEN NUMBER AND NUMBER | COMPARE NUMBER AND COMPARE NUMBER", _bounded),
    Rewrite(
        "2 or 3", "BETWEEN? range:NUMBERS | (COMPARE==|(?<!COMPARE)) NUMBER (COMMA NUMBER)* COMMA? OR NUMBER", _choice
    ),
    Rewrite("at least 2", "sign:COMPARE (n:NUMBER|A)", _amount(Said.COMPARED, 1)),
    Rewrite("half", "sign:COMPARE? share:SHARE", _amount(Said.SHARE)),
    Rewrite("all four aces", "ALL (OF? THE)? n:NUMBER", _amount(Said.ALL)),
    Rewrite("all the aces", "ALL OF? THE (?=kind:KIND)", _all_there_are),
    Rewrite("putihnya terambil semua", "kind:KIND DRAW ALL $", "ALL kind DRAW"),
    Rewrite(
        "every red ball is drawn",
        "(ALL|EACH) (?=THING* WHICH? KIND THING* WHICH? BE? DRAW BE? $)",
        _amount(Said.WHOLE_KIND),
    ),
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
