"""The formulas behind the draws to one hold, from a deck without wild cards.

A case says how many more cards come of each kept rank, and which sets come from each group of other ranks. Ranks
are grouped by the cards that they have left, so that each case is a plain product.

Two nines with an ace kept become a full house with a nine and an ace, or with two aces:

>>> from calculator.core.cards import read_cards
>>> from calculator.poker.engine.rules import Hand
>>> hand = read_cards("9c 9d Ah 7s 4c")
>>> cases = DrawCases(hand[:3], Rules().without(hand), Rules()).matched(Goal(Hand.FULL_HOUSE))
>>> [str(case.formula) for case in cases]
['C(3,2)', 'C(2,1)*C(3,1)']
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from calculator.core.cards import Card
from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.poker.engine.completions import flush_suits
from calculator.poker.engine.holds import Goal
from calculator.poker.engine.patterns import Pattern, merged, patterns_by_group
from calculator.poker.engine.rules import HAND_SIZE, Rules
from calculator.poker.engine.showdown import best_five


@dataclass(frozen=True)
class LikeRanks:
    """Ranks that were not kept, with the same number of cards left of each."""

    ranks: tuple[int, ...]
    cards_left: int


@dataclass(frozen=True)
class MoreOfARank:
    rank: int
    cards_left: int
    drawn: int

    @property
    def formula(self) -> Formula:
        return Choose(self.cards_left, self.drawn)


@dataclass(frozen=True)
class NewSets:
    """Sets of one size from one group, such as two unmatched cards."""

    group: LikeRanks
    ranks_used: int  # by the larger sets from the same group
    sets: int
    size: int

    @property
    def rank_choices(self) -> Formula:
        return Choose(len(self.group.ranks) - self.ranks_used, self.sets)

    @property
    def card_choices(self) -> Formula:
        one_set = Choose(self.group.cards_left, self.size)
        return one_set if self.sets == 1 else one_set**self.sets


@dataclass(frozen=True)
class MatchedCase:
    more: list[MoreOfARank]
    new: list[NewSets]

    @property
    def formula(self) -> Formula:
        factors = [more.formula for more in self.more]
        for sets in self.new:
            if len(sets.group.ranks) > 1:
                factors.append(sets.rank_choices)
            factors.append(sets.card_choices)
        return product_of(*factors)


@dataclass(frozen=True)
class DrawCases:
    kept: Sequence[Card]
    pile: Sequence[Card]
    rules: Rules

    @property
    def drawn(self) -> int:
        return HAND_SIZE - len(self.kept)

    @cached_property
    def left(self) -> Counter[int]:
        return Counter(card.rank for card in self.pile)

    @cached_property
    def held(self) -> Counter[int]:
        return Counter(card.rank for card in self.kept)

    def makes(self, drawn: Sequence[Card], goal: Goal) -> bool:
        """Whether this draw finishes with exactly the goal's hand, led by a rank that is high enough."""
        made = best_five([*self.kept, *drawn], self.rules)
        return made.hand is goal.hand and made.ranks[0] >= goal.lead

    def matched(self, goal: Goal) -> Iterator[MatchedCase]:
        """The ways to finish with exactly the goal's hand: a pair or more, so never a straight or a flush."""
        groups = self._other_ranks(goal.lead)
        for case in self._all_cases(groups):
            # Each set as its size and a rank. Any rank of a group will do, as all are on one side of the goal's.
            final_counts = self.held + Counter({more.rank: more.drawn for more in case.more})
            final_sets = [(size, rank) for rank, size in final_counts.items()]
            for new in case.new:
                final_sets += [(new.size, new.group.ranks[0])] * new.sets
            pattern = merged(tuple(size for size, _rank in final_sets))
            _largest, lead = max(final_sets)
            if self.rules.matched_hand(pattern, wilds=0) is goal.hand and lead >= goal.lead:
                yield case

    def _other_ranks(self, lead: int) -> list[LikeRanks]:
        """Ranks high enough to lead are kept apart from the rest."""
        groups: dict[tuple[int, bool], list[int]] = {}
        for rank in sorted(self.left.keys() - self.held.keys(), reverse=True):
            groups.setdefault((self.left[rank], rank >= lead), []).append(rank)
        return [LikeRanks(tuple(ranks), left) for (left, _high), ranks in sorted(groups.items(), reverse=True)]

    def _all_cases(self, groups: Sequence[LikeRanks]) -> Iterator[MatchedCase]:
        sizes = [(group.cards_left, len(group.ranks)) for group in groups]
        for extra in product(*(range(self.left[rank] + 1) for rank in self.held)):
            if sum(extra) > self.drawn:
                continue
            by_rank = zip(self.held, extra, strict=True)
            more = [MoreOfARank(rank, self.left[rank], drawn) for rank, drawn in by_rank if drawn]
            for patterns in reversed(list(patterns_by_group(self.drawn - sum(extra), sizes))):
                yield MatchedCase(more, _new_sets(groups, patterns))

    def open_runs(self) -> list[tuple[int, ...]]:
        """The straights that the kept cards are part of."""
        if len(self.held) < len(self.kept):
            return []
        return [run for run in self.rules.straights.values() if self.held.keys() <= set(run)]

    def lacking(self, run: Sequence[int]) -> list[int]:
        """From the bottom of the run up."""
        return [rank for rank in reversed(run) if rank not in self.held]

    def completing(self, run: Sequence[int]) -> Formula:
        """Draws that complete this run, in any suits."""
        return product_of(*(Number(self.left[rank]) for rank in self.lacking(run)))

    def suits_left(self) -> dict[int, int]:
        """The cards left of each suit that can still become a flush."""
        left = Counter(card.suit for card in self.pile)
        return {suit: left[suit] for suit in flush_suits(self.kept, self.rules)}

    def of_one_suit(self) -> Formula:
        """Draws that complete a suit, in a row or not."""
        return sum_of(*(Choose(left, self.drawn) for left in self.suits_left().values()))

    def suited_runs(self) -> list[list[Card]]:
        """Each draw that makes a straight flush or a royal one, from the lowest run up."""
        draws = []
        for run, suit in product(self.open_runs(), self.suits_left()):
            needed = [Card(rank, suit) for rank in self.lacking(run)]
            if set(needed) <= set(self.pile):
                draws.append(needed)
        return draws


def _new_sets(groups: Sequence[LikeRanks], patterns: Sequence[Pattern]) -> list[NewSets]:
    """The largest first."""
    found = []
    for group, pattern in zip(groups, patterns, strict=True):
        ranks_used = 0
        for size, sets in Counter(pattern).items():
            found.append(NewSets(group, ranks_used, sets, size))
            ranks_used += sets
    return sorted(found, key=lambda new: new.size, reverse=True)
