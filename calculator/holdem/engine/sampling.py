"""Match-ups drawn at random, so that every one is equally likely.

Dealing each seat in turn from whatever its range has left would be biased: a hand that leaves the later seats few
choices would come up too often. So the match-ups are listed and drawn from the list. Seats beyond the list's limit
draw from their whole range, and a draw that clashes is thrown away together with the hands before it.

Here 6 match-ups give the first seat aces and 36 give it kings, so aces come up one time in 7, and not one time in 2:

>>> from calculator.holdem.engine.deals import card_sets
>>> from calculator.holdem.engine.notation import read_range
>>> seats = [card_sets(read_range(text).numbers) for text in ("AA, KK", "AA")]
>>> first, _ = draw_match_ups(seats, 70_000, np.random.PCG64(1))
>>> round(np.isin(seats[0][first], seats[1]).sum() / 10_000)
1
"""

from collections.abc import Sequence

import numpy as np

from calculator.holdem.engine.match_ups import CannotDealError, ChosenHands, cards_held, list_match_ups
from calculator.poker.engine.multisets import Array

# A seat is given up when fewer than one of its draws in this many fits beside the seats before it.
MAX_DRAWS_PER_FIT = 200
# Hands are swapped until the average one has changed this often, or for so many rounds.
SWAPS_WANTED = 4
MAX_SWAP_ROUNDS = 16


def draw_match_ups(seats: Sequence[Array], count: int, bits: np.random.BitGenerator) -> ChosenHands:
    """Each seat is the card sets of its hands. It goes best with the narrowest first."""
    listed = list_match_ups(seats)
    choices = listed[:, _draw_below(listed.shape[1], count, bits)]
    if len(choices) == len(seats):
        return choices
    while len(choices) < len(seats):
        choices = _with_the_next_seat(seats, choices, bits)
    _swap_hands(seats, choices, bits)
    return choices


def _draw_below(limit: int, count: int, bits: np.random.BitGenerator) -> Array:
    """From raw bits, because numpy promises the same stream in every version only for those."""
    return (bits.random_raw(count) % np.uint64(limit)).astype(np.int64)


def _with_the_next_seat(seats: Sequence[Array], choices: ChosenHands, bits: np.random.BitGenerator) -> ChosenHands:
    """Every match-up gets equally many draws, so it goes on in proportion to the hands that fit beside it."""
    seat, count = choices.shape
    held, hands = cards_held(seats, choices), seats[seat]
    longer, found = [], 0
    while found < count:
        drawn = _draw_below(len(hands), count, bits)
        fitting = np.flatnonzero(held & hands[drawn] == 0)
        longer.append(np.vstack([choices[:, fitting], drawn[fitting]], dtype=np.int32))
        found += len(fitting)
        if found * MAX_DRAWS_PER_FIT < len(longer) * count:
            raise CannotDealError(seat, proved=False)
    return np.hstack(longer)[:, :count]


def _swap_hands(seats: Sequence[Array], choices: ChosenHands, bits: np.random.BitGenerator) -> None:
    """Match-ups that went on more than once share hands, so this shuffles them apart (the Metropolis algorithm).

    Each seat draws a new hand and takes it if it fits. A swap is as likely as its reverse, so no match-up is favoured.
    """
    held = cards_held(seats, choices)
    swaps = 0
    for _ in range(MAX_SWAP_ROUNDS):
        for hands, chosen in zip(seats, choices, strict=True):
            held_by_others = held ^ hands.take(chosen)
            drawn = _draw_below(len(hands), len(held), bits)
            fitting = np.flatnonzero(held_by_others & hands[drawn] == 0)
            chosen[fitting] = drawn[fitting]
            held[fitting] = held_by_others[fitting] | hands[drawn[fitting]]
            swaps += len(fitting)
        if swaps >= SWAPS_WANTED * choices.size:
            return
