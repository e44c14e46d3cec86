"""A question restated over the numbered cells of its table.

A count compared with a number becomes a threshold, and any other comparison a rule over two tallies. One total, the one
with the most values, is not tallied at all. It is carried in the weights, and enters as one last cell that holds it.

>>> _difference({0: 1, 1: 1}, {1: 1, 2: 1})  # red > aces, where cell 1 is the red aces
{0: 1, 2: -1}
"""

from collections.abc import Iterator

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
from calculator.deals.engine.remainders import Remainder, Rule
from calculator.deals.engine.routes import CellRoute
from calculator.deals.engine.tables import DealTable
from calculator.deals.engine.tallies import FamilyTally, KindsTally, MostTally, ShapeTally, SumTally, Tally

WIDEST_CARRIED_TOTAL = 20_000  # values; a wider one has them far apart, and is tallied
FAMILY_TALLIES: dict[type[Quantity], type[FamilyTally]] = {Kinds: KindsTally, Most: MostTally, Shape: ShapeTally}

CellValues = dict[int, int]  # what one card adds, by cell; none is 0


class Cellwise:
    """`rooms` is the most cards that each column is to hold. A condition must have no `not` in it."""

    def __init__(self, table: DealTable, route: CellRoute, rooms: list[int]) -> None:
        self.table, self.route, self.rooms = table, route, rooms
        self.last_cell = len(route.cells)
        self.all_cells = (2 << self.last_cell) - 1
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
        rule = self._rule(condition)
        return remainders.judged(rule, rule.left.start, rule.right.start, self.all_cells)

    def tally(self, quantity: Quantity) -> Tally:
        if quantity in self.table.values:
            return self._sum(self._weights(quantity))
        by_row = self.table.groups[quantity]
        groups = {number: by_row[row] for number, row in self._cells_of(quantity) if by_row[row]}
        return FAMILY_TALLIES[type(quantity)](groups)

    def taken_before(self, column: int) -> Tally:
        """The cards that the earlier columns took from this one's box."""
        cells = enumerate(self.route.cells)
        earlier = [number for number, cell in cells if cell.column < column and self.table.has_cell(cell.row, column)]
        return SumTally(dict.fromkeys(earlier, 1))

    def _thresholds(self, count: Drawn, sign: str, number: int) -> Remainder:
        cells = sum(1 << cell for cell in self._weights(count))

        def reaches(cards: int, wanted: bool) -> Remainder:
            return remainders.threshold(cells if cards <= sum(self.rooms) else 0, cards, wanted)

        if sign == ">=":
            return reaches(number, wanted=True)
        if sign == "<=":
            return reaches(number + 1, wanted=False)
        equal = sign == "="
        return remainders.clause([reaches(number, equal), reaches(number + 1, not equal)], every=equal)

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

    def _cells_of(self, quantity: Quantity) -> list[tuple[int, int]]:
        """The number and the row of each cell that a quantity looks at."""
        columns = self.table.columns_of(quantity)
        return [(number, cell.row) for number, cell in enumerate(self.route.cells) if cell.column in columns]

    def _weights(self, quantity: Quantity) -> CellValues:
        by_row = self.table.values[quantity]
        return {number: by_row[row] for number, row in self._cells_of(quantity) if by_row[row]}

    def _two_sums(self, comparison: Comparison) -> CellValues | None:
        """Where one sum is compared with another, only their difference matters."""
        one, other = comparison.quantity, comparison.other
        if isinstance(other, Quantity) and one in self.table.values and other in self.table.values:
            return _difference(self._weights(one), self._weights(other))
        return None

    def _totals(self, condition: Condition, measure: Quantity | None) -> Iterator[CellValues]:
        if isinstance(measure, Total):
            yield self._weights(measure)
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
