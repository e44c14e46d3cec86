"""Choices that look random, but that a seed fixes for ever.

Each choice has a name, and is the SHA-256 of that name, the level and the seed. So adding a choice changes no other.

>>> Picker(level=1, seed="3").pick("draws", (2, 3, 4))
3
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

Picked = TypeVar("Picked")


@dataclass(frozen=True)
class Picker:
    level: int
    seed: str

    def pick(self, what: str, options: Sequence[Picked]) -> Picked:
        digest = sha256(f"{what}:{self.level}:{self.seed}".encode()).digest()
        return options[int.from_bytes(digest) % len(options)]

    def between(self, what: str, least: int, most: int) -> int:
        return self.pick(what, range(least, most + 1))

    def either(self, what: str) -> bool:
        return self.pick(what, (True, False))
