"""Reading the list's own parameters: its text, and the groups that the visitor has made."""

import json

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from calculator.deals.engine.lists.groups import Grouping
from calculator.deals.engine.lists.lines import MAX_NAME, clean_tags
from calculator.deals.engine.lists.reader import MAX_LINES, MAX_LIST_BYTES
from calculator.deals.engine.lists.text import one_line
from calculator.web.fields import Parameter
from calculator.web.numbers import whole

MAX_GROUPING_LENGTH = 20_000


def plain_lines(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.removeprefix("\ufeff").splitlines()).strip("\n")


class ListText(Parameter):
    """Unlike the other parameters, it keeps its lines."""

    def to_python(self, value: str | None) -> str | None:
        text = plain_lines(value or "")
        if len(text.encode()) > MAX_LIST_BYTES or text.count("\n") >= MAX_LINES:
            message = _("A list can have {lines} lines and {size} kB. Paste one deck at a time.")
            raise ValidationError(message.format(lines=whole(MAX_LINES), size=whole(MAX_LIST_BYTES // 1000)))
        return text or None


def grouping_of(query: QueryDict, packed: Grouping) -> Grouping | None:
    """The groups of a link, then those in `groups`, then the cards just ticked. None if `groups` is damaged."""
    sent = _read_grouping(query.get("groups", "").strip() or "{}")
    if sent is None:
        return None
    ticked = {query.get("group", ""): dict.fromkeys(query.getlist("member"), "untag" not in query)}

    grouping: dict[str, dict[str, bool]] = {}
    for source in (packed, sent, ticked):
        for name, members in source.items():
            for group in clean_tags([one_line(name[:MAX_NAME])]) if members else ():
                grouping.setdefault(group, {}).update(members)
    return grouping


def grouping_text(grouping: Grouping) -> str:
    return json.dumps(grouping, separators=(",", ":")) if grouping else ""


def _read_grouping(text: str) -> Grouping | None:
    """As in {"ramp": {"Sol Ring": true, "Forest": false}}."""
    try:
        read = json.loads(text) if len(text) <= MAX_GROUPING_LENGTH else None
    except (ValueError, RecursionError):
        return None
    if not isinstance(read, dict):
        return None
    for members in read.values():
        if not isinstance(members, dict) or not all(isinstance(belongs, bool) for belongs in members.values()):
            return None
    return read
