"""Pokémon lists, known by their headings. A name is followed by its set and its number, which are dropped.

Pokémon: 12
4 Mareep SVI 66 PH
"""

import re

from calculator.deals.engine.lists.headings import POKEMON_KINDS, read_heading
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CAPITAL_PRINTING, COUNT_LAST, CardLine, read_card, renamed
from calculator.deals.engine.lists.model import Origin, Reading
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

PRINTING = re.compile(
    r" (?:[a-z][a-z0-9]{1,3}(?:-[a-z]{1,4})?|(?<=energy )energy) [a-z]{0,4}\d+[a-z]?(?: ph)?$|(?<=energy) \d+$"
    r"| \([a-z0-9]{2,5}-\w{1,5}\)$",
    re.IGNORECASE,
)


def read(lines: list[Line]) -> Reading | None:
    if not any(_is_heading(line.text) for line in lines):
        return None
    return Reading(read_layout(lines, Dialect(_read_card)).lines, Origin.POKEMON)


def _is_heading(text: str) -> bool:
    heading = None if text[0].isdecimal() else read_heading(text)
    return bool(heading and POKEMON_KINDS.fullmatch(heading.key) and not COUNT_LAST.search(text))


def _read_card(text: str) -> CardLine | None:
    card = read_card(text)
    # Once one printing is gone, what is left is the name: "Pokégear 3.0", "Type: Null".
    already_dropped = card and CAPITAL_PRINTING.search(text) and not text.isupper()
    return card if already_dropped else renamed(card, PRINTING)
