"""Forge's .dck files. The set and the artwork follow the name between bars, and a plus marks a foil.

[Main]
4 Goblin Chieftain+|M10|1
"""

import re

from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, read_card
from calculator.deals.engine.lists.model import Origin, Reading, Zone
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

SECTIONS = ("[metadata]", "[main]")
OTHER_SECTIONS = ("avatar", "planes", "schemes", "conspiracy", "dungeon", "contraptions")
PRINTING = re.compile(r"\+?\|.*?(?= #|$)|\+$")
METADATA = re.compile(r"\[metadata\]|[a-z][a-z ]*=", re.IGNORECASE)


def read(lines: list[Line]) -> Reading | None:
    if not any(line.text.lower() in SECTIONS for line in lines):
        return None
    dialect = Dialect(_read_card, dict.fromkeys(OTHER_SECTIONS, Zone.EXTRA), METADATA)
    return Reading(read_layout(lines, dialect).lines, Origin.MAGIC)


def _read_card(text: str) -> CardLine | None:
    return read_card(PRINTING.sub("", text))
