"""Rewriting rules: regular expressions over tags in place of letters.

A rule replaces each run of tokens that matches its pattern. A grammar is a list of rules, applied in order.

>>> rule = Rule("2 or more", "n:NUMBER sign:OR_BEYOND", "COMPARE=sign n")
>>> two_or_more = [Token(Tag.NUMBER, 2), Token(Tag.OR_BEYOND, ">=")]
>>> [(token.tag.name, token.value) for token in rewrite(two_or_more, [rule])]
[('COMPARE', '>='), ('NUMBER', 2)]

In a pattern, `name:` captures the tag or bracket after it, and NAME stands for any name of a thing.
In a result, `name` copies what was captured, `TAG` makes a token, and `TAG=x` gives it the value of the
capture x, or else the value x itself. A result may also be a function, which returns None to leave the tokens alone.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from calculator.ask.engine.tokens import NAMES, Tag, Token, text_of

# Each tag is one letter of an alphabet that has no punctuation, so that `re` can do the matching.
LETTERS = {tag: chr(0x4E00 + tag.value) for tag in Tag}
SYMBOLS = {tag.name: letter for tag, letter in LETTERS.items()} | {
    "NAME": f"[{''.join(sorted(LETTERS[tag] for tag in NAMES))}]"
}


def spell(tokens: Iterable[Token]) -> str:
    return "".join([LETTERS[token.tag] for token in tokens])


def compile_pattern(pattern: str) -> re.Pattern[str]:
    pattern = re.sub(r"\b[A-Z][A-Z_]*\b", lambda tag: SYMBOLS[tag[0]], pattern)
    pattern = re.sub(r"([a-z_]+):\(", r"(?P<\1>", pattern)
    pattern = re.sub(r"([a-z_]+):((?:\[.*?\]|\S)[*+?]?)", r"(?P<\1>\2)", pattern)
    return re.compile(pattern, re.VERBOSE)


@dataclass(frozen=True)
class Found:
    """One match of a pattern."""

    clause: Sequence[Token]
    match: re.Match[str]
    context: Any = None  # whatever the rules of one grammar need to know

    def __getitem__(self, name: str) -> list[Token]:
        return list(self.clause[slice(*self.match.span(name))]) if self.has(name) else []

    def has(self, name: str) -> bool:
        return name in self.match.re.groupindex and bool(self.match[name])

    def value(self, name: str, default: Any = None) -> Any:
        return self[name][0].value if self.has(name) else default

    @property
    def tokens(self) -> list[Token]:
        return list(self.clause[slice(*self.match.span())])

    def made(self, tag: Tag, value: Any = None) -> Token:
        """A token that stands for the whole match."""
        tokens = tuple(self.tokens)
        return Token(tag, value, text_of(tokens), parts=tokens)


class Pattern:
    def __init__(self, pattern: str) -> None:
        self.expression = compile_pattern(pattern)

    def find(self, tokens: Sequence[Token]) -> Found | None:
        match = self.expression.search(spell(tokens))
        return Found(tokens, match) if match else None


Builder = Callable[[Found], list[Token] | None]


class Rule(Pattern):
    def __init__(self, example: str, pattern: str, result: str | Builder = "") -> None:
        super().__init__(pattern)
        self.example, self.result = example, result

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
    return [found.made(Tag[tag], literal(value))]


def literal(text: str) -> int | str | None:
    """A value as a rule or a lexicon writes it."""
    return int(text) if text.lstrip("-").isdecimal() else text or None


def rewrite(tokens: Sequence[Token], rules: Iterable[Rule], context: Any = None) -> list[Token]:
    result, spelled = list(tokens), spell(tokens)
    for rule in rules:
        if not rule.expression.search(spelled):
            continue
        before = tuple(result)
        # From the right, so that a replacement does not move the matches still to come.
        for match in reversed(list(rule.expression.finditer(spelled))):
            replacement = rule.replacement(Found(before, match, context))
            if replacement is not None:
                result[match.start() : match.end()] = replacement
        spelled = spell(result)
    return result
