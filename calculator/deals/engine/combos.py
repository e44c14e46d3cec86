"""The chance that a hand meets a condition over groups that may overlap.

>>> from calculator.deals.engine.decks import standard_deck
>>> from calculator.deals.engine.grammar import parse_condition
>>> Combo(standard_deck(), 1, parse_condition("red or aces")).chance.fraction
Fraction(7, 13)
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.work import Budget
from calculator.deals.engine import old_plans as plans
from calculator.deals.engine.conditions import All, Condition, holds, names_in
from calculator.deals.engine.decks import Deck, Group, Pile

MAX_DRAWS = 100
MAX_MULLIGANS = 10
# The chart goes this far past the question, and at least to CHARTED_DRAWS.
DRAWS_AHEAD = 6
CHARTED_DRAWS = 12
MAX_STEPS_FOR_CHANGES = 400_000


class Change(NamedTuple):
    """The chance with one card of a group more, and one fewer. None where the question then has no answer."""

    group: Group
    pile: Pile
    fewer: Chance | None
    more: Chance | None


class Combo:
    """Building one does the counting, and raises TooMuchWorkError past the limit. Every name must be in the deck."""

    def __init__(
        self, deck: Deck, draws: int, when: Condition, given: Condition | None = None, mulligans: int = 0
    ) -> None:
        self.deck, self.draws, self.when, self.given, self.mulligans = deck, draws, when, given, mulligans
        self.both = All((given, when)) if given else when
        self.group_of = {name: group for name in names_in(self.both) if (group := deck.find(name))}
        self.groups = list(dict.fromkeys(self.group_of.values()))
        self.piles = deck.piles(self.groups)
        self.sizes = [pile.size for pile in self.piles]
        self.others = deck.size - sum(self.sizes)
        self.most_draws = min(deck.size, max(draws + DRAWS_AHEAD, CHARTED_DRAWS))
        self._masks = {
            group: sum(1 << place for place, pile in enumerate(self.piles) if group in pile.groups)
            for group in self.groups
        }
        polynomials, budget = plans.Polynomials.for_deck(deck.size, self.most_draws), Budget(plans.MAX_STEPS)
        self._plans = [
            plans.plan(condition, self.piles_of, self.sizes, polynomials, budget)
            for condition in ([self.both, given] if given else [when])
        ]
        # By the number of cards from the piles: the ways to meet everything, and then `given` if there is one.
        self.ways = [plan.run(self.sizes) for plan in self._plans]

    def piles_of(self, names: tuple[str, ...]) -> int:
        mask = 0
        for name in names:
            mask |= self._masks[self.group_of[name]]
        return mask

    @cached_property
    def one_hand(self) -> Chance:
        """Before any mulligan. Its total is 0 where `given` cannot happen."""
        return self._one_hand(self.ways, self.others, self.deck.size, self.draws)

    @cached_property
    def chance(self) -> Chance:
        return self._with_mulligans(self.one_hand)

    def by_draws(self) -> dict[int, Chance]:
        first = max(min(self.draws, 1), self.most_draws - 2 * CHARTED_DRAWS)
        hands = {
            d: self._one_hand(self.ways, self.others, self.deck.size, d) for d in range(first, self.most_draws + 1)
        }
        return {draws: self._with_mulligans(hand) for draws, hand in hands.items() if hand.total}

    def changes(self) -> list[Change] | None:
        """A copy is swapped with a card outside the question, or added if there is none. None if too much work."""
        if 2 * len(self.groups) * sum(plan.steps for plan in self._plans) > MAX_STEPS_FOR_CHANGES:
            return None
        changes = []
        for group in self.groups:
            own = (pile for pile in self.piles if group in pile.groups)
            pile = min(own, key=lambda pile: (len(pile.groups), -pile.size))
            changes.append(Change(group, pile, self._resized(pile, -1), self._resized(pile, 1)))
        return changes

    def cases(self, limit: int) -> list[tuple[int, ...]] | None:
        """Every way to share the draw among the piles and, last, the other cards. None if there are over `limit`."""
        sizes = [*self.sizes, self.others]
        shares = [1] + [0] * self.draws
        for size in sizes:
            shares = [sum(shares[max(0, cards - size) : cards + 1]) for cards in range(self.draws + 1)]
        return list(_shares(sizes, self.draws)) if shares[-1] <= limit else None

    def meets(self, condition: Condition, case: Sequence[int]) -> bool:
        def drawn(names: tuple[str, ...]) -> int:
            mask = self.piles_of(names)
            return sum(cards for pile, cards in enumerate(case) if mask >> pile & 1)

        return holds(condition, lambda quantity: drawn(quantity.names))

    def _resized(self, changed: Pile, by: int) -> Chance | None:
        sizes = [pile.size + by * (pile is changed) for pile in self.piles]
        others = max(0, self.others - by)
        hand = self._one_hand([plan.run(sizes) for plan in self._plans], others, sum(sizes) + others, self.draws)
        return self._with_mulligans(hand) if hand.total else None

    def _one_hand(self, ways: list[list[int]], others: int, size: int, draws: int) -> Chance:
        hands = [sum(by_cards[cards] * comb(others, draws - cards) for cards in range(draws + 1)) for by_cards in ways]
        return Chance(hands[0], hands[1] if self.given else comb(size, draws))

    def _with_mulligans(self, hand: Chance) -> Chance:
        return hand.at_least_once_in(self.mulligans + 1)


def _shares(sizes: Sequence[int], cards: int) -> Iterator[tuple[int, ...]]:
    if not cards:
        yield (0,) * len(sizes)
        return
    for first in range(max(0, cards - sum(sizes[1:])), min(sizes[0], cards) + 1):
        for rest in _shares(sizes[1:], cards - first):
            yield first, *rest
