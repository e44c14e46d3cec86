"""Known hold'em hands against one range, after the flop.

On any board, all that matters about a hand of the range is whether it is below the best known hand, level with it or
above it. Hands of one kind fare alike, so each kind is judged once and weighted by its hands.

Against top set on this turn, each of the 16 ace-kings wins on the four tens, of 44 rivers:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.notation import read_range
>>> from calculator.holdem.engine.tallies import records
>>> deal = Deal((read_cards("QsQh"), read_range("AK")), board=read_cards("QdJc7h2s"))
>>> _, record = records(after_the_flop(deal).tally)
>>> record.wins == 16 * 4, record.total == 16 * 44
(True, True)
"""

import numpy as np

from calculator.holdem.engine.deals import Deal, card_sets
from calculator.holdem.engine.evaluator import PAIR, Levels
from calculator.holdem.engine.kinds import HandKinds
from calculator.holdem.engine.runouts import Runouts, Showdowns, with_stand_ins
from calculator.holdem.engine.tallies import TIERS, ShowdownCounts, by_tier, shares_by_board
from calculator.poker.engine.multisets import Array

# How far the range's hand is above the best known hand. None is below it.
BELOW_LEVEL_ABOVE = [(None,), (0,), (1,)]


def after_the_flop(deal: Deal) -> Showdowns:
    [position] = deal.ranges
    hands, runouts = deal.hands(position), Runouts.of(deal)
    judge, known = runouts.judge, runouts.levels(deal.known_hands)
    tiers = np.zeros((len(deal.seats), TIERS), dtype=np.int64)
    counts = np.zeros((len(BELOW_LEVEL_ABOVE), len(runouts.cards)), dtype=np.int64)
    for suit, columns in runouts.by_suit().items():
        some, kinds = runouts[columns], HandKinds.of(hands, suit)
        levels, weights = some.levels_of_kinds(kinds), _hands_left(kinds, some.cards)
        counts[:, columns] = below_level_above(known[:, columns], levels, weights)
        tiers[position] += by_tier(judge, levels, weights)

    tiers[list(deal.known)] = [by_tier(judge, own_levels, counts.sum(axis=0)) for own_levels in known]
    return Showdowns(runouts, tiers, shares_by_board(with_stand_ins(deal, known, BELOW_LEVEL_ABOVE), counts))


def below_level_above(known: Levels, levels: Levels, weights: ShowdownCounts) -> Array:
    """For each board, the showdowns in which the range is below the best known hand, level with it, and above it."""
    best_known = known.max(axis=0)
    total = weights.sum(axis=0, dtype=np.uint32)
    below = (weights * (levels < best_known).view(np.uint8)).sum(axis=0, dtype=np.uint32)
    level = (weights * (levels == best_known).view(np.uint8)).sum(axis=0, dtype=np.uint32)
    return np.array([below, level, total - below - level], dtype=np.int64)


def _hands_left(kinds: HandKinds, runouts: Array) -> ShowdownCounts:
    """By kind and runout: the hands that need none of the runout's cards."""
    holding = kinds.holding.T.astype(np.int8)
    left = kinds.counts.astype(np.int8) - holding[runouts.T].sum(axis=0, dtype=np.int8)
    if runouts.shape[1] == PAIR:
        # A hand that is the runout itself was taken off twice.
        sets = card_sets(runouts), card_sets(kinds.hands)
        _, rows, hands = np.intersect1d(*sets, assume_unique=True, return_indices=True)
        left[rows, kinds.rows[hands]] += 1
    return left.T.astype(np.uint8, order="C")
