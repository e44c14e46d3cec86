"""The formulas behind the draws to one hold, from a deck without wild cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from calculator.core.cards import Card
from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.poker.engine.completions import flush_suits
from calculator.poker.engine.patterns import Pattern, card_choices, merged, patterns_by_group, rank_choices
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules


@dataclass(frozen=True)
class MatchedCase:
    hand: Hand
    more: dict[int, int]  # cards drawn of each kept rank
    fresh: Pattern  # the cards drawn of other ranks
    formula: Formula


@dataclass(frozen=True)
class DrawCases:
    kept: Sequence[Card]
    pile: Sequence[Card]
    rules: Rules

    @property
    def drawn(self) -> int:
        return HAND_SIZE - len(self.kept)

    @property
    def left(self) -> Counter[int]:
        return Counter(card.rank for card in self.pile)

    @property
    def held(self) -> Counter[int]:
        return Counter(card.rank for card in self.kept)

    @property
    def other_ranks(self) -> list[tuple[int, int]]:
        """The ranks not kept, as (cards left of each, how many such ranks)."""
        return sorted(Counter(left for rank, left in self.left.items() if rank not in self.held).items(), reverse=True)

    def matched(self) -> Iterator[MatchedCase]:
        """Every way to finish with a pair or more. No such hand is a straight or a flush."""
        left, held, others = self.left, self.held, self.other_ranks
        for extra in product(*(range(left[rank] + 1) for rank in held)):
            if sum(extra) > self.drawn:
                continue
            more = {rank: count for rank, count in zip(held, extra, strict=True) if count}
            terms: dict[Pattern, list[Formula]] = {}
            for shape in patterns_by_group(self.drawn - sum(extra), others):
                factors = [
                    factor
                    for pattern, (cards, ranks) in zip(shape, others, strict=True)
                    for factor in (*rank_choices(pattern, ranks), *card_choices(pattern, cards))
                ]
                terms.setdefault(merged(*shape), []).append(product_of(*factors))
            for fresh, ways in terms.items():
                hand = self.rules.matched_hand(merged(tuple((held + Counter(more)).values()), fresh), wilds=0)
                if hand is not Hand.HIGH_CARD:
                    own = [Choose(left[rank], count) for rank, count in more.items()]
                    yield MatchedCase(hand, more, fresh, product_of(*own, *[sum_of(*reversed(ways))] * bool(fresh)))

    def open_runs(self) -> list[tuple[int, ...]]:
        """The straights that the kept cards are part of."""
        unmatched = len(self.held) == len(self.kept)
        return [run for run in self.rules.straights.values() if unmatched and self.held.keys() <= set(run)]

    def in_a_row(self) -> Formula:
        """Draws that complete a run, in any suits."""
        left = self.left
        needs = ([Number(left[rank]) for rank in reversed(run) if rank not in self.held] for run in self.open_runs())
        return sum_of(*(product_of(*cards) for cards in needs))

    def of_one_suit(self) -> Formula:
        """Draws that complete a suit, in a row or not."""
        left = Counter(card.suit for card in self.pile)
        return sum_of(*(Choose(left[suit], self.drawn) for suit in flush_suits(self.kept, self.rules)))
