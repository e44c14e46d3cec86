"""Whether a call pays, if there is no more betting.

Calling 50 for a pot of 150 buys a share of 200, so it takes an equity of 1/4. With 5/22, it loses 50/11 on average:

>>> bet = Bet(pot=Fraction(150), call=Fraction(50))
>>> str(bet.needed.fraction), str(bet.gain(Fraction(5, 22))), bet.decision(Chance(5, 22)).name
('1/4', '-50/11', 'FOLD')
"""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from calculator.core.chance import Chance, Estimate


class Decision(StrEnum):
    CALL = "call"
    FOLD = "fold"
    EVEN = "even"
    TOO_CLOSE = "too-close"  # a simulation cannot tell


@dataclass(frozen=True)
class Bet:
    pot: Fraction  # with the bet in it
    call: Fraction

    @property
    def final_pot(self) -> Fraction:
        return self.pot + self.call

    @property
    def needed(self) -> Chance:
        """The equity at which calling and folding are worth the same."""
        return Chance.of(self.call / self.final_pot)

    def gain(self, equity: Fraction) -> Fraction:
        """What calling brings on average, beside folding."""
        return equity * self.final_pot - self.call

    def decision(self, equity: Chance | Estimate) -> Decision:
        if isinstance(equity, Estimate):
            lowest, highest = equity.low, equity.high
        else:
            lowest = highest = equity.fraction
        if self.gain(lowest) > 0:
            return Decision.CALL
        if self.gain(highest) < 0:
            return Decision.FOLD
        return Decision.EVEN if lowest == highest else Decision.TOO_CLOSE
