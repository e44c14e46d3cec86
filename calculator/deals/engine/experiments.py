"""A question about drawing: what is there, how it is drawn, what is known and what is asked.

It is only a value. `check` finds what is wrong with it without counting, and `counting.count` answers it.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition, parse_deal
>>> Experiment(standard_deck(), parse_condition("aces"), deal=parse_deal("north 13, south 13")).size
26
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from calculator.deals.engine import quantities
from calculator.deals.engine.conditions import (
    All,
    Condition,
    Drawn,
    Part,
    Quantity,
    Shape,
    Total,
    only_counts,
    quantities_in,
)
from calculator.deals.engine.decks import Deck, Group, key_of

MAX_DRAWS = 100
MAX_PARTS = 20
MAX_MULLIGANS = 10
# Up to these, a question that only counts groups takes a few milliseconds.
LIGHT_QUANTITIES, LIGHT_DRAWS = 8, 20


@dataclass(frozen=True)
class Experiment:
    deck: Deck
    when: Condition
    draws: int = 5
    deal: tuple[Part, ...] = ()  # takes the place of `draws`
    replace: bool = False
    given: Condition | None = None
    measure: Quantity | None = None
    mulligans: int = 0

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return self.deal or (Part("", self.draws),)

    @property
    def size(self) -> int:
        """The cards drawn in all."""
        return sum(part.size for part in self.parts)

    @property
    def both(self) -> Condition:
        """What is known and what is asked."""
        return All((self.given, self.when)) if self.given else self.when

    @property
    def quantities(self) -> list[Quantity]:
        return quantities_in(self.both) + ([self.measure] if self.measure else [])

    def box(self, part: Part) -> frozenset[int]:
        """The places in the deck that a part is drawn from."""
        return self.deck.group(part.source).members if part.source else self.deck.places

    def parts_of(self, quantity: Quantity) -> frozenset[int]:
        """The positions of the parts that a quantity looks at."""
        if not quantity.parts:
            return frozenset(range(len(self.parts)))
        named = set(map(key_of, quantity.parts))
        return frozenset([place for place, part in enumerate(self.parts) if key_of(part.name) in named])

    def left_for(self, position: int) -> int:
        """The fewest cards that its box can hold when a part's turn comes."""
        sizes, box = self.deck.sizes, self.box(self.parts[position])
        stock = sum(sizes[place] for place in box) if self.parts[position].source else self.deck.size
        if self.replace or not position:
            return stock
        taken, shared = 0, set[int]()
        for earlier in self.parts[:position]:
            overlap = box & self.box(earlier)
            taken += min(earlier.size, sum(sizes[place] for place in overlap))
            shared |= overlap
        return stock - min(taken, sum(sizes[place] for place in shared))


class Flaw(Enum):
    UNKNOWN_GROUP = auto()
    UNKNOWN_FAMILY = auto()
    UNKNOWN_SCALE = auto()
    UNKNOWN_PART = auto()
    SHAPE_MEASURED = auto()
    REPEATED_PART = auto()
    TOO_MANY_PARTS = auto()
    PAST_THE_LIMIT = auto()  # of cards drawn
    DECK_TOO_SMALL = auto()
    BOX_TOO_SMALL = auto()
    GIVEN_IMPOSSIBLE = auto()


@dataclass
class QuestionError(ValueError):
    """A question that cannot be posed, and the parameter to change."""

    field: str
    fault: Flaw
    name: str = ""
    wanted: int = 0  # cards asked for
    limit: int = 0  # cards that can be had
    parts: tuple[str, ...] = ()


def check(experiment: Experiment) -> None:
    """Raises QuestionError. A `given` that cannot happen is found only by counting."""
    _check_deal(experiment)
    parts = [part.name for part in experiment.deal]
    for field, asked in (("when", experiment.when), ("given", experiment.given), ("measure", experiment.measure)):
        if asked:
            check_names(asked, experiment.deck, field, parts)
    if isinstance(experiment.measure, Shape):
        raise QuestionError("measure", Flaw.SHAPE_MEASURED)


