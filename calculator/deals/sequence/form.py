"""Reads the things to draw from, and the order in which they should come."""

from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy

from calculator.deals.controls.follow_on import WANTS
from calculator.deals.controls.sent import emptied
from calculator.deals.controls.setting import Setting
from calculator.deals.controls.wanted import NewNames
from calculator.deals.engine.conditions import quoted
from calculator.deals.engine.decks import Deck
from calculator.deals.engine.experiments import QuestionError, own_groups
from calculator.deals.engine.sequences import ANY, Order, check_order, is_any
from calculator.deals.examples import SEQUENCE_EXAMPLES
from calculator.deals.fields import Text, read_order
from calculator.deals.form import DealForm
from calculator.deals.working.refusals import refusal
from calculator.deals.working.words import typed_name
from calculator.web.forms import Control


class SequenceForm(DealForm[Order]):
    field_order = ("order", "replace", "answer")
    examples = SEQUENCE_EXAMPLES

    order = Text(
        label=gettext_lazy("From first to last"),
        help_text=gettext_lazy("Names or groups, with commas between them"),
    )

    def clean(self) -> None:
        deck = self.deck_to_draw_from()
        self.things = self.read_things()
        self.setting = Setting(deck or self.listed, typed_in_indonesian=self.typed_in_indonesian)
        self.wants_an_example = self.shows_an_example(WANTS, "order") or not self.cleaned_data["order"]
        self.order_shown = self.sent.get("order", "")
        try:
            names = self._read_names()
        except ValidationError as error:
            self.add_error("order", error)
            return
        self.cleaned_data["order"] = self.data["order"] = ",".join(map(quoted, names))
        if deck and "replace" not in self.errors:
            self._check(Order(deck, names, self.cleaned_data["replace"]))

    def _read_names(self) -> tuple[str, ...]:
        deck, text = self.setting.deck, self.cleaned_data["order"]
        typed = read_order(text, deck) if text else ()
        renamed = tuple(map(NewNames(self.things.new_names, {}).thing, typed))
        names = tuple(map(self.setting.settled, renamed))
        fits = all(is_any(name) or deck.find(name) for name in names)
        is_replaced = self.wants_an_example and not (names and fits)
        if is_replaced:
            names = _first_order(deck)
        # What a visitor is typing stays as it is, but a link's names are put into the page's language.
        if is_replaced or renamed != typed or "things-shown" not in self.sent:
            self.order_shown = ", ".join(map(self._for_the_box, names))
        return names

    def _for_the_box(self, name: str) -> str:
        deck = self.setting.deck
        if is_any(name):
            return ANY
        group = deck.find(name)
        if group and deck.standard and group.is_tag:
            return typed_name(group, deck)
        return quoted(self.setting.spelled(name))

    def _check(self, order: Order) -> None:
        self.asked_order = order
        self.check_left_out("order", order.names)
        try:
            check_order(order)
        except QuestionError as error:
            if error.field not in self.errors:
                self.add_error(error.field, refusal(error, order.deck))
        if not self.errors:
            named = [name for name in order.names if not is_any(name)]
            self.fit_into_a_link(order.deck, own_groups(named, order.deck), "order")

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name != "order":
            return control
        was_emptied = "things-shown" in self.sent and "order" in self.sent and not self.sent.get("order", "").strip()
        return replace(control, value=self.order_shown, note=emptied(self.order_shown) if was_emptied else "")

    def question(self) -> Order:
        return self.asked_order


def _first_order(deck: Deck) -> tuple[str, ...]:
    names = [group.name for group in deck.groups.values()][:2]
    if deck.standard:
        names = ["aces", "kings", "queens"]
    elif deck.numbered:
        names = ["even", "odd"]
    return tuple(names[: deck.size])
