from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.http import QueryDict

from calculator.forms.fields import Parameter

Question = TypeVar("Question")


@dataclass(frozen=True)
class Control:
    """A field as the page shows it."""

    name: str
    label: str
    hint: str
    value: str
    default: str
    errors: list[str]
    options: list[tuple[str, str]]


class QuestionForm(forms.Form, Generic[Question]):
    """Reads a question from a query string, and spells it back for the permalink."""

    # In the permalink even at their defaults, so that the address reads as the question.
    always_spelled: ClassVar[tuple[str, ...]] = ()

    data: QueryDict
    fields: dict[str, Parameter]  # type: ignore[assignment]

    def question(self) -> Question:
        """What a valid form asks."""
        raise NotImplementedError

    def parameters(self) -> dict[str, str]:
        """A valid form's canonical query."""
        return {
            name: field.spell(self.cleaned_data[name])
            for name, field in self.fields.items()
            if name in self.always_spelled or self.cleaned_data[name] != field.initial
        }

    def typed(self) -> dict[str, str]:
        """The query as it was typed, without empty and unknown parameters."""
        return {name: text for name in self.fields if (text := str(self.data.get(name, ""))).strip()}

    def messages(self) -> dict[str, list[str]]:
        return {name: list(map(str, errors)) for name, errors in self.errors.items()}

    def cleaned(self, *names: str) -> list[Any] | None:
        """The values of some fields, unless one of them already has an error."""
        return None if any(name in self.errors for name in names) else [self.cleaned_data[n] for n in names]

    def controls(self) -> dict[str, Control]:
        typed, messages = self.typed(), self.messages()
        controls = {}
        for name, field in self.fields.items():
            options = [(field.spell(value), str(label)) for value, label in getattr(field, "choices", ())]
            understood = field.spell(self.cleaned_data.get(name, field.initial))
            value = understood if options and name in self.cleaned_data else typed.get(name, understood)
            if options and value not in dict(options):
                # A menu keeps a bad value from a link too, so that choosing a good one is a change.
                options.insert(0, (value, value))
            default = field.spell(field.initial)
            label, hint = str(field.label), str(field.help_text)
            controls[name] = Control(name, label, hint, value, default, messages.get(name, []), options)
        return controls
