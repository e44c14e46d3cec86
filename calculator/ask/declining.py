"""A question that was not read with confidence: why, what was read of it, and where to go instead."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.ask.engine.doubts import Doubt, Reason
from calculator.ask.engine.reader import TextReading
from calculator.ask.engine.stock import Stock
from calculator.ask.engine.tokens import Tag, having
from calculator.ask.engine.words.exercises import ExercisePart
from calculator.ask.keywords import match_up_in, pages_for
from calculator.ask.listing import listing_of, with_its_noun
from calculator.ask.read_back import ReadBackLine, drawn, lines_of
from calculator.ask.routing import question_for
from calculator.deals.engine.conditions import quoted
from calculator.deals.questions import ComboQuestion
from calculator.deals.working.reading import ReadBack
from calculator.web import phrases
from calculator.web.forms import MAX_PERMALINK
from calculator.web.links import Link, address, link_to, path_of
from calculator.web.numbers import whole
from calculator.web.text import shorten

LONGEST_QUOTATION = 60
MOST_WORDS_BETWEEN = 12
MOST_LOTS_NAMED = 12
WORD = re.compile(r"\w+")
SPEAKS_OF_CARDS = (Tag.CARD, Tag.RANK_NUMBER, Tag.COLOUR, Tag.DECK, Tag.STANDARD, Tag.POKER, Tag.GAME, Tag.THING)
MESSAGES = {
    Reason.UNREAD: gettext_noop("Part of this could not be read. Try saying it in shorter, plainer sentences."),
    Reason.OTHER_SUBJECT: gettext_noop("This site answers questions about drawing cards and things, not “{words}”."),
    Reason.NO_QUESTION: gettext_noop("What should the chance be of? Add it, as in “the chance that both are red”."),
    Reason.SEVERAL_QUESTIONS: gettext_noop("This seems to speak of several chances. Ask for one at a time."),
    Reason.NO_STOCK: gettext_noop("What is there to draw from? Say it in numbers, as in “5 red and 3 blue marbles”."),
    Reason.NO_TOTAL: gettext_noop("How many are there in all, and how many of them are the ones you want?"),
    Reason.NO_COUNT: gettext_noop("How many are “{words}”? The question does not say."),
    Reason.NO_DRAWS: gettext_noop("How many are drawn? Add it, as in “Three are drawn.”"),
    Reason.COUNTS_DISAGREE: gettext_noop(
        "The numbers of things do not fit together. Check them, or list each kind once."
    ),
    Reason.MAY_OVERLAP: gettext_noop("Some things may be of more than one of these kinds. Say how many are of both."),
    Reason.DRAWS_DISAGREE: gettext_noop("It is not clear how many are drawn, or which of them the question is about."),
    Reason.TOO_MANY_DRAWN: gettext_noop(
        "More are drawn than there are. Check the numbers, or say that each is put back."
    ),
    Reason.MIXED_REPLACEMENT: gettext_noop(
        "Either every draw is put back or none is. This question seems to have both."
    ),
    Reason.MOVED: gettext_noop("Moving things from one box to another is more than can be read from words."),
    Reason.CHOSEN_BOX: gettext_noop("Choosing a box at random before the draw is more than can be read from words."),
    Reason.WHICH_BOX: gettext_noop("Which box is each drawn from? Say it, as in “One is drawn from each box.”"),
    Reason.ACE_VALUE: gettext_noop(
        "That depends on what aces and face cards are worth. Name the cards, as in “2, 3 or 4”."
    ),
    Reason.AMBIGUOUS: gettext_noop("This can be read in more than one way. Say how many of each kind you mean."),
    Reason.TOO_LARGE: gettext_noop("These numbers are too large for a question in words."),
}
QUOTING = {
    Reason.UNREAD: gettext_noop("“{words}” may change the answer, and could not be read. Try saying it another way."),
    Reason.AMBIGUOUS: gettext_noop("“{words}” can be read in more than one way. Say how many of each kind you mean."),
}


def message_for(doubt: Doubt, text: str, noun: str = "") -> str:
    words = shorten(doubt.words, LONGEST_QUOTATION)
    if doubt.reason is Reason.NO_COUNT and noun:
        return _("How many {things} are “{words}”? The question does not say.").format(things=noun, words=words)
    if doubt.reason in QUOTING and (passage := _passage_with(doubt.words, text)):
        return _(QUOTING[doubt.reason]).format(words=shorten(passage, LONGEST_QUOTATION))
    return _(MESSAGES[doubt.reason]).format(words=words)


def _passage_with(words: str, text: str) -> str:
    """The shortest part of the text that has these words in order. The rules may have dropped some between them.

    >>> _passage_with("exactly aces", "Exactly one hand has exactly 2 aces"), _passage_with("two same", "two suited")
    ('exactly 2 aces', '')
    """
    wanted = WORD.findall(words.lower())
    typed = list(WORD.finditer(text))
    passages = []
    for start, first in enumerate(typed):
        missing = list(wanted)
        for word in typed[start : start + len(wanted) + MOST_WORDS_BETWEEN]:
            if missing[:1] == [word[0].lower()]:
                missing.pop(0)
                if not missing:
                    passages.append(" ".join(text[first.start() : word.end()].split()))
    return min(passages, key=len, default="")


@dataclass(frozen=True)
class Decline:
    lines: list[ReadBackLine]  # as much as was read
    links: list[Link]


def decline_of(reading: TextReading) -> Decline:
    if parts := reading.scanned.parts:
        return Decline([], [_link_to_part(part) for part in parts])
    stock = _stock_said(reading)
    there = _contents(stock) if stock else ""
    draws = drawn(reading.draws, reading.replace) if reading.draws else ""
    links = [*_partly_filled(reading, stock), *(match_up_in(reading.scanned) or pages_for(reading.scanned.words))]
    links.append(Link(_("All the questions that this site answers"), path_of("tools")))
    return Decline(lines_of(ReadBack(there, draws, "", "")), links)


def _link_to_part(part: ExercisePart) -> Link:
    return Link(f"({part.label}) {part.words.rstrip('.')}", address(path_of("ask"), q=part.question))


def _stock_said(reading: TextReading) -> Stock | None:
    """The reader takes a lone "hand" to be from the standard deck. A text that it cannot read may mean another."""
    if reading.stock and reading.stock.is_standard and not having(reading.scanned.tokens, *SPEAKS_OF_CARDS):
        return None
    return reading.stock


def _contents(stock: Stock) -> str:
    if stock.is_standard:
        return _("a standard deck of 52 cards")
    named = [f"{whole(lot.count)} {with_its_noun(lot, stock)}" for lot in stock.lots if lot.labels]
    if stock.is_numbered or not 0 < len(named) <= MOST_LOTS_NAMED:
        return _("{count} in all").format(count=whole(stock.size))
    if len(named) == len(stock.lots):
        return phrases.listed(named)
    return _("{count} in all, including {things}").format(count=whole(stock.size), things=phrases.listed(named))


def _partly_filled(reading: TextReading, stock: Stock | None) -> list[Link]:
    if reading.situation:
        return _within_reach(link_to(_("Open the question as it was read"), question_for(reading.situation)))
    if stock is None or (stock.playing_cards and not stock.is_standard):
        return []
    if reading.doubt and reading.doubt.reason is Reason.NO_TOTAL:
        return []  # the form would take the part for the whole
    listing = listing_of(stock, [])
    first_name = next(iter(listing.line_names.values()), "aces" if stock.is_standard else "even")
    question = ComboQuestion(
        deck=listing.padded_to,
        cards=listing.text,
        draws=min(reading.draws or 1, stock.size),
        replace=bool(reading.replace),
        when=quoted(first_name),
    )
    return _within_reach(
        link_to(_("Open a form with this much filled in, and change its example question to yours"), question)
    )


def _within_reach(link: Link) -> list[Link]:
    return [link] if len(link.href) < MAX_PERMALINK else []
