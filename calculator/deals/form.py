"""What /combo/ and /sequence/ share: the things to draw from, putting them back, and a student's own answer."""

from collections.abc import Collection
from dataclasses import fields, replace
from typing import Any, ClassVar

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.deals.controls import things
from calculator.deals.controls.follow_on import WANTS, followed_on, is_untouched
from calculator.deals.controls.sent import EDIT
from calculator.deals.controls.things import Source, Things, things_of, things_sent
from calculator.deals.engine.decks import Deck
from calculator.deals.lists import as_read
from calculator.deals.lists.form import ListForm
from calculator.web.checking.field import AttemptField
from calculator.web.fields import YES, YesNo
from calculator.web.forms import Control, Query, Question, query_text
from calculator.web.languages import once_per_language
from calculator.web.registry import Example

# The language of the page that a form was sent from. A link has none.
TYPED_IN = "typed-in"
LIST_PARAMETERS = ("cards", "packed", "groups", "deck")

STYLES = [*as_read.STYLES, "deals/builder.css", "deals/working.css"]
SCRIPTS = ["deals/builder.js", "deals/deck-list.js"]


class DealForm(ListForm[Question]):
    other_parameters = (*ListForm.other_parameters, *things.PARAMETERS, EDIT, TYPED_IN, WANTS)
    examples: ClassVar[Collection[Example]] = ()

    replace = YesNo(initial=False, label=gettext_lazy("Put each one back before the next"))
    answer = AttemptField()

    def __init__(self, query: QueryDict) -> None:
        self.sent = followed_on(query)
        self.things_sent = things_sent(self.sent)
        self.typed_in_indonesian = query.get(TYPED_IN) == "id"
        data = self.sent
        if self.things_sent and self.things_sent.source is not Source.LIST:
            data = self.sent.copy()
            for name in LIST_PARAMETERS:
                data.pop(name, None)
            data["cards"] = self.things_sent.text
        super().__init__(data)

    @classmethod
    def query_for(cls, question: Any) -> Query:
        """The question's fields are text already."""
        query = []
        for field in fields(question):
            value = getattr(question, field.name)
            if value != field.default or field.name in cls.always_spelled:
                query.append((field.name, YES if value is True else str(value)))
        return query

    def shows_an_example(self, step: str, *parameters: str) -> bool:
        """Whether a step is as the page or an example left it. A link sets it through `parameters`."""
        if "things-shown" in self.sent:
            return is_untouched(step, self.sent)
        if not any(self.sent.get(name) for name in parameters):
            return True
        return query_text(list(self.sent.items())) in _example_queries(type(self))

    def read_things(self, boxes: Collection[str] = ()) -> Things:
        """The first step's controls. `boxes` are the groups that the question draws from."""
        if self.things_sent:
            return self.things_sent
        if self.errors.keys() & {"cards", "deck"} or self.cleaned_data["deck"]:
            return Things(Source.LIST)
        return things_of(self.cleaned_data["cards"] or "", self.listed, boxes)

    def deck_to_draw_from(self) -> Deck | None:
        """None once the form says what is wrong with it."""
        deck = self.whole_deck()
        if self.things_sent and self.things_sent.mistakes:
            self.errors.pop("cards", None)
            self.add_error("cards", self.things_sent.mistakes)
            return None
        return deck

    def mistyped_controls(self) -> Query:
        """Controls with a mistake in them write no text, so the address has to keep them as they are."""
        return self.things_sent.as_query() if self.things_sent and self.things_sent.mistakes else []

    def typed_question(self) -> Query:
        return [*super().typed_question(), *self.mistyped_controls()]

    def control(self, name: str) -> Control:
        control = super().control(name)
        if name in LIST_PARAMETERS and self.things_sent and self.things_sent.source is not Source.LIST:
            # A list that was typed stays in its box while something else is drawn from.
            return replace(control, value=self.sent.get(name, ""), label=_("What is there?"))
        return control


@once_per_language
def _example_queries(form: type[DealForm[Any]]) -> set[str]:
    return {str(example.query) for example in form.examples}
