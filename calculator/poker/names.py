"""What the hands are called."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from calculator.core.cards import ACE, JACK, KING, QUEEN
from calculator.poker.engine.patterns import Pattern
from calculator.poker.engine.rules import Hand
from calculator.web.cards import rank_name, rank_symbol
from calculator.web.phrases import listed


class HandNames(NamedTuple):
    name: str
    in_sentence: str
    led_by: str
    meaning: str


NAMES = {
    Hand.FIVE_OF_A_KIND: HandNames(
        gettext_noop("Five of a kind"),
        gettext_noop("five of a kind"),
        gettext_noop("five {ranks}"),
        gettext_noop("Five cards of one rank."),
    ),
    Hand.ROYAL_FLUSH: HandNames(
        gettext_noop("Royal flush"),
        gettext_noop("a royal flush"),
        gettext_noop("a royal flush"),
        gettext_noop("Ace, king, queen, jack and 10, all of one suit."),
    ),
    Hand.STRAIGHT_FLUSH: HandNames(
        gettext_noop("Straight flush"),
        gettext_noop("a straight flush"),
        gettext_noop("a straight flush, {rank} high"),
        gettext_noop("Five ranks in a row, all of one suit. The royal flush is counted apart."),
    ),
    Hand.FOUR_OF_A_KIND: HandNames(
        gettext_noop("Four of a kind"),
        gettext_noop("four of a kind"),
        gettext_noop("four {ranks}"),
        gettext_noop("Four cards of one rank, and one other card."),
    ),
    Hand.FULL_HOUSE: HandNames(
        gettext_noop("Full house"),
        gettext_noop("a full house"),
        gettext_noop("a full house with three {ranks}"),
        gettext_noop("Three cards of one rank and two of another."),
    ),
    Hand.FLUSH: HandNames(
        gettext_noop("Flush"),
        gettext_noop("a flush"),
        gettext_noop("a flush, {rank} high"),
        gettext_noop("Five cards of one suit that are not in a row."),
    ),
    Hand.STRAIGHT: HandNames(
        gettext_noop("Straight"),
        gettext_noop("a straight"),
        gettext_noop("a straight, {rank} high"),
        gettext_noop("Five ranks in a row, not all of one suit."),
    ),
    Hand.THREE_OF_A_KIND: HandNames(
        gettext_noop("Three of a kind"),
        gettext_noop("three of a kind"),
        gettext_noop("three {ranks}"),
        gettext_noop("Three cards of one rank, and two that match nothing."),
    ),
    Hand.TWO_PAIR: HandNames(
        gettext_noop("Two pair"),
        gettext_noop("two pair"),
        gettext_noop("two pair ({ranks} up)"),
        gettext_noop("Two cards of one rank, two of another, and one that matches neither."),
    ),
    Hand.ONE_PAIR: HandNames(
        gettext_noop("One pair"),
        gettext_noop("one pair"),
        gettext_noop("a pair of {ranks}"),
        gettext_noop("Two cards of one rank, and three that match nothing."),
    ),
    Hand.HIGH_CARD: HandNames(
        gettext_noop("High card"),
        gettext_noop("high card"),
        gettext_noop("{rank} high"),
        gettext_noop("No pair, no straight and no flush. The highest card names the hand."),
    ),
}

PLURAL_RANKS = {
    2: gettext_noop("twos"),
    3: gettext_noop("threes"),
    4: gettext_noop("fours"),
    5: gettext_noop("fives"),
    6: gettext_noop("sixes"),
    7: gettext_noop("sevens"),
    8: gettext_noop("eights"),
    9: gettext_noop("nines"),
    10: gettext_noop("tens"),
    JACK: gettext_noop("jacks"),
    QUEEN: gettext_noop("queens"),
    KING: gettext_noop("kings"),
    ACE: gettext_noop("aces"),
}


def name(hand: Hand) -> str:
    return _(NAMES[hand].name)


def in_sentence(hand: Hand) -> str:
    return _(NAMES[hand].in_sentence)


def all_in_sentence(hands: Iterable[Hand]) -> str:
    return listed([in_sentence(hand) for hand in hands])


def meaning(hand: Hand) -> str:
    return _(NAMES[hand].meaning)


def plural_rank(rank: int) -> str:
    return _(PLURAL_RANKS[rank])


def led_by(hand: Hand, lead: int) -> str:
    return _(NAMES[hand].led_by).format(rank=rank_name(lead), ranks=plural_rank(lead))


def or_better(hand: Hand, lead: int | None = None) -> str:
    described = led_by(hand, lead) if lead else in_sentence(hand)
    return _("{hand} or better").format(hand=described)


def run_name(ranks: tuple[int, ...]) -> str:
    """A straight from the bottom up, with hyphens that keep it on one line."""
    return "\N{NON-BREAKING HYPHEN}".join(map(rank_symbol, reversed(ranks)))


def pattern_name(pattern: Pattern) -> str:
    """
    >>> pattern_name((3, 2, 2, 1))
    '1 set of 3, 2 pairs and 1 unmatched card'
    """
    parts = []
    for size, number in Counter(pattern).items():
        if size == 1:
            text = ngettext("{number} unmatched card", "{number} unmatched cards", number)
        elif size == 2:
            text = ngettext("{number} pair", "{number} pairs", number)
        else:
            text = ngettext("{number} set of {size}", "{number} sets of {size}", number)
        parts.append(text.format(number=number, size=size))
    return listed(parts) if parts else ""
