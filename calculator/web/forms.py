from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from calculator.web.fields import Parameter
from calculator.web.languages import once_per_language

Question = TypeVar("Question")
Query = list[tuple[str, str]]

MAX_PERMALINK = 2_000


def query_text(query: Sequence[tuple[str, object]]) -> str:
    return urlencode(query, safe=",")


class MenuOption(NamedTuple):
    value: str
    label: str
    selected: bool


@dataclass(frozen=True)
class Control:
    """A field as the page shows it."""

    id: str
    name: str
    label: str
    hint: str
    value: str
    default: str
    placeholder: str = ""
    errors: tuple[str, ...] = ()
    options: tuple[MenuOption, ...] = ()  # for a menu
    note: str = ""  # says what an emptied box was taken to mean

    @property
    def changed(self) -> bool:
        return bool(self.errors) or self.value != self.default


class QuestionForm(forms.Form, Generic[Question]):
    """Reads a question from a query string, and spells it back for the permalink."""

    # In the permalink even at their defaults, so that the address reads as the question.
    always_spelled: ClassVar[tuple[str, ...]] = ()
    # The rare options. The page shows them from the start only when one is set, other than by an example.
    folded: ClassVar[tuple[str, ...]] = ()
    # Parameters that the form reads, though no field is declared under their names.
    other_parameters: ClassVar[tuple[str, ...]] = ()

    data: QueryDict
    fields: dict[str, Parameter]  # type: ignore[assignment]

    @classmethod
    def from_request(cls, request: HttpRequest, argument: str) -> Self:
        """`argument` is the part of the path that varies, where the tool has one."""
        return cls(request.GET)

    @classmethod
    def parameter_names(cls) -> list[str]:
        return [*cls.base_fields, *cls.other_parameters]

    @classmethod
    def query_for(cls, question: Any) -> Query:
        """The query of a link. This serves any dataclass whose fields are named like the parameters."""
        return cls.spelled({field.name: getattr(question, field.name) for field in fields(question)})

    @classmethod
    def arguments_for(cls, question: Any) -> tuple[str, ...]:
        """The part of a link's path that varies, where the tool has one."""
        return ()

    @classmethod
    def spelled(cls, values: dict[str, Any]) -> Query:
        """Some parameters' values as a query, without those that are None or need not be said."""
        query = []
        for name, value in values.items():
            field = cast(Parameter, cls.base_fields[name])
            if value is not None and (name in cls.always_spelled or value != field.initial):
                query.append((name, field.spell(value)))
        return query

    def is_heavy(self) -> bool:
        """Whether a valid form's question may take over a tenth of a second, and so has to wait its turn."""
        return False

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
        if not self.errors.keys().isdisjoint(names):
            return None
        return [self.cleaned_data[name] for name in names]

    def controls(self) -> dict[str, Control]:
        return {name: self.control(name) for name in self.fields}

    def control(self, name: str) -> Control:
        field = self.fields[name]
        blank = self._blank_controls.get(name) or _blank_control(name, field)
        understood = self.cleaned_data.get(name, field.initial)
        if name not in self.data and name not in self.errors and understood == field.initial:
            return blank

        # What was typed stays as it is, unless it is a menu's choice or a permalink's own spelling.
        typed = str(self.data.get(name, ""))
        is_canonical = name in self.cleaned_data and bool(field.choices or typed == field.spell(understood))
        is_empty = not typed.strip()
        value = field.show(understood) if is_canonical or is_empty else typed

        errors = tuple(map(str, self.errors.get(name, ())))
        note = ""
        if is_empty and name in self.data and value and not field.choices and not errors:
            note = _("This was left empty, so the answer uses {value}.").format(value=value)
        return replace(blank, value=value, errors=errors, options=_choosing(value, blank.options), note=note)

    @cached_property
    def _blank_controls(self) -> dict[str, Control]:
        return _declared_controls(type(self))


@once_per_language
def _declared_controls(form: type[QuestionForm[Any]]) -> dict[str, Control]:
    return {name: _blank_control(name, cast(Parameter, field)) for name, field in form.base_fields.items()}


def _blank_control(name: str, field: Parameter) -> Control:
    """The field at its default."""
    default = field.show(field.initial)
    options = [MenuOption(field.spell(choice), str(label), False) for choice, label in field.choices]
    return Control(
        id=field.html_id or name,
        name=name,
        label=str(field.label),
        hint=str(field.help_text),
        value=default,
        default=default,
        placeholder=str(field.placeholder),
        options=_choosing(default, options),
    )


def _choosing(chosen: str, menu: Sequence[MenuOption]) -> tuple[MenuOption, ...]:
    """A value that is not on the menu is put first, so that nothing typed is lost and choosing another is a change."""
    options = [MenuOption(option.value, option.label, option.value == chosen) for option in menu]
    if options and not any(option.selected for option in options):
        options.insert(0, MenuOption(chosen, chosen, selected=True))
    return tuple(options)
