"""The assumptions that the reader made, each with the link that switches it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from calculator.ask.engine.assumptions import other_reading
from calculator.web.forms import Query
from calculator.web.links import address, path_of

# For each parameter: the line of the read-back that it bears on, and its two readings in words.
WORDING = {
    "replace": ("drawn", {"no": gettext_noop("not put back"), "yes": gettext_noop("put back each time")}),
    "dealt": ("drawn", {"5": gettext_noop("a hand of 5"), "7": gettext_noop("a hand of 7")}),
    "going": ("drawn", {"first": gettext_noop("going first"), "second": gettext_noop("going second")}),
    "count": ("asked", {"exactly": gettext_noop("exactly that many"), "at-least": gettext_noop("at least that many")}),
    "order": ("asked", {"no": gettext_noop("in any order"), "yes": gettext_noop("order matters")}),
    "better": ("asked", {"no": gettext_noop("just that hand"), "yes": gettext_noop("that hand or better")}),
    "ends": ("asked", {"yes": gettext_noop("both ends included"), "no": gettext_noop("both ends left out")}),
}


@dataclass(frozen=True)
class Switch:
    topic: str
    parameter: str
    is_chosen: bool  # by the visitor, where otherwise the reader assumed it
    reading: str
    other_reading: str
    value: str
    other_value: str
    href: str

    @property
    def label(self) -> str:
        return _("Switch to “{reading}”").format(reading=self.other_reading)


def switches_for(made: dict[str, str], query: Query) -> list[Switch]:
    switches = []
    for parameter, value in made.items():
        topic, readings = WORDING[parameter]
        other = other_reading(parameter, value)
        href = address(path_of("ask"), query, **{parameter: other})
        is_chosen = parameter in dict(query)
        switches.append(Switch(topic, parameter, is_chosen, _(readings[value]), _(readings[other]), value, other, href))
    return switches
