"""How good hole cards are with a board, from two tables: what the ranks make, and what one suit makes.

Both tables are for two hole cards. An Omaha hand is the best of its six pairs, in tables where both cards must play.
They hold levels. A level is a strength's place in `Strengths.levels`: it compares as the strength does, in 16 bits.

With four hearts on the board, the ace of hearts is a flush in hold'em and not in Omaha:

>>> from calculator.core.cards import read_cards
>>> from calculator.holdem.engine.deals import numbered
>>> for game, hole in [(Game.HOLDEM, "AhAs"), (Game.OMAHA, "AhAs3c4d")]:
...     judge = evaluator(game, Rules(), 5)
...     boards = judge.boards(numbered(read_cards("2h7h9hJhKc"))[:, None])
...     [level] = judge.levels(numbered(read_cards(hole)), boards)
...     print(judge.hand_at(level))
flush
one-pair
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from calculator.core.cards import DECK, DEUCE, USUAL_SUITS
from calculator.holdem.engine.kinds import CARDS_OF_KIND, IN_SUIT, KIND, NO_SUIT, pair_number, pairs_below, suited_ranks
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import KEYS, Array, Multisets, multisets
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS, Hand, Rules
from calculator.poker.engine.strengths import TIER, Strengths, hand_of, strengths

Levels = NDArray[np.uint16]

PAIR = 2
# A flush takes at least this many cards from the board.
FEWEST_SUITED = HAND_SIZE - PAIR

# Here ranks count from the deuce, so that a set of them is a mask of 13 bits.
RANK_KEYS = KEYS[DEUCE:]
RANK_MASKS = np.arange(1 << MAX_RANKS)

# For each kind of two cards: its row in the table by ranks, and in the table by suit.
RANK_ROWS = pair_number(*(CARDS_OF_KIND % IN_SUIT).T)
HELD_IN_SUIT, SUIT_ROWS = np.unique(suited_ranks(CARDS_OF_KIND), return_inverse=True)

# For each numbered card. Its bit stands in the mask of its suit, and the four masks stand side by side.
CARD_KEYS = KEYS[[card.rank for card in DECK]]
CARD_BITS = np.array([1 << MAX_RANKS * card.suit + card.rank - DEUCE for card in DECK])


@dataclass(frozen=True)
class Boards:
    """Some boards, by all that matters about them."""

    places: Array  # where its ranks stand among the multisets
    suits: Array  # the suit that can make a flush, or NO_SUIT
    masks: Array  # the board's ranks in that suit


@dataclass(frozen=True)
class Evaluator:
    """For one game and one size of board."""

    rules: Rules
    rank_multisets: Multisets
    by_ranks: Levels  # by RANK_ROWS, then by the board's multiset
    by_suit: Levels  # by SUIT_ROWS, then by the mask of the board's ranks in the suit; 0 where that is no flush
    tiers: NDArray[np.uint8]  # of each level

    def places(self, keys: Array) -> Array:
        return np.searchsorted(self.rank_multisets.keys, keys)

    def boards(self, cards: Array) -> Boards:
        """From a column of numbered cards for each board."""
        four_masks = CARD_BITS[cards].sum(axis=0)
        suits = np.full_like(four_masks, NO_SUIT)
        for suit in range(USUAL_SUITS):
            suits[np.bitwise_count(_mask_of(suit, four_masks)) >= FEWEST_SUITED] = suit
        return Boards(self.places(CARD_KEYS[cards].sum(axis=0)), suits, _mask_of(suits, four_masks))

    def levels(self, hands: Array, boards: Boards) -> Levels:
        """The hands' numbered cards lie along the last axis. The other axes broadcast with the boards."""
        return np.maximum(*self.without_and_with_suits(hands, boards))

    def without_and_with_suits(self, hands: Array, boards: Boards) -> tuple[Levels, Levels]:
        """What the ranks alone make, and the flush if there is one."""
        by_ranks, flushes = [], []
        for first, second in combinations(range(hands.shape[-1]), PAIR):
            kinds = KIND[boards.suits, hands[..., first], hands[..., second]]
            by_ranks.append(self.by_ranks[RANK_ROWS[kinds], boards.places])
            flushes.append(self.by_suit[SUIT_ROWS[kinds], boards.masks])
        return np.max(by_ranks, axis=0), np.max(flushes, axis=0)

    def on_every_board(self, hands: Array, boards: Boards) -> Levels:
        """A row for each hand and a column for each board. A pair of cards that several hands hold is judged once."""
        pairs = pair_number(*_pairs_of(hands))
        occurs = np.bincount(pairs.ravel(), minlength=len(_CARD_PAIRS)) > 0
        pair_levels = self.levels(_CARD_PAIRS[occurs, None], boards)
        first_rows, *other_rows = (occurs.cumsum() - 1)[pairs.T]
        best = pair_levels.take(first_rows, axis=0)
        for rows in other_rows:
            np.maximum(best, pair_levels.take(rows, axis=0), out=best)
        return best

    def on_every_multiset(self, seen_hands: Array) -> Levels:
        """For hands seen from a suit: a row for each, of what its ranks make with every multiset of board ranks."""
        return self.by_ranks[RANK_ROWS[pair_number(*_pairs_of(seen_hands))]].max(axis=1)

    def on_every_mask(self, seen_hands: Array) -> Levels:
        """For hands seen from a suit: a row for each, of its flush with every set of board ranks in that suit."""
        return self.by_suit[SUIT_ROWS[pair_number(*_pairs_of(seen_hands))]].max(axis=1)

    def hand_at(self, level: int) -> Hand:
        return hand_of(int(strengths(self.rules).levels[level]), self.rules)


