"""Addresses within the site. A link to a tool is made from a typed question, so it cannot misspell a parameter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from calculator.web.forms import query_text
from calculator.web.registry import tool_for


class Link(NamedTuple):
    label: str
    href: str
    current: bool = False


def path_of(route: str, *arguments: str) -> str:
    """A route's path in the current language."""
    return _reversed(get_language(), route, arguments)


@lru_cache(maxsize=256)
def _reversed(language: str, route: str, arguments: tuple[str, ...]) -> str:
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


def in_language(here: str, language: str) -> str:
    """An address of the current language, in another."""
    bare = here
    if get_language() != settings.LANGUAGE_CODE:
        bare = here.removeprefix(f"/{get_language()}")
    # Two slashes at the start would name another host.
    bare = "/" + bare.lstrip("/")
    return bare if language == settings.LANGUAGE_CODE else f"/{language}{bare}"


def absolute(request: HttpRequest, here: str) -> str:
    origin = settings.ORIGIN or f"{request.scheme}://{request.get_host()}"
    return origin + here


def alternates(request: HttpRequest, here: str) -> dict[str, str]:
    """The full address of a page in each language, by its hreflang."""
    origin = absolute(request, "")
    found = {code: origin + in_language(here, code) for code, _name in settings.LANGUAGES}
    return found | {"x-default": found[settings.LANGUAGE_CODE]}
