"""Reading one line of a deck list, as the games and their sites export it."""

import re
from enum import StrEnum
from typing import NamedTuple

from calculator.deals.engine.decks import Entry, key_of

MAX_NAME = 200
MAX_HEADING = 60


class Zone(StrEnum):
    MAIN = "main"
    COMMANDER = "commander"
    COMPANION = "companion"
    SIDEBOARD = "sideboard"
    MAYBEBOARD = "maybeboard"
    EXTRA = "extra"


ZONE_WORDS = {
    Zone.MAIN: "deck|main|maindeck|main deck|mainboard|main board|decklist|deck list|dek|dek utama|mazo|mazzo",
    Zone.COMMANDER: "commander|commanders|comandante",
    Zone.COMPANION: "companion|companions",
    Zone.SIDEBOARD: "sideboard|side board|side|side deck|sidedeck|sb|dek samping|banquillo|reserve|reserva",
    Zone.MAYBEBOARD: "maybeboard|maybe board|maybe|considering",
    Zone.EXTRA: "extra|extra deck|extradeck|tokens|attractions|stickers",
}
ZONES = {word: zone for zone, words in ZONE_WORDS.items() for word in words.split("|")}
# Where a card's own line names its zone, "Tokens" or "Extra" is more likely a category.
ZONES_ON_A_LINE = {str(zone): zone for zone in Zone if zone not in (Zone.MAIN, Zone.EXTRA)} | {"extra deck": Zone.EXTRA}
ZONE_AT_THE_START = re.compile(r"[\W_]*(side ?board|side deck|maybe ?board|extra deck)\b")
POKEMON_KINDS = re.compile("pokemon|trainers?|energy")
KINDS = re.compile(
    f"{POKEMON_KINDS.pattern}|(creature|land|instant|spell|artifact|enchantment|planeswalker|battle|monster|trap)s?"
    r"|sorcery|sorceries|other spells|instants and sorc\.?"
)
# Lines about the list, which neither hold cards nor divide them.
REMARKS = re.compile("about|total|cards|total cards|cards total")

HEADING = re.compile(r"[\W_]*(?P<words>[^\W\d_][^\d:(\[]*?)(?: cards)?[\W_]*(?:\d+(?: cards)?[\W_]*)?")
ZONE_AFTER_COUNT = re.compile(r"\d+ (?P<words>sideboard|maybeboard|side deck|extra deck)(?: cards)?")
SIDEBOARD_MARK = re.compile(r"sb: ?", re.IGNORECASE)
BULLET = re.compile(r"[*•-] ")
PASSCODE = re.compile(r"(\d{3,10})(?: --.*)?")
# A lone capital X is part of a name, as in "2 X Speed".
COUNT_FIRST = re.compile(
    r"(?:[xX×](?P<after>\d{1,3})|(?P<count>\d{1,3})(?P<times>[xX×]| [x×])?)(?: ?[\t,;](?!\d{3})| )\s*"
)
COUNT_LAST = re.compile(r"(?:\s[x×] ?|\sX|\s?\([xX×]|\t)(\d{1,3})\)?(?=$| [#(\[*])")
LABEL = re.compile(r" \^[^^]*\^")
TAG = re.compile(r"[\s,]#!?(?=[^\s#])|#!?(?=[^\W\d])")
AFTERTHOUGHT = re.compile(r"^[-–] | # .*")
ZONE_IN_BRACKETS = re.compile(r" \((commander|companion|sideboard|maybeboard)\)", re.IGNORECASE)
BRACKETS = re.compile(r"\[([^\]]*)\]")
SET_CODE = re.compile(r"[A-Z0-9]{2,5}(?:[:#]\S+)?|[a-z0-9]{3}|foil|", re.ASCII)
COMMANDER_MARK = re.compile(r"\*cmdr\*", re.IGNORECASE)
PRINTING = re.compile(r"(?: \*\w+\*| <[^>]*>| ★| \(f\)| \(\w{2,6}\)(?: \S*\d\S*)?)$", re.IGNORECASE)
POKEMON_PRINTING = re.compile(
    r" (?:[a-z][a-z0-9]{1,3}(?:-[a-z]{1,4})?|(?<=energy )energy) [a-z]{0,4}\d+[a-z]?(?: ph)?$|(?<=energy) \d+$",
    re.IGNORECASE,
)
# Without Pokémon headings only a code that stands out from the name is taken for one.
PLAIN_POKEMON_PRINTING = re.compile(r" (?:[A-Z]{3}|PR-[A-Z]{2,3}) [A-Z]{0,4}\d+(?: PH)?$")


