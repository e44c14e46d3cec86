"""Conditions on how many cards of each group are drawn, and their text."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "=": operator.eq,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
}
OPPOSITES = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "=": "!=", "!=": "="}
KEYWORDS = ("and", "or", "not")
WORD = r"""[^\s()"“”+<>=!,≥≤≠]+"""


@dataclass(frozen=True)
class Count:
    """Compares the cards drawn from any of some groups, each card counted once, with a number."""

    names: tuple[str, ...]
    sign: str = ">="
    number: int = 1


@dataclass(frozen=True)
class Not:
    part: Condition


@dataclass(frozen=True)
class All:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


Condition = Count | Not | All | AnyOf


def joined(kind: type[All] | type[AnyOf], parts: list[Condition]) -> Condition:
    flat = tuple(inner for part in parts for inner in (part.parts if isinstance(part, kind) else [part]))
    return flat[0] if len(flat) == 1 else kind(flat)


def counts_in(condition: Condition) -> Iterator[Count]:
    if isinstance(condition, Count):
        yield condition
    else:
        for part in [condition.part] if isinstance(condition, Not) else condition.parts:
            yield from counts_in(part)


def names_in(condition: Condition) -> list[str]:
    return list(dict.fromkeys(name for count in counts_in(condition) for name in count.names))


def holds(condition: Condition, drawn: Callable[[tuple[str, ...]], int]) -> bool:
    match condition:
        case Count(names, sign, number):
            return COMPARISONS[sign](drawn(names), number)
        case Not(part):
            return not holds(part, drawn)
    return (all if isinstance(condition, All) else any)(holds(part, drawn) for part in condition.parts)


def without_not(condition: Condition, negated: bool = False) -> Condition:
    """The same condition with only >=, =, <= and != in it, and no `not`."""
    match condition:
        case Not(part):
            return without_not(part, not negated)
        case Count(names, sign, number):
            sign = OPPOSITES[sign] if negated else sign
            sign, number = {">": (">=", number + 1), "<": ("<=", number - 1)}.get(sign, (sign, number))
            return Count(names, sign, number)
    kind = All if isinstance(condition, All) != negated else AnyOf
    return joined(kind, [without_not(part, negated) for part in condition.parts])


def quoted(name: str) -> str:
    name = re.sub('["“”]', "", name)
    return name if re.fullmatch(WORD, name) and name.lower() not in KEYWORDS else f'"{name}"'


def union_text(names: tuple[str, ...]) -> str:
    return " + ".join(map(quoted, names))


def text_of(condition: Condition) -> str:
    """
    >>> text_of(All((Count(("lands",), ">=", 2), AnyOf((Count(("a", "b")), Not(Count(("Goblin Guide",))))))))
    'lands >= 2 and (a + b or not "Goblin Guide")'
    """

    def within(part: Condition, *looser: type) -> str:
        return f"({text_of(part)})" if isinstance(part, looser) else text_of(part)

    match condition:
        case Count(names, sign, number):
            return union_text(names) + ("" if (sign, number) == (">=", 1) else f" {sign} {number}")
        case Not(part):
            return f"not {within(part, All, AnyOf)}"
        case All(parts):
            return " and ".join(within(part, AnyOf) for part in parts)
    return " or ".join(map(text_of, condition.parts))
