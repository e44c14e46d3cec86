"""For two wide ranges before the flop, with dead cards or an unusual deck: deals from a seed."""

import numpy as np

from calculator.holdem.engine.deals import HOLE_SIZE, RIVER, Deal
from calculator.holdem.engine.evaluator import DEUCE, evaluator, numbered
from calculator.holdem.engine.matchups import possible
from calculator.holdem.engine.tallies import tally
from calculator.poker.engine import dealing
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.opponents import TRIALS
from calculator.poker.engine.rules import USUAL_SUITS


def simulated_tally(deal: Deal) -> Array:
    first, second = map(numbered, deal.holes)
    seed = [len(first), len(second), *map(dealing.number, deal.unseen)]
    rows, columns = np.nonzero(possible(*deal.holes))
    chosen = np.random.PCG64([0, *seed]).random_raw(TRIALS) % np.uint64(len(rows))
    holes = np.array([first[rows[chosen]], second[columns[chosen]]])

    # The board is the first five cards of a shuffled pile that neither player holds.
    top = dealing.deal(deal.unseen, RIVER + 2 * HOLE_SIZE, TRIALS, seed).T.astype(np.int64) - DEUCE * USUAL_SUITS
    free = (1 << holes).sum(axis=(0, 2))[:, None] >> top & 1 == 0
    boards = top[free & (free.cumsum(axis=1) <= RIVER)].reshape(TRIALS, RIVER)
    return tally(evaluator(deal.rules, RIVER).strength(holes, boards))
