"""What a question says, in no language: the things, how they are drawn, what is known and what is asked.

An event is a tree of requirements, each of which compares a quantity of some draws with a bound.

>>> from calculator.ask.engine.reader import read
>>> asked = read("at least 2 aces in 5 cards").situation.asked
>>> sorted(asked.quantity.places), asked.sign, asked.bound
([1, 2, 3, 4, 5], '>=', 2)
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import eq, ge, gt, le, lt
from typing import Literal

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import Kind
from calculator.ask.engine.stock import Stock

DrawPlaces = frozenset[int]  # draws, counted from 1
COMPARISONS: dict[str, Callable[[int, int], bool]] = {"=": eq, ">=": ge, ">": gt, "<=": le, "<": lt}


@dataclass(frozen=True)
class KindCount:
    """How many of those drawn are of a kind."""

    kind: Kind
    places: DrawPlaces


@dataclass(frozen=True)
class Variety:
    """How many of some groups, such as the suits, appear."""

    groups: tuple[Kind, ...]
    places: DrawPlaces


@dataclass(frozen=True)
class Largest:
    """The largest count of any one of some groups."""

    groups: tuple[Kind, ...]
    places: DrawPlaces


@dataclass(frozen=True)
class NumberSum:
    """The sum of the numbers drawn."""

    places: DrawPlaces


Counted = KindCount | Variety | Largest | NumberSum


@dataclass(frozen=True)
class Requirement:
    quantity: Counted
    sign: str
    bound: int | KindCount | NumberSum


@dataclass(frozen=True)
class Every:
    parts: tuple["Event", ...]


@dataclass(frozen=True)
class Either:
    parts: tuple["Event", ...]


@dataclass(frozen=True)
class Negation:
    part: "Event"


Event = Requirement | Every | Either | Negation


def every(parts: list[Event]) -> Event:
    flat: list[Event] = []
    for part in parts:
        flat += part.parts if isinstance(part, Every) else [part]
    return flat[0] if len(flat) == 1 else Every(tuple(flat))


def either(parts: list[Event]) -> Event:
    return parts[0] if len(parts) == 1 else Either(tuple(parts))


def one_of(quantity: Counted, choices: tuple[int, ...]) -> Event:
    if not choices:
        raise Doubt(Reason.AMBIGUOUS)
    if len(choices) > 1 and choices == tuple(range(choices[0], choices[0] + len(choices))):
        return every([Requirement(quantity, ">=", choices[0]), Requirement(quantity, "<=", choices[-1])])
    return either([Requirement(quantity, "=", choice) for choice in choices])


def requirements_in(event: Event | None) -> list[Requirement]:
    match event:
        case Requirement():
            return [event]
        case Negation(part):
            return requirements_in(part)
        case Every(parts) | Either(parts):
            return [test for part in parts for test in requirements_in(part)]
    return []


def counted_in(*events: Event | None) -> list[Counted]:
    """The quantities on both sides of every test."""
    tests = [test for event in events for test in requirements_in(event)]
    sides = [side for test in tests for side in (test.quantity, test.bound)]
    return [side for side in sides if not isinstance(side, int)]


@dataclass(frozen=True)
class BoxDraws:
    """Draws that come from one box of several."""

    box: Kind
    places: DrawPlaces


@dataclass(frozen=True)
class GameTurn:
    game: Literal["magic", "commander", "pokemon", "yugioh"]
    number: int
    going: Literal["first", "second"]


@dataclass(frozen=True)
class DrawSituation:
    """The chance of an event."""

    stock: Stock
    draws: int
    replace: bool
    asked: Event
    known: Event | None = None
    sources: tuple[BoxDraws, ...] = ()
    turn: GameTurn | None = None
    repeats: int | None = None  # the times that all this is done, where it is asked how often it should succeed
    wants_mean: bool = False  # of the count in `asked`, in place of a chance


@dataclass(frozen=True)
class PokerDeal:
    """The chance of a named hand."""

    hand: str
    dealt: int
    or_better: bool


@dataclass(frozen=True)
class HoldemDeal:
    """The chance that two known cards make a hand, or a better one, by a street."""

    hole_cards: str
    goal: str
    street: str


@dataclass(frozen=True)
class Shortfall:
    """How many copies or draws a chance needs. The one that is None is asked for."""

    deck: int
    targets: int | None
    draws: int | None
    at_least: int
    chance: Fraction
    name: str


@dataclass(frozen=True)
class Choosing:
    """How many ways there are to choose some things."""

    things: int
    chosen: int
    ordered: bool
    repeats: bool


Situation = DrawSituation | PokerDeal | HoldemDeal | Shortfall | Choosing
