"""The question about a deal with a shared board."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from calculator.core.cards import Card
from calculator.holdem.engine.deals import Deal, Seat, Street
from calculator.holdem.engine.pot_odds import Bet
from calculator.holdem.engine.ranges import EVERY_HAND
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.questions import STANDARD_RULES


@dataclass(frozen=True, kw_only=True)
class HoldemQuestion:
    """`goal` and `by` are for a lone hand. `pot` and `call` are for the first player against the others."""

    hands: tuple[Seat, ...]  # by seat; an empty seat has no cards
    opponents: int = 0  # random hands, seated after those
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    game: Game = Game.HOLDEM
    pot: Decimal | None = None
    call: Decimal | None = None
    goal: Hand | None = None
    by: Street = Street.RIVER
    rules: Rules = STANDARD_RULES

    @property
    def players(self) -> dict[int, Seat]:
        """By their seats, from 1."""
        seats = (*self.hands, *[EVERY_HAND] * self.opponents)
        return {number: seat for number, seat in enumerate(seats, start=1) if seat}

    @property
    def deal(self) -> Deal:
        return Deal(tuple(self.players.values()), self.board, self.dead, self.rules, self.game)

    @property
    def bet(self) -> Bet | None:
        if self.pot is None or self.call is None:
            return None
        return Bet(Fraction(self.pot), Fraction(self.call))
