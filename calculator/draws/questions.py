"""The questions about one kind of target. Each field is the parameter of that name."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from calculator.draws.engine.drawing import Mode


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


@dataclass(frozen=True, kw_only=True)
class WaitQuestion:
    deck: int
    targets: int
    at: int = 1
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class NeededQuestion:
    """Whichever of `targets` and `draws` is sought stays None."""

    find: Literal["targets", "draws"] = "targets"
    chance: Decimal = Decimal(90)
    k: int = 1
    deck: int
    targets: int | None = None
    draws: int | None = None
    name: str = ""
