"""The notation of the grammar: regular expressions over tokens in place of letters.

A rule replaces each run of tokens that matches its pattern. A grammar is a list of rules, applied in order.

>>> rule = Rewrite("2 or more", "n:NUMBER sign:OR_BEYOND", "COMPARE=sign n")
>>> two_or_more = [Token(Tag.NUMBER, 2), Token(Tag.OR_BEYOND, ">=")]
>>> [(token.tag.name, token.value) for token in rewrite(two_or_more, [rule])]
[('COMPARE', '>='), ('NUMBER', 2)]

In a pattern:
    NUMBER      a token with that tag; NAME is any name of a thing
    NUMBER=1    one with that value too
    .  ~STOP    any token; any token but a STOP
    n:NUMBER    the token or bracket after the colon is captured as n
and all else (| ? * + ^ $, looking ahead and behind) is as in `re`.

In a result:
    n           what was captured as n
    BE  BOX=2   a new token, and one with a value
    DRAWS=n     the token captured as n, with a new tag
A result may also be a function. It can return None, to leave the tokens as they are.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from calculator.ask.engine.tokens import NAMES, Tag, Token, text_of

# For `re`, a token is spelled as two characters: one for its tag, and one for its value if any pattern names it.
TAG_LETTERS = {tag: chr(0x100 + tag) for tag in Tag}
VALUE_LETTERS: dict[object, str] = {}
OTHER_VALUE = "_"
SYMBOL = re.compile(r"(?P<but>~)?\b(?P<tag>[A-Z][A-Z_]*)\b(?:=(?P<value>[-+<>=]*[a-z0-9-]*))?|\.")
INNERMOST_BRACKET = re.compile(r"\([^()]*\)")
OPTIONAL = ("?", "*", "{")
CAPTURE = re.compile(r"([a-z]+):(\(|[A-Z][^\s()|]*)")


def literal(text: str) -> int | str | None:
    """A value as a rule or a lexicon writes it."""
    return int(text) if text.lstrip("-").isdecimal() else text or None


def _spelled(tokens: Iterable[Token]) -> str:
    letters = []
    for token in tokens:
        is_literal = type(token.value) in (int, str)
        letters += [TAG_LETTERS[token.tag], VALUE_LETTERS.get(token.value, OTHER_VALUE) if is_literal else OTHER_VALUE]
    return "".join(letters)


def _compiled(pattern: str) -> re.Pattern[str]:
    def capture(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>" if found[2] == "(" else f"(?P<{found[1]}> {found[2]} )"

    pieces = re.split(r"(\(\?P<[a-z]+>)", CAPTURE.sub(capture, pattern))
    pieces[::2] = [SYMBOL.sub(_expression_for, piece) for piece in pieces[::2]]
    # A match starts at a tag or at the end, never between a tag and its value.
    return re.compile(f"(?={_any_of(Tag)}|$)(?:{''.join(pieces)})", re.VERBOSE)


def _expression_for(symbol: re.Match[str]) -> str:
    tags = set(Tag)
    if symbol["tag"]:
        named = NAMES if symbol["tag"] == "NAME" else {Tag[symbol["tag"]]}
        tags = tags - named if symbol["but"] else set(named)
    value = "."
    if symbol["value"]:
        value = VALUE_LETTERS.setdefault(literal(symbol["value"]), chr(0x400 + len(VALUE_LETTERS)))
    return f"(?:{_any_of(tags)}{value})"


def _tags_needed(pattern: str) -> frozenset[Tag]:
    """Tags without which a pattern cannot match. Most rules are passed over by these alone.

    >>> sorted(tag.name for tag in _tags_needed("(A|THE) n:NUMBER THING? OF=them"))
    ['NUMBER', 'OF']
    """
    while INNERMOST_BRACKET.search(pattern):
        pattern = INNERMOST_BRACKET.sub(" ", pattern)
    if "|" in pattern:
        return frozenset()
    symbols = [
        symbol for symbol in SYMBOL.finditer(pattern) if pattern[symbol.end() : symbol.end() + 1] not in OPTIONAL
    ]
    return frozenset(Tag[symbol["tag"]] for symbol in symbols if symbol["tag"] in Tag.__members__ and not symbol["but"])


def _any_of(tags: Iterable[Tag]) -> str:
    return f"[{''.join(sorted(TAG_LETTERS[tag] for tag in tags))}]"


@dataclass(frozen=True)
class Found:
    """One match of a pattern in a clause."""

    clause: Sequence[Token]
    match: re.Match[str]
    context: Any = None  # whatever the rules of one grammar need to know

    def __getitem__(self, name: str) -> list[Token]:
        """What was captured under a name, which may be nothing."""
        if not self.has(name):
            return []
        return list(self.clause[self.match.start(name) // 2 : self.match.end(name) // 2])

    def has(self, name: str) -> bool:
        return name in self.match.re.groupindex and bool(self.match[name])

    def value(self, name: str, default: Any = None) -> Any:
        return self[name][0].value if self.has(name) else default

    @property
    def tokens(self) -> list[Token]:
        return list(self.clause[self.match.start() // 2 : self.match.end() // 2])

    @property
    def before(self) -> list[Token]:
        return list(self.clause[: self.match.start() // 2])

    @property
    def after(self) -> list[Token]:
        return list(self.clause[self.match.end() // 2 :])

    def made(self, tag: Tag, value: Any = None) -> Token:
        """A token that stands for the whole match."""
        tokens = tuple(self.tokens)
        return Token(tag, value, text_of(tokens), parts=tokens)


class TagPattern:
    def __init__(self, pattern: str) -> None:
        self.expression = _compiled(pattern)

    def find(self, tokens: Sequence[Token]) -> Found | None:
        match = self.expression.search(_spelled(tokens))
        return Found(tokens, match) if match else None


Builder = Callable[[Found], list[Token] | None]


class Rewrite:
    """With `when` or `unless`, the rule applies only to a clause in which that pattern is found, or is not."""

    def __init__(
        self, example: str, pattern: str, result: str | Builder = "", when: str = "", unless: str = ""
    ) -> None:
        self.example, self.result = example, result
        self.expression = _compiled(pattern)
        self.needs = _tags_needed(pattern) | _tags_needed(when)
        self.when = _compiled(when) if when else None
        self.unless = _compiled(unless) if unless else None

    def matches(self, spelled: str) -> list[re.Match[str]]:
        if self.when and not self.when.search(spelled):
            return []
        if not self.expression.search(spelled):
            return []
        if self.unless and self.unless.search(spelled):
            return []
        return list(self.expression.finditer(spelled))

    def replacement(self, found: Found) -> list[Token] | None:
        if callable(self.result):
            return self.result(found)
        return [token for piece in self.result.split() for token in _tokens_for(piece, found)]


def _tokens_for(piece: str, found: Found) -> list[Token]:
    if piece.islower():
        return found[piece]
    tag, _, value = piece.partition("=")
    if value in found.match.re.groupindex:
        return [replace(token, tag=Tag[tag]) for token in found[value][:1]]
    if Tag[tag] is Tag.CARD:
        return [Token(Tag.CARD, value, text=value, label=value)]
    return [found.made(Tag[tag], literal(value))]


def rewrite(tokens: Sequence[Token], rules: Iterable[Rewrite], context: Any = None) -> list[Token]:
    result, spelled = list(tokens), _spelled(tokens)
    tags = {token.tag for token in result}
    for rule in rules:
        matches = rule.matches(spelled) if rule.needs <= tags else None
        if not matches:
            continue
        clause = tuple(result)
        # From the right, so that a replacement does not move the matches still to come.
        for match in reversed(matches):
            replacement = rule.replacement(Found(clause, match, context))
            if replacement is not None:
                result[match.start() // 2 : match.end() // 2] = replacement
        spelled, tags = _spelled(result), {token.tag for token in result}
    return result
