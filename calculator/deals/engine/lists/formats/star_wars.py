"""Star Wars: Unlimited lists, as Melee writes them. The leader and the base start in play.

3 | Sabine Wren | Explosives Artist
"""

import re

from calculator.deals.engine.lists.formats.versions import with_short_names
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, read_card
from calculator.deals.engine.lists.model import Origin, Reading, Zone
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

BAR_AFTER_COUNT = re.compile(r"^(\d{1,3}x?) ?\| ?")
BASE_HEADINGS = {"base": Zone.IN_PLAY, "bases": Zone.IN_PLAY}


def read(lines: list[Line]) -> Reading | None:
    texts = {line.text.lower().rstrip("s:") for line in lines}
    if not {"leader", "base"} <= texts and not any(BAR_AFTER_COUNT.match(line.text) for line in lines):
        return None
    layout = read_layout(lines, Dialect(_read_card, BASE_HEADINGS))
    return Reading(with_short_names(layout.lines, _without_subtitle), Origin.STAR_WARS)


def _read_card(text: str) -> CardLine | None:
    return read_card(BAR_AFTER_COUNT.sub(r"\1 ", text))


def _without_subtitle(name: str) -> str:
    return name.partition("|")[0].strip() or name
