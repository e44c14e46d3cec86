"""Dealing a calculator question many times, to watch the frequency close in on the exact chance. All the deals are
made side by side, a card at a time, and only the number of targets in each is kept.

>>> from calculator.draws.engine.drawing import Mode, Wanted, solve
>>> an_ace = solve(Draw(deck=52, targets=4, draws=5), Wanted(Mode.AT_LEAST, 1))
>>> successes(an_ace, trials=1000, seed=1)[1000]
332
"""

import numpy as np

from calculator.draws.engine.drawing import Draw, Solution

MIN_TRIALS = 10
MAX_TRIALS = 100_000
MAX_CARDS_DEALT = 20_000_000
# A round of dealing costs about this many cards however few the trials are.
SMALLEST_ROUND = 1_000
CHECKPOINTS = 60


def _rounds(draw: Draw) -> tuple[int, int]:
    """How many cards to turn, and how many of the deck count. Without replacement the two can be swapped."""
    if draw.replace or draw.draws <= draw.targets:
        return draw.draws, draw.targets
    return draw.targets, draw.draws


def cards_dealt(draw: Draw, trials: int) -> int:
    """The measure of a simulation's work."""
    rounds, _marked = _rounds(draw)
    return max(1, rounds) * max(trials, SMALLEST_ROUND)


def most_trials(draw: Draw) -> int:
    """0 where even the fewest would be too much work."""
    rounds, _marked = _rounds(draw)
    most = min(MAX_TRIALS, MAX_CARDS_DEALT // max(1, rounds))
    return most if most >= SMALLEST_ROUND else 0


def successes(solution: Solution, trials: int, seed: int) -> dict[int, int]:
    """The successes so far after some of the deals, which are spread evenly on a logarithmic scale."""
    draw, (rounds, marked) = solution.draw, _rounds(solution.draw)
    hits = np.zeros(trials, dtype=np.uint64)
    for turned in range(rounds):
        # A stream of raw bits for each card: numpy keeps those the same, and more trials only add to the end.
        bits = np.random.PCG64([seed, turned]).random_raw(trials)
        if draw.replace:
            hits += bits % np.uint64(draw.deck) < marked
        else:
            hits += bits % np.uint64(draw.deck - turned) + hits < marked
    so_far = np.cumsum((hits >= solution.cases.start) & (hits < solution.cases.stop))
    deals = sorted({round(trials ** (step / CHECKPOINTS)) for step in range(CHECKPOINTS)} | {trials})
    return {dealt: int(so_far[dealt - 1]) for dealt in deals}
