"""The question that /deck/ answers. It is declared here so that /combo/ can offer that page for a list."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class DeckQuestion:
    """Each field is the parameter of that name, with conditions and lists as they are typed."""

    game: Literal["magic", "commander", "yugioh", "pokemon", "other"] | None = None  # None leaves it to be guessed
    hand: int | None = None
    going: Literal["first", "second"] = "first"
    turn: int = 0
    when: str | None = None
    keep: str | None = None
    mulligans: int = 0
    change: str | None = None
    deck: int | None = None
    cards: str | None = None
    packed: str | None = None
