"""Trying other numbers of copies: edits to the list, and a group traded card for card against the rest of the deck.

>>> edits = read_edits("+2 Mountain, -1 Krenko, Mob Boss, -1 mountain")
>>> edits, edits_text(edits)
((Edit(name='Mountain', by=1), Edit(name='Krenko, Mob Boss', by=-1)), '+1 Mountain, -1 Krenko, Mob Boss')
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from calculator.core.chance import Chance
from calculator.core.work import Budget, TooMuchWorkError
from calculator.deals.engine.conditions import names_in, only_counts
from calculator.deals.engine.counting import DealSolution
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.plans import MAX_STEPS
from calculator.decks.engine.turns import NeverKeptError, TurnGoal, count_goal

MAX_EDITS = 40
COPIES_EITHER_WAY = 3
MOST_TRADED_GROUPS = 2

# A comma inside a name is followed by no sign. A plus typed straight into an address arrives as a space.
# The comma may be left out, but "+1 +2 Mace" adds a card of that name.
BETWEEN_EDITS = re.compile(r"[,;] ?(?=[-+−–] ?\d)|[,;] (?=\d{1,3}x? )|(?<=\D\D) (?=[-+−]\d{1,3} )")
EDIT = re.compile(r"(?P<sign>[-+−–]?) ?(?P<number>\d{1,3})[x×]? (?P<name>.+)")


class Edit(NamedTuple):
    name: str
    by: int


class UnreadableEditError(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def read_edits(text: str) -> tuple[Edit, ...]:
    """Edits to one card are added up."""
    by_key: dict[str, Edit] = {}
    for piece in BETWEEN_EDITS.split(text.strip(",; ")):
        found = EDIT.fullmatch(piece.strip())
        if not found:
            raise UnreadableEditError(piece)
        by = int(found["number"]) if found["sign"] in ("", "+") else -int(found["number"])
        earlier = by_key.get(key_of(found["name"]), Edit(found["name"], 0))
        by_key[key_of(found["name"])] = earlier._replace(by=earlier.by + by)
    return tuple(edit for edit in by_key.values() if edit.by)


def edits_text(edits: Iterable[Edit]) -> str:
    return ", ".join(f"{edit.by:+} {edit.name}" for edit in edits)


def places_of(name: str, deck: Deck) -> list[int]:
    """The lines of one card. A group's name has none."""
    key = key_of(name)
    group = deck.groups.get(key)
    return [place for place in sorted(group.members) if key_of(deck.entries[place].name) == key] if group else []


def edited(deck: Deck, edits: Iterable[Edit], padded_to: int = 0) -> Deck:
    """The deck of the edited list. Padding gives way to new cards, and makes up for those taken out."""
    sizes = list(deck.sizes)
    for edit in edits:
        _add(sizes, places_of(edit.name, deck), edit.by)
    return _with_sizes(deck, sizes, max(padded_to, sum(sizes[:-1])))


def _add(sizes: list[int], places: Sequence[int], by: int) -> None:
    """New copies go to the first place. Copies are taken from each place in turn."""
    for place in places:
        step = max(by, -sizes[place])
        sizes[place] += step
        by -= step


def _with_sizes(deck: Deck, sizes: Sequence[int], size: int) -> Deck:
    """A line may be left with no copies, so that every group keeps its places."""
    entries = list(deck.entries)
    for place, entry in enumerate(deck.entries):
        if entry.copies != sizes[place]:
            entries[place] = entry._replace(copies=sizes[place])
    return replace(deck, entries=tuple(entries), size=size)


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

    copies, sizes_by_copies = deck.copies(group), {}
    for by in range(-min(COPIES_EITHER_WAY, copies), min(COPIES_EITHER_WAY, outside[traded]) + 1):
        sizes_by_copies[copies + by] = sizes = list(deck.sizes)
        _add(sizes, inside, by)
        _add(sizes, others, -by)

    like = deck.entries[inside[0]].name if len({kinds[place] for place in inside}) > 1 else ""
    against = "" if traded == unnamed else deck.entries[others[0]].name
    return Trade(group, copies, like, against, _chances(goal, sizes_by_copies, budget))


def _chances(goal: TurnGoal, sizes_by_copies: dict[int, list[int]], budget: Budget) -> dict[int, Chance]:
    """A plan of counting holds for any deck with fewer copies, so plan once for the most of every card."""
    most = [max(sizes) for sizes in zip(*sizes_by_copies.values(), strict=True)]
    counts = count_goal(replace(goal, deck=_with_sizes(goal.deck, most, sum(most))), budget)
    chances = {}
    for copies, sizes in sizes_by_copies.items():
        with suppress(NeverKeptError):
            chances[copies] = counts.chance(partial(_recounted, sizes))
    return chances


def _recounted(sizes: list[int], solution: DealSolution) -> Chance:
    [plan] = solution.plans
    row_sizes = [sum(sizes[place] for place in row.places) for row in plan.table.rows]
    return plan.chance(plan.run(row_sizes), solution.experiment.parts[-1].size)
