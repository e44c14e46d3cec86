"""Numbers of more than one word, shares and ranges. Each becomes one token.

>>> from calculator.ask.engine.reader import outline_of
>>> outline_of("twenty five, dua belas")
'NUMBER=25 COMMA NUMBER=12'
"""

from fractions import Fraction

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.rewriting import Found, Rewrite
from calculator.ask.engine.stock import MAX_NUMBERS
from calculator.ask.engine.tokens import Tag, Token, having, text_of, values_of


def _teen(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBER, found.value("n") + 10)]


def _multiplied(found: Found) -> list[Token]:
    return [found.made(Tag.NUMBER, (found.value("n") or 1) * found.value("unit"))]


def _within_a_number(found: Found) -> list[Token] | None:
    is_a_range = having(found.before[-2:], Tag.BETWEEN)
    return [] if found.before[-1].text.endswith("hundred") and not is_a_range else None


def _added(found: Found) -> list[Token]:
    merged, *others = ([token] for token in found.tokens)
    for (token,) in others:
        if _continues(merged[-1], token):
            merged[-1] = Token(Tag.NUMBER, merged[-1].value + token.value, text_of([merged[-1], token]))
        else:
            merged.append(token)
    return merged


def _continues(number: Token, following: Token) -> bool:
    """A number word continues one in whose zeros it fits: twenty five, but not twenty thirty."""
    in_figures = any(letter.isdigit() for letter in number.text + following.text)
    zeros_needed = len(str(following.value))
    return not in_figures and number.value >= 20 and bool(number.value % 10**zeros_needed == 0)


def _percentage(found: Found) -> list[Token]:
    return [found.made(Tag.SHARE, Fraction(found.value("n"), 100))]


def _range_with_dots(found: Found) -> list[Token] | None:
    """In "a deck of 40, 2 to 4 lands" the 40 opens no range."""
    first, second, *_ = values_of(found.tokens, Tag.NUMBER)
    return _range(found) if having(found.tokens, Tag.TO)[0].text == "…" or second == first + 1 else None


def _range(found: Found) -> list[Token]:
    """Its step is 1, unless the opening numbers show another: 2, 4, … 20."""
    *opening, last = values_of(found.tokens, Tag.NUMBER)
    step = opening[1] - opening[0] if len(opening) > 1 else 1
    numbers = range(opening[0], last + 1, max(step, 1))
    if numbers[MAX_NUMBERS:]:
        raise Doubt(Reason.TOO_LARGE)
    if last not in numbers or list(numbers[: len(opening)]) != opening:
        raise Doubt(Reason.UNREAD, text_of(found.tokens))
    return [found.made(Tag.NUMBERS, tuple(numbers))]


NUMERALS = [
    Rewrite("dua belas", "n:NUMBER TEEN", _teen),
    Rewrite("two hundred", "n:(NUMBER|ONE|A)? unit:TIMES_TEN", _multiplied),
    Rewrite("a hundred and twenty", "(?<=NUMBER) AND (?=(NUMBER|ONE) (?!BE))", _within_a_number),
    Rewrite("twenty five", "NUMBER (NUMBER|ONE)+", _added),
    Rewrite("40%", "n:(NUMBER|SHARE) PERCENT", _percentage),
    Rewrite("the percent chance", "PERCENT (?=CHANCE)"),
    Rewrite("what % of hands", "PERCENT", "CHANCE", unless="CHANCE"),
    Rewrite("the chance, in %", "PERCENT"),
    Rewrite(
        "a red one",
        "before:((A|THE|ANOTHER) (COLOUR|OPPOSED|WORD|PROPERTY)+ (OR (COLOUR|WORD))?) ONE (?!NAME)",
        "before THING",
    ),
    Rewrite("8 red ones", "before:(NUMBER NAME+?) THING=ones", "before"),
    Rewrite("the first one", "before:(ORDINAL|NEXT|OTHER|ANOTHER|EACH|THE) ONE (?!NAME)", "before THING"),
    Rewrite("one draws a ball", "(^|(?<=STOP)|(?<=IF)|(?<=THEN)) ONE (?=(FILLER|BE TO)* DRAW (A|NUMBER|ONE))"),
    Rewrite("one", "n:ONE", "NUMBER=n"),
    Rewrite("1, 2, … 20", "NUMBER COMMA NUMBER (COMMA NUMBER)* COMMA? TO COMMA? NUMBER", _range_with_dots),
    Rewrite("from 1 to 20", "FROM? NUMBER TO NUMBER", _range),
]
