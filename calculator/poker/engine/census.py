"""Every deal of any deck, counted by its number of wild cards and the rank pattern of the rest.

The pattern says what the matched cards make. Within a pattern, straights depend only on the choice of ranks and
flushes only on the choice of cards, so the two multiply. Straight flushes need both, and are counted apart.

Seven cards of seven different ranks are C(13,7) choices of ranks, times 4^7 choices of their cards:

>>> (part,) = census(Rules(dealt=7))[0].parts
>>> part.rank_choices, part.suitings, hand_counts(Rules(dealt=7))[Hand.FLUSH]
(1716, 16384, 4047644)
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from math import comb

from calculator.core.cards import ACE
from calculator.poker.engine import rank_sets
from calculator.poker.engine.flushes import flush_suitings
from calculator.poker.engine.naturals import Naturals
from calculator.poker.engine.patterns import Pattern, arrangements, merged, patterns_by_group
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.straight_flushes import suited_runs

ABOVE_ANY_FLUSH = (Hand.FIVE_OF_A_KIND, Hand.FOUR_OF_A_KIND)


@dataclass(frozen=True)
class CensusPart:
    """Deals with one pattern in each group of like ranks. Their ranks and their cards are chosen independently."""

    patterns: tuple[Pattern, ...]
    rank_choices: int
    suitings: int  # the choices of cards, once the ranks are chosen
    straight_ranks: int = 0  # the rank choices that make a straight
    flush_suitings: int = 0  # the suitings that make a flush

    @property
    def total(self) -> int:
        return self.rank_choices * self.suitings


@dataclass(frozen=True)
class CensusCase:
    """The ways to choose the natural cards. Runs and flushes that could not improve the hand are left out."""

    wilds: int
    pattern: Pattern
    matched: Hand
    parts: tuple[CensusPart, ...]
    suited_runs: int  # straight flushes, with the royal ones
    royals: int

    @property
    def total(self) -> int:
        return sum(part.total for part in self.parts)

    def by_hand(self, rules: Rules) -> Counter[Hand]:
        """Each deal goes to the better of its matched cards and its straight or flush."""
        any_flush = max(self.suited_runs, sum(part.rank_choices * part.flush_suitings for part in self.parts))
        straights = sum(part.straight_ranks * (part.suitings - part.flush_suitings) for part in self.parts)
        counts: Counter[Hand] = Counter()
        for hand, count in (
            (Hand.ROYAL_FLUSH, self.royals),
            (Hand.STRAIGHT_FLUSH, self.suited_runs - self.royals),
            (Hand.FLUSH, any_flush - self.suited_runs),
            (Hand.STRAIGHT, straights),
            (self.matched, self.total - any_flush - straights),
        ):
            counts[rules.best_of(hand, self.matched)] += count
        return counts


def hand_counts(rules: Rules) -> Counter[Hand]:
    counts: Counter[Hand] = Counter()
    for case in census(rules):
        wild_choices = comb(rules.wilds, case.wilds)
        for hand, count in case.by_hand(rules).items():
            counts[hand] += wild_choices * count
    return counts


@lru_cache(maxsize=64)
def census(rules: Rules) -> tuple[CensusCase, ...]:
    deck = Naturals.of(rules)
    cases = []
    for wilds in range(min(rules.wilds, rules.dealt) + 1):
        cases += _cases(rules, deck, wilds)
    return tuple(cases)


def _cases(rules: Rules, deck: Naturals, wilds: int) -> list[CensusCase]:
    cards = rules.dealt - wilds
    needed = max(0, HAND_SIZE - wilds)  # the natural cards of a straight or a flush
    runs = {top: rank_sets.mask_of(run) for top, run in rules.straights.items()}
    parts = _parts_by_pattern(rules, deck, wilds, straights=rank_sets.near_any(runs.values(), needed), needed=needed)

    if needed:
        royals = suited_runs(deck, [runs[ACE]], cards, needed, largest=cards)
    else:
        royals = Counter({pattern: sum(part.total for part in parts[pattern]) for pattern in parts})
    any_run = royals.copy()
    if needed > 1:
        # A set of `needed` cards makes five of a kind, which no plain straight flush beats.
        any_run |= suited_runs(deck, list(runs.values()), cards, needed, largest=needed - 1)

    cases = []
    for pattern in sorted(parts):
        matched = rules.matched_hand(pattern, wilds)
        cases.append(CensusCase(wilds, pattern, matched, tuple(parts[pattern]), any_run[pattern], royals[pattern]))
    return cases


def _parts_by_pattern(
    rules: Rules, deck: Naturals, wilds: int, straights: int, needed: int
) -> dict[Pattern, list[CensusPart]]:
    """`straights` is the family of the sets of ranks that make one."""
    straights &= rank_sets.subsets_of(deck.mask)
    groups = [(group.suits * deck.packs, group.size) for group in deck.groups]
    parts: dict[Pattern, list[CensusPart]] = defaultdict(list)
    for patterns in patterns_by_group(rules.dealt - wilds, groups):
        whole_pattern = merged(*patterns)
        part = _part(deck, patterns)
        if rules.matched_hand(whole_pattern, wilds) not in ABOVE_ANY_FLUSH:
            straight_ranks = _straight_ranks(deck, patterns, straights)
            part = replace(part, straight_ranks=straight_ranks, flush_suitings=flush_suitings(deck, patterns, needed))
        parts[whole_pattern].append(part)
    return parts


def _part(deck: Naturals, patterns: tuple[Pattern, ...]) -> CensusPart:
    rank_choices = suitings = 1
    for group, pattern in zip(deck.groups, patterns, strict=True):
        rank_choices *= comb(group.size, len(pattern)) * arrangements(pattern)
        for size in pattern:
            suitings *= comb(group.suits * deck.packs, size)
    return CensusPart(patterns, rank_choices, suitings)


def _straight_ranks(deck: Naturals, patterns: tuple[Pattern, ...], straights: int) -> int:
    """The straights with the right number of ranks in each group, times the ways to give the sets to those ranks."""
    orders = 1
    for group, pattern in zip(deck.groups, patterns, strict=True):
        straights &= rank_sets.holding_exactly(group.mask, len(pattern))
        orders *= arrangements(pattern)
    return straights.bit_count() * orders
