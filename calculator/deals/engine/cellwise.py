"""A question restated over the numbered cells of its table.

A count compared with a number becomes a threshold, and any other comparison a rule over two tallies. One total, the one
with the most values, is not tallied at all. It is carried in the weights, and enters as one last cell that holds it.

>>> _difference({0: 1, 1: 1}, {1: 1, 2: 1})  # red > aces, where cell 1 is the red aces
{0: 1, 2: -1}
"""

from collections.abc import Iterator
from itertools import compress
from typing import TypeVar

from calculator.deals.engine import remainders
from calculator.deals.engine.conditions import (
    All,
    AnyOf,
    Comparison,
    Condition,
    Drawn,
    Kinds,
    Most,
    Quantity,
    Shape,
    Total,
    comparisons_in,
    shape_of,
)
from calculator.deals.engine.remainders import Remainder, Rule, Threshold
from calculator.deals.engine.routes import CellRoute
from calculator.deals.engine.tables import DealTable
from calculator.deals.engine.tallies import FamilyTally, KindsTally, MostTally, ShapeTally, SumTally, Tally

WIDEST_CARRIED_TOTAL = 20_000  # values; a wider one has them far apart, and is tallied
FAMILY_TALLIES: dict[type[Quantity], type[FamilyTally]] = {Kinds: KindsTally, Most: MostTally, Shape: ShapeTally}

CellValues = dict[int, int]  # what one card adds, by cell; none is 0
Mark = TypeVar("Mark")


