"""What the pages that count by listing say."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from calculator.core.cards import Card
from calculator.core.formula import Choose
from calculator.learn.engine.listing import Listing
from calculator.web.answer import Summary
from calculator.web.cards import symbols
from calculator.web.numbers import whole
from calculator.web.phrases import cards
from calculator.web.steps import Step, expanded


def of_a_listing(listing: Listing) -> Summary:
    title = _("Ways to choose {choose} from {cards}: {total}")
    title = title.format(choose=listing.choose, cards=cards(len(listing.cards)), total=whole(listing.total))
    page = _("This is page {page} of {pages}.").format(page=whole(listing.page), pages=whole(listing.pages))
    return Summary(title, f"{title}. {page}", whole(listing.total))


def by_the_formula(listing: Listing) -> Step:
    formula = Choose(len(listing.cards), listing.choose)
    return Step(_("By the formula"), _("It counts the list without writing it out."), formula, expanded(formula))


def of_the_deck_in_order() -> Summary:
    return Summary(_("The deck in order"), _("Suit by suit, from the 2 up to the ace."), _("The deck in order"))


def of_a_deal(top: Sequence[Card], hand: str) -> Summary:
    text = _("The top five cards are {cards}: {hand}.").format(cards=symbols(top), hand=hand)
    return Summary(f"{capfirst(hand)}: {symbols(top)}", text, capfirst(hand))


def of_every_hand(total: int, agree: bool) -> Summary:
    result = _("Every count agrees") if agree else _("Some counts disagree")
    text = _("All {total} hands were dealt and sorted one by one, without any formula.")
    return Summary(result, text.format(total=whole(total)), result)
