"""Every page of the site is declared once, as a Page or a Tool, and listed in calculator/tools.py.

The URLs, the navigation, the sitemap, the fuzzer and the site-wide tests all read that list.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple

from django.conf import settings
from django.http import HttpResponse
from django.utils.module_loading import import_string
from django.utils.translation import gettext_noop

from calculator.web.forms import QuestionForm, query_text

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from calculator.web.answer import Answer


class Menu(Enum):
    """The entries of the navigation, in order."""

    CALCULATOR = gettext_noop("Calculator")
    DEALS = gettext_noop("Cards and bags")
    DECK = gettext_noop("My deck")
    POKER = gettext_noop("Poker")
    LEARN = gettext_noop("Learn")


class Example(NamedTuple):
    label: str  # marked with gettext_noop
    query: StrOrPromise  # as the permalink spells it

    @classmethod
    def of(cls, label: str, **parameters: object) -> Example:
        return cls(label, query_text(list(parameters.items())))


@dataclass(frozen=True, kw_only=True, eq=False)
class Route:
    name: str
    path: str  # as Django's path() takes it, with at most one <argument>
    arguments: Sequence[str] = ()  # every value of that argument
    heading: StrOrPromise
    asks: StrOrPromise = ""  # a question that it answers, for the list of all tools
    menu: Menu | None = None  # the first route of each entry is where the entry leads
    tab: StrOrPromise = ""  # its label among the tabs of that entry, if it has one
    narrow_tab: StrOrPromise = ""  # a shorter label, where the tabs would not fit one row of a phone

    @property
    def typical_arguments(self) -> Sequence[str]:
        """The middle one, if there are any."""
        middle = len(self.arguments) // 2
        return self.arguments[middle : middle + 1]

    @property
    def paths(self) -> list[str]:
        """The English path of each page at this route."""
        start, _, rest = self.path.partition("<")
        end = rest.partition(">")[2]
        return [f"/{start}{argument}{end}" for argument in self.arguments or [""]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Page(Route):
    """A page to read. Its view takes the request, and the argument if the path has one."""

    view: Callable[..., HttpResponse]


@dataclass(frozen=True, kw_only=True, eq=False)
class Tool(Route):
    """A page that answers a question, also as JSON and CSV."""

    introduction: StrOrPromise
    templates: str  # the folder with form.html, answer.html and, if it has one, appendix.html
    form: type[QuestionForm[Any]]
    solve: Callable[[Any], Answer]  # takes the valid form and does the counting; may raise RefusalError
    questions: Sequence[type] = ()  # the types of question that `address_of` sends here
    # Takes the form, valid or not, and gives what the templates see as `inputs`, such as the deck as it was read.
    inputs: Callable[[Any], object] | None = None
    examples: Sequence[Example] = ()
    presets: bool = False  # the examples are the usual way to ask, and come before the fields
    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()

    def titles(self, argument: str) -> tuple[StrOrPromise, StrOrPromise]:
        """The heading and the introduction."""
        return self.heading, self.introduction


def routes() -> Sequence[Route]:
    """Named in the settings, because the subjects import this module."""
    listed: Sequence[Route] = import_string(settings.ROUTES)
    return listed


def tools() -> list[Tool]:
    return [route for route in routes() if isinstance(route, Tool)]


def route_named(name: str) -> Route:
    return next(route for route in routes() if route.name == name)


def tool_for(question: object) -> Tool:
    return next(route for route in routes() if isinstance(route, Tool) and type(question) in route.questions)