class Cellwise:
    """`rooms` is the most cards that each column is to hold. A condition must have no `not` in it."""

    def __init__(self, table: DealTable, route: CellRoute, rooms: list[int]) -> None:
        self.table, self.route, self.rooms = table, route, rooms
        self.last_cell = len(route.cells)
        self.all_cells = (2 << self.last_cell) - 1
        self.most_cards = sum(rooms)
        self.cells_of_row: list[list[tuple[int, int]]] = [[] for _row in table.rows]  # each one's number and column
        for number, cell in enumerate(route.cells):
            self.cells_of_row[cell.row].append((number, cell.column))
        self.carried: CellValues = {}
        self.span = 1
        self.lowest = [0] * len(rooms)

    def carry_widest_total(self, condition: Condition, measure: Quantity | None) -> None:
        for weights in self._totals(condition, measure):
            if weights != self.carried and self.span < (span := self._span(weights)) <= WIDEST_CARRIED_TOTAL:
                self.carried, self.span = weights, span
        # A power cannot be negative, so each column's weights are raised to start from 0.
        self.lowest = self._lowest(self.carried)

    def carried_value(self, cell: int) -> int:
        return self.carried.get(cell, 0) - self.lowest[self.route.cells[cell].column]

    def remainder(self, condition: Condition) -> Remainder:
        if isinstance(condition, All | AnyOf):
            return remainders.clause(map(self.remainder, condition.parts), every=isinstance(condition, All))
        assert isinstance(condition, Comparison)
        if isinstance(condition.quantity, Drawn) and isinstance(condition.other, int):
            return self._thresholds(condition.quantity, condition.sign, condition.other)
        if reached := self._carried_threshold(condition):
            return reached
        rule = self._rule(condition)
        return remainders.judged(rule, rule.left.start, rule.right.start, self.all_cells)

    def tally(self, quantity: Quantity) -> Tally:
        if quantity in self.table.values:
            return self._sum(self._weights(quantity))
        return FAMILY_TALLIES[type(quantity)](self._by_cell(quantity, self.table.groups[quantity]))

    def taken_before(self, column: int) -> Tally:
        """The cards that the earlier columns took from this one's box."""
        cells = enumerate(self.route.cells)
        earlier = [number for number, cell in cells if cell.column < column and self.table.has_cell(cell.row, column)]
        return SumTally(dict.fromkeys(earlier, 1))

    def _thresholds(self, count: Drawn, sign: str, number: int) -> Remainder:
        cells = 0
        for cell in self._weights(count):
            cells |= 1 << cell

        def reaches(cards: int, wanted: bool) -> Remainder:
            return remainders.threshold(cells if cards <= self.most_cards else 0, cards, wanted)

        if sign == ">=":
            return reaches(number, wanted=True)
        if sign == "<=":
            return reaches(number + 1, wanted=False)
        equal = sign == "="
        return remainders.clause([reaches(number, equal), reaches(number + 1, not equal)], every=equal)

    def _carried_threshold(self, comparison: Comparison) -> Threshold | None:
        """Where the carried total has to reach a number, or not to pass it. Either may be negative."""
        total, sign, number = comparison.quantity, comparison.sign, comparison.other
        if not (isinstance(total, Total) and isinstance(number, int) and sign in (">=", "<=")):
            return None
        if not self.carried or self._weights(total) != self.carried:
            return None
        if sign == ">=":
            return Threshold(1 << self.last_cell, number, wanted=True)
        return Threshold(1 << self.last_cell, number + 1, wanted=False)

    def _rule(self, comparison: Comparison) -> Rule:
        sign, other = comparison.sign, comparison.other
        if (weights := self._two_sums(comparison)) is not None:
            return Rule(self._sum(weights), sign, Tally(0), bound=None)
        left = self.tally(comparison.quantity)
        if isinstance(other, Quantity):
            return Rule(left, sign, self.tally(other), bound=None)
        if isinstance(other, tuple):
            other = shape_of(other)
        elif sign == ">=":
            sign, other = ">", other - 1
        return Rule(left, sign, Tally(other), bound=other)

    def _sum(self, weights: CellValues) -> SumTally:
        if weights and weights == self.carried:
            tally = SumTally({self.last_cell: 1})
            tally.only_grows = False  # the total may be negative
            return tally
        return SumTally(weights)

    def _by_cell(self, quantity: Quantity, by_row: list[Mark]) -> dict[int, Mark]:
        """A row's value, or its groups, for each of its cells that a quantity looks at."""
        columns = self.table.columns_of(quantity)
        by_cell = {}
        for row in compress(range(len(by_row)), by_row):
            for number, column in self.cells_of_row[row]:
                if column in columns:
                    by_cell[number] = by_row[row]
        return by_cell

    def _weights(self, quantity: Quantity) -> CellValues:
        return self._by_cell(quantity, self.table.values[quantity])

    def _two_sums(self, comparison: Comparison) -> CellValues | None:
        """Where one sum is compared with another, only their difference matters."""
        one, other = comparison.quantity, comparison.other
        if isinstance(other, Quantity) and one in self.table.values and other in self.table.values:
            return _difference(self._weights(one), self._weights(other))
        return None

    def _totals(self, condition: Condition, measure: Quantity | None) -> Iterator[CellValues]:
        if isinstance(measure, Total):
            yield self._weights(measure)
        if not any(isinstance(quantity, Total) for quantity in self.table.values):
            return
        for comparison in comparisons_in(condition):
            totals = [side for side in (comparison.quantity, comparison.other) if isinstance(side, Total)]
            if totals:
                difference = self._two_sums(comparison)
                yield self._weights(totals[0]) if difference is None else difference

    def _lowest(self, weights: CellValues) -> list[int]:
        lowest = [0] * len(self.rooms)
        for number, weight in weights.items():
            column = self.route.cells[number].column
            lowest[column] = min(lowest[column], weight)
        return lowest

    def _span(self, weights: CellValues) -> int:
        """How many values a total can pass through: fill each column with its dearest cards."""
        rooms, lowest, highest = list(self.rooms), self._lowest(weights), 0
        cells = [(weights.get(number, 0) - lowest[cell.column], cell) for number, cell in enumerate(self.route.cells)]
        for value, cell in sorted(cells, reverse=True):
            room = rooms[cell.column]
            cards = room if self.table.experiment.replace else min(room, self.table.rows[cell.row].size)
            rooms[cell.column] -= cards
            highest += cards * value
        return highest + 1


def _difference(one: CellValues, other: CellValues) -> CellValues:
    weights = {cell: one.get(cell, 0) - other.get(cell, 0) for cell in one | other}
    return {cell: weight for cell, weight in weights.items() if weight}
