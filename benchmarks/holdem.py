"""Hold'em beside a loop over every board with eval7 or phevaluator.

The engine keeps no answers. Like the peers it has lookup tables, which stay loaded except in the first case.
"""

from functools import partial
from itertools import combinations, starmap
from operator import lt
from typing import Any

import eval7
from phevaluator._pheval import evaluate_7cards  # the C function, without its slower Python wrapper

from benchmarks.pages import page
from benchmarks.timing import Case, Work
from calculator.core.cards import read_cards, spell
from calculator.holdem.engine import preflop
from calculator.holdem.engine.deals import Deal
from calculator.holdem.engine.evaluator import numbered
from calculator.holdem.engine.odds import solve
from calculator.holdem.engine.ranges import EVERY_HAND

TWO = "AsKs QdQh"
NINE = f"{TWO} JhTh 9c8c 7d6d 5s5c Ad2h Kc3d 4h4s"
MONTE_CARLO_DEALS = 110_000


def deal(hands: str) -> Deal:
    return Deal(tuple(map(read_cards, hands.split())))


def with_phevaluator(hands: str) -> Work:
    known = deal(hands)
    holes, pile = numbered(list(known.known.values())).tolist(), numbered([known.unseen])[0].tolist()

    def loop() -> int:
        own, *others = (starmap(partial(evaluate_7cards, *hole), combinations(pile, 5)) for hole in holes)
        return sum(map(lt, own, others[0] if len(others) == 1 else map(min, *others)))

    return loop


def with_eval7() -> int:
    first, second = ([eval7.Card(hand[:2]), eval7.Card(hand[2:])] for hand in TWO.split())
    pile = [eval7.Card(spell([card])) for card in deal(TWO).unseen]
    return sum(eval7.evaluate([*first, *board]) > eval7.evaluate([*second, *board]) for board in combinations(pile, 5))


def simulated_by_eval7(board: str = "") -> Work:
    """Its exact function gives 0 before the flop, so this is its simulation."""
    every = eval7.HandRange(",".join(map(spell, EVERY_HAND.holes)))
    cards = [eval7.Card(text) for text in ("As", "Kd", *board.split())]
    return lambda: eval7.py_hand_vs_range_monte_carlo(cards[:2], every, cards[2:], MONTE_CARLO_DEALS)


def against_anything(**cards: Any) -> Work:
    return lambda: solve(Deal((read_cards("AsKd"), EVERY_HAND), **cards))


def warm(name: str, ours: Work, peer_name: str, peer: Work) -> Case:
    return Case(f"Hold’em: {name}", ours, peer_name, peer, cold=False)


SIMULATION = "eval7, simulated"
CASES = [
    Case("Hold’em: two hands, first after start-up", lambda: solve(deal(TWO)), "phevaluator", with_phevaluator(TWO)),
    warm("two hands", lambda: solve(deal(TWO)), "phevaluator", with_phevaluator(TWO)),
    warm("two hands, without the stored table", lambda: preflop.parts(deal(TWO)), "eval7", with_eval7),
    warm("nine hands", lambda: solve(deal(NINE)), "phevaluator", with_phevaluator(NINE)),
    warm("a hand against any", against_anything(), SIMULATION, simulated_by_eval7()),
    warm("the same with dead cards", against_anything(dead=read_cards("2h3c")), SIMULATION, simulated_by_eval7()),
    warm(
        "the same on the flop", against_anything(board=read_cards("2h7hJs")), SIMULATION, simulated_by_eval7("2h 7h Js")
    ),
    page("Hold’em page: two hands", "/holdem/", cold=False),
    page(
        "Hold’em page: any hand against any, on the flop", "/holdem/?hand=random&hand=random&board=2h7hJs", cold=False
    ),
]
