"""The chance that the top cards of the deck come from given groups, in a given order.

>>> from calculator.deals.engine.decks import standard_deck
>>> Order(standard_deck(), ("hearts", "aces")).chance.fraction
Fraction(1, 52)
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.conditions import All, Count
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.plans import MAX_STEPS

ANY = "any"
MAX_ORDER = 60
MAX_OVERLAPS = 200

# The cards left, by which of the groups still to come they belong to.
Stock = frozenset[tuple[frozenset[Group], int]]


def is_any(name: str) -> bool:
    return key_of(name) == ANY


@dataclass(frozen=True)
class Turn:
    """One card of the order. A card that may be anything is left unseen, and so changes nothing."""

    group: Group | None
    unseen: int
    fitting: dict[int, int]  # cards left that fit: the ways for the earlier cards to leave that many
    so_far: Chance


class Order:
    """Building one does the counting, and raises TooMuchWorkError past the limit. Every name must be in the deck."""

    def __init__(self, deck: Deck, names: tuple[str, ...]) -> None:
        self.deck = deck
        self.groups = [None if is_any(name) else deck.find(name) for name in names]
        self.turns = list(self._turns())
        self.chance = self.turns[-1].so_far

    def _turns(self) -> Iterator[Turn]:
        named, budget = [group for group in self.groups if group], Budget(MAX_STEPS)
        stocks = Counter({frozenset((pile.groups, pile.size) for pile in self.deck.piles(named)): 1})
        seen, orders = 0, 1
        for group in self.groups:
            unseen, fitting = self.deck.size - seen, Counter[int]()
            if group:
                seen, orders = seen + 1, orders * unseen
                later, following = frozenset(named[seen:]), Counter[Stock]()
                for stock, ways in stocks.items():
                    piles = [(groups, size) for groups, size in stock if group in groups]
                    budget.spend(1 + len(piles) * (2 * len(stock) + 1))
                    fitting[sum(size for _groups, size in piles)] += ways
                    for groups, size in piles:
                        following[_after_taking(stock, groups, later)] += ways * size
                stocks = following
            yield Turn(group, unseen, dict(sorted(fitting.items())), Chance(stocks.total(), orders))

    def in_any_order(self) -> Combo | None:
        """The same cards drawn together, if they can be laid out in the order. None if that is too much work.

        By Hall's theorem they can when every union of overlapping groups supplies the places that lie within it.
        """
        named = [group for group in self.groups if group]
        unions: dict[frozenset[int], tuple[str, ...]] = {group.members: (group.name,) for group in named}
        pending = list(unions)
        while pending:
            members = pending.pop()
            for group in named:
                if group.members & members and (wider := group.members | members) not in unions:
                    unions[wider] = (*unions[members], group.name)
                    pending.append(wider)
            if len(unions) > MAX_OVERLAPS:
                return None
        needs = [
            Count(names, ">=", sum(group.members <= members for group in named)) for members, names in unions.items()
        ]
        try:
            return Combo(self.deck, len(self.groups), All(tuple(needs)))
        except TooMuchWorkError:
            return None


def _after_taking(stock: Stock, taken: frozenset[Group], later: frozenset[Group]) -> Stock:
    """Piles that the later cards cannot tell apart become one."""
    sizes: Counter[frozenset[Group]] = Counter()
    for groups, size in stock:
        sizes[groups & later] += size - (groups == taken)
    return frozenset((groups, size) for groups, size in sizes.items() if groups and size)
