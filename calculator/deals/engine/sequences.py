"""The chance that the top cards of the deck come from given groups, in a given order.

The cards are turned over one at a time. Where groups overlap, an earlier card may or may not have used up one that
fits later, so each stock of cards that can be left is kept, with the number of ways to leave it.

>>> from calculator.deals.engine.decks import standard_deck
>>> count_order(Order(standard_deck(), ("hearts", "aces"))).chance.fraction
Fraction(1, 52)
"""

from collections import Counter
from dataclasses import dataclass

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.conditions import All, Comparison, Drawn
from calculator.deals.engine.counting import count
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.experiments import Experiment, Flaw, QuestionError
from calculator.deals.engine.names import ANY
from calculator.deals.engine.plans import MAX_STEPS

__all__ = ["ANY", "Order", "OrderSolution", "Turn", "check_order", "count_order", "in_any_order", "is_any"]

MAX_ORDER = 60
MAX_OVERLAPS = 200

# The cards left, by which of the groups still to come they belong to.
CardsLeft = frozenset[tuple[frozenset[Group], int]]


def is_any(name: str) -> bool:
    return key_of(name) == ANY


@dataclass(frozen=True)
class Turn:
    """One card of the order. A card that may be anything is left unseen, and so changes nothing."""

    group: Group | None
    unseen: int
    fitting: dict[int, int]  # cards left that fit: the ways for the earlier cards to leave that many
    so_far: Chance


@dataclass(frozen=True)
class Order:
    deck: Deck
    names: tuple[str, ...]
    replace: bool = False

    @property
    def groups(self) -> list[Group | None]:
        """None for a card that may be anything."""
        return [None if is_any(name) else self.deck.group(name) for name in self.names]


@dataclass(frozen=True)
class OrderSolution:
    order: Order
    turns: list[Turn]

    @property
    def chance(self) -> Chance:
        return self.turns[-1].so_far

    @property
    def groups(self) -> list[Group | None]:
        return [turn.group for turn in self.turns]


def check_order(order: Order) -> None:
    """Raises QuestionError, and does no counting."""
    cards = len(order.names)
    if cards > order.deck.size and not order.replace:
        raise QuestionError("order", Flaw.DECK_TOO_SMALL, wanted=cards, limit=order.deck.size)
    if cards > MAX_ORDER:
        raise QuestionError("order", Flaw.PAST_THE_LIMIT, wanted=cards, limit=MAX_ORDER)
    for name in order.names:
        if not is_any(name) and not order.deck.find(name):
            raise QuestionError("order", Flaw.UNKNOWN_GROUP, name)


def count_order(order: Order) -> OrderSolution:
    """Raises TooMuchWorkError past the limit."""
    return OrderSolution(order, _turns_put_back(order) if order.replace else _turns_kept_out(order))


def _turns_put_back(order: Order) -> list[Turn]:
    deck, so_far, turns = order.deck, Chance(1, 1), []
    for group in order.groups:
        fitting = {deck.copies(group): so_far.favourable} if group else {}
        if group:
            so_far *= Chance(deck.copies(group), deck.size)
        turns.append(Turn(group, deck.size, fitting, so_far))
    return turns


def _turns_kept_out(order: Order) -> list[Turn]:
    groups, budget = order.groups, Budget(MAX_STEPS)
    named = [group for group in groups if group]
    stocks = Counter({frozenset((pile.groups, pile.size) for pile in order.deck.piles(named)): 1})
    seen, orders, turns = 0, 1, []
    for group in groups:
        unseen, fitting = order.deck.size - seen, Counter[int]()
        if group:
            seen, orders = seen + 1, orders * unseen
            later, following = frozenset(named[seen:]), Counter[CardsLeft]()
            for stock, ways in stocks.items():
                piles = [(belongs, size) for belongs, size in stock if group in belongs]
                budget.spend(1 + len(piles) * (2 * len(stock) + 1))
                fitting[sum(size for _belongs, size in piles)] += ways
                for belongs, size in piles:
                    following[_after_taking(stock, belongs, later)] += ways * size
            stocks = following
        turns.append(Turn(group, unseen, dict(sorted(fitting.items())), Chance(stocks.total(), orders)))
    return turns


def in_any_order(order: Order) -> Chance | None:
    """That the same number of cards can be laid out in the order. None if that is too much work.

    By Hall's theorem they can when every union of overlapping groups supplies the places that lie within it.
    """
    named = [(name, group.members) for name, group in zip(order.names, order.groups, strict=True) if group]
    unions: dict[frozenset[int], tuple[str, ...]] = {members: (name,) for name, members in named}
    pending = list(unions)
    while pending:
        union = pending.pop()
        for name, members in named:
            if members & union and (wider := members | union) not in unions:
                unions[wider] = (*unions[union], name)
                pending.append(wider)
        if len(unions) > MAX_OVERLAPS:
            return None
    needs = []
    for union, names in unions.items():
        places = sum(members <= union for _name, members in named)
        needs.append(Comparison(Drawn(names), ">=", places))
    if not needs:
        return Chance(1, 1)
    try:
        return count(Experiment(order.deck, All(tuple(needs)), len(order.names), replace=order.replace)).chance
    except TooMuchWorkError:
        return None


def _after_taking(stock: CardsLeft, taken: frozenset[Group], later: frozenset[Group]) -> CardsLeft:
    """Piles that the later cards cannot tell apart become one."""
    sizes: Counter[frozenset[Group]] = Counter()
    for groups, size in stock:
        sizes[groups & later] += size - (groups == taken)
    return frozenset((groups, size) for groups, size in sizes.items() if groups and size)
