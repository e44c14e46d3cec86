"""A deck list in a link: the format's version, a full stop, and then bytes in unpadded URL-safe base64.

Format 1 is raw DEFLATE of the list's text. It is still read, and no longer written.
Format 2 is the CRC-32 of some UTF-8 text, in four bytes, and then raw DEFLATE of that text, which is the deck as it
was read. Its first line is the list's origin. Each other line is a row of cells between tabs:

    copies, name, tags...         a card of the main deck
    zone, copies, name, tags...   a card of another zone
    place, text                   a line without a card, and why it was left out

Each tag starts with a mark: "#" if the list gave it, "+" if the visitor added it, "-" if the visitor took it off.
Where the first line is "text", the rest is a list as it was typed. No permalink is of that sort.

>>> deck = DeckList((Entry("Bolt", 4, ("burn",)),))
>>> unpack(pack_deck(GroupedList(deck, {}))).deck == deck
True
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator

from calculator.deals.engine.decks import Entry, key_of
from calculator.deals.engine.lists.groups import GroupedList
from calculator.deals.engine.lists.lines import card_line
from calculator.deals.engine.lists.model import DeckList, ListLine, Origin, PassedOver, Zone
from calculator.deals.engine.lists.reader import MAX_LIST_BYTES
from calculator.deals.engine.lists.text import one_line

TEXT_FORMAT, DECK_FORMAT = "1", "2"
RAW_DEFLATE = -15
CHECKSUM_BYTES = 4
AS_TYPED = "text\n"
GIVEN, ADDED, REMOVED = "#", "+", "-"
PLACES: dict[str, Zone | PassedOver] = {place.value: place for place in Zone if place is not Zone.MAIN}
PLACES |= {place.value: place for place in PassedOver}


class DamagedError(ValueError):
    pass


def pack_deck(grouped: GroupedList) -> str:
    rows = [[grouped.deck.origin.value], *_main_rows(grouped), *_left_out_rows(grouped.deck)]
    return _packed("\n".join("\t".join(row) for row in rows))


def pack(text: str) -> str:
    """For the address of a refused question, which keeps the list just as it was typed."""
    return _packed(AS_TYPED + text)


def _packed(text: str) -> str:
    content = text.encode()
    packed = _checksum(content) + zlib.compress(content, 9, RAW_DEFLATE)
    return f"{DECK_FORMAT}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def unpack(packed: str) -> GroupedList | str:
    """The deck, or the text of a list that is still to be read. Raises DamagedError."""
    version, _, letters = packed.partition(".")
    try:
        data = urlsafe_b64decode(letters + "==")
        if version == TEXT_FORMAT:
            return _inflated(data).decode()
        content = _inflated(data[CHECKSUM_BYTES:])
        if version != DECK_FORMAT or data[:CHECKSUM_BYTES] != _checksum(content):
            raise DamagedError
        text = content.decode()
        return text.removeprefix(AS_TYPED) if text.startswith(AS_TYPED) else _read_rows(text)
    except (ValueError, LookupError, zlib.error):
        raise DamagedError from None


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(CHECKSUM_BYTES, "big")


def _inflated(data: bytes) -> bytes:
    inflater = zlib.decompressobj(RAW_DEFLATE)
    content = inflater.decompress(data, MAX_LIST_BYTES)
    if not inflater.eof or not content:
        raise DamagedError
    return content


def _main_rows(grouped: GroupedList) -> Iterator[list[str]]:
    for given, regrouped in zip(grouped.deck.entries, grouped.entries, strict=True):
        if given == regrouped:
            yield [str(given.copies), given.name, *(GIVEN + tag for tag in given.tags)]
            continue
        before, after = set(map(key_of, given.tags)), set(map(key_of, regrouped.tags))
        own = [(GIVEN if key_of(tag) in after else REMOVED) + tag for tag in given.tags]
        added = [ADDED + tag for tag in regrouped.tags if key_of(tag) not in before]
        yield [str(given.copies), given.name, *own, *added]


def _left_out_rows(deck: DeckList) -> Iterator[list[str]]:
    for line in deck.left_out:
        if not line.cards:
            yield [line.place.value, one_line(line.text)]
        for card in line.cards:
            yield [line.place.value, str(card.copies), card.name, *(GIVEN + tag for tag in card.tags)]


def _read_rows(content: str) -> GroupedList:
    origin, *rows = content.split("\n")
    entries: list[Entry] = []
    left_out: list[ListLine] = []
    grouping: dict[str, dict[str, bool]] = {}
    for row in rows:
        first, *cells = map(one_line, row.split("\t"))
        if first in PLACES and len(cells) == 1:
            left_out.append(ListLine(0, cells[0], PLACES[first]))
        elif first in PLACES:
            card = _card(cells[0], cells[1], cells[2:])
            left_out.append(ListLine(0, f"{card.copies} {card.name}", PLACES[first], (card,)))
        else:
            name, *tags = cells
            entries.append(_card(first, name, tags))
            for tag in tags:
                if tag[0] != GIVEN:
                    grouping.setdefault(tag[1:], {})[name] = tag[0] == ADDED
    return GroupedList(DeckList(tuple(entries), tuple(left_out), Origin(origin)), grouping)


def _card(copies: str, name: str, tags: list[str]) -> Entry:
    read = card_line(int(copies), name, [tag[1:] for tag in tags if tag[0] != ADDED])
    if read is None or int(copies) < 1:
        raise DamagedError
    return read.cards[0]