_CARD_PAIRS = pairs_below(len(DECK))


def _mask_of(suit: int | Array, four_masks: Array) -> Array:
    return (four_masks >> MAX_RANKS * suit) & (len(RANK_MASKS) - 1)


def _pairs_of(hands: Array) -> tuple[Array, Array]:
    """The first and the second card of each pair in each hand."""
    first, second = _pair_places(hands.shape[-1])
    return hands[:, first], hands[:, second]


@cache
def _pair_places(hole_cards: int) -> tuple[Array, ...]:
    return np.triu_indices(hole_cards, k=1)


@lru_cache(maxsize=8)
def evaluator(game: Game, rules: Rules, board_size: int) -> Evaluator:
    five = strengths(rules)
    boards = multisets(board_size, five.alphabet)
    tiers = (five.levels // TIER).astype(np.uint8)
    return Evaluator(rules, boards, _by_ranks(game, five, board_size), _by_suit(game, rules), tiers)


def _by_ranks(game: Game, five: Strengths, board_size: int) -> Levels:
    levels = np.searchsorted(five.levels, five.mixed).astype(np.uint16)
    holes = multisets(PAIR, five.alphabet)
    boards = multisets(board_size, five.alphabet)
    if game.must_play:
        # The two hole cards with any three, and then with the best three of the board.
        threes = multisets(HAND_SIZE - PAIR, five.alphabet)
        with_three = levels[five.places(holes.keys[:, None] + threes.keys)]
        best = _best_of_larger(with_three, HAND_SIZE - PAIR, board_size, five.alphabet)
    else:
        # The best five of all the cards, wherever they lie.
        together = multisets(board_size + PAIR, five.alphabet)
        best_five = _best_of_larger(levels, HAND_SIZE, board_size + PAIR, five.alphabet)
        best = best_five[np.searchsorted(together.keys, holes.keys[:, None] + boards.keys)]
    table = np.zeros((RANK_ROWS.max() + 1, len(boards.keys)), dtype=np.uint16)
    table[pair_number(*(holes.symbols - DEUCE))] = best
    return table


def _best_of_larger(levels: Levels, size: int, larger_size: int, alphabet: tuple[int, ...]) -> Levels:
    """The last axis runs along the multisets of one size. A larger multiset is worth its best part of that size."""
    for cards in range(size, larger_size):
        smaller, larger = multisets(cards, alphabet), multisets(cards + 1, alphabet)
        without_one_card = np.searchsorted(smaller.keys, larger.keys - KEYS[larger.symbols])
        levels = levels[..., without_one_card].max(axis=-2)
    return levels


@lru_cache(maxsize=4)
def _by_suit(game: Game, rules: Rules) -> Levels:
    five = strengths(rules)
    unpaired = ~five.hands.repeats.any(axis=0)
    masks = (1 << five.hands.symbols[:, unpaired] - DEUCE).sum(axis=0)
    flushes = np.zeros(len(RANK_MASKS), dtype=np.uint16)
    flushes[masks] = np.searchsorted(five.levels, five.suited[unpaired])
    together = HELD_IN_SUIT[:, None] | RANK_MASKS
    if not game.must_play:
        return _best_of_subsets(flushes)[together]
    three_from_the_board = np.bitwise_count(RANK_MASKS) == FEWEST_SUITED
    return _best_of_subsets(flushes[together] * three_from_the_board)


def _best_of_subsets(levels: Levels) -> Levels:
    """The last axis runs along the masks. Each mask gets the best level of any of its subsets."""
    best = levels.copy()
    for rank in range(MAX_RANKS):
        without_and_with_the_rank = best.reshape(-1, 2, 1 << rank)
        without_it, with_it = without_and_with_the_rank.swapaxes(0, 1)
        np.maximum(with_it, without_it, out=with_it)
    return best
