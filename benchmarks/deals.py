"""Conditions over many groups, beside icepool and scipy."""

from math import isclose
from typing import Any
from urllib.parse import urlencode

import icepool
import numpy as np
from scipy.stats import multivariate_hypergeom

from benchmarks.pages import fetching, page
from benchmarks.timing import Case
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.decks import Deck, Entry
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.lists.reader import written

GROUPS, COPIES, DECK, DRAWS = 12, 4, 60, 10
# Any of four three-card combos.
TWELVE = " or ".join(f"c{first} and c{first + 1} and c{first + 2}" for first in range(0, GROUPS, 3))
EIGHTEEN_PAIRS = " or ".join(f"c{first} and c{first + 1}" for first in range(0, 36, 2))
TANGLE = " or ".join(f"c{first} and c{(first * step + 1) % 30}" for first in range(30) for step in (7, 11))


def entries(kinds: int, copies: int) -> list[Entry]:
    return [Entry(f"c{place}", copies) for place in range(kinds)]


def ours() -> float:
    deck = Deck.of(entries(GROUPS, COPIES)).padded(DECK)
    return float(Combo(deck, DRAWS, parse_condition(TWELVE)).chance.fraction)


def eighteen_pairs() -> object:
    combo = Combo(Deck.of(entries(36, 1)).padded(DECK), 9, parse_condition(EIGHTEEN_PAIRS))
    return combo.chance, combo.by_draws(), combo.changes()


def agreeing(chance: float) -> None:
    if not isclose(chance, ours()):
        raise RuntimeError("the peer counts otherwise")


def with_icepool() -> None:
    def meets(hand: Any) -> bool:
        return any({first, first + 1, first + 2} <= set(hand) for first in range(0, GROUPS, 3))

    deck = icepool.Deck(dict.fromkeys(range(GROUPS), COPIES) | {GROUPS: DECK - GROUPS * COPIES})
    agreeing(float(deck.deal(DRAWS).unique().expand().map(meets, star=False).probability(True)))


def with_scipy() -> None:
    counts = np.zeros((1, 0), dtype=np.int8)
    for _group in range(GROUPS):
        counts = np.vstack([np.insert(counts, 0, cards, axis=1) for cards in range(COPIES + 1)])
        counts = counts[counts.sum(axis=1) <= DRAWS]
    counts = counts[counts.reshape(-1, GROUPS // 3, 3).min(axis=2).max(axis=1) > 0]
    vectors = np.column_stack([counts, DRAWS - counts.sum(axis=1)])
    agreeing(multivariate_hypergeom.pmf(vectors, [COPIES] * GROUPS + [DECK - GROUPS * COPIES], DRAWS).sum())


def address(kinds: int, copies: int, draws: int, when: str) -> str:
    return "/combo/?" + urlencode(
        {"cards": written(entries(kinds, copies)), "deck": DECK, "draws": draws, "when": when}
    )


CASES = [
    Case("12 groups in 60 cards", ours, "icepool", with_icepool),
    Case("12 groups in 60 cards", ours, "scipy (floats)", with_scipy),
    Case("Any of 18 two-card combos", eighteen_pairs, "bare page", fetching("/bare/")),
    page("Combo page", "/combo/"),
    page("Combo page: any of 18 two-card combos", address(36, 1, 9, EIGHTEEN_PAIRS)),
    page("Refusal past the step limit", address(30, 2, 20, TANGLE), 422),
]
