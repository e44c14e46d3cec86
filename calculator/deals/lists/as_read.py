"""The deck as it was read, which the page shows whether or not the question can be answered."""

import re
from collections.abc import Callable
from html import escape
from itertools import groupby
from typing import Any

from django.utils.translation import get_language, gettext_noop, ngettext
from django.utils.translation import gettext as _
from markupsafe import Markup

from calculator.deals.engine.conditions import quoted
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.engine.lists.lines import Zone
from calculator.deals.engine.lists.reader import DeckList, Other
from calculator.deals.form import QUOTED_LENGTH, DeckForm
from calculator.deals.working.words import label
from calculator.web import menus
from calculator.web.phrases import cards
from calculator.web.text import shorten

MAX_DOUBTS = 3
STYLES = ["deals/decks.css"]

REASONS: dict[Zone | Other, str] = {
    Zone.COMMANDER: gettext_noop("commander"),
    Zone.COMPANION: gettext_noop("companion"),
    Zone.SIDEBOARD: gettext_noop("sideboard"),
    Zone.MAYBEBOARD: gettext_noop("maybeboard"),
    Zone.EXTRA: gettext_noop("extra deck"),
    Other.REMARK: gettext_noop("title or comment"),
    Other.NO_COPIES: gettext_noop("no copies"),
    Other.UNREAD: gettext_noop("not understood"),
}


class GroupMenu:
    """The options of a menu of the deck's groups. They are written once, because every row repeats them."""

    def __init__(self, deck: Deck, value: Callable[[Group], str] = lambda group: quoted(group.name)) -> None:
        self.markup = ""
        for is_tag, groups in groupby(deck.groups.values(), key=lambda group: group.is_tag):
            options = menus.options((value(group), label(group, deck)) for group in groups)
            heading = _("Groups") if is_tag else _("Cards")
            self.markup += f'<optgroup label="{escape(heading)}">{options}</optgroup>'

    def options(self, selected: str = "") -> Markup:
        """What is selected need not be in the deck: it may be several groups added together, or a mistake."""
        return menus.selecting(selected, self.markup) if selected else Markup(self.markup)


def left_out_lines(form: DeckForm[Any]) -> list[str]:
    return [line.text for line in form.deck_list.left_out] if form.deck_list else []


def _tally(read: DeckList, size: int) -> str:
    text = _("Read: {cards}.").format(cards=cards(size))
    if number := len(read.left_out):
        text += " " + ngettext("{number} line left out.", "{number} lines left out.", number).format(number=number)
    return text


def _warnings(read: DeckList) -> list[str]:
    warnings = []
    if unread := sum(line.reason is Other.UNREAD for line in read.left_out):
        text = ngettext(
            "{number} line was not understood, and is not in the deck. A card’s line needs a count, as in 4 Island.",
            "{number} lines were not understood, and are not in the deck. A card’s line needs a count, as in 4 Island.",
            unread,
        )
        warnings.append(text.format(number=unread))
        if read.entries:
            warnings[-1] += " " + _("If it heads cards to leave out, write Sideboard there.")
    if read.doubtful:
        text = _("“{line}” was read as a card. If it is a title, a heading or several cards, change it.")
        warnings += [text.format(line=shorten(line, QUOTED_LENGTH)) for line in read.doubtful[:MAX_DOUBTS]]
    if read.entries and all(entry.name.isdecimal() for entry in read.entries):
        warnings.append(
            _("This list has passcodes and no names. Tick the cards into groups, or paste a list of names.")
        )
    if read.sideboard_after_blank:
        warnings.append(
            _("The cards after the blank line were taken as the sideboard. To keep them, remove that line.")
        )
    return warnings


def deck_context(form: DeckForm[Any]) -> dict[str, object]:
    context: dict[str, object] = {"read": None, "warnings": [], "ace_note": ""}
    if read := form.deck_list:
        padding = (form.cleaned_data.get("deck") or 0) - form.listed.size
        context |= {
            "read": read,
            "tally": _tally(read, form.listed.size),
            "warnings": _warnings(read),
            "padding": max(0, padding),
            "size": cards(form.listed.size + max(0, padding)),
            "left_out": [(line, _(REASONS[line.reason])) for line in read.left_out],
            "tags": [group.name for group in form.listed.groups.values() if group.is_tag],
            "typed": form.typed(),
            "abridged": form.abridged,
        }
    elif get_language() == "id" and any(
        re.search(r"(?<!kartu )\bas\b", text, re.IGNORECASE) for _name, text in form.typed()
    ):
        # "As" is also the Indonesian for any ace.
        context["ace_note"] = _("“As” is read as the ace of spades. For any ace, write aces.")
        context["warnings"] = [context["ace_note"]]
    return context
