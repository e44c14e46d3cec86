"""What a list without headings leaves to be guessed: whether a block is the sideboard, or a card the commander.

Sixty cards, a blank line and fifteen more are a deck and its sideboard. But 23, 15 and 22 cards are one deck sorted
by type, because together they make 60. The page says what was guessed, and offers the other reading.
"""

import re
from itertools import accumulate, chain

from calculator.deals.engine.decks import key_of
from calculator.deals.engine.lists.headings import KINDS, TOTALS
from calculator.deals.engine.lists.layout import Layout
from calculator.deals.engine.lists.lines import EXACT_NAME
from calculator.deals.engine.lists.model import Guess, ListLine, Origin, Reading, Zone, copies_in, drawn_from, moved

USUAL_SIZES = (40, 60, 99, 100)
LARGEST_SIDEBOARD = 15
# Not 40, which is as often the spells of a 60-card deck.
WHOLE_DECKS = (60, 98, 99, 100)
WITH_THE_COMMANDER = 100
MOST_COMMANDERS = 2
FEWEST_COMMANDER_NAMES = 30  # a 100-card list with fewer names is a shorthand, or of another game
SMALLEST_DECK = 30

SECOND_CARD = re.compile(r"[,;] \d+x? ")
CARDS_FIRST = re.compile(r"cards?\b")


def reading_of(layout: Layout, origin: Origin = Origin.UNKNOWN) -> Reading:
    return with_guess(layout.lines, _guess(layout.blocks), origin)


def with_guess(lines: list[ListLine], guess: Guess | None, origin: Origin) -> Reading:
    if guess and not guess.drawn:
        lines = moved(lines, guess.numbers, guess.zone)
    return Reading(lines, origin, guess, _doubtful(drawn_from(lines)))


def guess_about(lines: list[ListLine], zone: Zone, drawn: bool) -> Guess:
    return Guess(frozenset(line.number for line in lines), zone, drawn)


def _guess(blocks: list[list[ListLine]]) -> Guess | None:
    if not blocks:
        return None
    first, last = blocks[0], blocks[-1]
    total = sum(map(copies_in, blocks))

    if len(blocks) == 2 and _may_be_commanders(first) and copies_in(last) > LARGEST_SIDEBOARD:
        return guess_about(first, Zone.COMMANDER, drawn=False)
    if len(blocks) > 1 and total == WITH_THE_COMMANDER and _may_be_commanders(last):
        return guess_about(last, Zone.COMMANDER, drawn=len(blocks) > 2)
    if len(blocks) > 2 and _is_a_whole_deck(first, total):
        return guess_about(list(chain(*blocks[1:])), Zone.SIDEBOARD, drawn=False)
    if len(blocks) > 1:
        return guess_about(last, Zone.SIDEBOARD, drawn=not _ends_in_a_sideboard(blocks, total))
    if total == WITH_THE_COMMANDER and len(first) >= FEWEST_COMMANDER_NAMES and _may_be_commanders(first[:1]):
        return guess_about(first[:1], Zone.COMMANDER, drawn=True)
    return None


def _may_be_commanders(block: list[ListLine]) -> bool:
    return copies_in(block) == len(block) <= MOST_COMMANDERS


def _is_a_whole_deck(first: list[ListLine], total: int) -> bool:
    """Magic Online's lists give the deck, then the sideboard, and then the commanders in a block of their own."""
    size = copies_in(first)
    return size in WHOLE_DECKS and total not in USUAL_SIZES and total - size <= LARGEST_SIDEBOARD + MOST_COMMANDERS


def _ends_in_a_sideboard(blocks: list[list[ListLine]], total: int) -> bool:
    last = copies_in(blocks[-1])
    looks_like_one = last <= LARGEST_SIDEBOARD or total - last in USUAL_SIZES
    if len(blocks) == 2:
        return looks_like_one or total not in USUAL_SIZES
    return looks_like_one and total not in USUAL_SIZES


def _doubtful(main: list[ListLine]) -> tuple[str, ...]:
    """The lines read as cards that look like a title, a heading or several cards."""
    doubtful = []
    below: list[int] = []  # the copies on each line up to the next kind of card, from the bottom up
    for line in reversed(main):
        card = line.cards[0]
        key = "" if EXACT_NAME.fullmatch(line.text) else key_of(card.name)
        is_title = line is main[0] and card.copies >= SMALLEST_DECK and CARDS_FIRST.match(key)
        is_kind = KINDS.fullmatch(key)
        is_heading = is_kind and card.copies in accumulate(reversed(below))
        if is_title or is_heading or SECOND_CARD.search(key) or TOTALS.fullmatch(key):
            doubtful.append(line.text)
        if is_kind:
            below.clear()
        else:
            below.append(card.copies)
    return tuple(reversed(doubtful))
