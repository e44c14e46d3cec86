"""What a question leaves unsaid. The reader takes the usual meaning, says so, and lets the visitor switch it.

>>> from calculator.ask.engine.reader import read
>>> read("2 hearts in 5 cards").assumptions.made
{'replace': 'no', 'count': 'exactly'}
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

# The two readings of each thing that may be unsaid, by the parameter of /ask/ that chooses between them.
READINGS = {
    "replace": ("no", "yes"),
    "count": ("exactly", "at-least"),
    "order": ("no", "yes"),
    "better": ("no", "yes"),
    "going": ("first", "second"),
    "dealt": ("5", "7"),
    "ends": ("yes", "no"),
}


@dataclass
class Assumptions:
    chosen: Mapping[str, str] = field(default_factory=dict)  # by the visitor
    made: dict[str, str] = field(default_factory=dict)

    def assume(self, name: str, usual: str) -> str:
        """The reading to use, which is noted so that the page can show it."""
        return self.made.setdefault(name, self.chosen.get(name) or usual)


def other_reading(name: str, reading: str) -> str:
    first, second = READINGS[name]
    return second if reading == first else first
