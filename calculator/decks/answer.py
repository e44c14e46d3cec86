"""The answer of /deck/: the chance, its chart, the mulligans, and the same with other numbers of copies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.deals.lists.as_read import left_out_lines
from calculator.deals.working import refusals
from calculator.deals.working.words import label
from calculator.decks import explanation, notes, problems, words
from calculator.decks.chart import TurnChart, turn_chart
from calculator.decks.engine.tuning import Edit, Trade, trades
from calculator.decks.engine.turns import NeverKeptError, TurnGoal, TurnOdds, play
from calculator.decks.form import DeckForm
from calculator.web import charts, data, numbers
from calculator.web.answer import Answer, RefusalError, Summary
from calculator.web.fields import YES
from calculator.web.forms import query_text
from calculator.web.phrases import cards
from calculator.web.steps import Section, steps_json

MULLIGANS_SHOWN = 3  # where there is no limit


@dataclass(frozen=True)
class TurnRow:
    turn: int
    seen: int
    chance: Chance
    changed: Chance | None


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


@dataclass(frozen=True)
class DeckAnswer(Answer):
    played: TurnOdds
    edits: tuple[Edit, ...]
    changed: TurnOdds | None
    left_out: list[str]
    notes: list[str]
    in_detail: bool
    detail_query: str  # of the same page with the working in detail

    @property
    def goal(self) -> TurnGoal:
        return self.played.goal

    @property
    def chance(self) -> Chance:
        return self.played.chance

    @property
    def verdict(self) -> str:
        if self.chance.impossible:
            return _("This cannot happen: the deck has too few of those cards, or too few cards are seen by then.")
        return _("This happens in every game, however the deck is shuffled.") if self.chance.certain else ""

    @property
    def caveat(self) -> str:
        return notes.left_out_of_the_count(self.goal)

    @property
    def edits_words(self) -> str:
        """With the new size of the deck, where that has changed."""
        text = words.edits_words(self.edits)
        if self.changed and self.changed.goal.deck.size != self.goal.deck.size:
            return f"{text} ({cards(self.changed.goal.deck.size)})"
        return text

    @property
    def wanted(self) -> str:
        return words.wanted(self.goal)

    @property
    def setting(self) -> str:
        return words.setting(self.goal)

    def summary(self) -> Summary:
        glance = numbers.headline(self.chance)
        sentence = words.sentence(self.goal, self.chance)
        if self.changed:
            after = numbers.headline(self.changed.chance)
            glance = f"{glance} → {after}"
            sentence += " " + _("With {edits} it is {chance}.").format(edits=self.edits_words, chance=after)
        return Summary(f"{glance}: {self.wanted}", sentence, glance)

    @cached_property
    def sections(self) -> list[Section]:
        return explanation.working(self.played, self.in_detail)

    def turn_rows(self) -> list[TurnRow]:
        changed = self.changed.by_turn if self.changed else {}
        seen_by = self.goal.drawing.seen_by
        return [TurnRow(turn, seen_by(turn), chance, changed.get(turn)) for turn, chance in self.played.by_turn.items()]

    def chart(self) -> TurnChart | None:
        if not self.goal.depends_on_the_turn or len(self.played.by_turn) < 2:
            return None
        return turn_chart(self.played.by_turn, self.changed.by_turn if self.changed else {}, self.goal.turn)

    def mulligan_rows(self) -> list[BarRow]:
        if not self.goal.redraws:
            return []
        unlimited = self.goal.drawing.redraws_until_kept
        most = MULLIGANS_SHOWN if unlimited else self.goal.mulligans
        labels = [_("No mulligan")]
        for number in range(1, most + 1):
            labels.append(ngettext("{number} mulligan", "{number} mulligans", number).format(number=number))
        if unlimited:
            labels[-1] = _("{number} or more").format(number=most)
        return [BarRow(*row) for row in zip(labels, self.played.mulligans_taken(most), strict=True)]

    def copies_tables(self) -> list[CopiesTable]:
        return [] if self.goal.deck.standard else [self._copies_table(trade) for trade in trades(self.goal)]

    def _copies_table(self, trade: Trade) -> CopiesTable:
        if trade.against:
            aside = _("Each is traded for a card like “{card}”.").format(card=trade.against)
        else:
            aside = _("Each is traded for a card that the question does not name.")
        if trade.like:
            aside += " " + _("New copies are like “{card}”.").format(card=trade.like)
        rows = [BarRow(numbers.whole(n), chance, n == trade.copies) for n, chance in trade.chances.items()]
        caption = _("Copies of “{group}”").format(group=label(trade.group, self.goal.deck))
        return CopiesTable(caption, aside, rows)

    def json(self) -> data.Json:
        return {
            "probability": data.probability(self.chance),
            "by_turn": {str(turn): data.probability(chance) for turn, chance in self.played.by_turn.items()},
            "kept": data.probability(self.played.kept),
            "changed": data.probability(self.changed.chance) if self.changed else None,
            "game": self.goal.drawing.game.value,
            "deck": self.goal.deck.size,
            "left_out": self.left_out,
            "steps": steps_json(explanation.working(self.played, in_detail=True)),
        }

    def table(self) -> data.Table:
        changed = data.chance_headings("changed") if self.changed else []
        yield ["turn", "cards_seen", *data.chance_headings("probability"), *changed]
        for row in self.turn_rows():
            changed = data.chance_cells(row.changed) if row.changed else [""] * len(changed)
            yield [str(row.turn), str(row.seen), *data.chance_cells(row.chance), *changed]


def solve(form: DeckForm) -> DeckAnswer:
    tuning = form.question()
    played = _played(tuning.goal, "keep", problems.never_kept)
    changed = _played(tuning.changed, "change", problems.never_kept_after_edits) if tuning.changed else None
    about = notes.about_the_question(tuning.goal)
    in_detail, detail_query = form.cleaned_data["detail"], query_text([("detail", YES), *form.parameters()])
    return DeckAnswer(played, tuning.edits, changed, left_out_lines(form), about, in_detail, detail_query)


def _played(goal: TurnGoal, field_if_never_kept: str, message: Callable[[], str]) -> TurnOdds:
    try:
        return play(goal)
    except NeverKeptError:
        raise RefusalError(field_if_never_kept, message()) from None
    except TooMuchWorkError:
        raise RefusalError("when", refusals.too_much_work()) from None
