"""Reading rows, and the buttons that add and remove them, from what a form sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Protocol, TypeVar

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.web.fields import read_whole_number, tidy
from calculator.web.forms import Query

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

AnyRow = TypeVar("AnyRow", bound="DataclassInstance")

# A pressed button sends `edit=add-when` or `edit=remove-when-2`.
EDIT = "edit"


class NamedRow(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def was(self) -> str:
        """The name that the rest of the question knows it by."""


@dataclass(frozen=True)
class Mistyped:
    """A box of a row that has to be corrected."""

    row: int
    column: str
    message: str

    def __str__(self) -> str:
        return _("Row {number}: {message}").format(number=self.row + 1, message=self.message)


def cells_at_fault(mistyped: Iterable[Mistyped]) -> set[tuple[int, str]]:
    return {(mistake.row, mistake.column) for mistake in mistyped}


def column_names(prefix: str, kind: type[AnyRow]) -> tuple[str, ...]:
    return tuple(f"{prefix}-{field.name}" for field in fields(kind))


def rows_sent(query: QueryDict, prefix: str, kind: type[AnyRow]) -> list[AnyRow]:
    """Rows arrive as columns: `bag-count=5&bag-name=red&bag-count=3&bag-name=blue`."""
    columns = {field.name: query.getlist(f"{prefix}-{field.name}") for field in fields(kind)}
    rows = []
    for place in range(max(map(len, columns.values()))):
        cells = {name: tidy(column[place]) for name, column in columns.items() if place < len(column)}
        rows.append(kind(**cells))
    return rows


def rows_as_query(prefix: str, rows: Iterable["DataclassInstance"]) -> Query:
    query: Query = []
    for row in rows:
        query.extend(zip(column_names(prefix, type(row)), vars(row).values(), strict=True))
    return query


def pressed(query: QueryDict, *button: object) -> int:
    """How many times a button was pressed since the last answer."""
    return query.getlist(EDIT).count("-".join(map(str, button)))


def without_removed(query: QueryDict, prefix: str, rows: Sequence[AnyRow]) -> list[AnyRow]:
    return [row for place, row in enumerate(rows) if not pressed(query, "remove", prefix, place)]


def was_changed(query: QueryDict, name: str) -> bool:
    """Whether a field differs from what the page showed in it, which the form sends as `name-shown`."""
    return query.get(name, "") != query.get(f"{name}-shown")


def whole_number(text: str, minimum: int, maximum: int) -> int:
    """Raises ValidationError, also for an empty box."""
    if not text:
        raise ValidationError(_("Enter a number."))
    return read_whole_number(text, minimum, maximum)


def followed_renaming(rows: Sequence[NamedRow]) -> dict[str, str]:
    """Each name that has just been typed over, with the name that took its place."""
    names = {row.name for row in rows}
    return {row.was: row.name for row in rows if row.was and row.name and row.was not in names}


def emptied(value: str) -> str:
    return _("This was left empty, so the answer uses {value}.").format(value=value)
