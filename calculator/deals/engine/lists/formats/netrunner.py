"""NetrunnerDB's text. The set and the dots of influence follow the name, and the identity starts in play.

Operation (8)
2x SEA Source (Core Set) ••••
4 influence spent (max 15, available 11)
"""

import re

from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, read_card, split_tags
from calculator.deals.engine.lists.model import Origin, PassedOver, Reading, Zone
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

FOOTER = re.compile(r"\d+ (influence spent|agenda points?\b|cards \(min)|cards up to |deck built on ", re.IGNORECASE)
OWN_HEADING = re.compile(r"(agenda|icebreaker|code gate|sentry|barrier) \(\d+\)", re.IGNORECASE)
INFLUENCE_AND_MARKS = " •●○◦·☆★*"
SET_NAME = re.compile(r" \([^()]*\)$")


def read(lines: list[Line]) -> Reading | None:
    if not any(FOOTER.match(line.text) or OWN_HEADING.fullmatch(line.text) for line in lines):
        return None
    listed = read_layout(lines, Dialect(_read_card, remarks=FOOTER)).lines
    # The identity has no count, and stands between the title and the first card.
    for place, line in enumerate(listed):
        if line.cards:
            break
        if line.place is PassedOver.UNREAD:
            listed[place] = line._replace(place=Zone.IN_PLAY)
    return Reading(listed, Origin.NETRUNNER)


def _read_card(text: str) -> CardLine | None:
    start, tags = split_tags(text)
    name = SET_NAME.sub("", start.rstrip(INFLUENCE_AND_MARKS)).rstrip(INFLUENCE_AND_MARKS)
    return read_card(" #".join([name, *tags]))
