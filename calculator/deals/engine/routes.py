"""The order in which the cells of a table are filled, and what has to be remembered on the way.

Row by row, each part's room has to be remembered. Column by column, each row's stock has to be. So nine hands with one
named group go by columns, and two hands with twenty named groups go by rows.

One column is free: the number of its cards is not remembered, but carried in the weights, for every size at once.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.experiments import Experiment
>>> from calculator.deals.engine.grammar import parse_condition
>>> from calculator.deals.engine.tables import table_for
>>> experiment = Experiment(standard_deck(), parse_condition("most(ranks) = 1"), draws=3)
>>> len(route_for(table_for(experiment, experiment.quantities), free=0, room=3).cells)  # 3 cards touch 3 ranks
3
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb, prod
from typing import NamedTuple

from calculator.core.work import Budget
from calculator.deals.engine.tables import DealTable

STEPS_FOR_NEW_MARGINS = 4


class TableCell(NamedTuple):
    row: int
    column: int
    turn: int = 0  # among alike rows
    alike: int = 1  # how many rows are alike
    last_alike: bool = True


@dataclass(frozen=True)
class CellRoute:
    cells: list[TableCell]  # a cell's number is its place here
    by_rows: bool

    def later_alike(self, number: int) -> int:
        """As a bit mask, the cells that follow this one in its set of alike rows."""
        cells = 0
        for later in range(number + 1, len(self.cells)):
            if not self.cells[later].turn:
                break
            cells |= 1 << later
        return cells

    def ordered(self, urgent: Iterable[int]) -> list[int]:
        """The cells' numbers, with the rows of the urgent ones first where rows may come in any order."""
        numbers = range(len(self.cells))
        if not self.by_rows:
            return list(numbers)
        ranks: dict[int, int] = {}
        for number in (*urgent, *numbers):
            if number < len(self.cells):
                ranks.setdefault(self.cells[number].row, len(ranks))
        return sorted(numbers, key=lambda number: ranks[self.cells[number].row])


def route_for(table: DealTable, free: int, room: int) -> CellRoute:
    """`room` is the most cards that the free column is to hold."""
    fixed = [column for column in range(len(table.columns)) if column != free]
    columns = [*fixed, free]
    cards = room + sum(table.columns[column].size for column in fixed)
    by_rows = cells_by_rows(table, table.alike_rows(), columns, cards)
    if not fixed:
        return CellRoute(by_rows, by_rows=True)
    rows = list(range(len(table.rows)))
    by_columns = [TableCell(row, column) for column in columns for row in rows if table.has_cell(row, column)]
    rooms = prod(table.columns[column].size + 1 for column in fixed)
    if rooms * len(by_rows) <= _stocks(table, cards - room) * len(by_columns):
        return CellRoute(by_rows, by_rows=True)
    return CellRoute(by_columns, by_rows=False)


def cells_by_rows(table: DealTable, alike_rows: list[list[int]], columns: Sequence[int], cards: int) -> list[TableCell]:
    """Of alike rows, those that get cards are taken to be the first, so a row that they cannot reach is left out."""
    cells = []
    for rows in alike_rows:
        reached = rows[: max(1, cards)]
        for turn, row in enumerate(reached):
            last = turn == len(reached) - 1
            for column in columns:
                if table.has_cell(row, column):
                    cells.append(TableCell(row, column, turn, len(rows), last))
    return cells


def _stocks(table: DealTable, cards: int) -> int:
    """About how many ways there are for so many cards to have left the rows."""
    if not table.experiment.replace:
        sizes = sorted(min(row.size, cards) for row in table.rows)
        return min(prod(size + 1 for size in sizes[:-1]), comb(cards + len(sizes) - 1, cards))
    # Cards that are put back leave no trace, except in a family that looks at several columns.
    if any(len(table.columns_of(quantity)) > 1 for quantity in table.groups):
        return comb(cards + len(table.rows) - 1, cards)
    return 1


class Margins(NamedTuple):
    """What the filled cells have used up. A finished row or column is forgotten."""

    taken: tuple[int, ...]  # from each row, or only from the present one when going by rows
    filled: tuple[int, ...]  # in each fixed column
    stopped: bool  # one of the alike rows got no cards, so the rest of them get none

    @classmethod
    def empty(cls, table: DealTable, route: CellRoute) -> "Margins":
        return cls((0,) * (1 if route.by_rows else len(table.rows)), (0,) * len(table.columns), stopped=False)


class Stop:
    """One cell on the route: how many cards it may get, and the margins that they leave."""

    def __init__(
        self, table: DealTable, route: CellRoute, cell: TableCell, free: int, ends_row: bool, ends_column: bool
    ) -> None:
        self.cell, self.ends_row, self.ends_column = cell, ends_row, ends_column
        self.is_free = cell.column == free
        self.replace = table.experiment.replace
        self.row_size, self.column_size = table.rows[cell.row].size, table.columns[cell.column].size
        self.slot = 0 if route.by_rows else cell.row
        self.keeps_margins = len(table.columns) == 1 and cell.alike == 1
        self.known: dict[tuple[Margins, int], tuple[Margins, int]] = {}

    def allowed(self, margins: Margins, free_room: int, spare: int) -> range:
        """`spare` cards may be added to the row later."""
        room = free_room if self.is_free else self.column_size - margins.filled[self.cell.column]
        most = room if self.replace else min(room, self.row_size + spare - margins.taken[self.slot])
        fewest = room if self.ends_column and not self.is_free else 0
        return range(fewest, 1 if margins.stopped else most + 1)

    def earlier(self, margins: Margins) -> int:
        """The cards that have already left the row or, where they are put back, entered the column."""
        return margins.filled[self.cell.column] if self.replace else margins.taken[self.slot]

    def after(self, margins: Margins, cards: int, budget: Budget) -> tuple[Margins, int]:
        """The new margins, and the ways to choose which of the alike rows got cards, once that number is known."""
        following = self.known.get((margins, cards))
        if following is None:
            budget.spend(STEPS_FOR_NEW_MARGINS)
            following = self.known[margins, cards] = self._worked_out(margins, cards)
        return following

    def _worked_out(self, margins: Margins, cards: int) -> tuple[Margins, int]:
        cell = self.cell
        taken, filled, stopped = list(margins.taken), list(margins.filled), margins.stopped
        if not self.is_free:
            filled[cell.column] = 0 if self.ends_column else filled[cell.column] + cards
        from_row = taken[self.slot] + cards
        if self.replace:
            from_row = int(from_row > 0 and cell.alike > 1)
        taken[self.slot] = 0 if self.ends_row else from_row
        choices = 1
        if self.ends_row and cell.alike > 1:
            if not stopped and (not from_row or cell.last_alike):
                choices = comb(cell.alike, cell.turn + bool(from_row))
            stopped = not from_row and not cell.last_alike
        return Margins(tuple(taken), tuple(filled), stopped), choices
