"""Hold'em and Omaha beside a loop over every board, or a simulation, with eval7 or phevaluator.

The engine keeps no answers. Like the peers it has lookup tables, which stay loaded except in the first case.
"""

import random
from functools import partial
from itertools import combinations, starmap
from operator import lt

import eval7
from phevaluator._pheval import evaluate_7cards, evaluate_omaha_cards  # the C functions, without their Python wrappers

from benchmarks.pages import page
from benchmarks.timing import Case, Work
from calculator.core.cards import read_cards, spell
from calculator.holdem.engine import preflop
from calculator.holdem.engine.deals import Deal, Seat, Street, numbered
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.holdem.engine.simulation import TRIALS
from calculator.poker.engine.games import Game

TWO = "AsKs QdQh"
NINE = f"{TWO} JhTh 9c8c 7d6d 5s5c Ad2h Kc3d 4h4s"
OMAHA = "AsAhKsKh JdTd9c8c"
ACE_KING = "As Kd"


def deal(hands: str, game: Game = Game.HOLDEM) -> Deal:
    return Deal(tuple(map(read_cards, hands.split())), game=game)


def against_random_hands(opponents: int = 1, board: str = "", dead: str = "") -> Work:
    seats: tuple[Seat, ...] = (read_cards(ACE_KING), *[EVERY_HAND] * opponents)
    return lambda: solve(Deal(seats, read_cards(board), read_cards(dead)))


def with_phevaluator(hands: str) -> Work:
    known = deal(hands)
    holes, pile = known.known_hands.tolist(), numbered(known.unseen).tolist()

    def loop() -> int:
        own, *others = (starmap(partial(evaluate_7cards, *hole), combinations(pile, Street.RIVER)) for hole in holes)
        best_other = others[0] if len(others) == 1 else map(min, *others)
        return sum(map(lt, own, best_other))

    return loop


def omaha_with_phevaluator() -> int:
    known = deal(OMAHA, Game.OMAHA)
    first, second = known.known_hands.tolist()
    boards = combinations(numbered(known.unseen).tolist(), Street.RIVER)
    return sum(evaluate_omaha_cards(*board, *first) < evaluate_omaha_cards(*board, *second) for board in boards)


def for_eval7(cards: str) -> list[eval7.Card]:
    return [eval7.Card(spell([card])) for card in read_cards(cards)]


def with_eval7() -> int:
    first, second = map(for_eval7, TWO.split())
    boards = combinations(for_eval7(spell(deal(TWO).unseen)), Street.RIVER)
    return sum(eval7.evaluate([*first, *board]) > eval7.evaluate([*second, *board]) for board in boards)


def simulated_by_eval7(board: str = "") -> Work:
    """Its exact function gives 0 before the flop, so this is its simulation."""
    every = eval7.HandRange(",".join(map(spell, EVERY_HAND.holes)))
    return partial(eval7.py_hand_vs_range_monte_carlo, for_eval7(ACE_KING), every, for_eval7(board), TRIALS)


def five_opponents_with_eval7() -> float:
    own = for_eval7(ACE_KING)
    pile = for_eval7(spell(Deal((read_cards(ACE_KING),)).unseen))
    shuffler = random.Random(1)
    pots = 0.0
    for _ in range(TRIALS):
        cards = shuffler.sample(pile, 15)
        board = cards[10:]
        strength = eval7.evaluate(own + board)
        others = [eval7.evaluate(cards[start : start + 2] + board) for start in range(0, 10, 2)]
        if strength >= max(others):
            pots += 1 / (1 + others.count(strength))
    return pots / TRIALS


def warm(name: str, ours: Work, peer_name: str, peer: Work) -> Case:
    return Case(name, ours, peer_name, peer, cold=False)


SIMULATION = "eval7, simulated"
FLOP = "2h7hJs"
CASES = [
    Case("Hold’em: two hands, first after start-up", lambda: solve(deal(TWO)), "phevaluator", with_phevaluator(TWO)),
    warm("Hold’em: two hands", lambda: solve(deal(TWO)), "phevaluator", with_phevaluator(TWO)),
    warm("Hold’em: two hands, without the stored table", lambda: preflop.parts(deal(TWO)), "eval7", with_eval7),
    warm("Hold’em: nine hands", lambda: solve(deal(NINE)), "phevaluator", with_phevaluator(NINE)),
    warm("Omaha: two hands", lambda: solve(deal(OMAHA, Game.OMAHA)), "phevaluator", omaha_with_phevaluator),
    warm("Hold’em: a hand against any", against_random_hands(), SIMULATION, simulated_by_eval7()),
    warm("Hold’em: the same with dead cards", against_random_hands(dead="2h3c"), SIMULATION, simulated_by_eval7()),
    warm("Hold’em: the same on the flop", against_random_hands(board=FLOP), SIMULATION, simulated_by_eval7(FLOP)),
    warm("Hold’em: a hand against five random ones", against_random_hands(5), "eval7", five_opponents_with_eval7),
    page("Hold’em page: two hands", "/holdem/", cold=False),
    page("Hold’em page: any hand against any, on the flop", f"/holdem/?hand=any&hand=any&board={FLOP}", cold=False),
]
