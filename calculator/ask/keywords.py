"""Words that lead to a tool or a lesson, for a search that is not a whole question."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.ask.engine.tokens import Tag, values_of
from calculator.ask.engine.words.scanning import Scan
from calculator.deals.questions import ComboQuestion
from calculator.holdem.engine.notation import NotARangeError, read_range
from calculator.holdem.questions import HoldemQuestion
from calculator.web import phrases
from calculator.web.links import Link, address_of, link_to, path_of
from calculator.web.registry import route_named

MOST_PAGES = 4
VERSUS = {"vs", "versus", "against", "lawan", "melawan"}


@dataclass(frozen=True)
class Keyword:
    words: str  # in both languages, between commas
    route: str = ""
    lesson: str = ""
    question: object = None
    label: str = ""  # where the route's own question will not do

    def link(self) -> Link:
        if self.question:
            return Link(_(self.label), address_of(self.question))
        if self.lesson:
            return Link(_(self.label), path_of("lesson", self.lesson))
        return Link(str(route_named(self.route).asks), path_of(self.route))


KEYWORDS = [
    Keyword(
        "bridge, hcp, high card points, void, distribution of suits",
        question=ComboQuestion(draws=13, when="total(hcp) >= 15", measure="total(hcp)"),
        label=gettext_noop("Points and shapes of a bridge hand"),
    ),
    Keyword(
        "mulligan, mulligans, lands, land, mana, decklist, deck list, magic, mtg, commander, edh, pokemon, pokémon, "
        "yugioh, yu gi oh, hearthstone, opening hand, prizes, giliran, daftar dek",
        "deck",
    ),
    Keyword(
        "outs, holdem, hold em, texas, flop, flopping, river, preflop, equity, pot odds, omaha, vs, versus, range, "
        "gutshot, flush draw, straight draw, suited, pocket, lawan",
        "holdem",
    ),
    Keyword("video poker, five card draw, discard, keep, jacks or better, tukar", "draw"),
    Keyword("who wins, beats, beat, kicker, showdown, menang", "compare"),
    Keyword("opponent, opponents, other players, pemain lain", "opponents"),
    Keyword("poker, wild, wilds, joker, jokers, short deck, flush, straight, full house", "hands"),
    Keyword("how many copies, how many lands, how many cards, copies, needed, salinan", "needed"),
    Keyword("until, wait, waiting, geometric, menunggu", "wait"),
    Keyword(
        "ways, hands contain, hands have, permutation, permutations, combination, combinations, factorial, cara, "
        "permutasi, kombinasi",
        "ways",
    ),
    Keyword("practice, exercise, exercises, quiz, latihan, soal", "practice"),
    Keyword("worksheet, worksheets, homework, lembar kerja, lks", "worksheet"),
    Keyword(
        "hypergeometric, binomial, hipergeometrik",
        lesson="hypergeometric",
        label=gettext_noop("Lesson: the hypergeometric distribution"),
    ),
    Keyword(
        "conditional, bayes, bersyarat", lesson="given-that", label=gettext_noop("Lesson: conditional probability")
    ),
    Keyword("complement, komplemen", lesson="at-least", label=gettext_noop("Lesson: the complement")),
    Keyword(
        "independent, dependent, replacement, saling bebas, pengembalian",
        lesson="dependent-draws",
        label=gettext_noop("Lesson: independent and dependent draws"),
    ),
    Keyword("learn, lesson, lessons, formula, sample space, belajar, materi, rumus, ruang sampel", "learn"),
]


def pages_for(words: Sequence[str]) -> list[Link]:
    text = f" {' '.join(words)} "
    found = [keyword for keyword in KEYWORDS if any(f" {phrase} " in text for phrase in keyword.words.split(", "))]
    return [keyword.link() for keyword in found[:MOST_PAGES]]


def match_up_in(scanned: Scan) -> list[Link]:
    """“AK vs QQ” has no one chance for an answer, since the pot may be split. Its own page shows all three."""
    hands = values_of(scanned.tokens, Tag.HOLE_CARDS)
    if len(hands) != 2 or not VERSUS.intersection(scanned.words):
        return []
    try:
        question = HoldemQuestion(hands=tuple(map(read_range, hands)))
    except NotARangeError:
        return []
    return [link_to(_("{hands} before the flop: how often each wins").format(hands=phrases.listed(hands)), question)]
