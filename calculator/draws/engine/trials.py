"""Dealing a calculator question many times, to watch the frequency close in on the exact chance."""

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
    return (draw.draws, draw.targets) if draw.replace or draw.draws <= draw.targets else (draw.targets, draw.draws)


def most_trials(draw: Draw) -> int:
    """0 where even the fewest would be too much work."""
    most = min(MAX_TRIALS, MAX_CARDS_DEALT // max(1, _rounds(draw)[0]))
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
