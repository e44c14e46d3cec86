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

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from calculator.deals.engine.bags import numbered_lines
from calculator.deals.engine.decks import Entry
from calculator.deals.engine.lists.lines import CardLine, read_card
from calculator.deals.engine.lists.model import DeckList, Origin, PassedOver, UnreadableListError, Zone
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
    for text in _plain_texts(deck):
        if _reads_back(text, deck):
            return text
    return _text(deck, headed=True, write=_quoted_line)


def _plain_texts(deck: DeckList) -> Iterator[str]:
    if deck.origin is Origin.BAG:
        yield ", ".join(numbered_lines(deck.entries))
    yield _text(deck, headed=False, write=_plain_line)
    yield _text(deck, headed=False, write=_safe_line)
    yield _text(deck, headed=True, write=_safe_line)


def _reads_back(text: str, deck: DeckList) -> bool:
    try:
        reading = reading_of_text(text)
    except UnreadableListError:
        return False
    return reading.guess is None and deck_list_of(reading).entries == deck.entries


def _text(deck: DeckList, headed: bool, write: Callable[[Entry], str]) -> str:
    zones: dict[Zone, list[Entry]] = {zone: [] for zone in HEADINGS}
    zones[Zone.MAIN] += deck.entries
    comments = []
    for line in deck.left_out:
        if isinstance(line.place, PassedOver) or not line.cards:
            comments.append(f"// {line.text.lstrip(COMMENT_MARKS)}")
        else:
            zones[line.place] += line.cards

    sections = {zone: "\n".join(_lines(cards, write)) for zone, cards in zones.items() if cards}
    if headed or list(sections) != [Zone.MAIN]:
        sections = {zone: f"{HEADINGS[zone]}\n{lines}" for zone, lines in sections.items()}
    return "\n\n".join([*sections.values(), "\n".join(comments)]).strip()


def _lines(cards: Iterable[Entry], write: Callable[[Entry], str]) -> Iterator[str]:
    for is_numbered, alike in groupby(cards, key=lambda card: card.name.isdecimal()):
        run = list(alike)
        yield from numbered_lines(run) if is_numbered and write is not _quoted_line else map(write, run)


def _plain_line(card: Entry) -> str:
    return " #".join([f"{card.copies} {card.name}", *card.tags])


def _quoted_line(card: Entry) -> str:
    return _plain_line(card._replace(name=f'"{card.name}"'))


def _safe_line(card: Entry) -> str:
    """In quotation marks only if the name would not be read back without them."""
    plain = _plain_line(card)
    return plain if read_card(plain) == CardLine((card,)) else _quoted_line(card)
