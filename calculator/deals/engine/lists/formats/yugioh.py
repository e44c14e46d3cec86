"""Yu-Gi-Oh! decks as passcodes: .ydk files, with one on each line, and ydke:// links.

A link has three parts, each ended by "!": the main, extra and side decks, as base64 of 32-bit little-endian numbers.
"""

import re
import struct
from base64 import b64decode
from collections import Counter

from calculator.deals.engine.decks import Entry
from calculator.deals.engine.lists.layout import read_layout
from calculator.deals.engine.lists.lines import CardLine, card_line, read_card, split_tags
from calculator.deals.engine.lists.model import (
    ListFault,
    ListLine,
    Origin,
    PassedOver,
    Reading,
    UnreadableListError,
    Zone,
)
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

SCHEME = "ydke://"
LINK_ZONES = (Zone.MAIN, Zone.EXTRA, Zone.SIDEBOARD)
PASSCODE = re.compile(r"(\d{3,10})(?: --.*)?")


def read_file(lines: list[Line]) -> Reading | None:
    if not any(line.text.lower() == "#main" for line in lines):
        return None
    return Reading(read_layout(lines, Dialect(_read_passcode)).lines, Origin.YUGIOH)


def _read_passcode(text: str) -> CardLine | None:
    start, tags = split_tags(text)
    found = PASSCODE.fullmatch(start)
    return card_line(1, str(int(found[1])), tags) if found else read_card(text)


def read_link(lines: list[Line]) -> Reading | None:
    start = next((place for place, line in enumerate(lines) if SCHEME in line.text.lower()), None)
    # Under a list of names, a link to the same deck is only a remark.
    if start is None or any(read_card(line.text) for line in lines):
        return None
    # Mail and chat programs break a long link into lines.
    text = "".join("".join(line.text.split()) for line in lines[start:])
    parts = text[text.lower().index(SCHEME) + len(SCHEME) :].split("!")
    if len(parts) < len(LINK_ZONES):
        raise UnreadableListError(ListFault.BROKEN_CODE)

    listed = [ListLine(line.number, line.text, PassedOver.REMARK) for line in lines[:start]]
    for zone, part in zip(LINK_ZONES, parts, strict=False):
        for passcode, copies in Counter(_passcodes(part)).items():
            card = Entry(str(passcode), copies)
            listed.append(ListLine(lines[start].number, f"{copies} {passcode}", zone, (card,)))
    return Reading(listed, Origin.YUGIOH)


def _passcodes(part: str) -> list[int]:
    try:
        return [passcode for (passcode,) in struct.iter_unpack("<I", b64decode(part, validate=True))]
    except (ValueError, struct.error):
        raise UnreadableListError(ListFault.BROKEN_CODE) from None
