"""Every path through a few draws made one by one: the tree of a school exercise.

Each draw branches on the kinds of card that matter to it, or to a later draw whose stock it reduces.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition, parse_deal
>>> experiment = Experiment(standard_deck(), parse_condition("aces = 2"), deal=parse_deal("first 1, second 1"))
>>> paths = paths_through(experiment, limit=10)
>>> len(paths), [[(branch.fitting, branch.stock) for branch in path] for path in paths[:2]]
(4, [[(4, 52), (3, 51)], [(4, 52), (48, 51)]])
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import NamedTuple

from calculator.deals.engine.conditions import Condition, Kinds, Most, Quantity, holds, shape_of
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.quantities import card_values, family_of, is_a_sum
from calculator.deals.engine.tables import rows_for


class Branch(NamedTuple):
    part: int  # its position in the deal
    places: frozenset[int]  # in the deck: the kind of card that is drawn
    fitting: int  # how many of that kind are left
    stock: int  # how many are left to draw from


Path = tuple[Branch, ...]


def chance_of(path: Path) -> Fraction:
    return Fraction(prod(branch.fitting for branch in path), prod(branch.stock for branch in path))


def paths_through(experiment: Experiment, limit: int) -> list[Path] | None:
    """None if there are more than `limit`."""
    positions = [position for position, part in enumerate(experiment.parts) for _ in range(part.size)]
    sizes = experiment.deck.sizes
    paths: list[Path] = [()]
    for position in positions:
        kinds = _kinds_at(experiment, position)
        if len(paths) * (len(kinds) - len(positions)) > limit:
            return None
        longer = []
        for path in paths:
            gone = [] if experiment.replace else [branch.places for branch in path]
            left = [_left_of(kind, sizes, gone) for kind in kinds]
            branches = [Branch(position, kind, fitting, sum(left)) for kind, fitting in zip(kinds, left, strict=True)]
            longer += [(*path, branch) for branch in branches if branch.fitting]
        paths = longer
        if len(paths) > limit:
            return None
    return paths


def quantities_at(experiment: Experiment, position: int) -> list[Quantity]:
    """Those that a part's cards matter to, directly or by leaving fewer for a later part."""
    affected = {position} if experiment.replace else set(range(position, len(experiment.parts)))
    asked = replace(experiment, measure=None).quantities
    return [quantity for quantity in asked if experiment.parts_of(quantity) & affected]


def _kinds_at(experiment: Experiment, position: int) -> list[frozenset[int]]:
    parts = experiment.parts[position : position + 1] if experiment.replace else experiment.parts[position:]
    own_box, *later_boxes = map(experiment.box, parts)
    rows = rows_for(experiment, quantities_at(experiment, position), later_boxes)
    return [kind for row in rows if (kind := own_box.intersection(row.places))]


class Judge:
    """Tells whether cards drawn meet a condition of the experiment."""

    def __init__(self, experiment: Experiment) -> None:
        deck, quantities = experiment.deck, experiment.quantities
        self.parts = {quantity: experiment.parts_of(quantity) for quantity in quantities}
        self.values = {quantity: card_values(quantity, deck) for quantity in quantities if is_a_sum(quantity)}
        self.groups = {quantity: family_of(quantity, deck) for quantity in quantities if not is_a_sum(quantity)}

    def meets(self, condition: Condition, path: Iterable[Branch]) -> bool:
        drawn = [(branch.part, min(branch.places)) for branch in path]
        return holds(condition, lambda quantity: self._value(quantity, drawn))

    def _value(self, quantity: Quantity, drawn: Sequence[tuple[int, int]]) -> int | tuple[int, ...]:
        places = Counter(place for part, place in drawn if part in self.parts[quantity])
        if quantity in self.values:
            return sum(self.values[quantity].get(place, 0) * cards for place, cards in places.items())
        counts = [sum(places[place] for place in places if place in group.members) for group in self.groups[quantity]]
        shape = shape_of(counts)
        if isinstance(quantity, Kinds):
            return len(shape)
        return max(shape, default=0) if isinstance(quantity, Most) else shape


def _left_of(kind: frozenset[int], sizes: Sequence[int], gone: list[frozenset[int]]) -> int:
    stock = sum(sizes[place] for place in kind)
    return stock - sum(drawn <= kind for drawn in gone)
