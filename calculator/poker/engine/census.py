"""Every deal of any deck, counted by its number of wild cards and the rank pattern of the rest.

>>> hand_counts(Rules(dealt=7))[Hand.FLUSH]
4047644
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb, prod

from calculator.core.cards import ACE
from calculator.poker.engine import rank_sets
from calculator.poker.engine.patterns import Pattern, arrangements, merged, patterns_by_group
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.suited import Naturals, flush_suitings, suited_runs


@dataclass(frozen=True)
class Part:
    """Deals with one pattern in each group of like ranks. Their ranks and suits are chosen independently."""

    shape: tuple[Pattern, ...]
    ranks: int
    straight_ranks: int
    suitings: int
    flush_suitings: int


@dataclass(frozen=True)
class Case:
    """The ways to choose the natural cards. Runs and flushes that could not improve the hand are left out."""

    wilds: int
    pattern: Pattern
    matched: Hand
    parts: tuple[Part, ...]
    suited_runs: int  # straight flushes, with the royal ones
    royals: int

    @property
    def total(self) -> int:
        return sum(part.ranks * part.suitings for part in self.parts)

    def by_hand(self, rules: Rules) -> Counter[Hand]:
        flushes = max(self.suited_runs, sum(part.ranks * part.flush_suitings for part in self.parts))
        straights = sum(part.straight_ranks * (part.suitings - part.flush_suitings) for part in self.parts)
        counts: Counter[Hand] = Counter()
        for hand, count in (
            (Hand.ROYAL_FLUSH, self.royals),
            (Hand.STRAIGHT_FLUSH, self.suited_runs - self.royals),
            (Hand.FLUSH, flushes - self.suited_runs),
            (Hand.STRAIGHT, straights),
            (self.matched, self.total - flushes - straights),
        ):
            counts[rules.best_of(hand, self.matched)] += count
        return counts


def hand_counts(rules: Rules) -> Counter[Hand]:
    counts: Counter[Hand] = Counter()
    for case in census(rules):
        for hand, count in case.by_hand(rules).items():
            counts[hand] += comb(rules.wilds, case.wilds) * count
    return counts


@lru_cache(maxsize=64)
def census(rules: Rules) -> tuple[Case, ...]:
    deck = Naturals.of(rules)
    return tuple(case for wilds in range(min(rules.wilds, rules.dealt) + 1) for case in _cases(rules, deck, wilds))


def _cases(rules: Rules, deck: Naturals, wilds: int) -> list[Case]:
    cards, needed = rules.dealt - wilds, max(0, HAND_SIZE - wilds)
    runs = {top: rank_sets.mask_of(run) for top, run in rules.straights.items()}
    straights = rank_sets.near_any(runs.values(), needed) & rank_sets.subsets_of(deck.mask)
    parts: dict[Pattern, list[Part]] = {}
    sizes = [(group.suits * deck.packs, group.mask.bit_count()) for group in deck.groups]
    for shape in patterns_by_group(cards, sizes):
        pattern = merged(*shape)
        improvable = rules.matched_hand(pattern, wilds) not in (Hand.FIVE_OF_A_KIND, Hand.FOUR_OF_A_KIND)
        parts.setdefault(pattern, []).append(_part(deck, shape, straights if improvable else None, needed))
    if needed:
        royals = suited_runs(deck, [runs[ACE]], cards, needed, largest=cards)
    else:
        royals = Counter({pattern: sum(part.ranks * part.suitings for part in parts[pattern]) for pattern in parts})
    # A set of `needed` cards makes five of a kind, which no straight flush beats.
    suited = suited_runs(deck, list(runs.values()), cards, needed, largest=needed - 1) if needed > 1 else Counter()
    suited |= royals
    return [
        Case(wilds, pattern, rules.matched_hand(pattern, wilds), tuple(found), suited[pattern], royals[pattern])
        for pattern, found in sorted(parts.items())
    ]


def _part(deck: Naturals, shape: tuple[Pattern, ...], straights: int | None, needed: int) -> Part:
    """Without `straights`, the matched cards alone beat any straight or flush, so neither is counted."""
    grouped = list(zip(deck.groups, shape, strict=True))
    orders = prod(map(arrangements, shape))
    ranks = orders * prod(comb(group.mask.bit_count(), len(pattern)) for group, pattern in grouped)
    suitings = prod(comb(group.suits * deck.packs, size) for group, pattern in grouped for size in pattern)
    if straights is None:
        return Part(shape, ranks, 0, suitings, 0)
    for group, pattern in grouped:
        straights &= rank_sets.holding_exactly(group.mask, len(pattern))
    return Part(shape, ranks, orders * straights.bit_count(), suitings, flush_suitings(deck, shape, needed))
