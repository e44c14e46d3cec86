"""Parameters that belong to another tool. Ignoring `replace=yes` would answer a question that was not asked."""

from contextlib import suppress
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.web.registry import Tool, tools

# These choose wording or a view, and no chance depends on them.
HARMLESS = frozenset({"lead", "name", "page", "q", "seed", "versus"})


class Foreign(NamedTuple):
    name: str
    text: str
    message: str


def foreign_parameters(tool: Tool, query: QueryDict) -> list[Foreign]:
    """Each parameter that another tool would honour and this one cannot."""
    own = tool.form.parameter_names()
    found = []
    for name, texts in query.lists():
        if name in own or name in HARMLESS:
            continue
        owners = [other for other in tools() if name in other.form.parameter_names()]
        if owners and not all(_changes_nothing(name, text, owners) for text in texts):
            message = _("This page cannot take “{name}” into account. It belongs to “{tool}”.")
            found.append(Foreign(name, texts[-1], message.format(name=name, tool=owners[0].heading)))
    return found


def _changes_nothing(name: str, text: str, owners: list[Tool]) -> bool:
    """Empty, or at its default, as `jokers=0` is."""
    if not text.strip():
        return True
    for owner in owners:
        if field := owner.form.base_fields.get(name):
            with suppress(ValidationError):
                if field.clean(text) == field.initial:
                    return True
    return False
