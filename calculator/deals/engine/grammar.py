"""Parsing conditions, quantities, deals and orders.

Some words are keywords only where they are no part of a card's name, so a parser may be given the deck.

>>> from calculator.deals.engine.conditions import text_of
>>> text_of(parse_condition("Merah ATAU 2 <= aces in north <= 3", parts=["north"]))
'Merah or aces in north >= 2 and aces in north <= 3'
"""

import re
from collections.abc import Collection
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from calculator.deals.engine.conditions import (
    FUNCTIONS,
    WORD,
    All,
    AnyOf,
    Comparison,
    Condition,
    Drawn,
    Not,
    Part,
    Quantity,
    Shape,
    Total,
    joined,
    looks_like_a_number,
)
from calculator.deals.engine.decks import Deck, key_of
from calculator.deals.engine.names import ANY, ANY_WORDS

MAX_TEXT = 1_200
MAX_NESTING = 20
MAX_NUMBER_DIGITS = 6
LONGEST_NAME = 8  # in words, where a keyword in it has no quotation marks

GRAMMAR = rf"""
    ?condition: both (_OR both)* -> either
    ?both: negated (_AND negated)*
    ?negated: _NOT negated -> negation
        | "(" condition ")"
        | comparison
    comparison: operand (SIGN operand)*
    operand: union [place] -> drawn
        | FUNCTION "(" items [place] ")" -> function
    union: name ("+" name)*
    place: _IN union
    items: item (_COMMA item)*
    item: name [SIGN WORD]
    order: name (_COMMA name)*
    deal: part (_COMMA part)*
    part: name [_FROM name]
    name: (WORD | QUOTED)+

    _OR: "or"i
    _AND: "and"i
    _NOT: "not"i
    _COMMA: ","
    SIGN: /[<>!=]=|=[<>]|<>|[<>=≥≤≠]/
    WORD: /{WORD}/
    QUOTED: /["“”][^"“”]+["“”]/
    %declare FUNCTION _IN _FROM
    %ignore /\s+/
"""
SPELLINGS = {"==": "=", "=>": ">=", "=<": "<=", "<>": "!=", "≥": ">=", "≤": "<=", "≠": "!="}
MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">", "=": "=", "!=": "!="}
JOINING = {"dan": "_AND", "atau": "_OR", "bukan": "_NOT"}
WHOLE = rf"\d{{1,{MAX_NUMBER_DIGITS}}}"
NUMBER = re.compile(f"[-−]?{WHOLE}")
SHAPE = re.compile(rf"{WHOLE}(?: ?[-–] ?{WHOLE})*")


class Fault(Enum):
    TOO_LONG = auto()
    TOO_DEEP = auto()
    OPEN_QUOTE = auto()
    OPEN_BRACKET = auto()
    WANTS_NAME = auto()
    WANTS_NUMBER = auto()
    WANTS_COMPARISON = auto()
    WANTS_SHAPE = auto()
    WANTS_VALUE = auto()
    WANTS_SIZE = auto()
    UNEXPECTED = auto()


class GrammarError(ValueError):
    def __init__(self, fault: Fault, place: int = 0, found: str = "") -> None:
        self.fault, self.place, self.found = fault, place, found


class Operand(NamedTuple):
    """One side of a comparison. Only the other side tells whether “2” is a number or the twos."""

    quantity: Quantity
    tokens: list[Token]  # the last word of a function, or all those that name groups
    number: int | None = None  # if it can be read as one


def _number(token: Token) -> int | None:
    return int(token.replace("−", "-")) if NUMBER.fullmatch(token) else None


def _at(token: Token, fault: Fault) -> GrammarError:
    return GrammarError(fault, token.start_pos or 0, str(token))


def _after(token: Token, fault: Fault) -> GrammarError:
    return GrammarError(fault, token.end_pos or 0)


def _name(tokens: list[Token]) -> str:
    """Quotation marks are kept only among other words, where they say which belong together."""
    if len(tokens) == 1:
        return tokens[0].strip('"“”')
    return re.sub("[“”]", '"', " ".join(tokens)).replace('- "', '-"')


