"""Flesh and Blood lists, from FaBrary and FaB DB. The colour is part of the name, and arena cards start in play.

3x Head Jab (red)
(3) Head Jab (yellow)
"""

import re

from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, card_line, read_card, split_tags
from calculator.deals.engine.lists.model import Origin, Reading, Zone
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

BRACKETED_COUNT = re.compile(r"^[\[(](\d{1,3})[\])] ")
PITCHED = re.compile(r'(?P<count>\d{1,3})x? (?P<name>[^"]+ \((?P<colour>red|yellow|blue)\))', re.IGNORECASE)
HERO = re.compile(r"hero: ", re.IGNORECASE)
ZONES = {"inventory": Zone.SIDEBOARD} | dict.fromkeys(("arena", "hero", "weapons", "equipment"), Zone.IN_PLAY)
REMARKS = re.compile(
    r"(name|hero|format|class|weapons?|equipment): |made with |see the full deck|deck build|https?://", re.IGNORECASE
)


def read(lines: list[Line]) -> Reading | None:
    # A bag of "3 ball (red)" has no hero, and no count in brackets.
    has_a_hero = any(HERO.match(line.text) or BRACKETED_COUNT.match(line.text) for line in lines)
    is_pitched = [line for line in lines if PITCHED.match(BRACKETED_COUNT.sub(r"\1 ", line.text))]
    if not is_pitched or not (has_a_hero or any(line.text.lower() == "deck cards" for line in lines)):
        return None
    return Reading(read_layout(lines, Dialect(_read_card, ZONES, REMARKS)).lines, Origin.FLESH_AND_BLOOD)


def _read_card(text: str) -> CardLine | None:
    text = BRACKETED_COUNT.sub(r"\1 ", text)
    start, tags = split_tags(text)
    found = PITCHED.fullmatch(start)
    if not found:
        return read_card(text)
    card = card_line(int(found["count"]), found["name"], tags)
    return card._replace(groups=(found["colour"].lower(),)) if card else None
