"""What the usual slips would give for a kind of poker hand. The commonest is to leave in the better hands that
also fit its description: four suits times C(13,5) is 5,148, which is the flushes and the 40 straight flushes.

>>> mistake = list(hand_mistakes(Hand.FLUSH, Rules()))[1]
>>> str(mistake.formula)
'(5108+36+4)/2598960'
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from calculator.core.answers.slips import Mistake, Slip, complement, ordering_mistakes
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.poker.engine import textbook
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.table import ranking_table

# The better hands that also fit each hand's description.
ALSO_FIT = {
    Hand.STRAIGHT_FLUSH: (Hand.ROYAL_FLUSH,),
    Hand.FLUSH: (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH),
    Hand.STRAIGHT: (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH),
    Hand.THREE_OF_A_KIND: (Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND),
    Hand.TWO_PAIR: (Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND),
    Hand.ONE_PAIR: (Hand.TWO_PAIR, Hand.THREE_OF_A_KIND, Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND),
    Hand.HIGH_CARD: (Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH),
}


@dataclass(frozen=True, kw_only=True)
class BetterHandsIncluded(Mistake):
    better: tuple[Hand, ...]


def hand_mistakes(hand: Hand, rules: Rules) -> Iterator[Mistake]:
    table = ranking_table(rules)
    chance = table[hand].chance
    yield complement(chance)

    above = tuple(other for other in rules.better_than(hand) if table[other].chance.favourable)
    fitting = tuple(other for other in ALSO_FIT.get(hand, ()) if other in above)
    for better in _hands_left_in(fitting, above):
        counts = [Number(table[other].chance.favourable) for other in (hand, *better)]
        yield _including(better, sum_of(*counts) / chance.total)
    if rules.is_textbook and fitting:
        yield from _careless_other_cards(hand, rules, fitting[0], chance.total)
    yield from ordering_mistakes(chance, rules.dealt)


def _hands_left_in(fitting: tuple[Hand, ...], above: tuple[Hand, ...]) -> Iterator[tuple[Hand, ...]]:
    """Any of the better hands that fit the description, and then every better hand."""
    for size in range(len(fitting), 0, -1):
        yield from combinations(fitting, size)
    if above:
        yield above


def _careless_other_cards(hand: Hand, rules: Rules, next_better: Hand, total: int) -> Iterator[Mistake]:
    """The matched cards are chosen well, but the rest of the hand is free to improve on them."""
    if size := textbook.SET_SIZES.get(hand):
        matched = Number(rules.ranks) * Choose(rules.suits, size)
        other_ranks = Choose(rules.size - rules.suits, HAND_SIZE - size)
        yield _including((next_better,), matched * other_ranks / total)
        anything = Choose(rules.size - size, HAND_SIZE - size)
        yield Mistake(Slip.DOUBLE_COUNTED, matched * anything / total)
    if hand is Hand.TWO_PAIR:
        any_fifth = Choose(rules.ranks, 2) * Choose(rules.suits, 2) ** 2 * (rules.size - 4)
        yield _including((next_better,), any_fifth / total)


def _including(better: tuple[Hand, ...], formula: Formula) -> Mistake:
    return BetterHandsIncluded(Slip.BETTER_HANDS_INCLUDED, formula, better=better)
