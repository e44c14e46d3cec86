"""The draw that every opponent is taken to make, from a plain deck.

Stand on a straight or better. Otherwise keep any matched cards. With none, keep four of one suit, else four
ranks in a row without an ace, else the two highest.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import comb, lcm

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import ACE, read_cards
from calculator.poker.engine import dealing, textbook
from calculator.poker.engine.completions import Tally, completions
from calculator.poker.engine.multisets import KEYS, Array, stock, suited_stock
from calculator.poker.engine.rules import HAND_SIZE, USUAL_SUITS, Hand, Rules
from calculator.poker.engine.strengths import TIER, strengths, tier

MOST_DRAWN = 3
OTHER_SUITS = USUAL_SUITS - 1

# Drawing to matched cards can make no straight or flush, so one hand of each kind stands for all.
MATCHED = {
    Hand.THREE_OF_A_KIND: ("AsAhAd", "KsQs"),
    Hand.TWO_PAIR: ("AsAhKsKh", "Qs"),
    Hand.ONE_PAIR: ("AsAh", "KsQsJs"),
}


@lru_cache(maxsize=32)
def _kept_by_ranks(rules: Rules) -> NDArray[np.bool_]:
    """For each multiset, which of its rising cards are kept when suits play no part."""
    table = strengths(rules)
    ranks = table.hands.symbols
    matched = table.hands.keys // KEYS[ranks] % 8 > 1
    place = np.arange(HAND_SIZE)[:, None]
    return np.select(
        [
            table.mixed // TIER >= tier(Hand.STRAIGHT, rules),
            matched.any(axis=0),
            ranks[3] - ranks[0] == 3,
            (ranks[4] - ranks[1] == 3) & (ranks[4] != ACE),
        ],
        [True, matched, place < 4, place > 0],
        default=place >= 3,
    )


def play(cards: dealing.Cards, rules: Rules) -> dealing.Cards:
    """Final hands, from five dealt cards followed by the three that would be drawn."""
    hands = np.sort(cards[:HAND_SIZE], axis=0)
    found, suits = dealing.places(hands, rules), hands % USUAL_SUITS
    of_one_suit = (suits[:, None] == suits).sum(axis=1, dtype=np.int8) >= 4
    by_suit = of_one_suit.any(axis=0) & (strengths(rules).mixed[found] < TIER)
    changed = ~np.where(by_suit, of_one_suit, _kept_by_ranks(rules)[:, found])
    drawn = np.take_along_axis(cards, HAND_SIZE - 1 + changed.cumsum(axis=0, dtype=np.int8), axis=0)
    return np.where(changed, drawn, hands)


def final_hands(rules: Rules) -> tuple[int, ...]:
    """Equally likely outcomes of one player's deal and draw, by the tier of the final hand."""
    by_drawn = final_hands_by_cards_drawn(rules)
    draws = {drawn: comb(rules.size - HAND_SIZE, drawn) for drawn in by_drawn}
    common = lcm(*draws.values())
    return tuple(np.sum([counts * (common // draws[drawn]) for drawn, counts in by_drawn.items()], axis=0).tolist())


@lru_cache(maxsize=32)
def final_hands_by_cards_drawn(rules: Rules) -> dict[int, Array]:
    """For each number of cards changed, the pairs of a dealt hand and its draw, by the tier of the final hand."""
    tally, dealt = Tally.by(TIER, rules), textbook.hand_counts(rules)
    by_drawn: dict[int, Array] = defaultdict(lambda: np.zeros(len(Hand), dtype=np.int64))
    for hand in rules.order[: rules.order.index(Hand.STRAIGHT) + 1]:
        by_drawn[0][tier(hand, rules)] = dealt[hand]
    for hand, (kept, changed) in ((hand, map(read_cards, texts)) for hand, texts in MATCHED.items()):
        by_drawn[len(changed)] += dealt[hand] * completions([kept], rules.without(kept + changed), tally, rules)[0]
    for drawn, counts in _unmatched_draws(tally, rules):
        by_drawn[drawn] += counts
    return dict(sorted(by_drawn.items()))


def _unmatched_draws(tally: Tally, rules: Rules) -> list[tuple[int, Array]]:
    """What the high-card hands become: the number of cards drawn, and the outcomes by tier."""
    unmatched = tally.mixed == tier(Hand.HIGH_CARD, rules)
    hands, keeps = tally.table.hands.symbols.T[unmatched], _kept_by_ranks(rules).T[unmatched]
    whole, one_suit = stock(rules.cards, rules), suited_stock(rules.cards, 0, rules)

    def without(cards: Array, ranks: Array) -> Array:
        return cards - (ranks[:, :, None] == np.arange(len(cards))).sum(axis=1)

    def draws(ranks: Array, kept: Array) -> Array:
        return tally.draws(kept, without(whole, ranks)).sum(axis=0)

    def flushes(kept: Array, of_their_suit: Array) -> Array:
        return tally.flush_changes(kept, without(one_suit, of_their_suit)).sum(axis=0)

    results = []
    four_flushes = USUAL_SUITS * OTHER_SUITS
    for four in map(list, combinations(range(HAND_SIZE), 4)):
        results.append((1, four_flushes * (draws(hands, hands[:, four]) + flushes(hands[:, four], hands[:, four]))))
    other_suitings = USUAL_SUITS**HAND_SIZE - USUAL_SUITS - HAND_SIZE * four_flushes
    for size in (4, 2):
        rows = keeps.sum(axis=1) == size
        results.append(
            (HAND_SIZE - size, other_suitings * draws(hands[rows], hands[rows][keeps[rows]].reshape(-1, size)))
        )

    # Two high cards of one suit can still make a flush. At most one discard shares their suit, and the
    # other discards cannot reach four of another.
    high = hands[keeps.sum(axis=1) == 2]
    results.append((3, USUAL_SUITS * OTHER_SUITS**3 * flushes(high[:, 3:], high[:, 3:])))
    for discard in range(3):
        results.append((3, USUAL_SUITS * OTHER_SUITS**2 * flushes(high[:, 3:], high[:, [discard, 3, 4]])))
    return results
