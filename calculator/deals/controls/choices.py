"""A menu whose options stand under headings."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

Labels = dict[str, str]  # by value


@dataclass(frozen=True)
class Choices:
    """Options under headings. Those under an empty heading stand alone."""

    sections: Mapping[str, Labels]

    @property
    def first(self) -> str:
        return next(iter(self), "")

    def __iter__(self) -> Iterator[str]:
        for labels in self.sections.values():
            yield from labels

    def __contains__(self, value: str) -> bool:
        return any(value in labels for labels in self.sections.values())

    def joined_with(self, other: "Choices") -> "Choices":
        sections = {heading: dict(labels) for heading, labels in self.sections.items()}
        for heading, labels in other.sections.items():
            sections.setdefault(heading, {}).update(labels)
        return Choices(sections)

    def showing(self, chosen: str, name: str = "") -> Markup:
        """A value that is not on the menu is put first, so that nothing is lost and choosing another is a change."""
        sections = dict(self._options)
        heading = next((heading for heading, labels in self.sections.items() if chosen in labels), None)
        if heading is None:
            first = _option(chosen, name or chosen, selected=True)
        else:
            first = ""
            selected = _option(chosen, self.sections[heading][chosen], selected=True)
            sections[heading] = sections[heading] | {chosen: selected}
        return Markup(first + "".join(_under(heading, options.values()) for heading, options in sections.items()))

    @cached_property
    def _options(self) -> dict[str, dict[str, str]]:
        """Written once, because every row of a page shows the same long menus."""
        return {
            heading: {value: _option(value, label) for value, label in labels.items()}
            for heading, labels in self.sections.items()
        }


def _option(value: str, label: str, selected: bool = False) -> str:
    return f'<option value="{escape(value)}"{" selected" if selected else ""}>{escape(label)}</option>'


def _under(heading: str, options: Collection[str]) -> str:
    markup = "".join(options)
    return f'<optgroup label="{escape(heading)}">{markup}</optgroup>' if heading and options else markup
