"""Conditions, points, shapes and hands, beside icepool and scipy. Each peer's answer is checked against ours."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import isclose
from typing import Any
from urllib.parse import urlencode

import icepool
import numpy as np
from scipy.stats import multivariate_hypergeom

from benchmarks.pages import fetching, page
from benchmarks.timing import Case
from calculator.deals.engine.bags import numbered_lines
from calculator.deals.engine.counting import by_draws, changes, charted_size, count
from calculator.deals.engine.decks import Deck, Entry, standard_deck
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.grammar import parse_condition, parse_deal

GROUPS, COPIES, DECK, DRAWS = 12, 4, 60, 10
# Any of four three-card combos.
TWELVE = " or ".join(f"c{first} and c{first + 1} and c{first + 2}" for first in range(0, GROUPS, 3))
EIGHTEEN_PAIRS = " or ".join(f"c{first} and c{first + 1}" for first in range(0, 36, 2))
TANGLE = " or ".join(f"c{first} and c{(first * step + 1) % 30}" for first in range(30) for step in (7, 11))

SEATS = ("north", "east", "south", "west")
BRIDGE = ", ".join(f"{seat} 13" for seat in SEATS)
POINTS = "total(hcp) >= 15"
RANK_SHAPE = (3, 2, 2, 2, 1, 1, 1, 1)
RANKS = f"shape(ranks) = {'-'.join(map(str, RANK_SHAPE))}"
AN_ACE_EACH = " and ".join(f"aces in {seat} = 1" for seat in SEATS)
NO_TRUMP = "(shape(suits) = 4-3-3-3 or shape(suits) = 4-4-3-2 or shape(suits) = 5-3-3-2) and 15 <= total(hcp) <= 17"
ANY_VOID = " or ".join(f"kinds(suits in {seat}) < 4" for seat in SEATS)
# Built once, as it is for a running site. The peer's deck is too.
STANDARD = standard_deck()
POINT_CARDS = icepool.Deck({4: 4, 3: 4, 2: 4, 1: 4, 0: 36})
RANK_CARDS = icepool.Deck(range(13), times=4)
ACE_CARDS = icepool.Deck({1: 4, 0: 48})
PARSED_ACES, PARSED_BRIDGE = parse_condition(AN_ACE_EACH, parts=SEATS), parse_deal(BRIDGE)


def entries(kinds: int, copies: int) -> list[Entry]:
    return [Entry(f"c{place}", copies) for place in range(kinds)]


def twelve_groups() -> Fraction:
    deck = Deck.of(entries(GROUPS, COPIES)).padded(DECK)
    return count(Experiment(deck, parse_condition(TWELVE), DRAWS)).chance.fraction


def eighteen_pairs() -> object:
    experiment = Experiment(Deck.of(entries(36, 1)).padded(DECK), parse_condition(EIGHTEEN_PAIRS), 9)
    solution = count(experiment, charted_size(experiment))
    return solution.chance, by_draws(solution), changes(solution)


def points() -> Fraction:
    return count(Experiment(STANDARD, parse_condition(POINTS), 13)).chance.fraction


def rank_shape() -> Fraction:
    return count(Experiment(STANDARD, parse_condition(RANKS), 13)).chance.fraction


def an_ace_each() -> Fraction:
    when = parse_condition(AN_ACE_EACH, parts=SEATS)
    return count(Experiment(STANDARD, when, deal=parse_deal(BRIDGE))).chance.fraction


def an_ace_each_once_parsed() -> Fraction:
    return count(Experiment(STANDARD, PARSED_ACES, deal=PARSED_BRIDGE)).chance.fraction


def no_trump() -> Fraction:
    return count(Experiment(STANDARD, parse_condition(NO_TRUMP), 13)).chance.fraction


@cache
def _answer(ours: Callable[[], Fraction]) -> Fraction:
    return ours()


def agreeing(chance: float | Fraction, ours: Callable[[], Fraction]) -> None:
    if not isclose(chance, _answer(ours)):
        raise RuntimeError("the peer counts otherwise")


def groups_with_icepool() -> None:
    def meets(hand: Any) -> bool:
        return any({first, first + 1, first + 2} <= set(hand) for first in range(0, GROUPS, 3))

    deck = icepool.Deck(dict.fromkeys(range(GROUPS), COPIES) | {GROUPS: DECK - GROUPS * COPIES})
    agreeing(deck.deal(DRAWS).unique().expand().map(meets, star=False).probability(True), twelve_groups)


def groups_with_scipy() -> None:
    counts = np.zeros((1, 0), dtype=np.int8)
    for _group in range(GROUPS):
        counts = np.vstack([np.insert(counts, 0, cards, axis=1) for cards in range(COPIES + 1)])
        counts = counts[counts.sum(axis=1) <= DRAWS]
    counts = counts[counts.reshape(-1, GROUPS // 3, 3).min(axis=2).max(axis=1) > 0]
    vectors = np.column_stack([counts, DRAWS - counts.sum(axis=1)])
    sizes = [COPIES] * GROUPS + [DECK - GROUPS * COPIES]
    agreeing(multivariate_hypergeom.pmf(vectors, sizes, DRAWS).sum(), twelve_groups)


# An icepool evaluator remembers its results, so each run has a new one.
def points_with_icepool() -> None:
    totals: Any = icepool.evaluator.SumEvaluator().evaluate(POINT_CARDS.deal(13))
    agreeing(totals.probability(">=", 15), points)


def rank_shape_with_icepool() -> None:
    shapes: Any = icepool.evaluator.AllCountsEvaluator(filter=1).evaluate(RANK_CARDS.deal(13))
    agreeing(shapes.probability(RANK_SHAPE), rank_shape)


def an_ace_each_with_icepool() -> None:
    class AnAceEach(icepool.MultisetEvaluator):  # type: ignore[misc]
        def next_state(self, state: Any, order: Any, outcome: Any, /, *counts: Any) -> Any:
            return counts[0] == (1, 1, 1, 1) if outcome == 1 else state

    hands: Any = AnAceEach().evaluate(ACE_CARDS.deal((13, 13, 13, 13)))
    agreeing(hands.probability(True), an_ace_each)


def address(**query: object) -> str:
    return "/combo/?" + urlencode(query)


def of_a_list(kinds: int, copies: int, draws: int, when: str) -> str:
    return address(cards="\n".join(numbered_lines(entries(kinds, copies))), deck=DECK, draws=draws, when=when)


CASES = [
    Case("12 groups in 60 cards", twelve_groups, "icepool", groups_with_icepool),
    Case("12 groups in 60 cards", twelve_groups, "scipy (floats)", groups_with_scipy),
    Case("Bridge points", points, "icepool", points_with_icepool),
    Case("A shape of ranks in 13 cards", rank_shape, "icepool", rank_shape_with_icepool),
    Case("An ace in each of four hands", an_ace_each, "icepool", an_ace_each_with_icepool),
    Case("An ace in each of four hands, once parsed", an_ace_each_once_parsed, "icepool", an_ace_each_with_icepool),
    Case("Any of 18 two-card combos", eighteen_pairs, "bare page", fetching("/bare/")),
    Case("Three shapes with points", no_trump, "bare page", fetching("/bare/")),
    page("Combo page", "/combo/"),
    page("Combo page: any of 18 two-card combos", of_a_list(36, 1, 9, EIGHTEEN_PAIRS)),
    page("Combo page: three shapes with points", address(draws=13, when=NO_TRUMP)),
    page("Combo page: the sum of 2 of 1,000 numbers", address(cards="1-1000", draws=2, when="total(numbers) > 999")),
    page("Refusal: a tangle of 60 pairs", of_a_list(30, 2, 20, TANGLE), 422),
    page("Refusal: a void in any of four hands", address(deal=BRIDGE, when=ANY_VOID), 422),
]
