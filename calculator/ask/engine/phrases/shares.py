"""Stories that give proportions: a ratio, one count by another, or the chance of each kind.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("has twice as many red as blue")
'HAVE SHARE BE COLOUR=red AND SHARE BE COLOUR'
"""

from fractions import Fraction

from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.tokens import Tag, Token, having


def _in_the_ratio(found: Found) -> list[Token] | None:
    """A side of the ratio that the text does not give is 1."""
    one, other = found.value("one", 1), found.value("other", 1)
    if not (one and other) or having(found.before, Tag.CHANCE):
        return None
    first = [Token(Tag.SHARE, Fraction(one, one + other)), Token(Tag.BE), *found["first"]]
    second = [Token(Tag.SHARE, Fraction(other, one + other)), Token(Tag.BE), *found["second"]]
    return [Token(Tag.HAVE), *first, Token(Tag.AND), *second]


def _counted_from_the_first(found: Found) -> list[Token] | None:
    if found.has("than") and found["than"][0].label != found["first"][0].label:
        return None
    known, by = found.value("known"), found.value("by")
    count = {"times": known * by, ">": known + by, "<": known - by}[found.value("how")]
    return [*found["before"], Token(Tag.NUMBER, count, str(count)), *found["second"]] if count > 0 else None


IN_A_BAG = "(BE? IN (A|THE)? CONTAINER)?"
TWO_KINDS = "THING? first:(COLOUR|OPPOSED) THING? (AND|TO|WITH)? THING? second:(COLOUR|OPPOSED) THING?"

SHARES = [
    Rewrite(
        "the chance of red is 2/5",
        """(IF A THING BE DRAW (FROM A CONTAINER)? COMMA)? THE?
        CHANCE COMMA? (WHICH|OF|DRAW|IT|BE|A|THE|THING|NUMBERED|FROM|CONTAINER|A WORD DRAW)* no:NOT? (DRAW|A)*
        names:((COLOUR|WORD|LETTER|OPPOSED)+) (THING|DRAW|FROM|THE|A|OF|CONTAINER|BE(?=DRAW))* COMMA? BE share:SHARE""",
        "COMMA share no names COMMA",
    ),
    Rewrite(
        "5 red balls and twice as many blue",
        """before:(HAVE known:NUMBER first:COLOUR THING? AND) by:NUMBER how:(UNREAD=times|MORE (?=COLOUR THING? THAN))
        second:(COLOUR THING?) (THAN? than:COLOUR THING?)? (?=STOP)""",
        _counted_from_the_first,
    ),
    Rewrite("as many red as blue", f"HAVE (A|THE)? SAME NUMBERED? OF? {TWO_KINDS}", _in_the_ratio),
    Rewrite(
        "three times as many red as blue",
        f"HAVE one:NUMBER UNREAD=times {TWO_KINDS} {IN_A_BAG} (COMMA? AND NONE (OTHER THING?|REST))?",
        _in_the_ratio,
    ),
    Rewrite(
        "red and blue in the ratio 2 : 3",
        f"""(THE? UNREAD=ratio OF? HOW_MANY?)? {TWO_KINDS} (WORD|BE)? {IN_A_BAG}
        (UNREAD=ratio|BE) one:NUMBER COLON other:NUMBER (?!COLON)""",
        _in_the_ratio,
        when="UNREAD=ratio",
    ),
]
