"""The lessons on poker and on building a deck."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.draws.engine.needed import Search
from calculator.learn.guide.blocks import A_FOUR_OF, Block, Page, opens, poker_count
from calculator.poker import names
from calculator.poker.engine import textbook
from calculator.poker.engine.examples import example_of
from calculator.poker.engine.rules import Hand, Ranking, Rules
from calculator.poker.hands.factors import factor_steps
from calculator.web.steps import Step


def hand_block(heading: str, text: str, hand: Hand) -> Block:
    rules = Rules()
    factors = textbook.factors_of(hand, rules)
    steps = [*factor_steps(factors, hand, rules), Step(_("Multiply"), "", textbook.multiplied(factors))]
    return Block(heading, text, steps, [opens(names.name(hand), "hands", hand)], example_of(hand, rules))


def poker_hands() -> list[Block]:
    return [
        hand_block(
            _("Ranks first, then suits"),
            _("Describe the hand as a series of choices that builds each such hand in just one way. Then multiply."),
            Hand.FULL_HOUSE,
        ),
        hand_block(
            _("Choose look-alike parts together"),
            _(
                "If swapping two of your choices gives the same five cards, choose those two at once with a "
                "combination."
            ),
            Hand.TWO_PAIR,
        ),
        Block(
            _("Take out the better hands"),
            _(
                "Each deal counts only as its best hand. Five cards of one suit may also be in a row, so the "
                "{straight} straight flushes and the {royal} royal flushes come out of the flushes, which leaves "
                "{flush}."
            ).format(
                straight=poker_count(Hand.STRAIGHT_FLUSH),
                royal=poker_count(Hand.ROYAL_FLUSH),
                flush=poker_count(Hand.FLUSH),
            ),
            links=[
                opens(_("Check by dealing every hand"), "every-hand"),
                opens(_("Practise this"), "practice", topic="poker"),
            ],
        ),
    ]


def changing_the_deck() -> list[Block]:
    short, joker = Rules(ranks=8), Rules(jokers=1)
    swapped = replace(joker, ranking=Ranking.TWO_PAIR_OVER_TRIPS)
    return [
        Block(
            _("Rarer hands rank higher, in one deck"),
            _(
                "The usual order follows the counts for 52 cards. With 32 cards there are few ways to pick five of a "
                "suit: {flush} flushes, against {full_house} full houses. Keep the usual order, and the commoner hand "
                "wins."
            ).format(flush=poker_count(Hand.FLUSH, short), full_house=poker_count(Hand.FULL_HOUSE, short)),
            links=[opens(_("32 cards"), "hands", ranks=8)],
        ),
        Block(
            _("The wild-card paradox"),
            _(
                "With a joker, {three} hands are three of a kind and only {two} are two pair. So rank two pair higher? "
                "Then everyone with a pair and the joker calls it two pair, which makes {swapped_three} three of a "
                "kind and {swapped_two} two pair. The higher hand is still the commoner."
            ).format(
                three=poker_count(Hand.THREE_OF_A_KIND, joker),
                two=poker_count(Hand.TWO_PAIR, joker),
                swapped_three=poker_count(Hand.THREE_OF_A_KIND, swapped),
                swapped_two=poker_count(Hand.TWO_PAIR, swapped),
            ),
            links=[opens(_("One joker"), "hands", jokers=1)],
        ),
    ]


def consistent_decks() -> list[Block]:
    eight, twelve, small = replace(A_FOUR_OF, targets=8), replace(A_FOUR_OF, targets=12), replace(A_FOUR_OF, deck=40)
    return [
        Block(
            _("Count jobs, not names"),
            _(
                "Four copies in 60 cards are in an opening seven {four} of the time. Eight cards that do the same job "
                "give {eight}, and twelve give {twelve}. Each copy adds less than the one before."
            ).format(four=A_FOUR_OF.percent, eight=eight.percent, twelve=twelve.percent),
            links=[A_FOUR_OF.link(_("A four-of in 60 cards")), eight.link(_("Eight copies in 60"))],
        ),
        Block(
            _("Keep the deck small"),
            _(
                "In 40 cards the same four copies come {small} of the time. Every extra card dilutes all the others."
            ).format(small=small.percent),
            links=[small.link(_("Four copies in 40"))],
        ),
        Block(
            _("Start from the chance you want"),
            _(
                "For at least two lands in nine opening hands out of ten, a deck of 60 needs {needed}. When you need "
                "several things at once, do not multiply their chances: they compete for the same places in the hand."
            ).format(needed=Search(60, 7, 2, Fraction(9, 10)).fewest()),
            links=[
                opens(_("Lands for two in the opener"), "needed", find="targets", chance=90, k=2, deck=60, draws=7),
                opens(
                    _("Magic: lands and a spell"),
                    "combo",
                    cards="24 land\n4 spell",
                    deck=60,
                    draws=7,
                    when="land >= 2 and spell",
                ),
            ],
        ),
    ]


PAGES = {
    "poker-hands": Page(gettext_noop("Counting poker hands"), poker_hands),
    "changing-the-deck": Page(gettext_noop("How the deck and wild cards change the ranking"), changing_the_deck),
    "consistent-decks": Page(gettext_noop("Building a consistent deck"), consistent_decks),
}
