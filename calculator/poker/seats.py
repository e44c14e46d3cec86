"""Forms with a hand for each player."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.poker.engine.showdown import MAX_PLAYERS
from calculator.poker.picker import PickerForm
from calculator.web.fields import Parameter
from calculator.web.forms import Control, Query, Question

SEATS = {f"hand-{seat}": seat for seat in range(1, MAX_PLAYERS + 1)}


class SeatedForm(PickerForm[Question]):
    """The address repeats `hand`. Inside the form each seat is a field of its own, so that it has its own message."""

    def __init__(self, query: QueryDict) -> None:
        self.typed_hands = query.getlist("hand")
        data = query.copy()
        for name, text in zip_longest(SEATS, self.typed_hands[:MAX_PLAYERS], fillvalue=""):
            data[name] = text
        super().__init__(data)
        self.fields = {name: self.seat_field(seat) for name, seat in SEATS.items()} | self.fields

    @classmethod
    def parameter_names(cls) -> list[str]:
        return ["hand", *super().parameter_names()]

    def seat_field(self, seat: int) -> Parameter:
        raise NotImplementedError

    def clean(self) -> None:
        super().clean()
        if any(text.strip() for text in self.typed_hands[MAX_PLAYERS:]):
            self.add_error("hand-1", _("Compare at most {limit} hands.").format(limit=MAX_PLAYERS))

    def seated(self) -> dict[int, Any]:
        """The hands, by seat from 1."""
        return {seat: hand for name, seat in SEATS.items() if (hand := self.cleaned_data.get(name))}

    def _as_repeated(self, query: Query) -> Query:
        """An empty seat between two hands stays in the address, so that the hands keep their numbers."""
        hands = {SEATS[name]: text for name, text in query if name in SEATS}
        last_seat = max(hands, default=0)
        repeated = [("hand", hands.get(seat, "")) for seat in range(1, last_seat + 1)]
        others = [(name, text) for name, text in query if name not in SEATS]
        return repeated + others

    def parameters(self) -> Query:
        return self._as_repeated(super().parameters())

    def typed(self) -> Query:
        return self._as_repeated(super().typed())

    def json_errors(self) -> dict[str, list[str]]:
        errors: dict[str, list[str]] = {}
        for name, messages in self.messages().items():
            if name in SEATS:
                label = self.fields[name].label
                errors.setdefault("hand", []).extend(f"{label}: {message}" for message in messages)
            else:
                errors[name] = messages
        return errors

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name not in SEATS:
            return control
        was_emptied = SEATS[name] <= len(self.typed_hands)
        return replace(control, name="hand", note=control.note if was_emptied else "")