class CardLine(NamedTuple):
    entry: Entry
    zone: Zone | None  # where the line itself says that it belongs


def heading_words(line: str) -> str:
    """The words of a line shaped like "Sideboard (15)" or "//Lands". Empty for any other."""
    key = key_of(line) if len(line) <= MAX_HEADING else ""
    found = ZONE_AFTER_COUNT.fullmatch(key) or HEADING.fullmatch(key)
    return found["words"] if found else ""


def zone_at_the_start(line: str) -> Zone | None:
    """For a heading with more after it, such as "// Sideboard for Friday"."""
    found = ZONE_AT_THE_START.match(key_of(line))
    return ZONES[found[1]] if found else None


def read_card(line: str, pokemon: bool = False, passcodes: bool = False) -> CardLine | None:
    """
    >>> read_card("4x Lightning Bolt (PLST) MH2-123 *F* #burn #!Card Draw").entry
    Entry(name='Lightning Bolt', copies=4, tags=('burn', 'Card Draw'))
    """
    if line.startswith(("#", "//", "!")):
        return None
    zone = Zone.SIDEBOARD if SIDEBOARD_MARK.match(line) else Zone.COMMANDER if COMMANDER_MARK.search(line) else None
    for prefix in (SIDEBOARD_MARK, BULLET):
        line = line[found.end() :] if (found := prefix.match(line)) else line
    counted = _split_count(LABEL.sub("", line), passcodes)
    if not counted:
        return None
    text, *tags = TAG.split(ZONE_IN_BRACKETS.sub(r" [\1]", counted[1]))
    labels = [
        label for inside in BRACKETS.findall(text) if not SET_CODE.fullmatch(inside) for label in inside.split(",")
    ]
    if any("{noDeck}" in label for label in labels):
        zone = Zone.MAYBEBOARD
    tags = [tag for raw in (*tags, *labels) if key_of(tag := " ".join(raw.partition("{")[0].split()).strip(" ,;#!"))]
    name, *columns = text.split("\t")
    zone = next(filter(None, (ZONES_ON_A_LINE.get(key_of(word)) for word in (*tags, *columns))), zone)
    name = _without_printing(AFTERTHOUGHT.sub("", " ".join(BRACKETS.sub(" ", name).split())), pokemon)
    if not any(map(str.isalnum, name)) or any(len(text) > MAX_NAME for text in (name, *tags)):
        return None
    return CardLine(Entry(name, counted[0], tuple({key_of(tag): tag for tag in tags}.values())), zone)


def _split_count(line: str, passcodes: bool) -> tuple[int, str] | None:
    untagged = TAG.split(line)[0]
    if (code := PASSCODE.fullmatch(untagged)) and (passcodes or len(code[1]) > 5):
        return 1, str(int(code[1])) + line[len(untagged) :]
    first, last = COUNT_FIRST.match(line), COUNT_LAST.search(line)
    # "7 Colored Fish x3" has its count last. A number in a later column of a table is no count.
    if last and not (first and (first["times"] or first["after"] or "\t" in line)):
        return int(last[1]), line[: last.start()] + line[last.end() :]
    return (int(first["count"] or first["after"]), line[first.end() :]) if first else None


def _without_printing(name: str, pokemon: bool) -> str:
    if name[:1] == name[-1:] == '"':
        name = name[1:-1]
    while found := PRINTING.search(name):
        name = name[: found.start()]
    if pokemon:
        return POKEMON_PRINTING.sub("", name)
    return name if name.isupper() else PLAIN_POKEMON_PRINTING.sub("", name)
