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
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from math import comb, lcm, prod
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.cellwise import Cellwise
from calculator.deals.engine.conditions import Condition, Quantity, quantities_in, without_not
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.polynomials import Polynomials, choices_from
from calculator.deals.engine.remainders import Filling, Remainder, closing_order
from calculator.deals.engine.routes import CellRoute, Margins, Stop, route_for
from calculator.deals.engine.tables import DealTable, table_for
from calculator.deals.engine.tallies import NO_END, Tally, Value

MAX_STEPS = 80_000
MOST_BITS_HELD = 400_000_000  # by the weights of one cell's states
STEPS_FOR_A_CELL = 4
STEPS_TO_KEEP_MARGINS = 2

State = tuple[Remainder, tuple[Hashable, ...], Margins]
# Each state has its number, and the fewest cards in the free column that reach it.
States = dict[State, tuple[int, int]]
# From one state to another, by so many cards or more, after so many earlier ones, in so many choices of alike rows.
Move = tuple[int, int, int, bool, int, int]


class Layer(NamedTuple):
    stop: Stop
    value: int  # what each card adds to the carried total
    moves: list[Move]


class Weights(NamedTuple):
    row_sizes: Sequence[int]
    ways: dict[int, int]  # for each last state, a polynomial


@dataclass(frozen=True)
class Plan:
    cellwise: Cellwise
    free: int
    polynomials: Polynomials
    tallies: list[Tally]  # the measure, and then what earlier parts took from each box that overlaps
    layers: list[Layer]
    last_states: list[State]
    steps: int

    @property
    def table(self) -> DealTable:
        return self.cellwise.table

    def run(self, row_sizes: Sequence[int] | None = None) -> Weights:
        sizes = row_sizes or [row.size for row in self.table.rows]
        ways = {0: self.polynomials.one}
        follow = self._follow_in_one_hand if self._is_one_hand else self._follow
        for layer in self.layers:
            ways = follow(layer, sizes[layer.stop.cell.row], ways)
        return Weights(sizes, ways)

    @cached_property
    def _is_one_hand(self) -> bool:
        """The commonest question: one column, and no alike rows, total or putting back."""
        return self.polynomials.is_dense and all(layer.stop.keeps_margins for layer in self.layers)

    def _follow_in_one_hand(self, layer: Layer, size: int, ways: dict[int, int]) -> dict[int, int]:
        degree, bits, mask = self.polynomials.degree, self.polynomials.bits_per_card, self.polynomials.mask
        following: dict[int, int] = defaultdict(int)
        for source, target, cards, or_more, _earlier, _choices in layer.moves:
            following[target] += ways[source] * choices_from(degree, bits, size, cards, or_more) & mask
        return following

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
        column_sizes = self._column_sizes(size)
        if self.cellwise.carried or self.table.boxes_overlap:
            return self.distribution(run, size).get(0) or Chance(0, 1)
        # Every last state has met the condition.
        (ways,) = self.polynomials.coefficients(sum(run.ways.values()), column_sizes[self.free])
        return Chance(ways, self._deals(run, column_sizes, taken_before=()))

    def distribution(self, run: Weights, size: int) -> dict[Value, Chance]:
        """For each value of the measure, the chance that it comes up and the condition is met. All share a total."""
        column_sizes = self._column_sizes(size)
        outcomes = self._outcomes(run, column_sizes)
        deals = {taken: self._deals(run, column_sizes, taken) for taken in {outcome[1:] for outcome in outcomes}}
        total = lcm(*deals.values())
        ways_by_value: dict[Value, int] = defaultdict(int)
        for outcome, ways in outcomes.items():
            ways_by_value[outcome[0]] += ways * (total // deals[outcome[1:]])
        return {value: Chance(ways, total) for value, ways in ways_by_value.items()}

    def _column_sizes(self, last_size: int) -> list[int]:
        parts = self.table.experiment.parts
        growth = last_size - parts[-1].size
        return [column.size + growth * (len(parts) - 1 in column.parts) for column in self.table.columns]

    def _outcomes(self, run: Weights, column_sizes: list[int]) -> dict[tuple[Value, ...], int]:
        """The ways to meet the condition, by the values of the tallies. The carried total is put in here."""
        last_cell = Filling(self.cellwise.last_cell, later=0, budget=Budget(NO_END**2))
        lowest_total = sum(size * lowest for size, lowest in zip(column_sizes, self.cellwise.lowest, strict=True))
        outcomes: dict[tuple[Value, ...], int] = defaultdict(int)
        for number, (remainder, tallied, _margins) in enumerate(self.last_states):
            by_total = self.polynomials.coefficients(run.ways[number], column_sizes[self.free])
            for total, ways in enumerate(by_total, start=lowest_total):
                if ways and last_cell.after(remainder, total):
                    finished = zip(self.tallies, last_cell.all_tallied(self.tallies, tallied, total), strict=True)
                    outcomes[tuple([tally.value(state) for tally, state in finished])] += ways
        return outcomes

    def _deals(self, run: Weights, column_sizes: list[int], taken_before: tuple[Value, ...]) -> int:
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
        moves, states = _moves(states, stop, Filling(number, later, budget), tallies, polynomials, spare)
        layers.append(Layer(stop, cellwise.carried_value(number), moves))
        if len(states) * polynomials.bits > MOST_BITS_HELD:
            raise TooMuchWorkError
    budget.spend(len(states) * cellwise.span // 2)
    return Plan(cellwise, free, polynomials, tallies, layers, list(states), steps_before - budget.left)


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


def _moves(
    states: States, stop: Stop, filling: Filling, tallies: list[Tally], polynomials: Polynomials, spare: int
) -> tuple[list[Move], States]:
    """Every way to fill one cell, and the states that follow."""
    moves: list[Move] = []
    following: States = {}
    is_measured = any(tally.cells & filling.bit for tally in tallies)
    steps_for_a_move = polynomials.steps(1) + is_measured + (0 if stop.keeps_margins else STEPS_TO_KEEP_MARGINS)
    for state, (source, fewest) in states.items():
        remainder, tallied, margins = state
        allowed = stop.allowed(margins, polynomials.degree - fewest, spare)
        enough = _enough(state, stop, filling, tallies if is_measured else [])
        numbers_of_cards = allowed[: enough + 1]
        filling.budget.spend(steps_for_a_move * len(numbers_of_cards))
        if enough in allowed:
            filling.budget.spend(polynomials.steps(len(allowed) - enough) - 1)
        earlier = stop.earlier(margins)
        for cards in numbers_of_cards:
            left = filling.after(remainder, cards)
            if left is False:
                continue
            margins_after, choices = (margins, 1) if stop.keeps_margins else stop.after(margins, cards, filling.budget)
            tallied_after = filling.all_tallied(tallies, tallied, cards) if is_measured else tallied
            state_after = (left, tallied_after, margins_after)
            free_cards = fewest + cards if stop.is_free else fewest
            target, fewest_so_far = following.setdefault(state_after, (len(following), free_cards))
            if free_cards < fewest_so_far:
                following[state_after] = (target, free_cards)
            moves.append((source, target, cards, cards == enough, earlier, choices))
    return moves, following


def _enough(state: State, stop: Stop, filling: Filling, tallies: list[Tally]) -> int:
    """So many cards that one move can stand for that number or more. A fixed column needs the exact number."""
    remainder, tallied, margins = state
    if not stop.is_free or margins.stopped:
        return NO_END
    # Alike rows have to tell no cards from some.
    enough = max(filling.enough(remainder), int(stop.cell.alike > 1))
    for tally, so_far in zip(tallies, tallied, strict=False):
        if tally.cells & filling.bit:
            enough = max(enough, tally.enough(so_far, filling.cell, bound=None))
    return enough