def _compared(left: Operand, sign_token: Token, right: Operand) -> Comparison:
    sign = SPELLINGS.get(sign_token, str(sign_token))
    if left.number is not None and right.number is None and not looks_like_a_number(right.tokens[0]):
        left, sign, right = right, MIRRORED[sign], left
    if isinstance(left.quantity, Shape) or isinstance(right.quantity, Shape):
        return _shapes_compared(left, sign, right, sign_token)
    if right.number is not None and (right.number >= 0 or isinstance(left.quantity, Total)):
        return Comparison(left.quantity, sign, right.number)
    # "aces >= two" and "aces >= 2 kings" must not pass as comparisons with the twos.
    first, *others = right.tokens
    if isinstance(right.quantity, Drawn) and looks_like_a_number(first):
        raise (_at(others[0], Fault.UNEXPECTED) if others and first.isdecimal() else _at(first, Fault.WANTS_NUMBER))
    return Comparison(left.quantity, sign, right.quantity)


def _shapes_compared(left: Operand, sign: str, right: Operand, sign_token: Token) -> Comparison:
    written = " ".join(right.tokens)
    if isinstance(left.quantity, Shape) and sign in ("=", "!="):
        if isinstance(right.quantity, Shape):
            return Comparison(left.quantity, sign, right.quantity)
        if isinstance(right.quantity, Drawn) and not right.quantity.parts and SHAPE.fullmatch(written):
            return Comparison(left.quantity, sign, tuple(map(int, re.findall(r"\d+", written))))
    raise _at(sign_token, Fault.WANTS_SHAPE)


class _Builder(Transformer[Token, Any]):
    """One method for each rule of the grammar, which is handed the rule's parts."""

    name = union = items = item = list

    def place(self, children: list[list[list[Token]]]) -> tuple[str, ...]:
        return tuple(map(_name, children[0]))

    def order(self, names: list[list[Token]]) -> tuple[str, ...]:
        return tuple(map(_name, names))

    def drawn(self, children: list[Any]) -> Operand:
        names, parts = children
        tokens = [token for name in names for token in name]
        number = _number(tokens[0]) if len(tokens) == 1 and not parts else None
        return Operand(Drawn(tuple(map(_name, names)), parts or ()), tokens, number)

    def function(self, children: list[Any]) -> Operand:
        word, items, parts = children
        kind = FUNCTIONS[word.lower()]
        names = tuple(_name(name) for name, _sign, _value in items)
        takes_values = kind is Total and (len(items) > 1 or items[0][1] is not None)
        values = []
        for name, sign, value in items:
            if sign and not takes_values:
                raise _at(sign, Fault.UNEXPECTED)
            if takes_values and (sign != "=" or _number(value) is None):
                raise _after(name[-1], Fault.WANTS_VALUE)
            values.append(_number(value or word) or 0)
        quantity = Total(names, parts or (), tuple(values)) if takes_values else kind(names, parts or ())
        return Operand(quantity, [word])

    def comparison(self, children: list[Any]) -> Condition:
        operands, signs = children[::2], children[1::2]
        if not signs:
            if not isinstance(operands[0].quantity, Drawn):
                raise _at(operands[0].tokens[0], Fault.WANTS_COMPARISON)
            return Comparison(operands[0].quantity)
        if len(signs) == 1:
            return _compared(operands[0], signs[0], operands[1])
        if any(operand.number is not None for operand in operands[1:-1]):
            raise _at(signs[1], Fault.UNEXPECTED)
        pairs = zip(signs, pairwise(operands), strict=True)
        return joined(All, [_compared(left, sign, right) for sign, (left, right) in pairs])

    def part(self, children: list[Any]) -> Part:
        (*name, size), source = children
        if not name or not re.fullmatch(WHOLE, size):
            raise _after(size, Fault.WANTS_SIZE)
        return Part(_name(name).rstrip(":"), int(size), _name(source) if source else "")

    def deal(self, parts: list[Part]) -> tuple[Part, ...]:
        return tuple(parts)

    def negation(self, parts: list[Condition]) -> Condition:
        return parts[0].part if isinstance(parts[0], Not) else Not(parts[0])

    def both(self, parts: list[Condition]) -> Condition:
        return joined(All, parts)

    def either(self, parts: list[Condition]) -> Condition:
        return joined(AnyOf, parts)


