"""Reads the three steps of /combo/: what is there, how it is drawn and what is wanted."""

from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.controls import drawing
from calculator.deals.controls.drawing import Drawing, Way, drawing_of, drawing_sent, way_sent
from calculator.deals.controls.follow_on import DRAWING, WANTS
from calculator.deals.controls.rows import Row
from calculator.deals.controls.sent import Mistyped, rows_as_query
from calculator.deals.controls.setting import Setting
from calculator.deals.controls.things import Source
from calculator.deals.controls.wanted import NewNames, WantedRows, parameters_of, wanted_of, wanted_sent
from calculator.deals.engine.conditions import (
    Comparison,
    Part,
    Quantity,
    Shape,
    deal_text,
    names_in,
    quantities_in,
    quoted,
    renamed,
    text_of,
)
from calculator.deals.engine.decks import Deck, key_of
from calculator.deals.engine.experiments import (
    MAX_DRAWS,
    MAX_MULLIGANS,
    Experiment,
    QuestionError,
    check,
    groups_in,
    is_heavy,
)
from calculator.deals.examples import COMBO_EXAMPLES
from calculator.deals.fields import Text, read_deal, read_quantity
from calculator.deals.form import DealForm
from calculator.deals.questions import ComboQuestion
from calculator.deals.working.refusals import refusal
from calculator.draws.engine.drawing import MAX_CARDS
from calculator.web.fields import WholeNumber
from calculator.web.forms import Control, Query

CONDITIONS = ("when", "given")
FIRST_DRAWS = 5


