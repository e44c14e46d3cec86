"""Kinds of thing, which combine with "and", "or" and "not".

A kind knows which lots it covers, and how to say so: as alternatives, each a run of traits that must all hold.

>>> from calculator.ask.engine.stock import STANDARD_DECK
>>> red, aces, kings = (labelled(STANDARD_DECK, label) for label in ("red", "aces", "kings"))
>>> kind = red & (aces | kings)
>>> len(kind.lots), [[trait.name for trait in run] for run in kind.alternatives]
(4, [['red', 'aces'], ['red', 'kings']])
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_, or_

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.stock import Stock, box_label
from calculator.deals.engine.names import NUMBER_TESTS, is_prime

MAX_KIND_ALTERNATIVES = 64


PROPERTIES: dict[str, Callable[[int], bool]] = {
    **NUMBER_TESTS,
    "composite": lambda number: number > 1 and not is_prime(number),
    "cube": lambda number: round(number ** (1 / 3)) ** 3 == number,
    "one-digit": lambda number: number < 10,
    "two-digit": lambda number: 10 <= number < 100,
}


@dataclass(frozen=True)
class KindTrait:
    name: str
    lots: frozenset[int]  # those that have it
    wanted: bool = True


@dataclass(frozen=True)
class Kind:
    alternatives: tuple[tuple[KindTrait, ...], ...]
    lots: frozenset[int]
    every_lot: frozenset[int]

    def __post_init__(self) -> None:
        if len(self.alternatives) > MAX_KIND_ALTERNATIVES:
            raise Doubt(Reason.TOO_LARGE)

    def __or__(self, other: "Kind") -> "Kind":
        alternatives = dict.fromkeys(self.alternatives + other.alternatives)
        return Kind(tuple(alternatives), self.lots | other.lots, self.every_lot)

    def __and__(self, other: "Kind") -> "Kind":
        if self.lots <= other.lots:
            return self
        if other.lots <= self.lots:
            return other
        runs = (tuple(dict.fromkeys(mine + theirs)) for mine in self.alternatives for theirs in other.alternatives)
        return Kind(tuple(runs), self.lots & other.lots, self.every_lot)

    def __invert__(self) -> "Kind":
        """De Morgan's law: in every alternative, some trait fails."""
        return reduce(and_, (any_of(map(self._opposite, run)) for run in self.alternatives))

    def _opposite(self, trait: KindTrait) -> "Kind":
        return self._only(replace(trait, wanted=not trait.wanted))

    def _only(self, trait: KindTrait) -> "Kind":
        return Kind(((trait,),), trait.lots if trait.wanted else self.every_lot - trait.lots, self.every_lot)

    @property
    def traits(self) -> list[KindTrait]:
        return [trait for run in self.alternatives for trait in run]

    @property
    def choices(self) -> list["Kind"]:
        """Each of its alternatives, as a kind of its own."""
        return [reduce(and_, map(self._only, run)) for run in self.alternatives]

    def size(self, stock: Stock) -> int:
        return sum(stock.lots[place].count for place in self.lots)


def any_of(kinds: Iterable[Kind]) -> Kind:
    return reduce(or_, kinds)


def named(stock: Stock, name: str, lots: frozenset[int]) -> Kind:
    return Kind(((KindTrait(name, lots),),), lots, stock.every_lot)


def labelled(stock: Stock, label: str) -> Kind:
    return named(stock, stock.spelling(label), stock.labelled(label))


def numbered(stock: Stock, name: str, fits: Callable[[int], bool]) -> Kind:
    """The things whose number passes a test. Playing cards go by the names of their ranks."""
    if stock.playing_cards:
        ranks = [labelled(stock, rank) for number, rank in stock.rank_of_number.items() if fits(number)]
        if not ranks:
            raise Doubt(Reason.ACE_VALUE, name)
        return any_of(ranks)
    lots = (place for place, lot in enumerate(stock.lots) if lot.number is not None and fits(lot.number))
    return named(stock, name, frozenset(lots))


def groups_by(feature: str, stock: Stock, must_cover: bool) -> tuple[Kind, ...]:
    """The colours, suits or other sorts that the stock falls into. With no feature, it is the most obvious one."""
    if stock.playing_cards:
        labels = stock.features.get("rank" if feature in ("", "number") else feature, ())
        groups = [labelled(stock, label) for label in labels if stock.labelled(label)]
    elif feature == "colour" and _are_all_coloured(stock):
        groups = [labelled(stock, label) for label in stock.features["colour"]]
    elif stock.is_numbered and feature in ("", "number", "rank"):
        lots = [(place, lot.number) for place, lot in enumerate(stock.lots) if lot.number is not None]
        groups = _grouped(stock, [(place, str(number)) for place, number in lots])
    else:
        groups = _by_description(stock)
    covered = sum(group.size(stock) for group in groups)
    if not groups or covered > stock.size or (must_cover and covered < stock.size):
        raise Doubt(Reason.AMBIGUOUS)
    return tuple(groups)


def _are_all_coloured(stock: Stock) -> bool:
    """Otherwise some colour is one that the lexicon lacks, and the lots' own names must do."""
    colours = set(stock.features["colour"])
    return bool(colours) and all(colours.intersection(lot.labels) or len(lot.labels) != 1 for lot in stock.lots)


def _by_description(stock: Stock) -> list[Kind]:
    """One group for each description in the story, whichever box it is in."""
    boxes = {box_label(box) for box in stock.boxes}
    described = [tuple(label for label in lot.labels if label not in boxes) for lot in stock.lots]
    uses = Counter(label for labels in set(described) for label in labels)
    # Red pens, blue pens and red pencils could be alike in two ways.
    if any(labels and all(uses[label] > 1 for label in labels) for labels in described):
        raise Doubt(Reason.AMBIGUOUS)
    names = [" ".join(map(stock.spelling, labels)) for labels in described]
    return _grouped(stock, [(place, name) for place, name in enumerate(names) if name])


def _grouped(stock: Stock, names: list[tuple[int, str]]) -> list[Kind]:
    lots: dict[str, set[int]] = defaultdict(set)
    for place, name in names:
        lots[name].add(place)
    return [named(stock, name, frozenset(places)) for name, places in lots.items()]
