"""What is left of a condition once some cells of the table are filled.

“At least 2 from cells 0 and 1” becomes “at least 1 from cell 1” when cell 0 gets a card, and True when it gets two.
Deals that leave the same remainder can be counted together from there on.

>>> two_or_more = threshold(cells=0b11, number=2, wanted=True)
>>> first_cell = Filling(cell=0, later=0b10, budget=Budget(10))
>>> first_cell.after(two_or_more, 1), first_cell.after(two_or_more, 2)
(Threshold(cells=2, number=1, wanted=True), True)
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from calculator.core.work import Budget
from calculator.deals.engine.conditions import COMPARISONS
from calculator.deals.engine.tallies import Tally, Value


class Threshold(NamedTuple):
    """Whether the cells in a bit mask hold at least `number` cards is `wanted`."""

    cells: int
    number: int
    wanted: bool


@dataclass(frozen=True, eq=False)
class Rule:
    """A comparison of two tallies. Where the second is a constant, `bound` is that and `sign` is >, <=, = or !=."""

    left: Tally
    sign: str
    right: Tally
    bound: Value | None


class Undecided(NamedTuple):
    """A rule, and the states of its two tallies."""

    cells: int
    rule: Rule
    left: Hashable
    right: Hashable


class Clause(NamedTuple):
    cells: int
    parts: frozenset["Threshold | Undecided | Clause"]
    every: bool  # or else any


Remainder = Threshold | Undecided | Clause | bool


def threshold(cells: int, number: int, wanted: bool) -> Remainder:
    if number <= 0:
        return wanted
    return Threshold(cells, number, wanted) if cells else not wanted


def judged(rule: Rule, left: Hashable, right: Hashable, later: int) -> Remainder:
    """True or False as soon as the cells still to come can make no difference."""
    cells = (rule.left.cells | rule.right.cells) & later
    if not cells:
        return COMPARISONS[rule.sign](rule.left.value(left), rule.right.value(right))
    if rule.bound is not None and rule.left.is_past(left, rule.bound):
        return rule.sign in (">", "!=")
    return Undecided(cells, rule, left, right)


def clause(parts: Iterable[Remainder], every: bool) -> Remainder:
    kept: set[Threshold | Undecided | Clause] = set()
    cells = 0
    for part in parts:
        if part is True or part is False:
            if part != every:
                return part
            continue
        cells |= part.cells
        if type(part) is Clause and part.every == every:
            kept |= part.parts
        else:
            kept.add(part)
    if len(kept) > 1:
        return Clause(cells, frozenset(kept), every)
    return kept.pop() if kept else every


def closing_order(remainder: Remainder) -> list[int]:
    """Its cells, finishing first the clause that is nearest to finished, which keeps few remainders alive."""
    order: list[int] = []
    done = 0

    def distance(part: Threshold | Undecided | Clause) -> tuple[bool, int, int]:
        return not part.cells & done, (part.cells & ~done).bit_count(), part.cells

    def finish(part: Threshold | Undecided | Clause) -> None:
        nonlocal done
        while isinstance(part, Clause) and part.cells & ~done:
            finish(min((inner for inner in part.parts if inner.cells & ~done), key=distance))
        while waiting := part.cells & ~done:
            lowest = waiting & -waiting
            order.append(lowest.bit_length() - 1)
            done |= lowest

    if not isinstance(remainder, bool):
        finish(remainder)
    return order


class Filling:
    """Puts cards in one cell. Remainders share most of their parts, so each part is worked out once."""

    def __init__(self, cell: int, later: int, budget: Budget) -> None:
        self.cell, self.bit, self.later, self.budget = cell, 1 << cell, later, budget
        self.known: dict[tuple[Clause | Undecided, int], Remainder] = {}

    def enough(self, remainder: Remainder) -> int:
        """The number of cards past which more in this cell change nothing."""
        if remainder is True or remainder is False or not remainder.cells & self.bit:
            return 0
        if isinstance(remainder, Threshold):
            return remainder.number
        if isinstance(remainder, Undecided):
            rule = remainder.rule
            sides = ((rule.left, remainder.left), (rule.right, remainder.right))
            return max([tally.enough(state, self.cell, rule.bound) for tally, state in sides if tally.cells & self.bit])
        self.budget.spend(len(remainder.parts) // 4)
        bit = self.bit
        return max([self.enough(part) for part in remainder.parts if part.cells & bit])

    def after(self, remainder: Remainder, cards: int) -> Remainder:
        if remainder is True or remainder is False or not remainder.cells & self.bit:
            return remainder
        if isinstance(remainder, Threshold):
            return threshold(remainder.cells ^ self.bit, remainder.number - cards, remainder.wanted)
        following = self.known.get((remainder, cards))
        if following is None:
            following = self.known[remainder, cards] = self._worked_out(remainder, cards)
        return following

    def tallied(self, tally: Tally, state: Hashable, cards: int) -> Hashable:
        return tally.add(state, self.cell, cards, self.later) if tally.cells & self.bit else state

    def all_tallied(self, tallies: list[Tally], states: tuple[Hashable, ...], cards: int) -> tuple[Hashable, ...]:
        return tuple([self.tallied(tally, state, cards) for tally, state in zip(tallies, states, strict=True)])

    def _worked_out(self, remainder: Clause | Undecided, cards: int) -> Remainder:
        if isinstance(remainder, Undecided):
            rule = remainder.rule
            self.budget.spend(rule.left.steps(remainder.left) + rule.right.steps(remainder.right))
            left = self.tallied(rule.left, remainder.left, cards)
            right = self.tallied(rule.right, remainder.right, cards)
            return judged(rule, left, right, self.later)
        self.budget.spend(len(remainder.parts))
        bit = self.bit
        parts = [self.after(part, cards) if part.cells & bit else part for part in remainder.parts]
        return clause(parts, remainder.every)
