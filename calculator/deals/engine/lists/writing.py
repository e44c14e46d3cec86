"""A deck as plain text that is read back as the same deck.

>>> from calculator.deals.engine.lists.reader import read_list
>>> print(written(read_list("1 Head Jab [Attack]\\n20 Forest (M21) 274\\n\\n2 Smash")))
Deck
1 Head Jab #Attack
20 Forest #lands
<BLANKLINE>
Sideboard
2 Smash
"""

from collections.abc import Iterable
from itertools import groupby

from calculator.deals.engine.bags import numbered_lines
from calculator.deals.engine.decks import Entry
from calculator.deals.engine.lists.lines import CardLine, read_card
from calculator.deals.engine.lists.model import DeckList, Origin, Other, UnreadableListError, Zone
from calculator.deals.engine.lists.reader import deck_list_of, reading_of_text

COMMENT_MARKS = "/# "
HEADINGS = {
    Zone.COMMANDER: "Commander",
    Zone.COMPANION: "Companion",
    Zone.IN_PLAY: "In play",
    Zone.MAIN: "Deck",
    Zone.SIDEBOARD: "Sideboard",
    Zone.EXTRA: "Extra deck",
    Zone.MAYBEBOARD: "Maybeboard",
}


def written(deck: DeckList) -> str:
    """As plainly as the deck allows: a heading settles guesses, and quotation marks keep a name whole."""
    if deck.origin is Origin.BAG and _reads_back(text := ", ".join(_lines(deck.entries, quote_all=False)), deck):
        return text
    for headed in (False, True):
        text = _text(deck, headed, quote_all=False)
        if _reads_back(text, deck):
            return text
    return _text(deck, headed=True, quote_all=True)


def _reads_back(text: str, deck: DeckList) -> bool:
    try:
        reading = reading_of_text(text)
    except UnreadableListError:
        return False
    return reading.guess is None and deck_list_of(reading).entries == deck.entries


def _text(deck: DeckList, headed: bool, quote_all: bool) -> str:
    zones: dict[Zone, list[Entry]] = {zone: [] for zone in HEADINGS}
    zones[Zone.MAIN] += deck.entries
    comments = []
    for line in deck.left_out:
        if isinstance(line.place, Other) or not line.cards:
            comments.append(f"// {line.text.lstrip(COMMENT_MARKS)}")
        else:
            zones[line.place] += line.cards

    sections = {zone: "\n".join(_lines(cards, quote_all)) for zone, cards in zones.items() if cards}
    if headed or list(sections) != [Zone.MAIN]:
        sections = {zone: f"{HEADINGS[zone]}\n{lines}" for zone, lines in sections.items()}
    return "\n\n".join([*sections.values(), "\n".join(comments)]).strip()


def _lines(cards: Iterable[Entry], quote_all: bool) -> list[str]:
    lines = []
    for is_numbered, alike in groupby(cards, key=lambda card: card.name.isdecimal() and not quote_all):
        run = list(alike)
        lines += numbered_lines(run) if is_numbered else [_line(card, quote_all) for card in run]
    return lines


def _line(card: Entry, quote: bool) -> str:
    tags = "".join(f" #{tag}" for tag in card.tags)
    plain = f"{card.copies} {card.name}{tags}"
    if quote or read_card(plain) != CardLine((card,)):
        return f'{card.copies} "{card.name}"{tags}'
    return plain
