"""Addresses within the site. A link to a tool is made from a typed question, so it cannot misspell a parameter."""

from collections.abc import Sequence
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from calculator.web.forms import query_text
from calculator.web.languages import once_per_language
from calculator.web.registry import tool_for


class Link(NamedTuple):
    label: str
    href: str
    current: bool = False


@once_per_language
def path_of(route: str, *arguments: str) -> str:
    """A route's path in the current language."""
    return reverse(route, args=arguments)


def address(path: str, query: Sequence[tuple[str, str]] = (), **changes: object) -> str:
    """The path and query, with some parameters set anew."""
    kept = [(name, value) for name, value in query if name not in changes]
    return f"{path}?{query_text([*kept, *changes.items()])}".removesuffix("?")


def address_of(question: object) -> str:
    """Where the question is answered, in the current language."""
    tool = tool_for(question)
    path = path_of(tool.name, *tool.form.arguments_for(question))
    return address(path, tool.form.query_for(question))


def link_to(label: str, question: object) -> Link:
    return Link(label, address_of(question))


def in_each_language(here: str) -> dict[str, str]:
    """An address of the current language, in each of the site's."""
    current = get_language()
    bare = here if current == settings.LANGUAGE_CODE else here.removeprefix(f"/{current}")
    # Two slashes at the start would name another host.
    bare = "/" + bare.lstrip("/")
    return {code: f"/{code}{bare}" for code, _name in settings.LANGUAGES} | {settings.LANGUAGE_CODE: bare}


def origin_of(request: HttpRequest) -> str:
    """What comes before the path in a full address."""
    return settings.ORIGIN or f"{request.scheme}://{request.get_host()}"


def alternates(origin: str, here: str) -> dict[str, str]:
    """The full address of a page in each language, by its hreflang."""
    found = {code: origin + path for code, path in in_each_language(here).items()}
    return found | {"x-default": found[settings.LANGUAGE_CODE]}
