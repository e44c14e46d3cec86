"""The table of every group and card: its copies, the buttons that try one more or fewer, and its chances."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from django.utils.translation import pgettext

from calculator.deals.engine.conditions import names_in
from calculator.deals.engine.decks import key_of
from calculator.deals.lists.as_read import NamedCard
from calculator.decks.engine.turns import at_least_one
from calculator.decks.form import DeckForm
from calculator.decks.words import signed
from calculator.web.numbers import brief_percent, whole

USUAL_TURN = 3
TURNS_LATER = 3
FIRST_CARDS = 12  # the others are folded away, where they are many


class OverviewRow(NamedTuple):
    name: str
    copies: str  # with any edit
    chances: list[str]
    tags: str = ""
    edit: str = ""
    is_gone: bool = False


@dataclass(frozen=True)
class Overview:
    headings: list[str]
    groups: list[OverviewRow]
    first_cards: list[OverviewRow]
    other_cards: list[OverviewRow]
    can_be_tuned: bool


def overview(form: DeckForm, named_cards: list[NamedCard]) -> Overview | None:
    """For the list with its edits, if the form is valid. None for a deck too small to deal."""
    tuning = form.question() if form.is_valid() else None
    deck = tuning.changed.deck if tuning and tuning.changed else form.listed.padded(form.size)
    edits = {key_of(edit.name): edit.by for edit in tuning.edits} if tuning else {}
    last = form.drawing.last_turn(deck.size)
    if last < 0:
        return None
    turn = form.cleaned_data.get("turn") or USUAL_TURN
    turns = sorted({0, min(turn, last), min(turn + TURNS_LATER, last)})

    @cache
    def chances(copies: int) -> list[str]:
        return [brief_percent(at_least_one(deck.size, copies, form.drawing.seen_by(turn))) for turn in turns]

    groups = []
    for group in deck.groups.values():
        if group.is_tag:
            groups.append(OverviewRow(group.name, whole(deck.copies(group)), chances(deck.copies(group))))
    rows = []
    for card in _asked_about_first(named_cards, form):
        by = edits.get(key_of(card.name), 0)
        copies = card.copies + by
        edit = signed(by) if by else ""
        tags = ", ".join(card.tags)
        rows.append(OverviewRow(card.name, whole(copies), chances(copies), tags, edit, is_gone=not copies))

    shown = FIRST_CARDS if len(rows) > 2 * FIRST_CARDS else len(rows)
    headings = [pgettext("opening hand, in a narrow column", "Hand")]
    headings += [pgettext("in a deck game", "Turn {turn}").format(turn=turn) for turn in turns[1:]]
    return Overview(headings, groups, rows[:shown], rows[shown:], can_be_tuned=tuning is not None)


def _asked_about_first(cards: list[NamedCard], form: DeckForm) -> list[NamedCard]:
    """They are the ones to tune, and those with the most copies most of all. The others stay in the list's order."""
    asked = {key_of(name) for condition in form.conditions.values() for name in names_in(condition)}

    def place(card: NamedCard) -> int:
        return -card.copies if asked.intersection(map(key_of, (card.name, *card.tags))) else 0

    return sorted(cards, key=place)
