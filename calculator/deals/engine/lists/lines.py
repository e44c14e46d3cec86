"""Reading a line that holds a card: its count, its name without the printing, its tags and perhaps its zone.

>>> read_card("4x Lightning Bolt (PLST) MH2-123 *F* #burn #!Card Draw").cards
(Entry(name='Lightning Bolt', copies=4, tags=('burn', 'Card Draw')),)
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists.model import Zone

MAX_LINE = 500
MAX_NAME = 200

# Where a card's own line names its zone, "Tokens" or "Extra" is more likely a category.
ZONES_ON_A_LINE = {
    "commander": Zone.COMMANDER,
    "companion": Zone.COMPANION,
    "sideboard": Zone.SIDEBOARD,
    "maybeboard": Zone.MAYBEBOARD,
    "extra deck": Zone.EXTRA,
}

EXACT_NAME = re.compile(r'(?P<count>\d{1,4}) "(?P<name>[^\t]+)"(?P<tags>(?: #[^#"\t]+)*)')
SIDEBOARD_MARK = re.compile(r"sb: ?", re.IGNORECASE)
COMMANDER_MARK = re.compile(r"\*cmdr\*|# ?!commander$", re.IGNORECASE)
BULLET = re.compile(r"[*•-] ")
PASSCODE = re.compile(r"(\d{6,10})(?: --.*)?")
# A lone capital X is part of a name, as in "2 X Speed".
COUNT_FIRST = re.compile(
    r"(?:[xX×](?P<after>\d{1,3})|(?P<count>\d{1,3})(?P<times>[xX×]| [x×])?)(?: ?[\t,;](?!\d{3})| )\s*"
)
COUNT_LAST = re.compile(r"(?:\s[x×] ?|\sX|\s?\([xX×]|\t)(\d{1,3})\)?(?=$| [#(\[*])")
COLOUR_LABEL = re.compile(r" \^[^^]*\^")
TAG = re.compile(r"[\s,]#!?(?=[^\s#])|#!?(?=[^\W\d])")
NOT_IN_A_TAG = str.maketrans('#"', "  ")
AFTERTHOUGHT = re.compile(r"^[-–] | # .*")
ZONE_IN_BRACKETS = re.compile(r" \((commander|companion|sideboard|maybeboard)\)", re.IGNORECASE)
BRACKETS = re.compile(r"\[([^\]]*)\]")
SET_CODE = re.compile(r"[A-Z0-9]{2,5}(?:[:#]\S+)?|[a-z0-9]{3}|foil|", re.ASCII)
PRINTING = re.compile(r"(?: \*\w+\*| <[^>]*>| ★| \(f\)| \(\w{2,6}\)(?: \S*\d\S*)?)$", re.IGNORECASE)
# Without Pokémon headings only a code that stands out from the name is taken for a printing.
CAPITAL_PRINTING = re.compile(r" (?:[A-Z]{3}|PR-[A-Z]{2,3}) [A-Z]{0,4}\d+(?: PH)?$")


class CardLine(NamedTuple):
    cards: tuple[Entry, ...]
    zone: Zone | None = None  # where the line itself says that it belongs
    groups: tuple[str, ...] = ()


def read_card(line: str) -> CardLine | None:
    if line.startswith(("#", "//", "!")) or len(line) > MAX_LINE:
        return None
    if exact := EXACT_NAME.fullmatch(line):
        return card_line(int(exact["count"]), exact["name"], exact["tags"].split(" #"))

    zone = Zone.COMMANDER if COMMANDER_MARK.search(line) else None
    if mark := SIDEBOARD_MARK.match(line):
        zone, line = Zone.SIDEBOARD, line[mark.end() :]
    if bullet := BULLET.match(line):
        line = line[bullet.end() :]
    counted = _split_count(COLOUR_LABEL.sub("", line))
    return read_name(*counted, zone) if counted else None


def read_name(copies: int, text: str, zone: Zone | None = None) -> CardLine | None:
    """What follows the count."""
    if len(text) > MAX_LINE:
        return None
    text, tags = split_tags(ZONE_IN_BRACKETS.sub(r" [\1]", text))
    for inside in BRACKETS.findall(text):
        if "{noDeck}" in inside:
            zone = Zone.MAYBEBOARD
        if not SET_CODE.fullmatch(inside):
            tags += inside.split(",")

    name, *columns = text.split("\t")
    name = " ".join(BRACKETS.sub(" ", name).split())
    read = card_line(copies, _without_printing(AFTERTHOUGHT.sub("", name)), tags)
    if read is None:
        return None
    return CardLine(read.cards, zone_named_in([*read.cards[0].tags, *columns]) or zone)


def card_line(copies: int, name: str, tags: Iterable[str] = (), zone: Zone | None = None) -> CardLine | None:
    """None if the name is no name."""
    name, tags = name.strip(), clean_tags(tags)
    if not any(map(str.isalnum, name)) or any(len(text) > MAX_NAME for text in (name, *tags)):
        return None
    return CardLine((Entry(name, copies, tags),), zone)


def renamed(read: CardLine | None, unwanted: re.Pattern[str]) -> CardLine | None:
    """The same line, with a format's own marks taken out of the name."""
    if read is None:
        return None
    [card] = read.cards
    return card_line(card.copies, unwanted.sub("", card.name), card.tags, read.zone)


def split_tags(text: str) -> tuple[str, list[str]]:
    start, *tags = TAG.split(text) if "#" in text else [text]
    return start, tags


def clean_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Each tag once, without marks such as Archidekt's {top}."""
    by_key = {}
    for raw in tags:
        words = raw.partition("{")[0].translate(NOT_IN_A_TAG).split()
        tag = " ".join(words).strip(" ,;!")
        if key := key_of(tag):
            by_key[key] = tag
    return tuple(by_key.values())


def zone_named_in(words: Iterable[str]) -> Zone | None:
    for word in words:
        if zone := ZONES_ON_A_LINE.get(key_of(word)):
            return zone
    return None


def _split_count(line: str) -> tuple[int, str] | None:
    untagged, _tags = split_tags(line)
    if passcode := PASSCODE.fullmatch(untagged):
        return 1, str(int(passcode[1])) + line[len(untagged) :]

    first, last = COUNT_FIRST.match(line), COUNT_LAST.search(line)
    # "7 Colored Fish x3" has its count last. A number in a later column of a table is no count.
    first_is_sure = first and (first["times"] or first["after"] or "\t" in line)
    if last and not first_is_sure:
        return int(last[1]), line[: last.start()] + line[last.end() :]
    if first:
        return int(first["count"] or first["after"]), line[first.end() :]
    return None


def _without_printing(name: str) -> str:
    if name[:1] == name[-1:] == '"':
        name = name[1:-1]
    while found := PRINTING.search(name):
        name = name[: found.start()]
    return name if name.isupper() else CAPITAL_PRINTING.sub("", name)