def _check_deal(experiment: Experiment) -> None:
    field, deck = "deal" if experiment.deal else "draws", experiment.deck
    if len(experiment.deal) > MAX_PARTS:
        raise QuestionError(field, Flaw.TOO_MANY_PARTS, limit=MAX_PARTS)
    seen = set()
    for part in experiment.deal:
        if key_of(part.name) in seen:
            raise QuestionError(field, Flaw.REPEATED_PART, part.name)
        seen.add(key_of(part.name))
        if part.source and not deck.find(part.source):
            raise QuestionError(field, Flaw.UNKNOWN_GROUP, part.source)
    if experiment.size > deck.size and not experiment.replace:
        raise QuestionError(field, Flaw.DECK_TOO_SMALL, wanted=experiment.size, limit=deck.size)
    if experiment.size > MAX_DRAWS:
        raise QuestionError(field, Flaw.PAST_THE_LIMIT, wanted=experiment.size, limit=MAX_DRAWS)
    for position, part in enumerate(experiment.deal):
        needed = min(part.size, 1) if experiment.replace else part.size
        if part.source and needed > (left := experiment.left_for(position)):
            raise QuestionError(field, Flaw.BOX_TOO_SMALL, part.source, part.size, left)


def check_names(asked: Condition | Quantity, deck: Deck, field: str, parts: Collection[str] = ()) -> None:
    known_parts = set(map(key_of, parts))
    for quantity in quantities_in(asked):
        for name in quantity.names:
            if fault := _fault_in_name(name, quantity, deck):
                raise QuestionError(field, fault, name)
        for name in quantity.parts:
            if key_of(name) not in known_parts:
                raise QuestionError(field, Flaw.UNKNOWN_PART, name, parts=tuple(parts))


def _fault_in_name(name: str, quantity: Quantity, deck: Deck) -> Flaw | None:
    if isinstance(quantity, Total) and not quantity.values:
        return None if quantities.scale_named(name, deck) else Flaw.UNKNOWN_SCALE
    if quantities.is_a_sum(quantity):
        return None if deck.find(name) else Flaw.UNKNOWN_GROUP
    if quantities.family_named(name, deck):
        return None
    return Flaw.UNKNOWN_FAMILY if len(quantity.names) == 1 else Flaw.UNKNOWN_GROUP


def groups_in(experiment: Experiment) -> list[Group] | None:
    """The deck's own groups that the answer depends on. None where it depends on every line of the list."""
    deck = experiment.deck
    names = [part.source for part in experiment.deal if part.source]
    for quantity in experiment.quantities:
        if isinstance(quantity, Total) and not quantity.values:
            return None
        names += quantity.names
    return own_groups(names, deck)


def own_groups(names: Sequence[str], deck: Deck) -> list[Group] | None:
    """The deck's own groups that some names are made of. None if one of them is read off the whole list."""
    groups: list[Group] = []
    for name in names:
        if not (found := deck.find(name)):
            return None
        groups += ingredients(found)
    return list(dict.fromkeys(groups)) if all(key_of(group.name) in deck.groups for group in groups) else None


def ingredients(group: Group) -> Iterator[Group]:
    """The plain groups that a complement, or words side by side, are made of."""
    if group.outside:
        yield from ingredients(group.outside)
    elif group.all_of:
        for inner in group.all_of:
            yield from ingredients(inner)
    else:
        yield group


def is_heavy(experiment: Experiment) -> bool:
    """Whether counting it may take a tenth of a second."""
    asked = experiment.quantities
    if len(asked) > LIGHT_QUANTITIES or (len(asked) > 1 and experiment.size > LIGHT_DRAWS):
        return True
    if only_counts(experiment.both) and isinstance(experiment.measure, Drawn | None):
        return len(experiment.deal) > 2 and len(asked) > 2
    return experiment.size > 5 or experiment.deck.size > 100
