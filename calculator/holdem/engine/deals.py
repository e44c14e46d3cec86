"""What is known of a deal: each seat's hand or range, the board so far, and the dead cards.

The rest of the board comes from the cards that nobody holds. With two hands and a flop, that is 2 of 45:

>>> from calculator.core.cards import read_cards
>>> deal = Deal((read_cards("AhKh"), read_cards("7s7d")), board=read_cards("Qh7h2c"))
>>> deal.pile, deal.to_come, deal.boards
(45, 2, 990)
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum
from functools import cached_property
from itertools import chain, combinations
from math import comb

import numpy as np

from calculator.core.cards import DECK, Card
from calculator.poker.engine.games import Game
from calculator.poker.engine.multisets import Array
from calculator.poker.engine.rules import Rules

Hole = tuple[Card, ...]

STARTING_HANDS = comb(len(DECK), Game.HOLDEM.hole_cards)


class Street(IntEnum):
    """Its value is the size of the board."""

    FLOP = 3
    TURN = 4
    RIVER = 5


def in_order(*cards: Card) -> Hole:
    """The higher rank first, then spades before hearts."""
    return tuple(sorted(cards, key=lambda card: (-card.rank, card.suit)))


def numbered(cards: Iterable[Card]) -> Array:
    return np.array([card.number for card in cards], dtype=np.int64)


def card_sets(cards: Array) -> Array:
    """The numbered cards along the last axis, as one bit each. Two sets share no card when their `&` is 0."""
    return (1 << cards).sum(axis=-1)


def every_choice(cards: Array, size: int) -> Array:
    """A row for each way to choose so many of the cards."""
    in_a_row = chain.from_iterable(combinations(cards.tolist(), size))
    return np.fromiter(in_a_row, dtype=np.int64).reshape(comb(len(cards), size), size)


@dataclass(frozen=True)
class Range:
    """Two-card hands that are equally likely, each spelled by `in_order`. All 1,326 mean a random hand in any game."""

    holes: frozenset[Hole]
    top_percent: Decimal | None = field(default=None, compare=False)  # if that is how it was asked for

    @property
    def is_random(self) -> bool:
        return len(self.holes) == STARTING_HANDS

    @cached_property
    def numbers(self) -> Array:
        """A row of numbered cards for each hand."""
        return numbered(chain.from_iterable(sorted(self.holes))).reshape(-1, Game.HOLDEM.hole_cards)


Seat = Hole | Range


@dataclass(frozen=True)
class Deal:
    seats: tuple[Seat, ...]
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
    game: Game = Game.HOLDEM
    last_street: Street = Street.RIVER  # where the hands are judged

    @cached_property
    def known(self) -> dict[int, Hole]:
        """The hands whose cards are known, by their position."""
        return {position: seat for position, seat in enumerate(self.seats) if not isinstance(seat, Range)}

    @cached_property
    def ranges(self) -> dict[int, Range]:
        """The other seats, by their position."""
        return {position: seat for position, seat in enumerate(self.seats) if isinstance(seat, Range)}

    @cached_property
    def unseen(self) -> list[Card]:
        seen = {*self.board, *self.dead, *chain.from_iterable(self.known.values())}
        return [card for card in self.rules.cards if card not in seen]

    @cached_property
    def known_hands(self) -> Array:
        """A row of numbered cards for each known hand."""
        return numbered(chain.from_iterable(self.known.values())).reshape(-1, self.game.hole_cards)

    def hands(self, position: int) -> Array:
        """A row of numbered cards for each hand that the seat can hold, now that some cards are seen."""
        if position in self.known:
            return numbered(self.known[position])[None]
        unseen = numbered(self.unseen)
        if self.game is Game.OMAHA:
            return every_choice(unseen, self.game.hole_cards)
        hands = self.ranges[position].numbers
        return hands[card_sets(hands) & ~card_sets(unseen) == 0]

    def hand_count(self, position: int) -> int:
        if position in self.ranges and self.ranges[position].is_random:
            return comb(len(self.unseen), self.game.hole_cards)
        return len(self.hands(position))

    @property
    def pile(self) -> int:
        """How many cards the rest of the board comes from."""
        return self.rules.size - len(self.board) - len(self.dead) - self.game.hole_cards * len(self.seats)

    @property
    def to_come(self) -> int:
        return self.last_street - len(self.board)

    @property
    def boards(self) -> int:
        """The ways to finish the board, once every hand is dealt."""
        return comb(self.pile, self.to_come)

    @property
    def is_settled(self) -> bool:
        """Whether every card is known."""
        return not self.to_come and not self.ranges

    @property
    def has_next_card(self) -> bool:
        """On the flop and the turn, the board grows one card at a time."""
        return len(self.board) in (Street.FLOP, Street.TURN)
