"""The chance with a few more or fewer copies of a group, each traded for another card so that the deck keeps its size.

With 2 keys among 4 cards, a hand of one card holds a key half the time. Each copy more adds a quarter:

>>> from calculator.deals.engine.decks import Deck, Entry
>>> from calculator.deals.engine.grammar import parse_condition
>>> from calculator.decks.engine.games import DeckGame, DrawRules
>>> deck = Deck.of([Entry("key", 2)]).padded(4)
>>> [trade] = trades(TurnGoal(deck, DrawRules(DeckGame.OTHER, 1, True), parse_condition("key")))
>>> {copies: str(chance.fraction) for copies, chance in trade.chances.items()}
{0: '0', 1: '1/4', 2: '1/2', 3: '3/4', 4: '1'}
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.conditions import names_in, only_counts
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.decks import Group
from calculator.deals.engine.plans import MAX_STEPS
from calculator.decks.engine.edits import add_copies, with_sizes
from calculator.decks.engine.goals import TurnGoal
from calculator.decks.engine.turns import NeverKeptError, count_goal

COPIES_EITHER_WAY = 3
MOST_TRADED_GROUPS = 2


@dataclass(frozen=True)
class Trade:
    """The chance for each number of a group's copies, in a deck of the same size."""

    group: Group
    copies: int
    like: str  # the card that is copied, where the group's cards differ in what else they count as
    against: str  # a card that is traded for them, where the goal names every card of the deck
    chances: dict[int, Chance]


def trades(goal: TurnGoal) -> list[Trade]:
    """For the first groups that the goal names, as far as the limit on work allows."""
    conditions = [goal.when, goal.keep] if goal.keep and goal.redraws else [goal.when]
    if not all(map(only_counts, conditions)):
        return []
    merged = (goal if goal.redraws else replace(goal, keep=None)).on_merged_lines
    # A group that takes in the padding, as non-lands does, has no card to add copies of.
    padding = len(goal.deck.entries)
    own = {goal.deck.group(name): name for name in names_in(goal.when)}
    traded = [group for group in own if padding not in group.members][:MOST_TRADED_GROUPS]

    found, budget = [], Budget(MAX_STEPS)
    with suppress(TooMuchWorkError):
        for group in traded:
            if trade := _trade(merged, merged.deck.group(own[group]), budget):
                found.append(replace(trade, group=group))
    return found


def _trade(goal: TurnGoal, group: Group, budget: Budget) -> Trade | None:
    deck = goal.deck
    named = list(dict.fromkeys(map(deck.group, goal.names)))
    # Which of the goal's groups each place belongs to. The padding is like any card that the goal does not name.
    kinds = [tuple(place in other.members for other in named) for place in range(len(deck.sizes))]
    inside = sorted(group.members, key=lambda place: (sum(kinds[place]), -deck.sizes[place]))
    outside: Counter[tuple[bool, ...]] = Counter()
    for place, size in enumerate(deck.sizes):
        if size and place not in group.members:
            outside[kinds[place]] += size
    if not inside or not outside:
        return None
    unnamed = kinds[-1]
    traded = unnamed if unnamed in outside else outside.most_common(1)[0][0]
    others = [place for place, kind in enumerate(kinds) if kind == traded]

    copies = deck.copies(group)
    most_taken_out = min(COPIES_EITHER_WAY, copies)
    most_put_in = min(COPIES_EITHER_WAY, outside[traded])
    sizes_by_copies = {}
    for by in range(-most_taken_out, most_put_in + 1):
        sizes = list(deck.sizes)
        add_copies(sizes, inside, by)
        add_copies(sizes, others, -by)
        sizes_by_copies[copies + by] = sizes

    kinds_inside = {kinds[place] for place in inside}
    like = deck.entries[inside[0]].name if len(kinds_inside) > 1 else ""
    against = "" if traded == unnamed else deck.entries[others[0]].name
    return Trade(group, copies, like, against, _chances(goal, sizes_by_copies, budget))


def _chances(goal: TurnGoal, sizes_by_copies: dict[int, list[int]], budget: Budget) -> dict[int, Chance]:
    """A plan of counting holds for any deck with fewer copies, so plan once for the most of every card."""
    most = [max(sizes) for sizes in zip(*sizes_by_copies.values(), strict=True)]
    counts = count_goal(replace(goal, deck=with_sizes(goal.deck, most, sum(most))), budget)
    chances = {}
    for copies, sizes in sizes_by_copies.items():
        with suppress(NeverKeptError):
            chances[copies] = counts.chance(partial(_recounted, sizes))
    return chances


def _recounted(sizes: list[int], solution: DealSolution) -> Chance:
    [plan] = solution.plans
    row_sizes = [sum(sizes[place] for place in row.places) for row in plan.table.rows]
    return plan.chance(plan.run(row_sizes), solution.experiment.parts[-1].size)
