"""Counting the deals that meet a condition, cell by cell.

After each cell only a state matters: what is left of the condition, the tally of what is measured, and the margins.
Ways that reach the same state are merged. A plan lists the moves between states without doing any arithmetic, so a
question that is too hard is refused early, and a plan can be run again with one card more or fewer.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition
>>> experiment = Experiment(standard_deck(), parse_condition("aces >= 2"), draws=2)
>>> plan = plan_for(experiment, experiment.when, Budget(MAX_STEPS))
>>> plan.chance(plan.run(), size=2)
Chance(favourable=6, total=1326)
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from math import comb, lcm, prod
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.cellwise import Cellwise
from calculator.deals.engine.conditions import Condition, Quantity, quantities_in, without_not
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.moves import Move, State, States, moves_from
from calculator.deals.engine.polynomials import Polynomials, choices_from
from calculator.deals.engine.remainders import Filling, closing_order
from calculator.deals.engine.routes import CellRoute, Margins, Stop, route_for
from calculator.deals.engine.tables import DealTable, table_for
from calculator.deals.engine.tallies import NO_END, Tally, TallyValue

MAX_STEPS = 80_000
MOST_BITS_HELD = 400_000_000  # by the weights of one cell's states
STEPS_FOR_A_CELL = 4
UNCOUNTED = NO_END**2  # steps, for work that is paid for elsewhere


class Layer(NamedTuple):
    stop: Stop
    value: int  # what each card adds to the carried total
    moves: list[Move]


class Weights(NamedTuple):
    row_sizes: Sequence[int]
    ways: dict[int, int]  # for each last state, a polynomial


@dataclass(frozen=True)
class Plan:
    table: DealTable
    cellwise: Cellwise
    free: int
    polynomials: Polynomials
    tallies: list[Tally]  # the measure, and then what earlier parts took from each box that overlaps
    layers: list[Layer]
    last_states: list[State]
    steps: int
    is_one_hand: bool  # the commonest question: one column, and no alike rows, total or putting back

    def run(self, row_sizes: Sequence[int] | None = None) -> Weights:
        sizes = row_sizes or [row.size for row in self.table.rows]
        return Weights(sizes, self._through(self.layers, sizes, {0: self.polynomials.one}))

    def run_resized(self, resizings: Sequence[list[int]]) -> list[Weights]:
        """A run for each list of row sizes. They share their work up to the first row that each one changes."""
        sizes = [row.size for row in self.table.rows]
        rows = [layer.stop.cell.row for layer in self.layers]
        ways = {0: self.polynomials.one}
        runs: dict[int, dict[int, int]] = {}
        for position, row in enumerate(rows):
            for number, resized in enumerate(resizings):
                if resized[row] != sizes[row] and number not in runs:
                    runs[number] = self._through(self.layers[position:], resized, ways)
            ways = self._through(self.layers[position : position + 1], sizes, ways)
        return [Weights(resized, runs.get(number, ways)) for number, resized in enumerate(resizings)]

    def _through(self, layers: list[Layer], sizes: Sequence[int], ways: dict[int, int]) -> dict[int, int]:
        if self.is_one_hand:
            return self._through_one_hand(layers, sizes, ways)
        for layer in layers:
            ways = self._follow(layer, sizes[layer.stop.cell.row], ways)
        return ways

    def _through_one_hand(self, layers: list[Layer], sizes: Sequence[int], ways: dict[int, int]) -> dict[int, int]:
        degree, bits, mask = self.polynomials.degree, self.polynomials.bits_per_card, self.polynomials.mask
        for stop, _value, moves in layers:
            size = sizes[stop.cell.row]
            following: dict[int, int] = {}
            for source, target, cards, or_more, _earlier, _choices in moves:
                weight = ways[source]
                if cards or or_more:
                    weight = weight * choices_from(degree, bits, size, cards, or_more) & mask
                following[target] = following.get(target, 0) + weight
            ways = following
        return ways

    def _follow(self, layer: Layer, size: int, ways: dict[int, int]) -> dict[int, int]:
        """The weights after one more cell, whose row has `size` cards."""
        stop, value, moves = layer
        following: dict[int, int] = defaultdict(int)
        for source, target, cards, or_more, earlier, choices in moves:
            stock = size if stop.replace else size - earlier
            if stock < 0:
                continue
            if stop.is_free:
                weight = self.polynomials.with_free_cards(ways[source], stock, cards, or_more, value)
                following[target] += weight * choices if choices > 1 else weight
            else:
                picks = comb(stop.column_size - earlier, cards) * size**cards if stop.replace else comb(stock, cards)
                following[target] += self.polynomials.with_fixed_cards(ways[source], picks * choices, cards * value)
        return following

    def chance(self, run: Weights, size: int) -> Chance:
        """That the condition is met, where the last part has `size` cards and nothing is measured."""
        if self.is_one_hand and not self.table.experiment.deal:
            (ways,) = self.polynomials.coefficients(sum(run.ways.values()), size)
            return Chance(ways, comb(sum(run.row_sizes), size))
        column_sizes = self._column_sizes(size)
        if self.cellwise.carried or self.table.boxes_overlap:
            return self.distribution(run, size).get(0) or Chance(0, 1)
        # Every last state has met the condition.
        (ways,) = self.polynomials.coefficients(sum(run.ways.values()), column_sizes[self.free])
        return Chance(ways, self._deals(run, column_sizes, taken_before=()))

    def distribution(self, run: Weights, size: int) -> dict[TallyValue, Chance]:
        """For each value of the measure, the chance that it comes up and the condition is met. All share a total."""
        column_sizes = self._column_sizes(size)
        outcomes = self._outcomes(run, column_sizes)
        deals = {taken: self._deals(run, column_sizes, taken) for taken in {outcome[1:] for outcome in outcomes}}
        total = lcm(*deals.values())
        ways_by_value: dict[TallyValue, int] = defaultdict(int)
        for outcome, ways in outcomes.items():
            ways_by_value[outcome[0]] += ways * (total // deals[outcome[1:]])
        return {value: Chance(ways, total) for value, ways in ways_by_value.items()}

    def _column_sizes(self, last_size: int) -> list[int]:
        parts = self.table.experiment.parts
        growth = last_size - parts[-1].size
        return [column.size + growth * (len(parts) - 1 in column.parts) for column in self.table.columns]

    def _outcomes(self, run: Weights, column_sizes: list[int]) -> dict[tuple[TallyValue, ...], int]:
        """The ways to meet the condition, by the values of the tallies. The carried total is put in here."""
        last_cell = Filling(self.cellwise.last_cell, later=0, budget=Budget(UNCOUNTED))
        lowest_total = sum(size * lowest for size, lowest in zip(column_sizes, self.cellwise.lowest, strict=True))
        is_measured = self.tallies[0].cells & last_cell.cells  # or else every total has the same outcome
        outcomes: dict[tuple[TallyValue, ...], int] = defaultdict(int)
        for number, (remainder, tallied, _margins) in enumerate(self.last_states):
            by_total = self.polynomials.coefficients(run.ways[number], column_sizes[self.free])
            outcome = None
            for total, ways in enumerate(by_total, start=lowest_total):
                if ways and last_cell.after(remainder, total):
                    if is_measured or outcome is None:
                        finished = zip(self.tallies, last_cell.all_tallied(self.tallies, tallied, total), strict=True)
                        outcome = tuple([tally.value(state) for tally, state in finished])
                    outcomes[outcome] += ways
        return outcomes

    def _deals(self, run: Weights, column_sizes: list[int], taken_before: tuple[TallyValue, ...]) -> int:
        """How many equally likely deals there are. Where boxes overlap, that depends on what the earlier parts took."""
        deals = 1
        dealt: dict[frozenset[int], int] = defaultdict(int)
        for number, (column, size) in enumerate(zip(self.table.columns, column_sizes, strict=True)):
            stock = sum(compress(run.row_sizes, self.table.rows_in_box[number]))
            taken = taken_before[number] if taken_before else dealt[column.box]
            assert isinstance(taken, int)
            deals *= stock**size if self.polynomials.replace else comb(stock - taken, size)
            dealt[column.box] += size
        return deals


def plan_for(
    experiment: Experiment,
    condition: Condition,
    budget: Budget,
    measure: Quantity | None = None,
    largest: int = 0,
    spare: int = 0,
) -> Plan:
    """A plan for every size of the last part up to `largest`, and for rows with up to `spare` more cards."""
    condition = without_not(condition)
    quantities = list(dict.fromkeys(quantities_in(condition) + ([measure] if measure else [])))
    table = table_for(experiment, quantities, keep_padding=spare > 0)
    free, rooms = _free_column(table, largest)
    route = route_for(table, free, rooms[free])
    budget.spend(len(route.cells) * (STEPS_FOR_A_CELL + len(quantities) // 16))
    cellwise = Cellwise(table, route, rooms)
    cellwise.carry_widest_total(condition, measure)
    polynomials = Polynomials(rooms[free], cellwise.span, _width(experiment, rooms, free), experiment.replace)

    tallies = [cellwise.tally(measure) if measure else Tally(0)]
    if table.boxes_overlap:
        tallies += map(cellwise.taken_before, range(len(table.columns)))
    remainder = cellwise.remainder(condition)
    states: States = {(remainder, tuple(tally.start for tally in tallies), Margins.empty(table, route)): (0, 0)}
    # The rows of a family are already in the order that finishes its groups.
    order = route.ordered([] if table.groups else closing_order(remainder))

    layers, later, steps_before = [], cellwise.all_cells, budget.left
    for number, stop in zip(order, _stops(table, route, order, free), strict=True):
        later ^= 1 << number
        filling = Filling(number, later, budget)
        stopping = filling
        if stop.ends_row and not stop.cell.last_alike:
            # It makes one move from a state at most, and that move has its own steps.
            stopping = Filling(number, later, Budget(UNCOUNTED), skipped=route.later_alike(number))
        moves, states = moves_from(states, stop, filling, stopping, tallies, polynomials, spare)
        layers.append(Layer(stop, cellwise.carried_value(number), moves))
        if len(states) * polynomials.bits > MOST_BITS_HELD:
            raise TooMuchWorkError
    budget.spend(len(states) * cellwise.span // 2)
    steps = steps_before - budget.left
    is_one_hand = polynomials.is_dense and all(layer.stop.keeps_margins for layer in layers)
    return Plan(table, cellwise, free, polynomials, tallies, layers, list(states), steps, is_one_hand)


def _free_column(table: DealTable, largest: int) -> tuple[int, list[int]]:
    """The column whose size is to vary, or else the largest, and the most cards that each column is to hold."""
    rooms = [column.size for column in table.columns]
    parts = table.experiment.parts
    for number, column in enumerate(table.columns):
        if largest and len(parts) - 1 in column.parts:
            rooms[number] += max(0, largest - parts[-1].size)
            return number, rooms
    return max(range(len(rooms)), key=lambda number: (rooms[number], number)), rooms


def _width(experiment: Experiment, rooms: list[int], free: int) -> int:
    """Bytes enough for any count of ways."""
    cards = experiment.deck.size + 1
    if experiment.replace:
        most: int = max(cards, rooms[free]) ** sum(rooms)
    else:
        most = prod(comb(cards, min(room, cards // 2)) for room in rooms)
    return most.bit_length() // 8 + 1


def _stops(table: DealTable, route: CellRoute, order: list[int], free: int) -> list[Stop]:
    cells = [route.cells[number] for number in order]
    last_in_row = {cell.row: cell for cell in cells}
    last_in_column = {cell.column: cell for cell in cells}
    return [
        Stop(table, route, cell, free, last_in_row[cell.row] is cell, last_in_column[cell.column] is cell)
        for cell in cells
    ]
