"""The question about a deal with a shared board."""

from dataclasses import dataclass
from decimal import Decimal

from calculator.core.cards import Card
from calculator.holdem.engine.deals import Seat, Street
from calculator.poker.engine.rules import Hand, Rules


@dataclass(frozen=True, kw_only=True)
class HoldemQuestion:
    """`goal` and `by` are for a lone hand. `pot` and `call` are for the first player against the others."""

    hands: tuple[Seat, ...]
    opponents: int = 0  # random hands, seated after those
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()
    goal: Hand | None = None
    by: Street = Street.RIVER
    pot: Decimal | None = None
    call: Decimal | None = None
    rules: Rules = Rules()  # noqa: RUF009 (it is frozen)
