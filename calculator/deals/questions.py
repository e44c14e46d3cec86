"""The questions about several kinds of card or thing. Each field is the parameter of that name, as it is typed."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ComboQuestion:
    """With no `cards`, it is about the standard deck. A `deal` takes the place of `draws`."""

    draws: int = 5
    deal: str = ""
    replace: bool = False
    when: str = ""
    given: str = ""
    measure: str = ""
    mulligans: int = 0
    repeats: int | None = None
    deck: int | None = None
    cards: str = ""


@dataclass(frozen=True, kw_only=True)
class SequenceQuestion:
    order: str = ""
    replace: bool = False
    deck: int | None = None
    cards: str = ""
