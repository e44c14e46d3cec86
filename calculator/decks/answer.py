"""The answer of /deck/: the chance, its chart, the mulligans, and the same with other numbers of copies."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from calculator.core.chance import Chance
from calculator.core.work import TooMuchWorkError
from calculator.deals.lists.as_read import left_out_lines
from calculator.deals.working import refusals
from calculator.decks import explanation, notes, problems, tables, words
from calculator.decks.chart import TurnChart, turn_chart
from calculator.decks.engine.edits import Edit
from calculator.decks.engine.goals import TurnGoal
from calculator.decks.engine.turns import NeverKeptError, TurnOdds, play
from calculator.decks.form import DeckForm
from calculator.web import data, numbers
from calculator.web.answer import Answer, RefusalError, Summary
from calculator.web.fields import YES
from calculator.web.forms import query_text
from calculator.web.phrases import cards
from calculator.web.steps import Section, steps_json


@dataclass(frozen=True)
class TurnRow:
    turn: int
    seen: int
    chance: Chance
    changed: Chance | None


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
        return words.verdict(self.chance)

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
            sentence += " " + words.after_edits(self.edits_words, after)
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

    def mulligan_rows(self) -> list[tables.BarRow]:
        return tables.mulligan_rows(self.played)

    def copies_tables(self) -> list[tables.CopiesTable]:
        return tables.copies_tables(self.goal)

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
        changed_headings = data.chance_headings("changed") if self.changed else []
        yield ["turn", "cards_seen", *data.chance_headings("probability"), *changed_headings]
        for row in self.turn_rows():
            changed = data.chance_cells(row.changed) if row.changed else [""] * len(changed_headings)
            yield [str(row.turn), str(row.seen), *data.chance_cells(row.chance), *changed]


def solve(form: DeckForm) -> DeckAnswer:
    tuning = form.question()
    played = _played(tuning.goal, "keep", problems.never_kept)
    changed = _played(tuning.changed, "change", problems.never_kept_after_edits) if tuning.changed else None
    return DeckAnswer(
        played=played,
        edits=tuning.edits,
        changed=changed,
        left_out=left_out_lines(form),
        notes=notes.about_the_question(tuning.goal),
        in_detail=form.cleaned_data["detail"],
        detail_query=query_text([("detail", YES), *form.parameters()]),
    )


def _played(goal: TurnGoal, field_if_never_kept: str, message: Callable[[], str]) -> TurnOdds:
    try:
        return play(goal)
    except NeverKeptError:
        raise RefusalError(field_if_never_kept, message()) from None
    except TooMuchWorkError:
        raise RefusalError("when", refusals.too_much_work()) from None
