"""A deal as a table, with a row for each kind of card and a column for each part.

Cards that a question cannot tell apart share a row, parts that it cannot tell apart share a column, and parts that it
never looks at are left out. A deal then matters only through the number of cards in each cell.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition, parse_deal
>>> when = parse_condition("aces in a > aces in b + c", parts="abcd")
>>> experiment = Experiment(standard_deck(), when, deal=parse_deal("a 13, b 13, c 13, d 13"))
>>> table = table_for(experiment, experiment.quantities)
>>> [row.size for row in table.rows], [column.size for column in table.columns]
([4, 48], [13, 26])
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from calculator.deals.engine.conditions import Quantity
from calculator.deals.engine.decks import MAX_DECK, Deck
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.quantities import card_values, family_of, is_a_sum

NO_GROUP = MAX_DECK**2  # sorts after every group

ValuesByPlace = dict[Quantity, dict[int, int]]
GroupsByPlace = dict[Quantity, dict[int, tuple[int, ...]]]


class KindRow(NamedTuple):
    places: list[int]  # in the deck
    size: int


class PartColumn(NamedTuple):
    parts: list[int]  # positions in the deal
    size: int
    box: frozenset[int]  # the places that it is drawn from


@dataclass(frozen=True)
class DealTable:
    experiment: Experiment
    rows: list[KindRow]
    columns: list[PartColumn]
    values: dict[Quantity, list[int]]  # for each count or total, what a card of each row adds
    groups: dict[Quantity, list[tuple[int, ...]]]  # for each family, the groups that each row is in
    boxes_overlap: bool  # so that what is left in a box depends on the earlier parts
    rows_in_box: list[list[bool]]  # for each column, whether it can draw from each row

    def columns_of(self, quantity: Quantity) -> Sequence[int]:
        if not quantity.parts:
            return range(len(self.columns))
        parts = self.experiment.parts_of(quantity)
        return [number for number, column in enumerate(self.columns) if column.parts[0] in parts]

    @cached_property
    def row_of(self) -> dict[int, int]:
        """By place in the deck."""
        return {place: number for number, row in enumerate(self.rows) for place in row.places}

    def has_cell(self, row: int, column: int) -> bool:
        return self.rows_in_box[column][row]

    def alike_rows(self) -> list[list[int]]:
        """The rows in sets that could swap places without changing any quantity, as the suits do in a shape."""
        if not self.groups:
            return [[row] for row in range(len(self.rows))]
        shared = {quantity: _in_several_rows(by_row) for quantity, by_row in self.groups.items()}
        sets: dict[Hashable, list[int]] = defaultdict(list)
        for number, row in enumerate(self.rows):
            values = tuple(by_row[number] for by_row in self.values.values())
            boxes = tuple(row.places[0] in column.box for column in self.columns)
            families = []
            for quantity, by_row in self.groups.items():
                groups = by_row[number]
                families.append((len(groups), frozenset(groups) & shared[quantity]))
            sets[row.size, values, boxes, tuple(families)].append(number)
        return list(sets.values())


def _in_several_rows(groups_by_row: list[tuple[int, ...]]) -> set[int]:
    seen: set[int] = set()
    again: set[int] = set()
    for groups in groups_by_row:
        again.update(seen.intersection(groups))
        seen.update(groups)
    return again


def table_for(experiment: Experiment, quantities: Sequence[Quantity], keep_padding: bool = False) -> DealTable:
    """`keep_padding` gives the padding a row even if there is none, so that the deck can be changed later."""
    boxes = [experiment.box(part) for part in experiment.parts]
    overlap = not experiment.replace and any(one & other for one, other in combinations(set(boxes), 2))
    columns = _columns(experiment, quantities, boxes, overlap)

    values, groups = _by_place(experiment, quantities)
    rows = _rows(experiment.deck, values, groups, [column.box for column in columns], keep_padding)
    firsts = [row.places[0] for row in rows]
    return DealTable(
        experiment,
        rows,
        columns,
        values={quantity: [by_place.get(place, 0) for place in firsts] for quantity, by_place in values.items()},
        groups={quantity: [by_place.get(place, ()) for place in firsts] for quantity, by_place in groups.items()},
        boxes_overlap=overlap,
        rows_in_box=[[place in column.box for place in firsts] for column in columns],
    )


def rows_for(experiment: Experiment, quantities: Sequence[Quantity], boxes: Sequence[frozenset[int]]) -> list[KindRow]:
    """The kinds of card that some quantities and boxes tell apart."""
    return _rows(experiment.deck, *_by_place(experiment, quantities), boxes, keep_padding=False)


def _by_place(experiment: Experiment, quantities: Sequence[Quantity]) -> tuple[ValuesByPlace, GroupsByPlace]:
    values: ValuesByPlace = {}
    groups: GroupsByPlace = {}
    for quantity in quantities:
        if is_a_sum(quantity):
            values[quantity] = card_values(quantity, experiment.deck)
        else:
            groups[quantity] = _groups_by_place(quantity, experiment)
    return values, groups


def _rows(
    deck: Deck, values: ValuesByPlace, groups: GroupsByPlace, boxes: Sequence[frozenset[int]], keep_padding: bool
) -> list[KindRow]:
    """In the order of the question, with the cards that it never names last."""
    # The family with the most groups comes first, so that sorted rows finish its groups one after another.
    families = sorted(groups.values(), key=lambda by_place: -len(set(by_place.values())))
    in_boxes = [dict.fromkeys(box, 1) for box in dict.fromkeys(boxes) if len(box) < len(deck.sizes)]
    traits: list[Mapping[int, Hashable]] = [*families, *values.values(), *in_boxes]
    marks: dict[int, list[Hashable]] = defaultdict(list)
    for number, trait in enumerate(traits):
        for place in sorted(trait):
            if mark := trait[place]:
                marks[place].append((number, mark))
    places_by_marks: dict[Hashable, list[int]] = defaultdict(list)
    for place, marked in marks.items():
        places_by_marks[tuple(marked)].append(place)
    row_places = list(places_by_marks.values())
    if families:
        row_places.sort(key=lambda places: [by_place.get(places[0], (NO_GROUP,)) for by_place in families])
    row_places.append(sorted(deck.places.difference(marks)))

    sizes, padding, rows = deck.sizes, len(deck.entries), []
    for places in row_places:
        size = sum([sizes[place] for place in places])
        if size or (keep_padding and padding in places):
            rows.append(KindRow(places, size))
    return rows


def _groups_by_place(quantity: Quantity, experiment: Experiment) -> dict[int, tuple[int, ...]]:
    groups: dict[int, tuple[int, ...]] = {}
    for number, group in enumerate(family_of(quantity, experiment.deck)):
        for place in group.members:
            groups[place] = (*groups.get(place, ()), number)
    return groups


def _columns(
    experiment: Experiment, quantities: Sequence[Quantity], boxes: list[frozenset[int]], overlap: bool
) -> list[PartColumn]:
    parts = experiment.parts
    if len(parts) == 1 and quantities:
        return [PartColumn([0], parts[0].size, boxes[0])]
    looked_at = list({experiment.parts_of(quantity) for quantity in quantities})
    if overlap:
        # Even a part that nobody looks at changes what the later ones can get.
        last = max((max(positions) for positions in looked_at), default=-1)
        return [PartColumn([position], parts[position].size, boxes[position]) for position in range(last + 1)]
    alike: dict[Hashable, list[int]] = defaultdict(list)
    for position, box in enumerate(boxes):
        seen_by = tuple(position in positions for positions in looked_at)
        if any(seen_by):
            alike[box, seen_by].append(position)
    return [
        PartColumn(positions, sum(parts[position].size for position in positions), boxes[positions[0]])
        for positions in alike.values()
    ]
