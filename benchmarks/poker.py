"""Ranking tables beside icepool, and all the holds of a draw beside brute force with phevaluator."""

from collections import Counter
from itertools import combinations
from typing import Any

import icepool
from phevaluator._pheval import evaluate_5cards  # the C function, without its slower Python wrapper

from benchmarks.pages import page
from benchmarks.timing import Case
from calculator.core.cards import DECK, read_cards, spell
from calculator.poker.engine.holds import all_holds
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.table import ranking_table

HAND = read_cards("9c9dAh7s4c")
NINE_OMAHA_HANDS = "&".join(f"hand={spell(DECK[seat:36:9])}" for seat in range(9)) + "&board=JsQsKsKhAd"
TABLES = {
    "52 cards": "",
    "32 cards": "ranks=8",
    "Short deck": "ranks=9&ranking=short-deck",
    "Hold’em": "dealt=7",
    "Deuces wild": "wild=2",
    "One joker": "jokers=1",
    "Two jokers": "jokers=2",
    "One-eyed jacks": "wild=Js,Jh",
}
DEALT, DONE, ACE_FIRST = 7, 5, 1


def _longer(run: int, held: int) -> int:
    return DONE if run == DONE else (run + 1) * bool(held)


class SevenCards(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Goes through the cards by rank, aces first, and forgets each suit once it cannot make a flush."""

    def initial_state(self, order: Any, outcomes: Any, *sizes: int) -> Any:
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0, (0, 0), 0, False, 0, ((0, 0, 0),) * 4

    def next_state(self, state: Any, order: Any, card: tuple[int, int], held: int) -> Any:
        (rank, suit), (dealt, sets, run, ace, of_rank, suits) = card, state
        dealt, of_rank, suits = dealt + held, of_rank + held, list(suits)
        if suits[suit]:
            total, suited_run, suited_ace = suits[suit]
            suits[suit] = total + held, _longer(suited_run, held), held if rank == ACE_FIRST else suited_ace
        suits = [alive if alive and alive[0] + DEALT - dealt >= DONE else () for alive in suits]
        if suit == 3:
            sets, run = tuple(sorted((*sets, of_rank), reverse=True)[:2]), _longer(run, of_rank)
            ace, of_rank = ace or (rank == ACE_FIRST and of_rank > 0), 0
        return dealt, sets, run, ace, of_rank, tuple(suits)

    def final_outcome(self, state: Any, order: Any, outcomes: Any, *sizes: int) -> str:
        _dealt, sets, run, ace, _of_rank, suits = state
        made = {
            Hand.STRAIGHT_FLUSH: any(_longer(*suit[1:]) == DONE for suit in suits if suit),
            Hand.FOUR_OF_A_KIND: sets[0] == 4,
            Hand.FULL_HOUSE: sets >= (3, 2),
            Hand.FLUSH: any(suits),
            Hand.STRAIGHT: _longer(run, ace) == DONE,
            Hand.THREE_OF_A_KIND: sets[0] == 3,
            Hand.TWO_PAIR: sets == (2, 2),
            Hand.ONE_PAIR: sets[0] == 2,
            Hand.HIGH_CARD: True,
        }
        return next(str(hand) for hand, holds in made.items() if holds)


def table_with_icepool() -> None:
    deck = icepool.Deck([(rank, suit) for rank in range(1, 14) for suit in range(4)])
    counts, ours = SevenCards().evaluate(deck.deal(DEALT)), ranking_table(Rules(dealt=DEALT))
    if any(counts[hand] != ours[hand].chance.favourable for hand in list(Hand)[3:]):
        raise RuntimeError("icepool counts otherwise")


def holds_with_phevaluator() -> object:
    hand = [card.number for card in HAND]
    pile = [card for card in range(52) if card not in hand]
    return [
        Counter(evaluate_5cards(*kept, *drawn) for drawn in combinations(pile, 5 - size))
        for size in range(6)
        for kept in combinations(hand, size)
    ]


CASES = [
    Case("Seven-card table", lambda: ranking_table(Rules(dealt=DEALT)), "icepool", table_with_icepool),
    Case("All 32 holds", lambda: all_holds(HAND, Rules()), "phevaluator", holds_with_phevaluator),
    *(page(f"Table page: {label}", f"/hands/?{query}") for label, query in TABLES.items()),
    page("Table page: 9 cards, 8 jokers, packs and suits", "/hands/?dealt=9&jokers=8&packs=8&suits=8"),
    page(
        "Table page: the same with 7 cards and 4 single wilds",
        "/hands/?dealt=7&jokers=8&packs=8&suits=8&wild=As,Jh,9d,5c",
    ),
    page("Two pair page", "/hands/two-pair/"),
    page("Dealing all 2,598,960 hands", "/count/every-hand/"),
    page("First page of all hands", "/count/combinations/"),
    page("Last page of all hands", "/count/combinations/?page=51980"),
    page("Draw page", "/draw/"),
    page("Video poker page", "/draw/?hand=5h5dThQhKh&pays=9/6"),
    page("Showdown page: nine Omaha hands, deuces wild", f"/compare/?{NINE_OMAHA_HANDS}&game=omaha&wild=2"),
    page("Opponents page: as dealt", "/opponents/?players=9"),
    page("Opponents page: after the draw", "/opponents/?players=5&stage=drawn"),
    page("Opponents page: after the draw, with own cards", "/opponents/?players=5&stage=drawn&hand=AsAh7d4c2s"),
]