# The basic lexer takes whole words, where the contextual one would find "or" at the start of "orcs".
PARSER = Lark(
    GRAMMAR, parser="lalr", lexer="basic", start=["condition", "operand", "order", "deal"], transformer=_Builder()
)


def parse_condition(text: str, deck: Deck | None = None, parts: Collection[str] = ()) -> Condition:
    """`in` is a keyword only where the deal has `parts`."""
    condition: Condition = _parse(text, "condition", deck, JOINING | {"in": "_IN"} if parts else JOINING)
    return condition


def parse_quantity(text: str, deck: Deck | None = None, parts: Collection[str] = ()) -> Quantity:
    operand: Operand = _parse(text, "operand", deck, {"in": "_IN"} if parts else {})
    return operand.quantity


def parse_order(text: str, deck: Deck | None = None) -> tuple[str, ...]:
    names: list[str] = _parse(text.rstrip(", "), "order", deck, {"lalu": "_COMMA", "then": "_COMMA"})
    own = deck.groups if deck else {}
    return tuple(ANY if key_of(name) in ANY_WORDS and key_of(name) not in own else name for name in names)


def parse_deal(text: str) -> tuple[Part, ...]:
    parts: tuple[Part, ...] = _parse(text.rstrip(", "), "deal", None, {"from": "_FROM", "dari": "_FROM"})
    return parts


def _parse(text: str, start: str, deck: Deck | None, keywords: dict[str, str]) -> Any:
    if text.count("(") > MAX_NESTING and max(accumulate((mark == "(") - (mark == ")") for mark in text)) > MAX_NESTING:
        raise GrammarError(Fault.TOO_DEEP)
    if len(text) > MAX_TEXT:
        raise GrammarError(Fault.TOO_LONG)
    parser: Any = PARSER.parse_interactive(text, start=start)
    previous = ""
    try:
        for token in _with_keywords(list(parser.lexer_thread.lex(parser.parser_state)), deck, keywords):
            # "aces, then kings" has one comma.
            if not (token.type == previous == "_COMMA" and token != ","):
                parser.feed_token(token)
            previous = token.type
        return parser.feed_eof()
    except UnexpectedCharacters as error:
        place = error.pos_in_stream or 0
        mark = text[place]
        raise GrammarError(Fault.OPEN_QUOTE if mark in '"“”' else Fault.UNEXPECTED, place, mark) from None
    except UnexpectedToken as error:
        raise _explained(error, text, previous) from None


def _with_keywords(tokens: list[Token], deck: Deck | None, keywords: dict[str, str]) -> list[Token]:
    """Marks the words that are keywords only where they stand."""
    for place, token in enumerate(tokens):
        word = token.lower()
        if word in FUNCTIONS and tokens[place + 1 : place + 2] == ["("]:
            token.type = "FUNCTION"
        elif word in keywords and not (deck and _within_a_name(tokens, place, deck)):
            token.type = keywords[word]
    return tokens


def _within_a_name(tokens: list[Token], place: int, deck: Deck) -> bool:
    for first in range(max(0, place + 1 - LONGEST_NAME), place + 1):
        for end in range(place + 1, min(len(tokens), first + LONGEST_NAME) + 1):
            if key_of(" ".join(tokens[first:end])) in deck.groups:
                return True
    return False


def _explained(error: UnexpectedToken, text: str, previous: str) -> GrammarError:
    ended = error.token.type == "$END"
    place = len(text) if ended else error.token.start_pos
    if previous == "SIGN":
        return GrammarError(Fault.WANTS_NUMBER, place, error.token)
    if previous not in ("WORD", "QUOTED", "RPAR"):
        return GrammarError(Fault.WANTS_NAME, place, error.token)
    return GrammarError(Fault.OPEN_BRACKET if ended else Fault.UNEXPECTED, place, error.token)
