"""Flushes and straight flushes among the natural cards of any deck.

Several suits can qualify in one deal, so both counts use inclusion-exclusion over sets of marked suits. A suit
is given by its column: the mask of the ranks in which it has natural cards.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from math import comb, prod
from typing import NamedTuple

from calculator.poker.engine import rank_sets
from calculator.poker.engine.patterns import Pattern, merged
from calculator.poker.engine.rules import Rules

Columns = tuple[int, ...]


class Group(NamedTuple):
    """Ranks whose natural cards are in the same suits. Only single wild cards make more than one group."""

    mask: int
    suits: int


class Naturals(NamedTuple):
    """The cards of a deck that are not wild."""

    columns: Columns
    groups: tuple[Group, ...]
    packs: int

    @classmethod
    def of(cls, rules: Rules) -> "Naturals":
        suits_by_rank: dict[int, set[int]] = defaultdict(set)
        for card in rules.cards:
            if not rules.is_wild(card):
                suits_by_rank[card.rank].add(card.suit)
        columns = tuple(
            rank_sets.mask_of(rank for rank, suits in suits_by_rank.items() if suit in suits)
            for suit in range(rules.suits)
        )
        masks: Counter[frozenset[int]] = Counter()
        for rank, suits in suits_by_rank.items():
            masks[frozenset(suits)] += rank_sets.mask_of([rank])
        return cls(columns, tuple(Group(mask, len(suits)) for suits, mask in masks.items()), rules.packs)

    @property
    def mask(self) -> int:
        return sum(group.mask for group in self.groups)


@lru_cache(maxsize=64)
def _marked_suits(columns: Columns, most: int) -> list[tuple[Columns, int]]:
    """Each kind of set of up to `most` suits, with its signed weight in the inclusion-exclusion."""
    return [
        (marked, alike if size % 2 else -alike)
        for size in range(1, most + 1)
        for marked, alike in Counter(combinations(sorted(columns), size)).items()
    ]


def flush_suitings(deck: Naturals, shape: Sequence[Pattern], needed: int) -> int:
    """With the ranks chosen, a pattern for each group, the ways to pick the cards so that a suit has `needed`."""
    sets = [(group, size) for group, pattern in zip(deck.groups, shape, strict=True) for size in pattern]
    cards = sum(size for _group, size in sets)
    total = 0
    for marked, weight in _marked_suits(deck.columns, cards // needed):
        lacking = {(needed,) * len(marked): 1}
        left = cards
        for group, size in sets:
            left -= size
            following: dict[tuple[int, ...], int] = defaultdict(int)
            for taken, ways in _takings(marked, group, size, deck.packs):
                for lacks, so_far in lacking.items():
                    still = tuple(max(0, lack - got) for lack, got in zip(lacks, taken, strict=True))
                    if sum(still) <= left:
                        following[still] += so_far * ways
            lacking = following
        total += weight * sum(lacking.values())
    return total


@lru_cache(maxsize=1024)
def _takings(marked: Columns, group: Group, size: int, packs: int) -> list[tuple[tuple[int, ...], int]]:
    """The ways for a set of one rank to take so many cards from each marked suit."""
    stocks = [packs if column & group.mask else 0 for column in marked]
    elsewhere = packs * group.suits - sum(stocks)
    return [
        (taken, prod(map(comb, stocks, taken)) * comb(elsewhere, size - sum(taken)))
        for taken in product(*(range(min(stock, size) + 1) for stock in stocks))
        if sum(taken) <= size
    ]


def suited_runs(deck: Naturals, runs: Sequence[int], cards: int, needed: int, largest: int) -> Counter[Pattern]:
    """By pattern, the deals in which one suit holds `needed` ranks of some run. No set is above `largest`."""
    scope = 0
    for run in runs:
        scope |= run
    family = rank_sets.near_any(runs, needed)
    counts: Counter[Pattern] = Counter()
    for marked, weight in _marked_suits(deck.columns, cards // needed):
        kinds = list(_kinds_of_rank(deck, marked, scope))
        profiles: Counter[tuple[int, ...]] = Counter()
        for layers, ways in _overlaps([column & scope for column in marked], family, cards, needed, largest).items():
            profiles[tuple((layer & mask).bit_count() for mask, _free in kinds for layer in layers)] += ways
        for profile, ways in profiles.items():
            for pattern, fillings in _fill(_slots(kinds, profile), cards, largest, deck.packs).items():
                counts[pattern] += weight * ways * fillings
    return counts


def _kinds_of_rank(deck: Naturals, marked: Columns, scope: int) -> Iterator[tuple[int, int]]:
    """Masks of ranks that are alike, each with its number of suits that are left free."""
    for group in deck.groups:
        fixed = sum(bool(column & group.mask) for column in marked)
        for mask, free in ((group.mask & scope, group.suits - fixed), (group.mask & ~scope, group.suits)):
            if mask:
                yield mask, free


def _overlaps(columns: Sequence[int], family: int, cards: int, needed: int, largest: int) -> Counter[Columns]:
    """Give each column a set of ranks from the family. Layer n of the result is the ranks in over n of them."""
    spare = cards - needed * len(columns)
    depth = min(len(columns), largest)
    states = Counter({(0,) * depth: 1})
    for done, column in enumerate(columns):
        allowed = family & rank_sets.subsets_of(column)
        by_extra = [
            rank_sets.members(allowed & rank_sets.holding_exactly(column, needed + extra)) for extra in range(spare + 1)
        ]
        following: Counter[Columns] = Counter()
        for layers, ways in states.items():
            used = sum(layer.bit_count() for layer in layers) - needed * done
            under = (-1, *layers)
            for masks in by_extra[: spare - used + 1]:
                for mask in masks:
                    if not mask & layers[-1]:
                        following[tuple([layer | mask & under[n] for n, layer in enumerate(layers)])] += ways
        states = following
    return states


class _Slot(NamedTuple):
    """A rank that holds cards in exactly `held` marked suits, and any cards of `free` other suits."""

    held: int
    free: int


def _slots(kinds: Sequence[tuple[int, int]], profile: Sequence[int]) -> tuple[_Slot, ...]:
    depth = len(profile) // len(kinds)
    slots = []
    for place, (mask, free) in enumerate(kinds):
        at_least = [mask.bit_count(), *profile[place * depth : (place + 1) * depth], 0]
        for held in range(depth + 1):
            slots += [_Slot(held, free)] * (at_least[held] - at_least[held + 1])
    return tuple(sorted(slots))


@lru_cache(maxsize=1024)
def _fill(slots: tuple[_Slot, ...], cards: int, largest: int, packs: int) -> dict[Pattern, int]:
    """By pattern, the ways to put so many cards in the slots."""
    if not slots:
        return {} if cards else {(): 1}
    (held, free), rest = slots[-1], slots[:-1]
    counts: dict[Pattern, int] = defaultdict(int)
    for size in range(held, min(largest, cards - sum(slot.held for slot in rest)) + 1):
        # Inclusion-exclusion again, over the held suits that would be left empty.
        ways = sum((-1) ** n * comb(held, n) * comb(packs * (held - n + free), size) for n in range(held + 1))
        for pattern, others in _fill(rest, cards - size, largest, packs).items() if ways else ():
            counts[merged(pattern, (size,)) if size else pattern] += ways * others
    return counts
