"""The questions of the /count/ pages. Each field is the parameter of that name, but `cards` is `from`."""

from dataclasses import dataclass

from calculator.core.cards import USUAL_SUITS, Card
from calculator.poker.engine.rules import HAND_SIZE, MAX_RANKS


@dataclass(frozen=True, kw_only=True)
class WaysQuestion:
    """Choose `r` of `n` things or, with `split`, share them out into labelled groups of those sizes."""

    n: int
    r: int | None = None
    order: bool = False
    repeat: bool = False
    split: tuple[int, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class PatternQuestion:
    pattern: str
    ranks: int = MAX_RANKS
    suits: int = USUAL_SUITS


@dataclass(frozen=True, kw_only=True)
class CombinationsQuestion:
    cards: tuple[Card, ...] | None = None  # None is the whole deck
    choose: int = HAND_SIZE
    page: int = 1


@dataclass(frozen=True, kw_only=True)
class ShuffleQuestion:
    seed: str | None = None  # None leaves the deck in order


@dataclass(frozen=True, kw_only=True)
class EveryHandQuestion:
    ranks: int = MAX_RANKS
    ace_low: bool = True
