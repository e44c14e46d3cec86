"""Conditions on what is drawn, and their text.

A condition compares quantities, such as the aces in a hand, and joins the comparisons with and, or and not.
It holds names as they were typed, and means nothing until a deck says what they stand for.

>>> text_of(All((Comparison(Drawn(("aces",), ("north",)), "=", 2), Comparison(Kinds(("suits",)), "<", 4))))
'aces in north = 2 and kinds(suits) < 4'
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, overload

from calculator.core.lexicon import NUMBER_WORDS

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "=": operator.eq,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
OPPOSITES = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "=": "!=", "!=": "="}
KEYWORDS = ("and", "or", "not", "in", "dan", "atau", "bukan", "lalu")
WORD = r"""[^\s()"“”+<>=!,≥≤≠]+"""
# Words and quoted names side by side, as in: non-"red aces" faces
SIDE_BY_SIDE = re.compile(rf'(?>{WORD}| |"[^"“”]+")+')


@dataclass(frozen=True)
class Quantity:
    """Something that can be read off a deal. It looks at the named parts, or at all of them if none is named."""

    names: tuple[str, ...]
    parts: tuple[str, ...] = ()


class Drawn(Quantity):
    """How many cards are in any of the groups, each card counted once."""


class Kinds(Quantity):
    """How many of the groups appear."""


class Most(Quantity):
    """The largest count of any one of the groups."""


class Shape(Quantity):
    """The groups' counts, in any order."""


@dataclass(frozen=True)
class Total(Quantity):
    """The sum of the cards' values: one value for each group, or none where the name is a scale such as `hcp`."""

    values: tuple[int, ...] = ()


FUNCTIONS: dict[str, type[Quantity]] = {"kinds": Kinds, "most": Most, "shape": Shape, "total": Total}


@dataclass(frozen=True)
class Comparison:
    quantity: Quantity
    sign: str = ">="
    other: int | tuple[int, ...] | Quantity = 1  # a tuple is the counts of a shape


@dataclass(frozen=True)
class Not:
    part: Condition


@dataclass(frozen=True)
class All:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


Condition = Comparison | Not | All | AnyOf


@dataclass(frozen=True)
class Part:
    """One hand, or one draw, of a deal."""

    name: str
    size: int
    source: str = ""  # the group that it comes from, where that is not the whole deck


def joined(kind: type[All] | type[AnyOf], conditions: Iterable[Condition]) -> Condition:
    flat: list[Condition] = []
    for condition in conditions:
        flat += condition.parts if isinstance(condition, kind) else [condition]
    return flat[0] if len(flat) == 1 else kind(tuple(flat))


def comparisons_in(condition: Condition) -> Iterator[Comparison]:
    if isinstance(condition, Comparison):
        yield condition
    elif isinstance(condition, Not):
        yield from comparisons_in(condition.part)
    else:
        for part in condition.parts:
            yield from comparisons_in(part)


def quantities_in(asked: Condition | Quantity) -> list[Quantity]:
    """Each once, in the order of the text."""
    if isinstance(asked, Quantity):
        return [asked]
    quantities = []
    for comparison in comparisons_in(asked):
        quantities.append(comparison.quantity)
        if isinstance(comparison.other, Quantity):
            quantities.append(comparison.other)
    return list(dict.fromkeys(quantities))


def names_in(asked: Condition | Quantity) -> list[str]:
    return list(dict.fromkeys(name for quantity in quantities_in(asked) for name in quantity.names))


def only_counts(condition: Condition) -> bool:
    """Whether it only compares the counts of groups with numbers."""
    return all(isinstance(each.quantity, Drawn) and isinstance(each.other, int) for each in comparisons_in(condition))


def with_quantities(condition: Condition, change: Callable[[Quantity], Quantity]) -> Condition:
    if isinstance(condition, Comparison):
        other = change(condition.other) if isinstance(condition.other, Quantity) else condition.other
        return Comparison(change(condition.quantity), condition.sign, other)
    if isinstance(condition, Not):
        return Not(with_quantities(condition.part, change))
    return type(condition)(tuple(with_quantities(part, change) for part in condition.parts))


@overload
def renamed(asked: Quantity, rename: Callable[[str], str]) -> Quantity: ...
@overload
def renamed(asked: Condition, rename: Callable[[str], str]) -> Condition: ...
def renamed(asked: Condition | Quantity, rename: Callable[[str], str]) -> Condition | Quantity:
    if isinstance(asked, Quantity):
        return replace(asked, names=tuple(map(rename, asked.names)))
    return with_quantities(asked, lambda quantity: renamed(quantity, rename))


def holds(condition: Condition, value_of: Callable[[Quantity], int | tuple[int, ...]]) -> bool:
    """Whether one deal meets the condition, given the value of each quantity in it."""
    if isinstance(condition, Not):
        return not holds(condition.part, value_of)
    if isinstance(condition, All):
        return all(holds(part, value_of) for part in condition.parts)
    if isinstance(condition, AnyOf):
        return any(holds(part, value_of) for part in condition.parts)
    other = condition.other
    if isinstance(other, Quantity):
        other = value_of(other)
    elif isinstance(other, tuple):
        other = shape_of(other)
    return COMPARISONS[condition.sign](value_of(condition.quantity), other)


def shape_of(counts: Iterable[int]) -> tuple[int, ...]:
    """
    >>> shape_of([4, 0, 5, 4])
    (5, 4, 4)
    """
    return tuple(sorted(filter(None, counts), reverse=True))


def without_not(condition: Condition, negated: bool = False) -> Condition:
    """The same condition with no `not` in it, and with numbers compared only by >=, =, <= and !=."""
    if isinstance(condition, Not):
        return without_not(condition.part, not negated)
    if not isinstance(condition, Comparison):
        kind = All if isinstance(condition, All) != negated else AnyOf
        return joined(kind, [without_not(part, negated) for part in condition.parts])
    sign = OPPOSITES[condition.sign] if negated else condition.sign
    other = condition.other
    if isinstance(other, int) and sign == ">":
        sign, other = ">=", other + 1
    elif isinstance(other, int) and sign == "<":
        sign, other = "<=", other - 1
    return Comparison(condition.quantity, sign, other)


def looks_like_a_number(word: str) -> bool:
    return bool(re.match(r"[-−.]?\d", word)) or word.casefold() in NUMBER_WORDS


def quoted(name: str) -> str:
    """A name as a condition writes it."""
    if '"' in name and SIDE_BY_SIDE.fullmatch(name) and not _has_keyword(re.sub('"[^"]+"', " ", name)):
        return name
    name = re.sub('["“”]', "", name)
    return name if re.fullmatch(WORD, name) and not _has_keyword(name) else f'"{name}"'


def _has_keyword(text: str) -> bool:
    return any(word in KEYWORDS for word in text.lower().split())


def union_text(names: tuple[str, ...]) -> str:
    return " + ".join(map(quoted, names))


def deal_text(parts: Iterable[Part]) -> str:
    """
    >>> deal_text([Part("a", 1, "left box"), Part("b", 2)])
    'a 1 from "left box", b 2'
    """
    pieces = []
    for part in parts:
        source = f" from {quoted(part.source)}" if part.source else ""
        pieces.append(f"{quoted(part.name)} {part.size}{source}")
    return ", ".join(pieces)


def text_of(asked: Condition | Quantity) -> str:
    def within(part: Condition, *looser: type) -> str:
        return f"({text_of(part)})" if isinstance(part, looser) else text_of(part)

    match asked:
        case Quantity():
            return _quantity_text(asked)
        case Comparison():
            return _comparison_text(asked)
        case Not(part):
            return f"not {within(part, All, AnyOf)}"
        case All(parts):
            return " and ".join(within(part, AnyOf) for part in parts)
    return " or ".join(map(text_of, asked.parts))


def _comparison_text(comparison: Comparison) -> str:
    quantity, sign, other = comparison.quantity, comparison.sign, comparison.other
    if isinstance(other, Quantity):
        return f"{_unlike_a_number(quantity)} {sign} {_unlike_a_number(other)}"
    if isinstance(other, tuple):
        return f"{text_of(quantity)} {sign} {'-'.join(map(str, other))}"
    if isinstance(quantity, Drawn) and (sign, other) == (">=", 1):
        return text_of(quantity)
    return f"{text_of(quantity)} {sign} {other}"


def _unlike_a_number(quantity: Quantity) -> str:
    """Beside another quantity, the group called 5 needs quotation marks."""
    first, space, rest = text_of(quantity).partition(" ")
    return f'"{first}"{space}{rest}' if looks_like_a_number(first) else first + space + rest


def _quantity_text(quantity: Quantity) -> str:
    where = f" in {union_text(quantity.parts)}" if quantity.parts else ""
    if isinstance(quantity, Drawn):
        return union_text(quantity.names) + where
    items = [quoted(name) for name in quantity.names]
    if isinstance(quantity, Total) and quantity.values:
        items = [f"{item} = {value}" for item, value in zip(items, quantity.values, strict=True)]
    return f"{type(quantity).__name__.lower()}({', '.join(items)}{where})"
