"""What is known of a deal."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from math import comb

from calculator.core.cards import Card
from calculator.poker.engine.rules import Rules

HOLE_SIZE = 2
FLOP, TURN, RIVER = 3, 4, 5
BOARD_SIZES = (0, FLOP, TURN, RIVER)

Hole = tuple[Card, ...]


class Street(IntEnum):
    """By the size of its board."""

    FLOP = 3
    TURN = 4
    RIVER = 5


@dataclass(frozen=True)
class Range:
    """Hands that are equally likely. Each has its cards in the order of `in_order`."""

    holes: frozenset[Hole]


Seat = Hole | Range


def in_order(*cards: Card) -> Hole:
    """The higher rank first, then spades before hearts."""
    return tuple(sorted(cards, key=lambda card: (-card.rank, card.suit)))


@dataclass(frozen=True)
class Deal:
    """With a range there are two seats."""

    seats: tuple[Seat, ...]
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)

    @cached_property
    def known(self) -> dict[int, Hole]:
        """The hands that are not ranges, by their position."""
        return {position: seat for position, seat in enumerate(self.seats) if not isinstance(seat, Range)}

    @property
    def has_range(self) -> bool:
        return len(self.known) < len(self.seats)

    @cached_property
    def seen(self) -> frozenset[Card]:
        return frozenset([*self.board, *self.dead, *(card for hole in self.known.values() for card in hole)])

    @cached_property
    def unseen(self) -> list[Card]:
        return [card for card in self.rules.cards if card not in self.seen]

    @cached_property
    def holes(self) -> list[list[Hole]]:
        """What each seat can hold, now that some cards are seen."""
        free = frozenset(self.unseen)
        return [
            sorted(filter(free.issuperset, seat.holes)) if isinstance(seat, Range) else [seat] for seat in self.seats
        ]

    @property
    def pile(self) -> int:
        """How many cards the rest of the board comes from."""
        return self.rules.size - len(self.board) - len(self.dead) - HOLE_SIZE * len(self.seats)

    @property
    def to_come(self) -> int:
        return RIVER - len(self.board)

    @property
    def boards(self) -> int:
        """The ways to finish the board, once every hand is dealt."""
        return comb(self.pile, self.to_come)
