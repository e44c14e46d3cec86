from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict

from calculator.forms.fields import Parameter
from calculator.render import menus
from calculator.render.language import get_language

Question = TypeVar("Question")
Query = list[tuple[str, str]]

MAX_PERMALINK = 2_000


def query_text(query: Sequence[tuple[str, object]]) -> str:
    return urlencode(query, safe=",")


@dataclass(frozen=True)
class Control:
    """A field as the page shows it."""

    id: str
    name: str
    label: str
    hint: str
    value: str
    default: str
    errors: list[str]
    options: str  # for a menu, as markup

    @property
    def changed(self) -> bool:
        return bool(self.errors) or self.value != self.default


@lru_cache(maxsize=256)
def _options(field: Parameter, language: str) -> str:
    return menus.options((field.spell(value), str(label)) for value, label in field.choices)


class QuestionForm(forms.Form, Generic[Question]):
    """Reads a question from a query string, and spells it back for the permalink."""

    # In the permalink even at their defaults, so that the address reads as the question.
    always_spelled: ClassVar[tuple[str, ...]] = ()
    # The rare options. The page shows them from the start only when one is set, other than by an example.
    folded: ClassVar[tuple[str, ...]] = ()

    data: QueryDict
    fields: dict[str, Parameter]  # type: ignore[assignment]

    def question(self) -> Question:
        """What a valid form asks."""
        raise NotImplementedError

    def parameters(self) -> Query:
        """A valid form's canonical query."""
        return [
            (name, field.spell(self.cleaned_data[name]))
            for name, field in self.fields.items()
            if name in self.always_spelled or self.cleaned_data[name] != field.initial
        ]

    def typed(self) -> Query:
        """The query as it was typed, without empty and unknown parameters."""
        return [(name, text) for name in self.fields if (text := str(self.data.get(name, ""))).strip()]

    def messages(self) -> dict[str, list[str]]:
        return {name: list(map(str, errors)) for name, errors in self.errors.items()}

    def json_errors(self) -> dict[str, list[str]]:
        """The messages, by the parameter to change."""
        return self.messages()

    def cleaned(self, *names: str) -> list[Any] | None:
        """The values of some fields, unless one of them already has an error."""
        return None if any(name in self.errors for name in names) else [self.cleaned_data[n] for n in names]

    def controls(self) -> dict[str, Control]:
        return {name: self.control(name) for name in self.fields}

    def control(self, name: str) -> Control:
        typed, errors = str(self.data.get(name, "")), list(map(str, self.errors.get(name, ())))
        field, understood = self.fields[name], self.cleaned_data.get(name, self.fields[name].initial)
        known = name in self.cleaned_data and (field.choices or typed == field.spell(understood))
        value = field.show(understood) if known or not typed.strip() else typed
        options = menus.selecting(value, _options(field, get_language())) if field.choices else ""
        default = field.show(field.initial)
        return Control(
            field.html_id or name, name, str(field.label), str(field.help_text), value, default, errors, options
        )
