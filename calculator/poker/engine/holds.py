"""Draw poker: what each way of keeping cards leads to.

>>> from calculator.core.cards import read_cards, spell
>>> best = ranked(all_holds(read_cards("9c9dAh7s4c"), Rules()), Goal(Hand.TWO_PAIR))[0]
>>> spell(best.cards), best.counts[Hand.TWO_PAIR], best.total
('9c9d', 2592, 16215)
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, product
from math import lcm
from typing import NamedTuple

from calculator.core.cards import Card
from calculator.core.chance import Chance
from calculator.poker.engine.completions import Tally, completions
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.strengths import DIGIT, LEAD, tier


class Goal(NamedTuple):
    """That hand led by at least that rank, or any better hand."""

    hand: Hand
    lead: int = 0


@dataclass(frozen=True, eq=False)
class Hold:
    cards: tuple[Card, ...]
    rules: Rules
    counts: dict[Hand, int]  # best first
    total: int
    or_better: Array  # by tier and lead

    def chance(self, goal: Goal) -> Chance:
        return Chance(int(self.or_better[tier(goal.hand, self.rules) * DIGIT + goal.lead]), self.total)


def all_holds(hand: Sequence[Card], rules: Rules) -> list[Hold]:
    """From keeping all to keeping none, with the kept cards in the order of the hand."""
    choices = product((True, False), repeat=len(hand))
    kept = list(dict.fromkeys(tuple(compress(hand, choice)) for choice in choices))
    outcomes = completions(kept, rules.without(hand), Tally.by(LEAD, rules), rules)
    or_better = outcomes[:, ::-1].cumsum(axis=1)[:, ::-1]
    by_hand = outcomes.reshape(len(kept), len(Hand), DIGIT).sum(axis=2)[:, ::-1].tolist()
    return [
        Hold(cards, rules, dict(zip(rules.order, counts, strict=True)), sum(counts), sums)
        for cards, counts, sums in zip(kept, by_hand, or_better, strict=True)
    ]


def ranked(holds: Iterable[Hold], goal: Goal) -> list[Hold]:
    """Best first. Among equals, the one with the better chance of the higher hands comes first.

    Holds that differ only in which joker they keep are listed once.
    """
    holds = list({tuple(sorted(hold.cards)): hold for hold in holds}.values())
    common = lcm(*(hold.total for hold in holds))

    def merit(hold: Hold) -> list[int]:
        return [count * (common // hold.total) for count in (hold.chance(goal).favourable, *hold.counts.values())]

    return sorted(holds, key=merit, reverse=True)
