"""Reading and checking a question about a player's deck."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.engine import experiments
from calculator.deals.engine.conditions import (
    Condition,
    Quantity,
    names_in,
    quantities_in,
    text_of,
    with_quantities,
)
from calculator.deals.engine.decks import MAX_DECK, Deck, Entry, Group
from calculator.deals.engine.experiments import MAX_MULLIGANS, QuestionError
from calculator.deals.engine.grammar import MAX_TEXT, Fault, GrammarError, parse_condition
from calculator.deals.engine.lists.model import DeckList
from calculator.deals.lists.form import ListForm
from calculator.deals.lists.questions import DeckQuestion
from calculator.deals.working import refusals
from calculator.decks import problems
from calculator.decks.engine.edits import Edit, as_the_list_spells_it, edited
from calculator.decks.engine.games import HANDS, MAX_HAND, OTHER_HANDS, DeckGame, DrawRules, guessed_game
from calculator.decks.engine.goals import HAND, MAX_TURN, TurnGoal, experiment_for
from calculator.decks.examples import EXAMPLES
from calculator.decks.fields import DeckCondition, Edits
from calculator.decks.first_question import first_question
from calculator.decks.names import GAME_NAMES, part_named
from calculator.decks.rows import DeckRow, row_parameters, rows_sent, text_of_rows
from calculator.decks.shorthand import read_shorthand
from calculator.web.fields import Option, WholeNumber, YesNo
from calculator.web.forms import Control, Query

CONDITIONS = ("when", "keep")
FIRST, SECOND = "first", "second"
FILLER = "other cards"
LIGHT_LIST = 300  # different cards


@dataclass(frozen=True)
class Tuning:
    """A goal, and the same goal for the list with some edits."""

    goal: TurnGoal
    edits: tuple[Edit, ...] = ()
    changed: TurnGoal | None = None


class DeckForm(ListForm[Tuning]):
    always_spelled = ("game", "turn", "when")
    other_parameters = (*ListForm.other_parameters, "try", *row_parameters("when"), *row_parameters("keep"))
    may_be_a_bag = False

    game = Option([(None, gettext_lazy("From the list")), *GAME_NAMES.items()], label=gettext_lazy("Game"))
    hand = WholeNumber(1, MAX_HAND, label=gettext_lazy("Opening hand"))
    going = Option(
        [(FIRST, gettext_lazy("Going first")), (SECOND, gettext_lazy("Going second"))],
        initial=FIRST,
        label=gettext_lazy("Turn order"),
    )
    turn = WholeNumber(0, MAX_TURN, initial=0, label=gettext_lazy("By turn"), help_text=gettext_lazy("0: opening hand"))
    when = DeckCondition(label=gettext_lazy("I want"))
    keep = DeckCondition(label=gettext_lazy("I keep a hand with"))
    mulligans = WholeNumber(0, MAX_MULLIGANS, initial=0, label=gettext_lazy("Mulligans at most"))
    change = Edits(label=gettext_lazy("Changes to try"), help_text=gettext_lazy("e.g. +2 Mountain, -2 Shock"))
    detail = YesNo(initial=False, label=gettext_lazy("Show how each of these chances is counted"))

    def __init__(self, query: QueryDict) -> None:
        is_blank = not any(name in query for name in self.parameter_names())
        data = QueryDict(str(EXAMPLES[0].query), mutable=True) if is_blank else query.copy()
        self.rows: dict[str, list[DeckRow] | None] = {name: rows_sent(data, name) for name in CONDITIONS}
        for name, rows in self.rows.items():
            if rows is not None:
                data[name] = text_of_rows(rows)
        if tried := data.get("try", "").strip():
            data["change"] = f"{data.get('change', '')}, {tried}".strip(", ")
        self.size_in_the_list = ""  # as in "24 lands in 60"
        if shorthand := read_shorthand(data.get("cards", "")):
            data["cards"], self.size_in_the_list = shorthand
            data["deck"] = data.get("deck", "").strip() or shorthand.deck
        self.conditions: dict[str, Condition] = {}  # those that could be read, even if they are then refused
        self.is_suggested = False  # nothing was asked, so `when` is a first question for this deck
        super().__init__(data)

    @classmethod
    def query_for(cls, question: DeckQuestion) -> Query:
        values = asdict(question)
        packed = values.pop("packed")
        return cls.spelled(values) + ([("packed", packed)] if packed else [])

    @cached_property
    def size(self) -> int:
        return max(self.listed.size, self.cleaned_data.get("deck") or 0)

    @cached_property
    def guessed(self) -> DeckGame:
        game, hand = guessed_game(self.deck_list, self.size), self.cleaned_data.get("hand")
        return game if hand in (None, HANDS.get(game)) else DeckGame.OTHER

    @cached_property
    def drawing(self) -> DrawRules:
        """It is there even when the question is refused."""
        asked = self.cleaned_data
        hand = asked.get("hand") or (OTHER_HANDS.get(self.deck_list.origin) if self.deck_list else None)
        return DrawRules.of(asked.get("game") or self.guessed, asked.get("going") != SECOND, hand)

    def clean(self) -> None:
        deck = self.whole_deck()
        if not deck:
            return
        asked, drawing = self.cleaned_data, self.drawing
        if self.size_in_the_list and int(self.size_in_the_list) != deck.size:
            self.add_error("deck", problems.two_sizes(int(self.size_in_the_list)))
        if asked.get("hand") not in (None, drawing.hand):
            self.add_error("hand", problems.hand_is_fixed(drawing))
        if not asked["when"]:
            self.is_suggested = True
            asked["when"] = text_of(first_question(deck, asked.get("turn", 0)))
        when, keep = (self._read_condition(name, deck) for name in CONDITIONS)
        if self.errors or when is None:
            return

        mulligans = 0 if drawing.redraws_until_kept else asked["mulligans"]
        goal = TurnGoal(deck, drawing, when, asked["turn"], keep, mulligans)
        if problem := problems.with_the_deal(goal):
            self.add_error(*problem)
            return
        self.tuning = self._tuning(goal)
        if not self.errors:
            self.fit_into_a_link(deck, self._groups_needed(), "when")

    def _read_condition(self, field: str, deck: Deck) -> Condition | None:
        if not (text := self.cleaned_data[field]):
            return None
        try:
            condition = with_quantities(parse_condition(text, deck, parts=[HAND]), _with_usual_part_names)
            # The page writes it back with spaces and quotation marks, and that has to be accepted too.
            if len(text_of(condition)) > MAX_TEXT:
                raise GrammarError(Fault.TOO_LONG)
        except GrammarError as error:
            self.add_error(field, problems.with_the_word_order(text) or refusals.unreadable(error, text))
            return None
        self.conditions[field] = self.cleaned_data[field] = condition

        parts = [part for quantity in quantities_in(condition) for part in quantity.parts]
        if message := problems.with_the_parts(field, parts, self.drawing):
            self.add_error(field, message)
            return None
        self.check_left_out(field, names_in(condition))
        try:
            if field not in self.errors:
                experiments.check_names(condition, deck, field, parts)
        except QuestionError as error:
            self.add_error(field, problems.with_the_word_order(text) or refusals.refusal(error, deck))
        return condition

    def _tuning(self, goal: TurnGoal) -> Tuning:
        edits = self.cleaned_data["change"]
        if not edits:
            return Tuning(goal)
        self.check_left_out("change", [edit.name for edit in edits])
        if "change" not in self.errors and (message := problems.with_the_edits(edits, goal.deck)):
            self.add_error("change", message)
        if self.errors:
            return Tuning(goal)

        edits = tuple(as_the_list_spells_it(edit, goal.deck) for edit in edits)
        self.cleaned_data["change"] = edits
        changed = replace(goal, deck=edited(goal.deck, edits, self.cleaned_data["deck"] or 0))
        if changed.deck.size > MAX_DECK or problems.with_the_deal(changed):
            self.add_error("change", problems.size_after_edits(changed.deck.size))
        return Tuning(goal, edits, changed)

    def _groups_needed(self) -> list[Group] | None:
        names = [name for condition in self.conditions.values() for name in names_in(condition)]
        return experiments.own_groups([*names, *(edit.name for edit in self.tuning.edits)], self.tuning.goal.deck)

    def asked_for_a_link(self) -> Query:
        """A link says the game, and never leaves it to be guessed again."""
        drawing = self.drawing
        settled: dict[str, Any] = {
            "game": drawing.game,
            "hand": drawing.hand if drawing.game is DeckGame.OTHER else None,
            "mulligans": self.tuning.goal.mulligans,
        }
        names = [name for name in self.fields if name not in ("cards", "deck")]
        return self.spelled({name: settled.get(name, self.cleaned_data[name]) for name in names})

    def size_for_a_link(self, deck: Deck) -> Query:
        """With edits, a size that was given matters even if the list fills it: it makes up for cards taken out."""
        if self.tuning.edits and self.cleaned_data["deck"]:
            return [("deck", str(deck.size))]
        return super().size_for_a_link(deck)

    def abridged_for_a_link(self, shorter: DeckList, deck: Deck) -> Query:
        """The dropped cards become one line, since padding would give way to an edit."""
        dropped = self.listed.size - shorter.size
        name = next(name for name in (FILLER, f"{FILLER} {dropped}") if not deck.find(name))
        entries = (*shorter.entries, Entry(name, dropped)) if dropped else shorter.entries
        return [*self.size_for_a_link(deck), *self.list_for_a_link(replace(shorter, entries=entries))]

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name == "when" and self.is_suggested:
            return replace(control, value="", note=_("This is only a first question for the deck. Make it your own."))
        return control

    def is_heavy(self) -> bool:
        goal = self.tuning.goal
        longest = experiment_for(goal, goal.last_charted_turn, goal.keep)
        return len(goal.deck.entries) > LIGHT_LIST or experiments.is_heavy(longest)

    def question(self) -> Tuning:
        return self.tuning


def _with_usual_part_names(quantity: Quantity) -> Quantity:
    return replace(quantity, parts=tuple(part_named(name) or name for name in quantity.parts))
