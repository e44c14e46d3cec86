"""The questions about one kind of target. Each field is the parameter of that name."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Literal

from calculator.draws.engine.drawing import Draw, Mode, Wanted
from calculator.draws.engine.needed import Search
from calculator.draws.engine.waiting import Wait


@dataclass(frozen=True, kw_only=True)
class ChanceQuestion:
    deck: int
    targets: int
    draws: int
    mode: Mode = Mode.AT_LEAST
    k: int = 1
    k2: int | None = None
    replace: bool = False
    name: str = ""
    repeats: int | None = None

    @cached_property
    def draw(self) -> Draw:
        return Draw(self.deck, self.targets, self.draws, self.replace)

    @property
    def wanted(self) -> Wanted:
        return Wanted(self.mode, self.k, self.k2 or 0)


@dataclass(frozen=True, kw_only=True)
class WaitQuestion:
    deck: int
    targets: int
    at: int = 1
    replace: bool = False
    name: str = ""

    @property
    def wait(self) -> Wait:
        return Wait(self.deck, self.targets, self.at, self.replace)


@dataclass(frozen=True, kw_only=True)
class NeededQuestion:
    """Whichever of `targets` and `draws` is sought stays None."""

    find: Literal["targets", "draws"] = "targets"
    chance: Decimal = Decimal(90)
    k: int = 1
    deck: int
    targets: int | None = None
    draws: int | None = None
    replace: bool = False
    name: str = ""

    @property
    def search(self) -> Search:
        finds_draws = self.find == "draws"
        given = self.targets if finds_draws else self.draws
        return Search(self.deck, given or 0, self.k, Fraction(self.chance) / 100, finds_draws, self.replace)
