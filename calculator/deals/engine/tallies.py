"""Keeping a quantity up to date while the table is filled in, cell by cell.

A tally's state holds only what can still matter, so that deals with the same state can be counted together.
Cells are numbered, and a set of them is a bit mask.

>>> points = SumTally({0: 4, 1: 3})
>>> points.value(points.add(points.add(points.start, cell=0, cards=2, later=0b10), cell=1, cards=1, later=0))
11
"""

from collections.abc import Hashable
from typing import Any

TallyValue = int | tuple[int, ...]
NO_END = 1_000_000  # more cards than any cell holds

# What is known of the finished groups, and the count so far of each group that has cells to come.
FamilyState = tuple[Any, tuple[tuple[int, int], ...]]


class Tally:
    """A constant, and the pattern for the others."""

    cells = 0

    def __init__(self, constant: TallyValue) -> None:
        self.start: Hashable = constant

    def add(self, state: Any, cell: int, cards: int, later: int) -> Hashable:
        """The state after one of its own cells gets some cards. `later` is the cells still to come."""
        raise NotImplementedError

    def add_nothing(self, state: Any, later: int) -> Hashable:
        """The state after some of its own cells are left empty."""
        unchanged: Hashable = state
        return unchanged

    def value(self, state: Any) -> TallyValue:
        """Once all its cells are filled."""
        constant: TallyValue = state
        return constant

    def is_past(self, state: Any, bound: Any) -> bool:
        """Whether the value is sure to end above a number, or to differ from a shape."""
        return False

    def enough(self, state: Any, cell: int, bound: Any) -> int:
        """So many cards in the cell that more would change nothing. Past `bound`, if there is one, nothing does."""
        return NO_END

    def steps(self, state: Any) -> int:
        """The cost of adding to it."""
        return 1


class SumTally(Tally):
    """A count or a total: each card in a cell adds that cell's weight."""

    def __init__(self, weights: dict[int, int]) -> None:
        self.start, self.weights = 0, weights
        self.cells = sum(1 << cell for cell in weights)
        self.only_grows = min(weights.values(), default=0) >= 0

    def add(self, state: int, cell: int, cards: int, later: int) -> int:
        return state + cards * self.weights[cell]

    def is_past(self, state: int, bound: int) -> bool:
        return self.only_grows and state > bound

    def enough(self, state: int, cell: int, bound: int | None) -> int:
        if bound is None or not self.only_grows:
            return NO_END
        return max(0, (bound - state) // self.weights[cell] + 1)


class FamilyTally(Tally):
    """Counts each group of a family until its last cell, and then folds that count into a summary."""

    nothing: TallyValue = 0
    largest_useful_count = NO_END

    def __init__(self, groups_of_cell: dict[int, tuple[int, ...]]) -> None:
        self.start, self.groups_of_cell = (self.nothing, ()), groups_of_cell
        self.cells_of_group: dict[int, int] = {}
        for cell, groups in groups_of_cell.items():
            self.cells |= 1 << cell
            for group in groups:
                self.cells_of_group[group] = self.cells_of_group.get(group, 0) | 1 << cell

    def folded(self, summary: Any, count: int) -> TallyValue:
        raise NotImplementedError

    def add(self, state: FamilyState, cell: int, cards: int, later: int) -> FamilyState:
        summary, unfinished = state
        counts = dict(unfinished)
        for group in self.groups_of_cell[cell]:
            count = counts.pop(group, 0) + cards
            if self.cells_of_group[group] & later:
                counts[group] = min(count, self.largest_useful_count)
            else:
                summary = self.folded(summary, count)
        return summary, tuple(sorted(counts.items())) if counts else ()

    def add_nothing(self, state: FamilyState, later: int) -> FamilyState:
        summary, unfinished = state
        still_unfinished = []
        for group, count in unfinished:
            if self.cells_of_group[group] & later:
                still_unfinished.append((group, count))
            else:
                summary = self.folded(summary, count)
        return summary, tuple(still_unfinished)

    def steps(self, state: FamilyState) -> int:
        return 1 + 3 * len(state[1])

    def value(self, state: FamilyState) -> TallyValue:
        summary: TallyValue = state[0]
        return summary


class KindsTally(FamilyTally):
    largest_useful_count = 1

    def folded(self, summary: int, count: int) -> int:
        return summary + 1

    def is_past(self, state: FamilyState, bound: int) -> bool:
        kinds: int = state[0]
        return kinds + len(state[1]) > bound

    def enough(self, state: FamilyState, cell: int, bound: int | None) -> int:
        return 1


class MostTally(FamilyTally):
    def folded(self, summary: int, count: int) -> int:
        return max(summary, count)

    def is_past(self, state: FamilyState, bound: int) -> bool:
        return state[0] > bound or any(count > bound for _group, count in state[1])

    def enough(self, state: FamilyState, cell: int, bound: int | None) -> int:
        return NO_END if bound is None else max(0, bound + 1)


class ShapeTally(FamilyTally):
    nothing = ()

    def folded(self, summary: tuple[int, ...], count: int) -> tuple[int, ...]:
        return tuple(sorted((*summary, count), reverse=True))

    def is_past(self, state: FamilyState, bound: tuple[int, ...]) -> bool:
        unused = list(bound)
        for count in state[0]:
            if count not in unused:
                return True
            unused.remove(count)
        largest = unused[0] if unused else 0
        return bool(state[1]) and any(count > largest for _group, count in state[1])

    def enough(self, state: FamilyState, cell: int, bound: tuple[int, ...] | None) -> int:
        return NO_END if bound is None else max(bound, default=0) + 1
