"""The chance that at least one opponent holds a hand or better: counted where that is quick, else simulated."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np

from calculator.core.cards import Card
from calculator.core.chance import Chance, Estimate
from calculator.poker.engine import dealing, standard_draw
from calculator.poker.engine.completions import Tally, completions
from calculator.poker.engine.multisets import KEYS, SYMBOLS, Array, multisets, stock, suited_stock
from calculator.poker.engine.rules import HAND_SIZE, Hand, Rules
from calculator.poker.engine.strengths import TIER, strengths, tier

MAX_DEALT_TO = 9
MAX_DRAWING = 5

# Enough for a 95% interval within ±0.003 at any chance.
TRIALS = 110_000
# 1-(1-p)^n magnifies the error of a simulated p up to n times, so p gets more trials.
SINGLE_TRIALS = MAX_DRAWING * TRIALS


@dataclass(frozen=True)
class Game:
    rules: Rules
    drawn: bool = False
    own: frozenset[Card] = frozenset()

    @property
    def pile(self) -> list[Card]:
        return self.rules.without(self.own)

    @property
    def cards_each(self) -> int:
        return HAND_SIZE + standard_draw.MOST_DRAWN * self.drawn

    @property
    def seats(self) -> int:
        """The most opponents that there can be."""
        return min(MAX_DRAWING if self.drawn else MAX_DEALT_TO, len(self.pile) // self.cards_each)


def at_least_one(game: Game, players: int, goal: Hand) -> Chance | Estimate:
    lowest = tier(goal, game.rules)
    dealt = _or_better(_one_as_dealt(game), lowest)
    # Every final hand is five cards of the pile, so what none or all of those make is settled.
    if dealt.impossible or dealt.certain or (players == 1 and not game.drawn):
        return dealt
    if players == 1 and not game.own:
        return _or_better(standard_draw.final_hands(game.rules), lowest)
    if players == 2 and not game.own and not game.drawn:
        return both_below(game.rules, goal).opposite
    return _estimate(game, players, lowest * TIER)


def textbook_chance(game: Game, players: int, goal: Hand) -> Chance | Estimate:
    """1-(1-p)^n, which treats the opponents' hands as independent."""
    return at_least_one(game, 1, goal).at_least_once_in(players)


def best_as_dealt(game: Game, players: int) -> Chance | Estimate:
    """The chance that no opponent is dealt a better hand than the visitor's own."""
    rules, table = game.rules, strengths(game.rules)
    own = int(dealing.strength(np.array([[dealing.number(card)] for card in game.own]), rules)[0])
    better = Tally(table, (table.mixed > own) * 1, (table.suited > own) * 1, bins=2)
    single = _or_better(tuple(completions([()], game.pile, better, rules)[0].tolist()), 1).opposite
    if players == 1 or single.impossible or single.certain:
        return single
    return _estimate(Game(rules, own=game.own), players, own + 1).opposite


def dealt_counts(game: Game) -> dict[Hand, int]:
    """The hands that one opponent can be dealt, worst first."""
    return dict(zip(reversed(game.rules.order), _one_as_dealt(game), strict=True))


def both_below(rules: Rules, goal: Hand) -> Chance:
    """Of the ordered pairs of hands from one deck, those in which neither reaches the goal."""
    pairs = comb(rules.size, HAND_SIZE) * comb(rules.size - HAND_SIZE, HAND_SIZE)
    return Chance(_disjoint_pairs(rules)[tier(goal, rules)], pairs)


def _or_better(by_tier: tuple[int, ...], lowest: int) -> Chance:
    return Chance(sum(by_tier[lowest:]), sum(by_tier))


@lru_cache(maxsize=64)
def _one_as_dealt(game: Game) -> tuple[int, ...]:
    return tuple(completions([()], game.pile, Tally.by(TIER, game.rules), game.rules)[0].tolist())


@lru_cache(maxsize=32)
def _disjoint_pairs(rules: Rules) -> tuple[int, ...]:
    """For each tier, the ordered pairs of hands below it that share no card.

    With N(S) such hands holding the cards S, that is the sum of (-1)^|S| N(S)². N(S) depends only on the ranks
    of S and on whether it is of one suit.
    """
    tally = Tally.by(TIER, rules)
    whole, one_suit = stock(rules.cards, rules), suited_stock(rules.cards, 0, rules)

    def squares(by_tier: Array, sets: Array) -> Array:
        below: Array = by_tier.cumsum(axis=1) - by_tier
        return sets @ below**2

    pairs = squares(np.array([_one_as_dealt(Game(rules))]), np.ones(1, dtype=np.int64))
    for size in range(1, HAND_SIZE + 1):
        shared = multisets(size, tally.table.alphabet)
        sets, suited_sets = shared.ways(whole[None])[0], rules.suits * shared.ways(one_suit[None])[0]
        kept, taken = shared.symbols.T, shared.keys[:, None] // KEYS[:SYMBOLS] % 8
        mixed = tally.draws(kept, np.maximum(whole - taken, 0))
        suited = mixed + tally.flush_changes(kept, np.maximum(one_suit - taken, 0))
        pairs += (-1) ** size * (squares(mixed, sets - suited_sets) + squares(suited, suited_sets))
    return tuple(pairs.tolist())


def _estimate(game: Game, players: int, strength: int) -> Estimate:
    """How often the best of the first `players` hands is at least this strong."""
    best = _simulated(game, 1, SINGLE_TRIALS)[0] if players == 1 else _simulated(game, game.seats, TRIALS)[players - 1]
    return Estimate.of(int(np.count_nonzero(best >= strength)), len(best))


@lru_cache(maxsize=4)
def _simulated(game: Game, seats: int, trials: int) -> Array:
    """For each number of opponents, the best of their hands in every deal. One run serves a whole grid."""
    seed = [game.rules.ranks, game.rules.ace_low, game.drawn, seats, *sorted(map(dealing.number, game.own))]
    deals = dealing.deal(game.pile, seats * game.cards_each, trials, seed)
    hands = deals.reshape(seats, game.cards_each, trials)
    final = (standard_draw.play(cards, game.rules) if game.drawn else cards for cards in hands)
    return np.maximum.accumulate([dealing.strength(cards, game.rules) for cards in final])
