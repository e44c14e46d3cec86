"""Decks saved as XML: Magic Online's .dek, Cockatrice's .cod and OCTGN's .o8d.

<Cards Quantity="4" Sideboard="false" Name="Ponder"/>
<zone name="main"><card number="4" name="Ponder"/></zone>
<section name="Main"><card qty="4">Ponder</card></section>
"""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.headings import ZONES
from calculator.deals.engine.lists.lines import card_line
from calculator.deals.engine.lists.model import (
    ListFault,
    ListLine,
    Origin,
    PassedOver,
    Reading,
    UnreadableListError,
    Zone,
)
from calculator.deals.engine.lists.text import Line, one_line

START = re.compile(r"<(\?xml|!doctype|!--|deck\b|cockatrice_deck\b)", re.IGNORECASE)
CARD_ELEMENTS = ("card", "cards")
ZONE_ELEMENTS = ("zone", "section")
COUNT_ATTRIBUTES = ("quantity", "number", "qty")
COUNT = re.compile(r"\d{1,3}")
OWN_ZONES = {"command zone": Zone.COMMANDER}


@dataclass
class CardElement:
    line: int
    zone: Zone
    count: str
    name: str


@dataclass
class CardCollector:
    """Takes the parser's events. Expat is used directly because it tells of a DTD before reading it."""

    parser: "expat.XMLParserType"
    zone: Zone = Zone.MAIN
    cards: list[CardElement] = field(default_factory=list)
    name_is_inside: bool = False

    def start(self, element: str, attributes: dict[str, str]) -> None:
        values = {name.lower(): value.strip() for name, value in attributes.items()}
        name = values.get("name", "")
        count = next((values[word] for word in COUNT_ATTRIBUTES if word in values), None)
        if element.lower() in ZONE_ELEMENTS:
            self.zone = (ZONES | OWN_ZONES).get(key_of(name), Zone.EXTRA)
        elif element.lower() in CARD_ELEMENTS and count is not None:
            zone = Zone.SIDEBOARD if values.get("sideboard", "").lower() == "true" else self.zone
            self.cards.append(CardElement(self.parser.CurrentLineNumber, zone, count, name))
            self.name_is_inside = not name

    def text(self, text: str) -> None:
        if self.name_is_inside:
            self.cards[-1].name += text

    def end(self, _element: str) -> None:
        self.name_is_inside = False


def read(lines: list[Line]) -> Reading | None:
    if not START.match(lines[0].text):
        return None
    parser = expat.ParserCreate()
    collector = CardCollector(parser)
    parser.StartDoctypeDeclHandler = _refuse_document_type
    parser.StartElementHandler = collector.start
    parser.CharacterDataHandler = collector.text
    parser.EndElementHandler = collector.end
    document = lines[0].text + "".join("\n" * (line.gap + 1) + line.text for line in lines[1:])
    try:
        parser.Parse(document, True)
    except expat.ExpatError:
        raise UnreadableListError(ListFault.BROKEN_XML) from None
    return Reading([_listed(card) for card in collector.cards], Origin.MAGIC)


def _refuse_document_type(*_declaration: object) -> None:
    """A DTD can define entities that grow without bound, and no deck editor writes one."""
    raise UnreadableListError(ListFault.DOCUMENT_TYPE)


def _listed(element: CardElement) -> ListLine:
    name = one_line(element.name)
    text = one_line(f"{element.count} {name}")
    card = card_line(int(element.count), name) if COUNT.fullmatch(element.count) else None
    if card is None:
        return ListLine(element.line, text, PassedOver.UNREAD)
    if not card.cards[0].copies:
        return ListLine(element.line, text, PassedOver.NO_COPIES)
    return ListLine(element.line, text, element.zone, card.cards)
