"""Hearthstone's export, where the cards are comments above the deck code, each with its cost.

# 2x (4) Fireball
#   1x (3) Indented, so in the sideboard of the card above
"""

import re

from calculator.deals.engine.lists.lines import card_line, split_tags
from calculator.deals.engine.lists.model import ListLine, Origin, PassedOver, Reading, Zone
from calculator.deals.engine.lists.text import Line

CARD = re.compile(r"(?:# ?)?(?P<count>\d{1,3}) ?[xX×] \(\d{1,3}\) (?P<name>.+)")
INDENT = re.compile(r"\s*#?(\s*)")


def read(lines: list[Line]) -> Reading | None:
    cards = {line.number: found for line in lines if (found := CARD.fullmatch(line.text))}
    if not cards:
        return None
    least_indent = min(_indent(line) for line in lines if line.number in cards)

    listed = []
    for line in lines:
        found = cards.get(line.number)
        card = card_line(int(found["count"]), *split_tags(found["name"])) if found else None
        if card and card.cards[0].copies:
            zone = Zone.SIDEBOARD if _indent(line) > least_indent else Zone.MAIN
            listed.append(ListLine(line.number, line.text, zone, card.cards))
        elif line.text != "#":
            is_remark = line.text.startswith("#") or " " not in line.text  # the deck code is one word
            listed.append(ListLine(line.number, line.text, PassedOver.REMARK if is_remark else PassedOver.UNREAD))
    return Reading(listed, Origin.HEARTHSTONE)


def _indent(line: Line) -> int:
    found = INDENT.match(line.raw)
    return len(found[1]) if found else 0
