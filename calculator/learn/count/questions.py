"""The questions of the /count/ pages. Each field is the parameter of that name."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class WaysQuestion:
    """Choose `r` of `n` things or, with `split`, share them out into labelled groups of those sizes."""

    n: int
    r: int | None = None
    order: bool = False
    repeat: bool = False
    split: tuple[int, ...] | None = None
