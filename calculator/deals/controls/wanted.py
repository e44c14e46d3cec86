"""What do you want? One condition, as rows and as text. Whichever the visitor changed writes the other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.http import QueryDict

from calculator.deals.controls.rows import Row, mistakes_in, text_of_rows, without
from calculator.deals.controls.rows_of import MAX_CONDITION_ROWS, rows_of
from calculator.deals.controls.sent import Mistyped, column_names, pressed, rows_as_query, rows_sent, was_changed
from calculator.deals.controls.setting import Setting
from calculator.deals.engine.conditions import Condition, quoted, renamed, text_of
from calculator.deals.fields import read_condition
from calculator.web.fields import tidy
from calculator.web.forms import Query


@dataclass(frozen=True)
class WantedRows:
    text: str  # as its box shows it
    condition: Condition | None = None
    rows: Sequence[Row] | None = ()  # those that were sent; None where they or the text cannot be edited as rows
    mistyped: Sequence[Mistyped] = ()
    unreadable: str = ""  # why the text could not be read
    from_rows: bool = False

    @property
    def mistakes(self) -> list[str]:
        return [self.unreadable] if self.unreadable else list(map(str, self.mistyped))

    def rows_to_show(self, setting: Setting) -> Sequence[Row] | None:
        """None where only text can say it."""
        return rows_of(self.condition, setting) if self.condition and not self.from_rows else self.rows

    def rows_as_query(self, name: str) -> Query:
        """Without the columns that no row uses, to keep an address short."""
        rows = self.rows or ()
        used = {f"{name}-{cell}" for row in rows for cell in ("join", "sign", "part", *row.cells)}
        return [(column, text) for column, text in rows_as_query(name, rows) if column in used]


@dataclass(frozen=True)
class NewNames:
    """What has just been renamed in the first two steps, so that the question can follow."""

    things: Mapping[str, str]
    parts: Mapping[str, str]

    def thing(self, name: str) -> str:
        if name.startswith("non-") and name not in self.things:
            return "non-" + self.thing(name.removeprefix("non-"))
        return self.things.get(name, name)

    def in_row(self, row: Row) -> Row:
        return replace(
            row,
            group=self._written_thing(row.group),
            rival=self._written_thing(row.rival),
            part=self._written_parts(row.part),
            rival_part=self._written_parts(row.rival_part),
        )

    def _written_thing(self, written: str) -> str:
        name = written.strip('"')
        return written if self.thing(name) == name else quoted(self.thing(name))

    def _written_parts(self, written: str) -> str:
        new_names = {quoted(old): quoted(new) for old, new in self.parts.items()}
        return " + ".join(new_names.get(part, part) for part in written.split(" + "))


def parameters_of(name: str) -> tuple[str, ...]:
    return (f"{name}-shown", *column_names(name, Row))


def wanted_sent(query: QueryDict, name: str, setting: Setting, new_names: NewNames) -> WantedRows:
    text = tidy(query.get(name, ""))
    if was_changed(query, name):
        return wanted_of(text, setting)

    rows = without(rows_sent(query, name, Row), lambda place, _row: pressed(query, "remove", name, place))
    rows = [new_names.in_row(row) for row in rows] + [Row()] * pressed(query, "add", name)
    is_editable = len(rows) <= MAX_CONDITION_ROWS
    if mistyped := list(mistakes_in(rows, setting)):
        return WantedRows(text, None, rows if is_editable else None, mistyped, from_rows=True)
    written = wanted_of(text_of_rows(rows, setting), setting)
    text = text_of(written.condition) if written.condition else written.text
    return replace(written, text=text, rows=rows if is_editable else None, from_rows=True)


def wanted_of(text: str, setting: Setting) -> WantedRows:
    """For a link's condition, or one typed as text."""
    if not text:
        return WantedRows("")
    try:
        condition = renamed(read_condition(text, setting.deck, setting.part_names), setting.settled)
    except ValidationError as error:
        return WantedRows(text, rows=None, unreadable=error.messages[0])
    spelled = renamed(condition, setting.spelled)
    return WantedRows(text if spelled == condition else text_of(spelled), condition)
