"""The cases that meet a condition, one by one, for a working that lists them.

A case says how many cards each cell of the table gets. Cases that differ only by swapping alike rows may be taken as
one: “4-4-3-2”, whichever suits those are. The search gives up early, since only a short list is of any use.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition
>>> experiment = Experiment(standard_deck(), parse_condition("aces >= 3"), draws=5)
>>> CaseSearch(experiment, experiment.when).all_within(10)
[{0: (4,), 1: (1,)}, {0: (3,), 1: (2,)}]
"""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.cellwise import Cellwise
from calculator.deals.engine.conditions import Condition, quantities_in, without_not
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.remainders import Filling, Remainder
from calculator.deals.engine.routes import CellRoute, cells_by_rows
from calculator.deals.engine.tables import DealTable, table_for
from calculator.deals.engine.tallies import NO_END

STEPS_FOR_A_SEARCH = 3_000

Case = dict[int, tuple[int, ...]]  # for each row that gets cards, how many go to each column
# What is left of the condition, the room in each column, and the cards in each cell so far.
Partial = tuple[Remainder, tuple[int, ...], tuple[int, ...]]


class CaseSearch:
    """Finds cases only as they are asked for, and keeps them."""

    def __init__(
        self, experiment: Experiment, condition: Condition, swapping: bool = True, table: DealTable | None = None
    ) -> None:
        self.table = table or table_for(experiment, quantities_in(condition))
        self.alike_rows = self.table.alike_rows() if swapping else [[row] for row in range(len(self.table.rows))]
        self.found: list[Case] = []
        self.gave_up = False
        self._cases = self._search(without_not(condition))

    def all_within(self, limit: int) -> list[Case] | None:
        """None if there are more than `limit`, or if finding out takes too long."""
        try:
            self.found += islice(self._cases, max(0, limit + 1 - len(self.found)))
        except TooMuchWorkError:
            self.gave_up = True
        return None if self.gave_up or len(self.found) > limit else list(self.found)

    def places_in(self, cases: list[Case]) -> list[int]:
        """The places in the deck that some cases draw from."""
        rows = [self.table.rows[row] for case in cases for row in case]
        return [place for row in rows for place in row.places]

    def _search(self, condition: Condition) -> Iterator[Case]:
        rooms = [column.size for column in self.table.columns]
        self._cells = cells_by_rows(self.table, self.alike_rows, range(len(rooms)), sum(rooms))
        self._budget = Budget(STEPS_FOR_A_SEARCH - len(self._cells))
        self._held_later = self._later_stock()
        cellwise = Cellwise(self.table, CellRoute(self._cells, by_rows=True), rooms)
        self._fillings = [
            Filling(cell, later=(1 << len(self._cells)) - (2 << cell), budget=self._budget)
            for cell in range(len(self._cells))
        ]
        start: Partial = (cellwise.remainder(condition), tuple(rooms), ())
        stack = [iter([start])]
        while stack:
            partial = next(stack[-1], None)
            if partial is None:
                stack.pop()
                continue
            remainder, room_left, counts = partial
            if remainder is True and not any(room_left):
                yield self._case(counts)
            elif remainder is not False and len(counts) < len(self._cells):
                stack.append(self._next_cell(partial))

    def _later_stock(self) -> list[int]:
        """For each cell, the most cards that the later cells of its column can hold."""
        held = [0] * len(self.table.columns)
        later = []
        for cell in reversed(self._cells):
            later.append(held[cell.column])
            held[cell.column] += NO_END if self.table.experiment.replace else self.table.rows[cell.row].size
        return later[::-1]

    def _next_cell(self, partial: Partial) -> Iterator[Partial]:
        remainder, rooms, counts = partial
        number = len(counts)
        cell = self._cells[number]
        start = number
        while start and self._cells[start - 1].row == cell.row:
            start -= 1
        in_this_row = counts[start:]
        room = most = rooms[cell.column]
        if not self.table.experiment.replace:
            most = min(room, self.table.rows[cell.row].size - sum(in_this_row))
        if cell.turn:
            # Alike rows come in falling order, so that each case is found once.
            width = sum(self.table.has_cell(cell.row, column) for column in range(len(rooms)))
            row_before = counts[start - width : start]
            if row_before[: len(in_this_row)] == in_this_row:
                most = min(most, row_before[len(in_this_row)])
        fewest = max(0, room - self._held_later[number])
        if len(rooms) == 1 and cell.row in self.alike_rows[-1]:
            # No later row may get more than this one, and they have to fill the column.
            rows_left = len(self._cells) - number
            fewest = max(fewest, ceil(room / rows_left))
        for cards in range(most, fewest - 1, -1):
            self._budget.spend(1)
            rooms_after = (*rooms[: cell.column], room - cards, *rooms[cell.column + 1 :])
            yield self._fillings[number].after(remainder, cards), rooms_after, (*counts, cards)

    def _case(self, counts: tuple[int, ...]) -> Case:
        case: dict[int, list[int]] = {}
        for cell, cards in zip(self._cells, counts, strict=False):
            if cards:
                case.setdefault(cell.row, [0] * len(self.table.columns))[cell.column] = cards
        return {row: tuple(cards) for row, cards in case.items()}