class ComboForm(DealForm[Experiment]):
    always_spelled = ("draws", "when")
    other_parameters = (
        *DealForm.other_parameters,
        *drawing.PARAMETERS,
        *parameters_of("when"),
        *parameters_of("given"),
        DRAWING,
    )
    field_order = ("draws", "deal", "replace", "when", "given", "measure", "mulligans", "repeats", "answer")
    examples = COMBO_EXAMPLES

    draws = WholeNumber(0, MAX_DRAWS, initial=FIRST_DRAWS, label=gettext_lazy("How many are drawn"))
    deal = Text(label=gettext_lazy("Hands or boxes"))
    when = Text(label=gettext_lazy("I want"))
    given = Text(label=gettext_lazy("Given that"))
    measure = Text(label=gettext_lazy("Chart the distribution of"))
    mulligans = WholeNumber(0, MAX_MULLIGANS, initial=0, label=gettext_lazy("Mulligans"))
    repeats = WholeNumber(1, MAX_CARDS, label=gettext_lazy("Times that the whole draw is done"))

    @classmethod
    def query_for(cls, question: ComboQuestion) -> Query:
        return _without_idle_draws(super().query_for(question))

    def clean(self) -> None:
        """Each step is read even when an earlier one has a mistake, because the page shows them all."""
        deck = self.deck_to_draw_from()
        self.drawing = self._read_drawing(deck or self.listed)
        self.things = self.read_things(boxes=[part.source for part in self.drawing.parts])
        self.setting = Setting(
            deck or self.listed,
            self.drawing.parts,
            self.cleaned_data.get("draws", 0),
            tuple(self.things.boxes),
            self.typed_in_indonesian,
        )
        self._read_wants()
        self._write_text()
        if deck and not self.errors.keys() - {"answer"}:
            self._check(deck)

    def _read_drawing(self, deck: Deck) -> Drawing:
        draws = self.cleaned_data.get("draws", FIRST_DRAWS)
        if way := way_sent(self.sent):
            boxes = self.things_sent.boxes if self.things_sent else []
            read = drawing_sent(self.sent, way, draws, deck, boxes)
            self.data["deal"] = read.text if read.has_rows or "draws" not in self.errors else ""
        else:
            read = drawing_of(self._typed_parts(), draws, self.cleaned_data.get("replace", False))
            if self.cleaned_data.get("deal"):
                self._forget_draws(len(read.parts) if read.way is Way.IN_TURN else FIRST_DRAWS)
        if read.has_rows and "draws" in self.errors:
            self._forget_draws(FIRST_DRAWS)
        if read.mistyped:
            self.add_error("deal", list(map(str, read.mistyped)))
        return read

    def _typed_parts(self) -> tuple[Part, ...]:
        try:
            return read_deal(self.cleaned_data["deal"]) if self.cleaned_data["deal"] else ()
        except ValidationError as error:
            self.add_error("deal", error)
            return ()

    def _forget_draws(self, draws: int) -> None:
        """A deal takes its place."""
        self.errors.pop("draws", None)
        self.cleaned_data["draws"] = draws
        self.data["draws"] = str(draws)

    def _read_wants(self) -> None:
        new_names = NewNames(self.things.new_names, self.drawing.new_names)
        self.wants_an_example = self.shows_an_example(WANTS, *CONDITIONS, "measure")
        self.wanted = {name: wanted_sent(self.sent, name, self.setting, new_names) for name in CONDITIONS}
        self.measure_asked = self._read_measure(new_names)

        when = self.wanted["when"]
        if self.wants_an_example and not self.errors.keys() & {"cards", "deck", "deal"} and not self._fits():
            when = self.wanted["given"] = WantedRows("")
            self.measure_asked = None
            self.errors.pop("measure", None)
        if not when.text and not when.from_rows:
            self.wanted["when"] = wanted_of(_first_question(self.setting, self.measure_asked), self.setting)
            self.wants_an_example = not self.wanted["given"].text and not self.measure_asked
        elif not when.condition and not when.mistakes:
            nothing_chosen = Mistyped(0, "group", _("Choose what you want."))
            self.wanted["when"] = replace(when, rows=when.rows or [Row()], mistyped=[nothing_chosen])

        # Names cannot be looked up in a deck or a deal that could not be read.
        is_judged = not self.errors.keys() & {"cards", "deal"}
        for name, wanted in self.wanted.items():
            if wanted.mistakes and (is_judged or wanted.mistyped):
                self.add_error(name, wanted.mistakes)

    def _read_measure(self, new_names: NewNames) -> Quantity | None:
        if not self.cleaned_data["measure"]:
            return None
        try:
            measure = read_quantity(self.cleaned_data["measure"], self.setting.deck, self.setting.part_names)
        except ValidationError as error:
            self.add_error("measure", error)
            return None
        parts = tuple(new_names.parts.get(part, part) for part in measure.parts)
        return replace(renamed(measure, new_names.thing), parts=parts)

    def _fits(self) -> bool:
        """Whether the deck and the deal have all that the third step names."""
        if "measure" in self.errors or any(wanted.mistakes for wanted in self.wanted.values()):
            return False
        return all(map(self.setting.knows, self.quantities()))

    def _write_text(self) -> None:
        """What the controls say, as the parameters of a link."""
        asked = {name: wanted.condition for name, wanted in self.wanted.items()} | {"measure": self.measure_asked}
        for name, value in asked.items():
            if name not in self.errors:
                self.cleaned_data[name] = text_of(value) if value else None
                self.data[name] = self.cleaned_data[name] or ""
        if "deal" not in self.errors:
            self.cleaned_data["deal"] = deal_text(self._parts()) or None

    def _parts(self) -> tuple[Part, ...]:
        """Draws that are put back come one by one anyway, so they are told apart only if the question names one."""
        if self.drawing.way is not Way.IN_TURN or not self.cleaned_data.get("replace"):
            return self.drawing.parts
        return self.drawing.parts if any(quantity.parts for quantity in self.quantities()) else ()

    def quantities(self) -> list[Quantity]:
        """All that the question counts."""
        conditions = [wanted.condition for wanted in self.wanted.values() if wanted.condition]
        quantities = [quantity for condition in conditions for quantity in quantities_in(condition)]
        return [*quantities, self.measure_asked] if self.measure_asked else quantities

    def _check(self, deck: Deck) -> None:
        when = self.wanted["when"].condition
        assert when is not None
        self.experiment = Experiment(
            deck,
            when,
            draws=self.cleaned_data["draws"],
            deal=self._parts(),
            replace=self.cleaned_data["replace"],
            given=self.wanted["given"].condition,
            measure=self.measure_asked,
            mulligans=self.cleaned_data["mulligans"],
        )
        for name, wanted in self.wanted.items():
            self.check_left_out(name, names_in(wanted.condition) if wanted.condition else [])
        try:
            check(self.experiment)
        except QuestionError as error:
            if error.field in self.errors:
                return
            is_about_draws = error.field == "deal" and self.drawing.way is Way.IN_TURN and way_sent(self.sent)
            self.add_error("draws" if is_about_draws else error.field, refusal(error, deck))
        if not self.errors:
            self.fit_into_a_link(deck, groups_in(self.experiment), "when")

    @property
    def has_a_deck_list(self) -> bool:
        """As a player has, and not a bag that happens to be written as a list."""
        return self.things.source is Source.LIST and not self.listed.standard and not self.listed.is_bag

    def question(self) -> Experiment:
        return self.experiment

    def is_heavy(self) -> bool:
        return is_heavy(self.experiment)

    def parameters(self) -> Query:
        return _without_idle_draws(super().parameters())

    def mistyped_controls(self) -> Query:
        query = super().mistyped_controls()
        if self.drawing.mistyped:
            query += [("drawn", self.drawing.way), ("deal-shown", self.drawing.text)]
            query += rows_as_query("part", self.drawing.rows)
        for name, wanted in self.wanted.items():
            if wanted.mistyped and wanted.rows:
                query += [(f"{name}-shown", self.sent.get(name, "")), *wanted.rows_as_query(name)]
        return query

    def control(self, name: str) -> Control:
        control = super().control(name)
        return replace(control, value=self.wanted[name].text, note="") if name in CONDITIONS else control


def _without_idle_draws(query: Query) -> Query:
    has_a_deal = "deal" in dict(query)
    return [(name, text) for name, text in query if not (has_a_deal and name == "draws")]


def _first_question(setting: Setting, measure: Quantity | None) -> str:
    """For a link with no `when`. One that asks for a distribution gets a chance from that distribution."""
    if measure and not isinstance(measure, Shape) and setting.knows(measure):
        return text_of(Comparison(measure))
    if setting.deck.standard:
        return "red = 2 and kings = 1"
    if setting.is_numbered:
        return "even"
    boxes = {key_of(name) for name in (*setting.boxes, *(part.source for part in setting.parts))}
    groups = sorted(setting.deck.groups.values(), key=lambda group: key_of(group.name) in boxes)
    return quoted(groups[0].name) if groups else ""
