"""Counting the hands that meet a condition, pile by pile, for every number of cards drawn at once.

After each pile only what is left of the condition matters, so ways that leave the same remainder are merged.
The resulting plan does not depend on the piles' exact sizes, and can be run again with one card more or fewer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from calculator.core.work import Budget
from calculator.deals.engine.conditions import All, Comparison, Condition, without_not

MAX_STEPS = 60_000


class Threshold(NamedTuple):
    """Whether the piles in a bit mask give at least `number` cards is `wanted`."""

    piles: int
    number: int
    wanted: bool


class Clause(NamedTuple):
    piles: int
    parts: frozenset["Threshold | Clause"]
    every: bool


Rest = Threshold | Clause | bool


class Move(NamedTuple):
    source: int
    cards: int
    or_more: bool
    target: int


@dataclass(frozen=True)
class Polynomials:
    """Polynomials packed into integers, `width` bits to a coefficient, so that one multiplication convolves them."""

    degree: int
    width: int

    @classmethod
    def for_deck(cls, size: int, degree: int) -> "Polynomials":
        return cls(degree, comb(size + 1, min(degree, size // 2 + 1)).bit_length() + 1)

    @property
    def mask(self) -> int:
        return (1 << self.width * (self.degree + 1)) - 1

    @property
    def steps_to_multiply(self) -> int:
        return 1 + (self.width * self.degree) ** 2 // 20_000_000

    def coefficients(self, packed: int) -> list[int]:
        return [packed >> self.width * power & (1 << self.width) - 1 for power in range(self.degree + 1)]


@lru_cache(maxsize=1024)
def _choices(degree: int, width: int, size: int, fewest: int, or_more: bool) -> int:
    """The polynomial for taking `fewest` cards from a pile, or that many or more."""
    most = min(size, degree) if or_more else fewest
    return sum(comb(size, cards) << width * cards for cards in range(fewest, most + 1))


@dataclass(frozen=True)
class Plan:
    layers: tuple[tuple[int, tuple[Move, ...]], ...]  # a pile and the moves that it makes
    success: int | None  # the last state in which the condition is met
    polynomials: Polynomials

    @property
    def steps(self) -> int:
        return sum(len(moves) for _pile, moves in self.layers) * self.polynomials.steps_to_multiply

    def run(self, sizes: Sequence[int]) -> list[int]:
        """For each number of cards taken from the piles, the ways that meet the condition."""
        degree, width, mask = self.polynomials.degree, self.polynomials.width, self.polynomials.mask
        ways = {0: 1}
        for pile, moves in self.layers:
            following: dict[int, int] = defaultdict(int)
            for source, cards, or_more, target in moves:
                following[target] += ways[source] * _choices(degree, width, sizes[pile], cards, or_more) & mask
            ways = following
        return self.polynomials.coefficients(0 if self.success is None else ways[self.success])


def plan(
    condition: Condition,
    piles_of: Callable[[tuple[str, ...]], int],
    sizes: Sequence[int],
    polynomials: Polynomials,
    budget: Budget,
) -> Plan:
    start = _thresholds(without_not(condition), piles_of, polynomials.degree)
    # Each state has its number, and the fewest cards that reach it.
    states: dict[Rest, tuple[int, int]] = {start: (0, 0)}
    layers = []
    for pile in _order(start, len(sizes)):
        taker = _Taker(1 << pile, budget)
        following: dict[Rest, tuple[int, int]] = {}
        moves = []
        for rest, (source, fewest) in states.items():
            enough = taker.enough(rest)
            for cards in range(min(enough, sizes[pile] + 1, polynomials.degree - fewest) + 1):
                budget.spend(polynomials.steps_to_multiply)
                if (after := taker.take(rest, cards)) is not False:
                    target, known = following.get(after, (len(following), fewest + cards))
                    following[after] = target, min(known, fewest + cards)
                    moves.append(Move(source, cards, cards == enough, target))
        layers.append((pile, tuple(moves)))
        states = following
    return Plan(tuple(layers), states[True][0] if True in states else None, polynomials)


def _threshold(piles: int, number: int, wanted: bool) -> Rest:
    return wanted if number <= 0 else Threshold(piles, number, wanted) if piles else not wanted


def _clause(parts: Iterable[Rest], every: bool) -> Rest:
    kept: set[Threshold | Clause] = set()
    piles = 0
    for part in parts:
        if part is True or part is False:
            if part != every:
                return part
            continue
        piles |= part.piles
        if isinstance(part, Clause) and part.every == every:
            kept |= part.parts
        else:
            kept.add(part)
    return Clause(piles, frozenset(kept), every) if len(kept) > 1 else kept.pop() if kept else every


def _thresholds(condition: Condition, piles_of: Callable[[tuple[str, ...]], int], most: int) -> Rest:
    if not isinstance(condition, Comparison):
        parts = getattr(condition, "parts", ())
        return _clause([_thresholds(part, piles_of, most) for part in parts], isinstance(condition, All))

    def reaches(number: int, wanted: bool) -> Rest:
        return _threshold(piles_of(condition.names) if number <= most else 0, number, wanted)

    number, unequal = condition.number, condition.sign == "!="
    if condition.sign == ">=":
        return reaches(number, True)
    if condition.sign == "<=":
        return reaches(number + 1, False)
    return _clause([reaches(number, not unequal), reaches(number + 1, unequal)], not unequal)


def _order(rest: Rest, piles: int) -> list[int]:
    """Finish the clause that is nearest to finished first, which keeps few remainders alive."""
    order: list[int] = []
    done = 0

    def finish(part: Threshold | Clause) -> None:
        nonlocal done
        while isinstance(part, Clause) and part.piles & ~done:
            unfinished = (inner for inner in part.parts if inner.piles & ~done)
            finish(
                min(
                    unfinished,
                    key=lambda inner: (not inner.piles & done, (inner.piles & ~done).bit_count(), inner.piles),
                )
            )
        order.extend(pile for pile in range(piles) if (part.piles & ~done) >> pile & 1)
        done |= part.piles

    if not isinstance(rest, bool):
        finish(rest)
    return order + [pile for pile in range(piles) if not done >> pile & 1]


class _Taker:
    """Takes cards from one pile. Remainders share most of their parts, so each part is worked out once."""

    def __init__(self, pile: int, budget: Budget) -> None:
        self.pile, self.budget = pile, budget
        self.taken: dict[tuple[Clause, int], Rest] = {}

    def enough(self, rest: Rest) -> int:
        """The number of cards past which more from this pile change nothing."""
        if isinstance(rest, bool) or not rest.piles & self.pile:
            return 0
        if isinstance(rest, Threshold):
            return rest.number
        self.budget.spend(len(rest.parts) // 4)
        pile = self.pile
        return max([self.enough(part) for part in rest.parts if part.piles & pile])

    def take(self, rest: Rest, cards: int) -> Rest:
        if isinstance(rest, bool) or not rest.piles & self.pile:
            return rest
        if isinstance(rest, Threshold):
            return _threshold(rest.piles ^ self.pile, rest.number - cards, rest.wanted)
        if (after := self.taken.get((rest, cards))) is None:
            self.budget.spend(len(rest.parts))
            pile = self.pile
            parts = [self.take(part, cards) if part.piles & pile else part for part in rest.parts]
            after = self.taken[rest, cards] = _clause(parts, rest.every)
        return after
