"""A condition as events joined by “or”, and whether those events are all alike.

Alike events shorten inclusion-exclusion: a void in any suit needs the chance of one void, of two and of three.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.conditions import text_of
>>> from calculator.deals.engine.grammar import parse_condition
>>> experiment = Experiment(standard_deck(), parse_condition("kinds(suits) < 4"), draws=13)
>>> voids = alternatives(experiment, experiment.when)
>>> text_of(voids[0]), len(voids), are_alike(experiment, voids)
('spades <= 0', 4, True)
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import chain

from calculator.deals.engine.conditions import (
    AnyOf,
    Comparison,
    Condition,
    Drawn,
    Kinds,
    Most,
    Quantity,
    names_in,
    quantities_in,
    with_quantities,
    without_not,
)
from calculator.deals.engine.decks import key_of
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.quantities import family_of

MOST_ALTERNATIVES = 60


def alternatives(experiment: Experiment, condition: Condition) -> list[Condition]:
    """The condition holds just when one or more of these does."""
    condition = without_not(condition)
    if isinstance(condition, AnyOf):
        return list(dict.fromkeys(condition.parts))
    if not isinstance(condition, Comparison) or not isinstance(condition.quantity, Kinds | Most):
        return [condition]
    quantity, sign, number = condition.quantity, condition.sign, condition.other
    groups = family_of(quantity, experiment.deck)
    if len(groups) > MOST_ALTERNATIVES:
        return [condition]
    counts = [Drawn((group.name,), quantity.parts) for group in groups]
    found = [experiment.deck.find(group.name) for group in groups]
    if any(not named or named.members != group.members for named, group in zip(found, groups, strict=True)):
        return [condition]
    if isinstance(quantity, Most) and sign == ">=" and isinstance(number, int):
        return [Comparison(count, ">=", number) for count in counts]
    if isinstance(quantity, Kinds) and (sign, number) in (("<=", len(groups) - 1), ("!=", len(groups))):
        return [Comparison(count, "<=", 0) for count in counts]
    return [condition]


def are_alike(experiment: Experiment, events: Sequence[Condition]) -> bool:
    """Whether the events differ only in groups and parts of their own, which have the same sizes and share no card."""
    quantities = [quantities_in(event) for event in events]
    if any(part.source for part in experiment.deal):
        return False
    names = Counter(name for event in events for name in names_in(event))
    parts = Counter(part for asked in quantities for part in _parts_named(asked))
    if not set(chain(names.values(), parts.values())) <= {1, len(events)}:
        return False
    own_names = {name for name, uses in names.items() if uses == 1}
    if own_names:
        if not all(isinstance(quantity, Drawn) for quantity in chain(*quantities)):
            return False
        members = Counter(place for name in names for place in experiment.deck.group(name).members)
        if any(members[place] > 1 for name in own_names for place in experiment.deck.group(name).members):
            return False
    own_parts = {part for part, uses in parts.items() if uses == 1}
    return len({_outline(experiment, event, own_names, own_parts) for event in events}) == 1


def _parts_named(quantities: list[Quantity]) -> list[str]:
    return list(dict.fromkeys(key_of(part) for quantity in quantities for part in quantity.parts))


def _outline(experiment: Experiment, event: Condition, own_names: set[str], own_parts: set[str]) -> Hashable:
    """The event with each group or part of its own replaced by its turn and its size."""
    deck, part_sizes = experiment.deck, {key_of(part.name): part.size for part in experiment.parts}
    names = {
        name: f"({turn}) {deck.copies(deck.group(name))}"
        for turn, name in enumerate(names_in(event))
        if name in own_names
    }
    parts = {
        part: f"({turn}) {part_sizes[part]}"
        for turn, part in enumerate(_parts_named(quantities_in(event)))
        if part in own_parts
    }

    def outlined(quantity: Quantity) -> Quantity:
        new_names = tuple(names.get(name, name) for name in quantity.names)
        return replace(quantity, names=new_names, parts=tuple(parts.get(key_of(part), part) for part in quantity.parts))

    return with_quantities(event, outlined)
