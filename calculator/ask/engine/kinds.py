"""Kinds of thing, which combine with "and", "or" and "not".

A kind knows which lots it covers, and how to say so: as alternatives, each a run of traits that must all hold.

>>> from calculator.ask.engine.stock import STANDARD_DECK
>>> red, aces, kings = (labelled(STANDARD_DECK, label) for label in ("red", "aces", "kings"))
>>> kind = red & (aces | kings)
>>> len(kind.lots), [[trait.name for trait in run] for run in kind.alternatives]
(4, [['red', 'aces'], ['red', 'kings']])
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from math import isqrt
from operator import and_, or_

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.stock import Stock

MAX_ALTERNATIVES = 64


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


PROPERTIES: dict[str, Callable[[int], bool]] = {
    "odd": lambda number: number % 2 == 1,
    "even": lambda number: number % 2 == 0,
    "prime": is_prime,
    "composite": lambda number: number > 1 and not is_prime(number),
    "square": lambda number: isqrt(number) ** 2 == number,
    "cube": lambda number: round(number ** (1 / 3)) ** 3 == number,
    "one-digit": lambda number: number < 10,
    "two-digit": lambda number: 10 <= number < 100,
}


@dataclass(frozen=True)
class Trait:
    name: str
    lots: frozenset[int]  # those that have it
    wanted: bool = True


@dataclass(frozen=True)
class Kind:
    alternatives: tuple[tuple[Trait, ...], ...]
    lots: frozenset[int]
    every_lot: frozenset[int]

    def __post_init__(self) -> None:
        if len(self.alternatives) > MAX_ALTERNATIVES:
            raise Doubt(Reason.TOO_LARGE)

    def __or__(self, other: "Kind") -> "Kind":
        alternatives = dict.fromkeys(self.alternatives + other.alternatives)
        return Kind(tuple(alternatives), self.lots | other.lots, self.every_lot)

    def __and__(self, other: "Kind") -> "Kind":
        if self.lots <= other.lots:
            return self
        if other.lots <= self.lots:
            return other
        runs = (tuple(dict.fromkeys(mine + theirs)) for mine in self.alternatives for theirs in other.alternatives)
        return Kind(tuple(runs), self.lots & other.lots, self.every_lot)

    def __invert__(self) -> "Kind":
        """De Morgan's law: in every alternative, some trait fails."""
        return reduce(and_, (any_of(map(self._opposite, run)) for run in self.alternatives))

    def _opposite(self, trait: Trait) -> "Kind":
        lots = self.every_lot - trait.lots if trait.wanted else trait.lots
        return Kind(((replace(trait, wanted=not trait.wanted),),), lots, self.every_lot)

    @property
    def traits(self) -> list[Trait]:
        return [trait for run in self.alternatives for trait in run]

    def size(self, stock: Stock) -> int:
        return sum(stock.lots[place].count for place in self.lots)


def any_of(kinds: Iterable[Kind]) -> Kind:
    return reduce(or_, kinds)


def named(stock: Stock, name: str, lots: frozenset[int]) -> Kind:
    return Kind(((Trait(name, lots),),), lots, frozenset(range(len(stock.lots))))


def labelled(stock: Stock, label: str) -> Kind:
    return named(stock, stock.spelling(label), stock.labelled(label))


def numbered(stock: Stock, name: str, fits: Callable[[int], bool]) -> Kind:
    """The things whose number passes a test. Playing cards go by the names of their ranks."""
    if stock.playing_cards:
        ranks = [labelled(stock, rank) for number, rank in stock.rank_of_number.items() if fits(number)]
        if not ranks:
            raise Doubt(Reason.ACE_VALUE, name)
        return any_of(ranks)
    lots = (place for place, lot in enumerate(stock.lots) if lot.number is not None and fits(lot.number))
    return named(stock, name, frozenset(lots))
