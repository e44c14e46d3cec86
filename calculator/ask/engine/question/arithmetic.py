"""Sums, products and differences of the numbers drawn, and which of two is larger.

The tools count sums. For a product or a difference of two, the pairs that will do are listed: here 1 × 6 and 2 × 3.

>>> from calculator.ask.engine.reader import read
>>> asked = read("tickets 1 to 6, draw 2, the product is 6").situation.asked
>>> len(asked.parts)
2
"""

from collections.abc import Callable
from itertools import combinations_with_replacement

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.kinds import numbered
from calculator.ask.engine.question.claims import Arithmetic, Ranking
from calculator.ask.engine.situation import (
    COMPARISONS,
    DrawPlaces,
    Event,
    KindCount,
    NumberSum,
    Requirement,
    either,
    every,
    one_of,
)
from calculator.ask.engine.stock import Stock

MAX_SUMS_TRIED = 400
MAX_PAIRS_LISTED = 40
OF_TWO: dict[str, Callable[[int, int], int]] = {
    "product": lambda low, high: low * high,
    "difference": lambda low, high: high - low,
}


def _check_that_all_are_numbered(stock: Stock) -> None:
    if stock.playing_cards:
        raise Doubt(Reason.ACE_VALUE)
    if any(lot.number is None for lot in stock.lots):
        raise Doubt(Reason.UNREAD)


def ranking_event(topic: Ranking, stock: Stock) -> Event:
    _check_that_all_are_numbered(stock)
    return Requirement(NumberSum(frozenset({topic.first})), topic.sign, NumberSum(frozenset({topic.second})))


def arithmetic_event(topic: Arithmetic, places: DrawPlaces, stock: Stock) -> Event:
    _check_that_all_are_numbered(stock)
    numbers, size = [lot.number for lot in stock.lots if lot.number is not None], len(places)
    if topic.parity and (topic.operation != "difference" or size == 2):
        # A product is odd if all the numbers are, and a sum if an odd number of them are.
        odd_ones = KindCount(numbered(stock, "odd", lambda number: number % 2 == 1), places)
        if topic.operation == "product":
            return Requirement(odd_ones, "=" if topic.parity == "odd" else "<", size)
        return one_of(odd_ones, tuple(range(1 if topic.parity == "odd" else 0, size + 1, 2)))
    if topic.operation in OF_TWO:
        return _pairs_that_fit(topic, sorted(set(numbers)), places, stock)
    if topic.fits is None:
        return Requirement(NumberSum(places), topic.sign, topic.bound)
    sums = range(min(numbers) * size, max(numbers) * size + 1)
    if len(sums) > MAX_SUMS_TRIED:
        raise Doubt(Reason.TOO_LARGE)
    return one_of(NumberSum(places), tuple(filter(topic.fits, sums)))


def _pairs_that_fit(topic: Arithmetic, numbers: list[int], places: DrawPlaces, stock: Stock) -> Event:
    """The tools know no products or differences, so the pairs that will do are listed."""
    if len(places) != 2:
        raise Doubt(Reason.UNREAD)
    if len(numbers) > MAX_PAIRS_LISTED + 1:
        raise Doubt(Reason.TOO_LARGE)
    fits = topic.fits or (lambda value: COMPARISONS[topic.sign](value, topic.bound))
    pairs = [pair for pair in combinations_with_replacement(numbers, 2) if fits(OF_TWO[topic.operation](*pair))]
    if not 0 < len(pairs) <= MAX_PAIRS_LISTED:
        raise Doubt(Reason.TOO_LARGE if pairs else Reason.AMBIGUOUS)

    def drawn(number: int, times: int) -> Event:
        return Requirement(KindCount(numbered(stock, str(number), number.__eq__), places), ">=", times)

    return either([drawn(low, 2) if low == high else every([drawn(low, 1), drawn(high, 1)]) for low, high in pairs])
