"""The whole distribution and one tail, for 7 cards from 60 with 24 targets; then the pages built on them."""

import icepool
from scipy.stats import hypergeom

from benchmarks.pages import page
from benchmarks.timing import Case
from calculator.draws.engine.drawing import Draw, Mode, Wanted, solve


def ours() -> object:
    return solve(Draw(60, 24, 7), Wanted(Mode.AT_LEAST, 3))


def with_scipy() -> object:
    return hypergeom.pmf(range(8), 60, 24, 7)[3:].sum()


def with_icepool() -> object:
    return icepool.Deck({1: 24, 0: 36}).deal(7).sum().probability(">=", 3)


CASES = [
    Case("Distribution of 7 from 60", ours, "scipy (floats)", with_scipy),
    Case("Distribution of 7 from 60", ours, "icepool", with_icepool),
    page("Calculator page, checking a wrong answer", "/?answer=1-0.71"),
    page("Wait page", "/wait/?at=10"),
    page("Needed page", "/needed/"),
    page("Ways page", "/count/ways/"),
]
