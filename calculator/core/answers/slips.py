"""What each usual mistake would give for a question, so that a wrong answer can be recognised."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from itertools import combinations
from math import comb, factorial

from calculator.core.answers.arithmetic import MAX_ANSWER_DIGITS
from calculator.core.answers.attempts import Attempt
from calculator.core.chance import Chance
from calculator.core.formula import Choose, Formula, Number, sum_of
from calculator.draws.engine.counting import Hands
from calculator.draws.engine.drawing import MAX_ROWS, Draw, Mode, Solution, Wanted, solve
from calculator.poker.engine import textbook
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.table import ranking_table

MOST_ORDERED = 10


class Slip(StrEnum):
    WITH_REPLACEMENT = "with-replacement"
    COMPLEMENT = "complement"
    EXACTLY_FOR_AT_LEAST = "exactly-for-at-least"
    WITHOUT_REPLACEMENT = "without-replacement"
    AT_LEAST_FOR_EXACTLY = "at-least-for-exactly"
    DOUBLE_COUNTED = "double-counted"
    ORDERED = "ordered"
    BETTER_HANDS_INCLUDED = "better-hands-included"


@dataclass(frozen=True)
class Mistake:
    slip: Slip
    formula: Formula  # the chance that it gives
    times: Fraction = Fraction(1)  # how much too large an ordering slip is
    better: tuple[Hand, ...] = ()


@dataclass(frozen=True)
class Verdict:
    correct: bool
    mistake: Mistake | None = None
    too_rough: bool = False  # right to the digits given, but so is the result of a slip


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


def check_draw(attempt: Attempt, solution: Solution) -> Verdict:
    draw, totals = solution.draw, [solution.chance.total]
    hands = Hands(draw.deck, draw.targets, draw.draws)
    countable = not draw.replace and not hands.total_is_longer_than(MAX_ANSWER_DIGITS)
    return _verdict(attempt, solution.chance, totals + ([hands.total.count] if countable else []), _in_a_draw(solution))


def check_hand(attempt: Attempt, hand: Hand, rules: Rules) -> Verdict:
    chance = ranking_table(rules)[hand].chance
    return _verdict(attempt, chance, [chance.total], _in_a_hand(hand, rules))


def _verdict(attempt: Attempt, chance: Chance, totals: Sequence[int], mistakes: Iterable[Mistake]) -> Verdict:
    wrong = (mistake for mistake in mistakes if mistake.formula.value != chance.fraction)
    fitting = (mistake for mistake in wrong if attempt.matches(Fraction(mistake.formula.value), totals))
    if attempt.matches(chance.fraction, totals):
        return Verdict(correct=True, too_rough=attempt.rounded and any(fitting))
    return Verdict(correct=False, mistake=next(fitting, None))


def _complement(chance: Chance) -> Mistake:
    return Mistake(Slip.COMPLEMENT, Number(1) - Number(chance.fraction))


def _ordered(chance: Chance, cards: int) -> Iterator[Mistake]:
    for things in range(2, min(cards, MOST_ORDERED) + 1):
        yield _scaled(chance, Fraction(factorial(things)))
        yield _scaled(chance, Fraction(1, factorial(things)))


def _scaled(chance: Chance, times: Fraction) -> Mistake:
    return Mistake(Slip.ORDERED, Number(chance.fraction) * Number(times), times)


def _targets_then_anything(draw: Draw, k: int) -> Formula:
    if draw.replace:
        return Choose(draw.draws, k) * (Number(draw.targets) / draw.deck) ** k
    if isinstance(draw.counting, Hands):
        return Choose(draw.targets, k) * Choose(draw.deck - k, draw.draws - k) / draw.counting.total
    # The same value, where the hands are too many to count.
    return Choose(draw.targets, k) * Choose(draw.draws, k) / Choose(draw.deck, k)


def _in_a_draw(solution: Solution) -> Iterator[Mistake]:
    draw, wanted = solution.draw, solution.wanted
    put_back = replace(draw, replace=True)
    if not draw.replace and not put_back.counting.total_is_longer_than(MAX_ANSWER_DIGITS):
        yield Mistake(Slip.WITH_REPLACEMENT, Number(solve(put_back, wanted).chance.fraction))
    yield _complement(solution.chance)
    if not draw.counting.total_is_longer_than(MAX_ANSWER_DIGITS):
        k = wanted.k
        if wanted.mode is Mode.AT_LEAST:
            yield Mistake(Slip.EXACTLY_FOR_AT_LEAST, Number(solve(draw, Wanted(Mode.EXACTLY, k)).chance.fraction))
        if wanted.mode in (Mode.AT_LEAST, Mode.EXACTLY) and 0 < k <= min(draw.draws, draw.targets, MOST_ORDERED):
            yield Mistake(Slip.DOUBLE_COUNTED, _targets_then_anything(draw, k))
    yield from _ordered(solution.chance, draw.draws)
    if wanted.mode is Mode.EXACTLY and not draw.counting.total_is_longer_than(MAX_ANSWER_DIGITS):
        if wanted.k <= draw.draws <= MOST_ORDERED:
            yield _scaled(solution.chance, Fraction(1, comb(draw.draws, wanted.k)))
        yield Mistake(Slip.AT_LEAST_FOR_EXACTLY, Number(solve(draw, Wanted(Mode.AT_LEAST, wanted.k)).chance.fraction))
    if draw.replace and draw.draws <= min(draw.deck, MAX_ROWS):
        yield Mistake(Slip.WITHOUT_REPLACEMENT, Number(solve(replace(draw, replace=False), wanted).chance.fraction))


def _in_a_hand(hand: Hand, rules: Rules) -> Iterator[Mistake]:
    table = ranking_table(rules)
    chance = table[hand].chance
    yield _complement(chance)
    above = tuple(other for other in rules.order[: rules.order.index(hand)] if table[other].chance.favourable)
    fitting = [other for other in ALSO_FIT.get(hand, ()) if other in above]
    subsets = [chosen for size in range(len(fitting), 0, -1) for chosen in combinations(fitting, size)]
    for better in filter(None, (*subsets, above)):
        counts = (Number(table[other].chance.favourable) for other in (hand, *better))
        yield Mistake(Slip.BETTER_HANDS_INCLUDED, sum_of(*counts) / chance.total, better=better)
    if rules.is_textbook and fitting and (size := textbook.SET_SIZES.get(hand)):
        matched = Number(rules.ranks) * Choose(rules.suits, size)
        other_ranks = matched * Choose(rules.size - rules.suits, HAND_SIZE - size)
        yield Mistake(Slip.BETTER_HANDS_INCLUDED, other_ranks / chance.total, better=tuple(fitting[:1]))
        yield Mistake(Slip.DOUBLE_COUNTED, matched * Choose(rules.size - size, HAND_SIZE - size) / chance.total)
    if rules.is_textbook and fitting and hand is Hand.TWO_PAIR:
        any_fifth = Choose(rules.ranks, 2) * Choose(rules.suits, 2) ** 2 * (rules.size - 4)
        yield Mistake(Slip.BETTER_HANDS_INCLUDED, any_fifth / chance.total, better=tuple(fitting[:1]))
    yield from _ordered(chance, rules.dealt)
