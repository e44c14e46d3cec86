"""The ways of saying "at least" and its kin. Each ends as a COMPARE before its number.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("2 hearts or more")
'COMPARE=>= NUMBER=2 CARD=hearts'
"""

from dataclasses import replace

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token


def _or_compared(found: Found) -> list[Token] | None:
    beyond = found.tokens[0]
    strictly = beyond.value.removesuffix("=")
    return None if beyond.text == "+" else [Token(Tag.OR), replace(beyond, tag=Tag.COMPARE, value=strictly)]


COMPARISONS = [
    Rewrite("52 cards + 2 jokers", "OR_BEYOND (?=NUMBER THING? CARD=jokers)", "AND", when="NUMBER=52"),
    Rewrite("or more than 8", "(?<!POKER) OR_BEYOND (THAN|FROM) (?=NUMBER)", _or_compared),
    Rewrite("even or over 15", "(?<!NUMBER) OR_BEYOND (?=NUMBER (?!THING))", _or_compared),
    Rewrite("2 hearts or more", "n:NUMBER names:NAME* sign:OR_BEYOND", "COMPARE=sign n names", unless="POKER"),
    Rewrite(
        "one heart at most", "(?<!IN)(?<!FROM) count:(NUMBER NAME+) sign:COMPARE (?=STOP|COMMA|IN|FROM|$)", "sign count"
    ),
    Rewrite("1 ace and no kings exactly", "COMPARE== (?=STOP|$)", when="NUMBER NAME|POKER"),
    Rewrite("a bag holding only 3 red", "before:(CONTAINER WHICH? HAVE) ONLY (?=NUMBER)", "before"),
    Rewrite("all 13 spades are black", "ALL (?=NUMBER=13 CARD BE COLOUR)"),
    Rewrite("in exactly that order", "COMPARE== (?=ORDERED)"),
    Rewrite("one of them or more", "(COMPARE==|ONLY)? n:NUMBER OF THEY sign:OR_BEYOND", "COMPARE=sign n"),
    Rewrite("only one", "(?<!POKER) ONLY (?=NUMBER)", "COMPARE=="),
    Rewrite(
        "turns over only one card",
        "verb:DRAW COMPARE== (?=NUMBER THING (?!NAME|OF|WHICH|BE|WITH|NUMBERED|FEATURE))",
        "verb",
    ),
    Rewrite("the sum will equal 9", "SAME (?=NUMBER (STOP|$))", "BE"),
]
