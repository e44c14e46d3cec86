"""A menu whose options stand under headings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

Labels = dict[str, str]  # by value

UNSELECTED = Markup('<option value="%s">')
SELECTED = Markup('<option value="%s" selected>')
OPTION = UNSELECTED + Markup("%s</option>")
UNDER_A_HEADING = Markup('<optgroup label="%s">%s</optgroup>')


@dataclass(frozen=True)
class Choices:
    """Options under headings. Those under an empty heading stand alone."""

    sections: Mapping[str, Labels]

    @property
    def first(self) -> str:
        return next((value for labels in self.sections.values() for value in labels), "")

    def __contains__(self, value: str) -> bool:
        return any(value in labels for labels in self.sections.values())

    def joined_with(self, other: "Choices") -> "Choices":
        sections = {heading: dict(labels) for heading, labels in self.sections.items()}
        for heading, labels in other.sections.items():
            sections.setdefault(heading, {}).update(labels)
        return Choices(sections)

    def showing(self, chosen: str, name: str = "") -> Markup:
        """A value that is not on the menu is put first, so that nothing is lost and choosing another is a change."""
        options = self._options if chosen in self else OPTION % (chosen, name or chosen) + self._options
        return options.replace(UNSELECTED % chosen, SELECTED % chosen, 1)

    @cached_property
    def _options(self) -> Markup:
        """Written once, because every row of a page shows the same long menus."""
        sections = []
        for heading, labels in self.sections.items():
            options = Markup().join(OPTION % (value, label) for value, label in labels.items())
            sections.append(UNDER_A_HEADING % (heading, options) if heading and labels else options)
        return Markup().join(sections)
