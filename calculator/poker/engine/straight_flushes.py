"""The deals in which one suit holds enough ranks of a run, by rank pattern, in any deck.

As for flushes this is inclusion-exclusion over sets of marked suits, but here the exact ranks matter. So each marked
suit is first given the set of the runs' ranks that it holds, and then the rest of the deal is filled in rank by rank.

Six cards hold a royal flush with a sixth rank in 4 × 32 ways, and with a pair in 4 × 15:

>>> from calculator.poker.engine.rules import Rules
>>> royal = rank_sets.mask_of(range(10, 15))
>>> sorted(suited_runs(Naturals.of(Rules()), [royal], cards=6, needed=5, largest=4).items())
[((1, 1, 1, 1, 1, 1), 128), ((2, 1, 1, 1, 1), 60)]
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from math import comb
from operator import or_
from typing import NamedTuple

from calculator.poker.engine import rank_sets
from calculator.poker.engine.naturals import Naturals, RankGroup, Suits, inclusion_exclusion
from calculator.poker.engine.patterns import Pattern, merged

# Masks of ranks: those held in at least one marked suit, in at least two, and so on.
Layers = tuple[int, ...]


class RankToFill(NamedTuple):
    """A rank that holds cards in exactly so many marked suits, and any cards of its free suits."""

    held_suits: int
    free_suits: int


def suited_runs(deck: Naturals, runs: Sequence[int], cards: int, needed: int, largest: int) -> Counter[Pattern]:
    """By pattern, the deals in which one suit holds `needed` ranks of some run. No set is above `largest`."""
    in_a_run = reduce(or_, runs, 0)
    enough = rank_sets.near_any(runs, needed)
    counts: Counter[Pattern] = Counter()
    for marked, weight in inclusion_exclusion(deck.suits, most=cards // needed):
        groups = list(_groups_with_free_suits(deck, marked, in_a_run))
        layered = _layered_choices([suit & in_a_run for suit in marked], enough, cards, needed, largest)
        # From here on it matters only how many ranks of each group are in each layer.
        by_sizes: Counter[tuple[int, ...]] = Counter()
        for layers, ways in layered.items():
            by_sizes[tuple((layer & group.mask).bit_count() for group in groups for layer in layers)] += ways
        for sizes, ways in by_sizes.items():
            for pattern, fillings in _fill(_ranks_to_fill(groups, sizes), cards, largest, deck.packs).items():
                counts[pattern] += weight * ways * fillings
    return counts


def _groups_with_free_suits(deck: Naturals, marked: Suits, in_a_run: int) -> Iterator[RankGroup]:
    """The deck's groups, split at the edge of the runs. Inside it, the marked suits are no longer free."""
    for group in deck.groups:
        marked_here = sum(bool(suit & group.mask) for suit in marked)
        if inside := group.mask & in_a_run:
            yield RankGroup(inside, group.suits - marked_here)
        if outside := group.mask & ~in_a_run:
            yield RankGroup(outside, group.suits)


def _layered_choices(marked: Sequence[int], enough: int, cards: int, needed: int, largest: int) -> Counter[Layers]:
    """The ways to give each marked suit a set of ranks from the family `enough`, by how those sets overlap."""
    spare_cards = cards - needed * len(marked)
    depth = min(len(marked), largest)
    choices = Counter({(0,) * depth: 1})
    for suits_done, suit in enumerate(marked):
        allowed = enough & rank_sets.subsets_of(suit)
        sizes = range(needed, needed + spare_cards + 1)
        masks_by_size = [rank_sets.members(allowed & rank_sets.holding_exactly(suit, size)) for size in sizes]
        following: Counter[Layers] = Counter()
        for layers, ways in choices.items():
            spare_used = sum(layer.bit_count() for layer in layers) - needed * suits_done
            for masks in masks_by_size[: spare_cards - spare_used + 1]:
                for stacked in _each_stacked_on(layers, masks):
                    following[stacked] += ways
        choices = following
    return choices


def _each_stacked_on(layers: Layers, masks: Sequence[int]) -> Iterator[Layers]:
    """A rank of the mask rises to the first layer that lacks it. A mask that would overflow the last is left out."""
    beneath = (rank_sets.EVERY_RANK, *layers[:-1])
    pairs = list(zip(layers, beneath, strict=True))
    for mask in masks:
        if not mask & layers[-1]:
            yield tuple([layer | (mask & below) for layer, below in pairs])


def _ranks_to_fill(groups: Sequence[RankGroup], layer_sizes: Sequence[int]) -> tuple[RankToFill, ...]:
    """`layer_sizes` has the sizes of all the layers for the first group, then for the second, and so on."""
    depth = len(layer_sizes) // len(groups)
    ranks = []
    for place, group in enumerate(groups):
        held_at_least = [group.size, *layer_sizes[place * depth : (place + 1) * depth], 0]
        for held in range(depth + 1):
            held_exactly = held_at_least[held] - held_at_least[held + 1]
            ranks += [RankToFill(held, group.suits)] * held_exactly
    return tuple(sorted(ranks))


@lru_cache(maxsize=1024)
def _fill(ranks: tuple[RankToFill, ...], cards: int, largest: int, packs: int) -> dict[Pattern, int]:
    """By pattern, the ways to deal so many cards of these ranks."""
    if not ranks:
        return {} if cards else {(): 1}
    others, last = ranks[:-1], ranks[-1]
    most = min(largest, cards - sum(rank.held_suits for rank in others))
    counts: dict[Pattern, int] = defaultdict(int)
    for size in range(last.held_suits, most + 1):
        ways = _ways_to_fill(last, size, packs)
        if not ways:
            continue
        for pattern, other_ways in _fill(others, cards - size, largest, packs).items():
            with_this_rank = merged(pattern, (size,)) if size else pattern
            counts[with_this_rank] += ways * other_ways
    return counts


def _ways_to_fill(rank: RankToFill, size: int, packs: int) -> int:
    """Inclusion-exclusion again, over the held suits that would be left empty."""
    held, free = rank
    ways = 0
    for empty in range(held + 1):
        cards_allowed = packs * (held - empty + free)
        ways += (-1) ** empty * comb(held, empty) * comb(cards_allowed, size)
    return ways
