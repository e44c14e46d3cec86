"""Deals played at random from a seed, where there are too many to count.

The ranges get their hands first, all together. The rest of the board and the random hands then come off the top of a
shuffled pile. The seed is made from the deal, so the same question always gives the same figures.

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.ranges import EVERY_HAND
>>> from calculator.holdem.engine.tallies import records
>>> aces, *_ = records(simulated_tally(Deal((read_cards("AsAh"), EVERY_HAND, EVERY_HAND))))
>>> aces.total, round(100 * aces.equity.fraction)
(110000, 73)
"""

from dataclasses import replace

import numpy as np

from calculator.core.cards import USUAL_SUITS
from calculator.core.chance import Estimate
from calculator.holdem.engine.deals import Deal, card_sets, numbered
from calculator.holdem.engine.evaluator import Levels, evaluator
from calculator.holdem.engine.match_ups import CannotDealError
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.engine.runouts import blocks
from calculator.holdem.engine.sampling import draw_match_ups
from calculator.holdem.engine.tallies import Record, sharing, tally
from calculator.poker.engine.dealing import shuffled
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.showdown import MAX_PLAYERS

# With this many, no 95% interval is wider than ±0.003. Links hold their figures only while it and the seed stay.
TRIALS = 110_000
TRIALS_AT_ONCE = 10_000


def simulated_tally(deal: Deal, trials: int = TRIALS) -> Array:
    return tally(evaluator(deal.game, deal.rules, deal.last_street), simulated_levels(deal, trials))


def equity_by_opponents(deal: Deal) -> dict[int, Estimate]:
    """The first player's equity as random hands join the other seats, by the number of opponents.

    One simulation fills the table, and each figure leaves out the last players. There are none unless the first
    player has chosen cards and an opponent has not, or where the table has room for only one size.
    """
    if deal.seats[0] == EVERY_HAND or EVERY_HAND not in deal.seats:
        return {}
    staying = [seat for seat in deal.seats if seat != EVERY_HAND]
    cards_to_spare = replace(deal, seats=tuple(staying)).pile - deal.to_come
    joining = min(MAX_PLAYERS - len(staying), cards_to_spare // deal.game.hole_cards)
    table_sizes = range(max(len(staying), 2), len(staying) + joining + 1)
    if len(table_sizes) < 2:
        return {}
    levels = simulated_levels(replace(deal, seats=(*staying, *[EVERY_HAND] * joining)), TRIALS)
    equities = {}
    for players in table_sizes:
        shares = np.bincount(sharing(levels[:players])[0], minlength=players + 1)
        equity = Record(tuple(shares.tolist())).equity
        equities[players - 1] = Estimate.of(equity.fraction * TRIALS, TRIALS)
    return equities


def simulated_levels(deal: Deal, trials: int) -> Levels:
    """A row for each player and a column for each deal."""
    ranges = {position: deal.hands(position) for position in _drawn_as_ranges(deal)}
    seed = _seed(deal, ranges)
    range_hands = _range_hands(ranges, trials, seed)

    random_seats = [position for position in deal.ranges if position not in ranges]
    hole_cards = deal.game.hole_cards
    wanted = deal.to_come + hole_cards * len(random_seats)
    # Any card that a range holds is passed over, so that many more are turned up.
    turned_up = shuffled(numbered(deal.unseen).tolist(), wanted + hole_cards * len(ranges), trials, seed)

    judge = evaluator(deal.game, deal.rules, deal.last_street)
    levels = np.zeros((len(deal.seats), trials), dtype=np.uint16)
    for some in blocks(trials, TRIALS_AT_ONCE):
        hands = {position: dealt[some] for position, dealt in range_hands.items()}
        cards = _first_free(turned_up[:, some].astype(np.int64), list(hands.values()), wanted)
        runouts, random_cards = np.split(cards, [deal.to_come])
        for place, position in enumerate(random_seats):
            hands[position] = random_cards[place * hole_cards : (place + 1) * hole_cards].T
        hands |= zip(deal.known, deal.known_hands, strict=True)

        so_far = numbered(deal.board)[:, None].repeat(cards.shape[1], axis=1)
        boards = judge.boards(np.vstack([so_far, runouts]))
        for position, hand in hands.items():
            levels[position, some] = judge.levels(hand, boards)
    return levels


def _seed(deal: Deal, ranges: dict[int, Array]) -> list[int]:
    """The size of each range, and the rank and suit of each unseen card."""
    return [*map(len, ranges.values()), *(USUAL_SUITS * card.rank + card.suit for card in deal.unseen)]


def _drawn_as_ranges(deal: Deal) -> list[int]:
    """The positions of the seats that are not dealt off the pile, the narrowest first."""
    if deal.game is Game.HOLDEM and len(deal.seats) == 2:
        return list(deal.ranges)  # as the figures in permalinks have them
    narrower = [position for position, seat in deal.ranges.items() if not seat.is_random]
    return sorted(narrower, key=deal.hand_count)


def _range_hands(ranges: dict[int, Array], trials: int, seed: list[int]) -> dict[int, Array]:
    """For each position, its two cards in each deal."""
    try:
        choices = draw_match_ups([card_sets(hands) for hands in ranges.values()], trials, np.random.PCG64([0, *seed]))
    except CannotDealError as error:
        raise CannotDealError(list(ranges)[error.seat], error.proved) from None
    return {position: hands[chosen] for (position, hands), chosen in zip(ranges.items(), choices, strict=True)}


def _first_free(cards: Array, hands: list[Array], wanted: int) -> Array:
    """In each column, the first cards that are in none of the hands."""
    if not hands:
        return cards
    held = sum(map(card_sets, hands))
    free = (held >> cards) & 1 == 0
    taken = free & (free.cumsum(axis=0) <= wanted)
    return cards.T[taken.T].reshape(cards.shape[1], wanted).T
