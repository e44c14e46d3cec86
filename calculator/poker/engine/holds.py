"""Draw poker: what each way of keeping cards leads to, and which is best for a goal.

A hold is the cards kept. With two nines, drawing three makes two pair in 2,592 of the 16,215 draws:

>>> from calculator.core.cards import read_cards, spell
>>> best = ranked(all_holds(read_cards("9c9dAh7s4c"), Rules()), Goal(Hand.TWO_PAIR))[0]
>>> spell(best.cards), best.counts[Hand.TWO_PAIR], best.total
('9c9d', 2592, 16215)
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import compress, product
from math import lcm
from typing import NamedTuple

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.poker.engine.completions import completions
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.strengths import DIGIT, tier


class Goal(NamedTuple):
    """That hand led by at least that rank, or any better hand."""

    hand: Hand
    lead: int = 0


@dataclass(frozen=True, eq=False)
class Hold:
    cards: tuple[Card, ...]
    rules: Rules
    counts: dict[Hand, int]  # the draws by their final hand, best first
    total: int
    or_better: Array  # the draws that reach each tier and lead, at tier * DIGIT + lead

    def chance(self, goal: Goal) -> Chance:
        return Chance(int(self.or_better[tier(goal.hand, self.rules) * DIGIT + goal.lead]), self.total)

    def count(self, goal: Goal) -> int:
        """The draws that make exactly that hand, led by at least that rank."""
        too_low = self.chance(Goal(goal.hand)).favourable - self.chance(goal).favourable
        return self.counts[goal.hand] - too_low

    @cached_property
    def worst_tier(self) -> int:
        worst = next(hand for hand in reversed(self.counts) if self.counts[hand])
        return tier(worst, self.rules)


def all_holds(hand: Sequence[Card], rules: Rules) -> list[Hold]:
    """From keeping all to keeping none, with the kept cards in the order of the hand."""
    choices = product((True, False), repeat=len(hand))
    kept = list(dict.fromkeys(tuple(compress(hand, choice)) for choice in choices))
    outcomes = completions(kept, rules.without(hand), rules)
    best_first = outcomes.sum(axis=2)[:, ::-1].tolist()
    from_the_top = outcomes.reshape(len(kept), -1)[:, ::-1].cumsum(axis=1)
    holds = []
    for cards, counts, or_better in zip(kept, best_first, from_the_top[:, ::-1], strict=True):
        holds.append(Hold(cards, rules, dict(zip(rules.order, counts, strict=True)), sum(counts), or_better))
    return holds


def ranked(holds: Iterable[Hold], goal: Goal) -> list[Hold]:
    """Best first, by the chance of the goal."""
    return ranked_by(holds, lambda hold: hold.chance(goal))


def ranked_by(holds: Iterable[Hold], merit: Callable[[Hold], Chance] | Callable[[Hold], Fraction]) -> list[Hold]:
    """Best first. Among equals, the one whose worst outcome is best, then the one with more of the higher hands.

    Holds that differ only in which joker they keep are listed once.
    """
    different = {tuple(sorted(hold.cards)): hold for hold in holds}.values()
    common_total = lcm(*(hold.total for hold in different))

    def standing(hold: Hold) -> tuple[Chance | Fraction, int, list[int]]:
        scale = common_total // hold.total
        return merit(hold), hold.worst_tier, [count * scale for count in hold.counts.values()]

    return sorted(different, key=standing, reverse=True)
