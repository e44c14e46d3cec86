"""A count and a name on each line, as Arena, Moxfield, Archidekt and most other sites export them, and as people type.

4 Lightning Bolt (M10) 146 #burn
"""

from calculator.deals.engine.lists.guesses import reading_of
from calculator.deals.engine.lists.layout import Dialect, read_layout
from calculator.deals.engine.lists.model import Reading
from calculator.deals.engine.lists.text import Line


def read(lines: list[Line]) -> Reading:
    return reading_of(read_layout(lines, Dialect()))
