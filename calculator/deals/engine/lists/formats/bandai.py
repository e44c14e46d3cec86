"""One Piece and Digimon lists, where a code names each card. The main deck has 50 cards.

4xOP01-016
ST1-07 Greymon 3
4 Agumon (BT1-010)

The leader or the Digi-Eggs come with them, unmarked: they are guessed to be the few cards at one end past the 50.
"""

import re

from calculator.deals.engine.lists.formats.versions import with_short_names
from calculator.deals.engine.lists.guesses import guess_about, reading_of, with_guess
from calculator.deals.engine.lists.layout import Layout, read_layout
from calculator.deals.engine.lists.lines import CardLine, card_line, read_card, split_tags
from calculator.deals.engine.lists.model import Guess, ListLine, Origin, Reading, Zone, copies_in
from calculator.deals.engine.lists.roles import Dialect
from calculator.deals.engine.lists.text import Line

MAIN_DECK = 50
MOST_EGGS = 5

CODE = r"(?P<code>(?:[A-Z]{2,3}\d{1,2}|P|LM)-\d{2,3})(?:_\w{1,3})?"
COUNT = r"(?P<count>\d{1,2})"
NAME = r'(?P<name>[^"]+?)'
FORMS = [
    re.compile(rf"{COUNT} ?[xX×]?\s?\(?{CODE}\)?(?:\s{NAME})?"),
    re.compile(rf"{COUNT}[xX×]?\s{NAME}\s[(\[]?{CODE}[)\]]?"),
    re.compile(rf"{CODE}(?:\s{NAME})??\s[xX×]?{COUNT}"),
    re.compile(rf"{NAME}\s\(?{CODE}\)?\s[xX×]?{COUNT}"),
]
ANY_CODE = re.compile(CODE)
CODE_AT_THE_END = re.compile(rf" {CODE}$")
SIMULATOR_LEADER = re.compile(r"1x[A-Z]")


def read(lines: list[Line]) -> Reading | None:
    coded = [line for line in lines if ANY_CODE.search(line.text)]
    others = sum(line.text[0].isdecimal() for line in lines if not ANY_CODE.search(line.text))
    if sum(_coded_card(line.text) is not None for line in coded) <= others:
        return None
    layout = read_layout(lines, Dialect(_read_card))
    named = with_short_names(layout.lines, _without_code)
    if guess := _outside_the_deck([line for block in layout.blocks for line in block]):
        return with_guess(named, guess, Origin.BANDAI)
    is_whole = sum(map(copies_in, layout.blocks)) == MAIN_DECK
    return reading_of(Layout(named, [] if is_whole else layout.blocks), Origin.BANDAI)


def _read_card(text: str) -> CardLine | None:
    return _coded_card(text) or read_card(text)


def _coded_card(text: str) -> CardLine | None:
    start, tags = split_tags(text)
    for form in FORMS:
        if found := form.fullmatch(start):
            return card_line(int(found["count"]), f"{found['name'] or ''} {found['code']}", tags)
    return None


def _without_code(name: str) -> str:
    return CODE_AT_THE_END.sub("", name)


def _outside_the_deck(main: list[ListLine]) -> Guess | None:
    excess = copies_in(main) - MAIN_DECK
    if 0 < excess <= MOST_EGGS:
        zone = Zone.IN_PLAY if excess == 1 else Zone.EXTRA
        for length in range(1, excess + 1):
            if copies_in(main[:length]) == excess:
                return guess_about(main[:length], zone, drawn=False)
        for length in range(1, excess + 1):
            if copies_in(main[-length:]) == excess:
                return guess_about(main[-length:], zone, drawn=False)
    # The One Piece simulator writes the leader first, in an unfinished deck too.
    if excess and len(main) > 1 and SIMULATOR_LEADER.match(main[0].text):
        return guess_about(main[:1], Zone.IN_PLAY, drawn=False)
    return None
