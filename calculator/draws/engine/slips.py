"""What the usual slips would give for a draw with one kind of target. Most are the right answer to a nearby
question, such as the same draw with each card put back, or a product of fractions with one side left unchanged.

>>> two_aces = solve(Draw(deck=52, targets=4, draws=2), Wanted(Mode.EXACTLY, 2))
>>> [(mistake.slip.value, str(mistake.formula)) for mistake in draw_mistakes(two_aces)][:3]
[('with-replacement', '1/169'), ('deck-not-reduced', '(4/52)*(3/52)'), ('targets-not-reduced', '(4/52)*(4/51)')]
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import comb

from calculator.core.answers.arithmetic import MAX_ANSWER_DIGITS
from calculator.core.answers.slips import MOST_ORDERED, Mistake, Slip, complement, ordering_mistakes, out_by_orders
from calculator.core.formula import Choose, Formula, Number, product_of, sum_of
from calculator.draws.engine.counting import Hands
from calculator.draws.engine.drawing import MAX_ROWS, MOST_CARD_BY_CARD, Draw, Mode, Solution, Wanted, solve

# Past this many cases, nobody multiplies out a fraction for each card.
MOST_CASES_ADDED = 3


def draw_mistakes(solution: Solution) -> Iterator[Mistake]:
    """In the order that they are tried."""
    draw, wanted, chance = solution.draw, solution.wanted, solution.chance
    put_back = replace(draw, replace=True)
    if not draw.replace and _is_short(put_back):
        yield _answer_to(put_back, wanted, Slip.WITH_REPLACEMENT)
    if not draw.replace and 2 <= draw.draws <= MOST_CARD_BY_CARD:
        yield from _unreduced(solution, Slip.DECK_NOT_REDUCED)
        yield from _unreduced(solution, Slip.TARGETS_NOT_REDUCED)
    yield complement(chance)

    # "More than 1" is "at least 2", and is mistaken in the same ways.
    at_least = wanted.mode in (Mode.AT_LEAST, Mode.MORE_THAN)
    exactly = wanted.mode is Mode.EXACTLY
    k = wanted.k + (wanted.mode is Mode.MORE_THAN)
    if _is_short(draw):
        if at_least:
            yield _answer_to(draw, Wanted(Mode.EXACTLY, k), Slip.EXACTLY_FOR_AT_LEAST)
        if (at_least or exactly) and 0 < k <= min(draw.draws, draw.targets, MOST_ORDERED):
            yield Mistake(Slip.DOUBLE_COUNTED, _targets_then_anything(draw, k))
    yield from ordering_mistakes(chance, draw.draws)
    if exactly and _is_short(draw):
        if k <= draw.draws <= MOST_ORDERED:
            yield out_by_orders(chance, Fraction(1, comb(draw.draws, k)))
        yield _answer_to(draw, Wanted(Mode.AT_LEAST, k), Slip.AT_LEAST_FOR_EXACTLY)
    if draw.replace and draw.draws <= min(draw.deck, MAX_ROWS):
        yield _answer_to(replace(draw, replace=False), wanted, Slip.WITHOUT_REPLACEMENT)


def hand_totals(draw: Draw) -> list[int]:
    """The number of hands, which a student may count out of even where the site counts places."""
    hands = Hands(draw.deck, draw.targets, draw.draws)
    if draw.replace or hands.total_is_longer_than(MAX_ANSWER_DIGITS):
        return []
    return [hands.total.count]


def _is_short(draw: Draw) -> bool:
    return not draw.counting.total_is_longer_than(MAX_ANSWER_DIGITS)


def _answer_to(draw: Draw, wanted: Wanted, slip: Slip) -> Mistake:
    return Mistake(slip, Number(solve(draw, wanted).chance.fraction))


def _unreduced(solution: Solution, slip: Slip) -> Iterator[Mistake]:
    """A fraction for each card, with the tops or the bottoms left as they began: directly, and by the complement."""

    def added(cases: list[int]) -> Formula:
        return sum_of(*(_unreduced_case(solution.draw, hits, slip) for hits in cases))

    opposite = [hits for run in solution.opposite_cases for hits in run.hits]
    if not solution.cases or not opposite:
        return
    if len(solution.cases) <= MOST_CASES_ADDED:
        yield Mistake(slip, added(list(solution.cases)))
    if len(opposite) <= min(len(solution.cases), MOST_CASES_ADDED):
        by_complement = Number(1) - added(opposite)
        if by_complement.value >= 0:
            yield Mistake(slip, by_complement)


def _unreduced_case(draw: Draw, hits: int, slip: Slip) -> Formula:
    others, misses = draw.others, draw.draws - hits
    if slip is Slip.DECK_NOT_REDUCED:
        tops = [*range(draw.targets, draw.targets - hits, -1), *range(others, others - misses, -1)]
        bottoms = [draw.deck] * draw.draws
    else:
        tops = [draw.targets] * hits + [others] * misses
        bottoms = list(range(draw.deck, draw.deck - draw.draws, -1))
    fractions = [Number(top) / bottom for top, bottom in zip(tops, bottoms, strict=True)]
    orders = [Choose(draw.draws, hits)] if hits and misses else []
    return product_of(*orders, *fractions)


def _targets_then_anything(draw: Draw, k: int) -> Formula:
    if draw.replace:
        return Choose(draw.draws, k) * (Number(draw.targets) / draw.deck) ** k
    if isinstance(draw.counting, Hands):
        return Choose(draw.targets, k) * Choose(draw.deck - k, draw.draws - k) / draw.counting.total
    # The same value, where the hands are too many to count.
    return Choose(draw.targets, k) * Choose(draw.draws, k) / Choose(draw.deck, k)
