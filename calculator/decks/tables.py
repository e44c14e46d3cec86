"""The tables of bars beside the answer: how many mulligans are taken, and the chance with other numbers of copies."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance
from calculator.deals.engine.decks import Deck
from calculator.deals.working.words import label
from calculator.decks.engine.goals import TurnGoal
from calculator.decks.engine.trades import Trade, trades
from calculator.decks.engine.turns import TurnOdds
from calculator.web import charts
from calculator.web.numbers import whole

MULLIGANS_SHOWN = 3  # where there is no limit


@dataclass(frozen=True)
class BarRow:
    label: str
    chance: Chance
    picked: bool = False

    @property
    def length(self) -> str:
        return charts.length(self.chance)


@dataclass(frozen=True)
class CopiesTable:
    caption: str
    aside: str
    rows: list[BarRow]


def mulligan_rows(played: TurnOdds) -> list[BarRow]:
    goal = played.goal
    if not goal.redraws:
        return []
    unlimited = goal.drawing.redraws_until_kept
    most = MULLIGANS_SHOWN if unlimited else goal.mulligans
    labels = [_("No mulligan")]
    for number in range(1, most + 1):
        labels.append(ngettext("{number} mulligan", "{number} mulligans", number).format(number=number))
    if unlimited:
        labels[-1] = _("{number} or more").format(number=most)
    return [BarRow(*row) for row in zip(labels, played.mulligans_taken(most), strict=True)]


def copies_tables(goal: TurnGoal) -> list[CopiesTable]:
    if goal.deck.standard:
        return []
    return [_copies_table(trade, goal.deck) for trade in trades(goal)]


def _copies_table(trade: Trade, deck: Deck) -> CopiesTable:
    if trade.against:
        aside = _("Each is traded for a card like “{card}”.").format(card=trade.against)
    else:
        aside = _("Each is traded for a card that the question does not name.")
    if trade.like:
        aside += " " + _("New copies are like “{card}”.").format(card=trade.like)
    rows = [BarRow(whole(copies), chance, picked=copies == trade.copies) for copies, chance in trade.chances.items()]
    caption = _("Copies of “{group}”").format(group=label(trade.group, deck))
    return CopiesTable(caption, aside, rows)
