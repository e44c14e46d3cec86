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
from calculator.deals.engine.tallies import Tally, TallyValue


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
    bound: TallyValue | None


class Undecided(NamedTuple):
    """A rule, and the states of its two tallies."""

    cells: int
    rule: Rule
    left: Hashable
    right: Hashable


class Clause(NamedTuple):
    cells: int
    parts: frozenset["Unsettled"]
    every: bool  # or else any


Unsettled = Threshold | Undecided | Clause
Remainder = Unsettled | bool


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
    kept: set[Unsettled] = set()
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

    def distance(part: Unsettled) -> tuple[bool, int, int]:
        return not part.cells & done, (part.cells & ~done).bit_count(), part.cells

    def finish(part: Unsettled) -> None:
        nonlocal done
        while isinstance(part, Clause) and part.cells & ~done:
            finish(min([inner for inner in part.parts if inner.cells & ~done], key=distance))
        while waiting := part.cells & ~done:
            lowest = waiting & -waiting
            order.append(lowest.bit_length() - 1)
            done |= lowest

    if not isinstance(remainder, bool):
        finish(remainder)
    return order


class Filling:
    """Puts cards in one cell. Remainders share most of their parts, so each part is worked out once.

    The cells in `skipped` are left empty at the same time, and then this one must be too.
    """

    def __init__(self, cell: int, later: int, budget: Budget, skipped: int = 0) -> None:
        self.cell, self.cells, self.later, self.budget = cell, 1 << cell | skipped, later & ~skipped, budget
        self.known: dict[tuple[Clause | Undecided, int], Remainder] = {}
        self.splits: dict[Clause, tuple[list[Unsettled], Clause]] = {}

    def enough(self, remainder: Remainder) -> int:
        """The number of cards past which more in this cell change nothing."""
        if remainder is True or remainder is False or not remainder.cells & self.cells:
            return 0
        if isinstance(remainder, Threshold):
            return remainder.number
        if isinstance(remainder, Clause):
            self.budget.spend(len(remainder.parts) // 4)
            touched, _untouched = self._split(remainder)
            return max(map(self.enough, touched))
        _cells, rule, left, right = remainder
        for_left = rule.left.enough(left, self.cell, rule.bound) if rule.left.cells & self.cells else 0
        for_right = rule.right.enough(right, self.cell, rule.bound) if rule.right.cells & self.cells else 0
        return max(for_left, for_right)

    def after(self, remainder: Remainder, cards: int) -> Remainder:
        if remainder is True or remainder is False or not remainder.cells & self.cells:
            return remainder
        if isinstance(remainder, Threshold):
            return threshold(remainder.cells & ~self.cells, remainder.number - cards, remainder.wanted)
        key = remainder, cards
        following = self.known.get(key)
        if following is None:
            if isinstance(remainder, Clause):
                following = self._clause_after(remainder, cards)
            else:
                following = self._rule_after(remainder, cards)
            self.known[key] = following
        return following

    def tallied(self, tally: Tally, state: Hashable, cards: int) -> Hashable:
        if not tally.cells & self.cells:
            return state
        return tally.add(state, self.cell, cards, self.later) if cards else tally.add_nothing(state, self.later)

    def all_tallied(self, tallies: list[Tally], states: tuple[Hashable, ...], cards: int) -> tuple[Hashable, ...]:
        return tuple([self.tallied(tally, state, cards) for tally, state in zip(tallies, states, strict=True)])

    def _rule_after(self, remainder: Undecided, cards: int) -> Remainder:
        _cells, rule, left, right = remainder
        self.budget.spend(rule.left.steps(left) + rule.right.steps(right))
        return judged(rule, self.tallied(rule.left, left, cards), self.tallied(rule.right, right, cards), self.later)

    def _clause_after(self, remainder: Clause, cards: int) -> Remainder:
        self.budget.spend(len(remainder.parts))
        touched, untouched = self._split(remainder)
        parts = [self.after(part, cards) for part in touched]
        parts.append(untouched)
        return clause(parts, remainder.every)

    def _split(self, whole: Clause) -> tuple[list[Unsettled], Clause]:
        """The few parts that look at this cell, and a clause of all the others."""
        split = self.splits.get(whole)
        if split is None:
            touched, other_cells = [], 0
            for part in whole.parts:
                if part.cells & self.cells:
                    touched.append(part)
                else:
                    other_cells |= part.cells
            split = self.splits[whole] = touched, Clause(other_cells, whole.parts.difference(touched), whole.every)
        return split
