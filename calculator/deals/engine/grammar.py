"""Parsing conditions and orders.

>>> parse_condition("Red or not aces >= 2")
AnyOf(parts=(Count(names=('Red',), sign='>=', number=1), Not(part=Count(names=('aces',), sign='>=', number=2))))
"""

from enum import Enum, auto
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken

from calculator.deals.engine.conditions import WORD, All, AnyOf, Condition, Count, Not, joined

MAX_TEXT = 1_200
MAX_NESTING = 20
MAX_NUMBER_DIGITS = 6

GRAMMAR = rf"""
    ?condition: both (_OR both)* -> either
    ?both: negated (_AND negated)*
    ?negated: _NOT negated -> negation
        | "(" condition ")"
        | count
    count: union (SIGN WORD)?
    union: name ("+" name)*
    order: name ("," name)*
    name: WORD+ | QUOTED

    _OR: "or"i
    _AND: "and"i
    _NOT: "not"i
    SIGN: /[<>!=]=|=[<>]|<>|[<>=≥≤≠]/
    WORD: /{WORD}/
    QUOTED: /["“”][^"“”]+["“”]/
    %ignore /\s+/
"""
SPELLINGS = {"==": "=", "=>": ">=", "=<": "<=", "<>": "!=", "≥": ">=", "≤": "<=", "≠": "!="}


class Fault(Enum):
    TOO_LONG = auto()
    TOO_DEEP = auto()
    OPEN_QUOTE = auto()
    OPEN_BRACKET = auto()
    WANTS_NAME = auto()
    WANTS_NUMBER = auto()
    UNEXPECTED = auto()


class GrammarError(ValueError):
    def __init__(self, fault: Fault, place: int = 0, found: str = "") -> None:
        self.fault, self.place, self.found = fault, place, found


class _Builder(Transformer[Token, Any]):
    def name(self, words: list[Token]) -> str:
        return " ".join(words).strip('"“”')

    def union(self, names: list[str]) -> tuple[str, ...]:
        return tuple(names)

    order = union

    def count(self, parts: list[Any]) -> Count:
        if len(parts) == 1:
            return Count(parts[0])
        names, sign, number = parts
        if not number.isdecimal() or len(number) > MAX_NUMBER_DIGITS:
            raise GrammarError(Fault.WANTS_NUMBER, number.start_pos, str(number))
        return Count(names, SPELLINGS.get(sign, str(sign)), int(number))

    def negation(self, parts: list[Condition]) -> Condition:
        return parts[0].part if isinstance(parts[0], Not) else Not(parts[0])

    def both(self, parts: list[Condition]) -> Condition:
        return joined(All, parts)

    def either(self, parts: list[Condition]) -> Condition:
        return joined(AnyOf, parts)


# The basic lexer takes whole words, where the contextual one would find "or" at the start of "orcs".
PARSER = Lark(GRAMMAR, parser="lalr", lexer="basic", start=["condition", "order"], transformer=_Builder())


def parse_condition(text: str) -> Condition:
    condition: Condition = _parse(text, "condition")
    return condition


def parse_order(text: str) -> tuple[str, ...]:
    names: tuple[str, ...] = _parse(text.rstrip(", "), "order")
    return names


def _parse(text: str, start: str) -> Any:
    if max(accumulate((mark == "(") - (mark == ")") for mark in text), default=0) > MAX_NESTING:
        raise GrammarError(Fault.TOO_DEEP)
    if len(text) > MAX_TEXT:
        raise GrammarError(Fault.TOO_LONG)
    try:
        return PARSER.parse(text, start=start)
    except UnexpectedInput as error:
        raise _explained(error, text) from None


def _explained(error: UnexpectedInput, text: str) -> GrammarError:
    place = error.pos_in_stream or 0
    if not isinstance(error, UnexpectedToken):
        return GrammarError(Fault.OPEN_QUOTE if text[place] in '"“”' else Fault.UNEXPECTED, place, text[place])
    ended = error.token.type == "$END"
    place = len(text) if ended else place
    if error.expected == {"WORD"}:
        return GrammarError(Fault.WANTS_NUMBER, place, error.token)
    if "QUOTED" in error.expected:
        return GrammarError(Fault.WANTS_NAME, place, error.token)
    return GrammarError(Fault.OPEN_BRACKET if ended else Fault.UNEXPECTED, place, error.token)
