"""A menu whose options stand under headings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from django.utils.translation import get_language

from calculator.web.forms import MenuOption

Words = TypeVar("Words")
Labels = dict[str, str]  # by value


def once_per_language(write: Callable[[], Words]) -> Callable[[], Words]:
    """For words that are the same on every page, such as the hundred entries of the standard deck's menu."""
    written = cache(lambda _language: write())
    return lambda: written(get_language())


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

    def showing(self, chosen: str, name: str = "") -> dict[str, list[MenuOption]]:
        """A value that is not on the menu is put first, so that nothing is lost and choosing another is a change."""
        options = {"": [] if chosen in self else [MenuOption(chosen, name or chosen, True)]}
        for heading, labels in self.sections.items():
            if labels:
                options.setdefault(heading, []).extend(MenuOption(*item, item[0] == chosen) for item in labels.items())
        return options
