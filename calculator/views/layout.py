"""What every page has around its content: the navigation and the link to the other language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import escape_uri_path

from calculator.forms.base import query_text
from calculator.render.language import get_language, gettext_noop
from calculator.render.language import gettext as _

# Each entry of the navigation, with the routes of its tools. Where there are several they become tabs.
NAVIGATION = {
    gettext_noop("Calculator"): {
        "calculator": gettext_noop("Chance"),
        "sequence": gettext_noop("In order"),
        "wait": gettext_noop("First card"),
        "needed": gettext_noop("Copies needed"),
    },
    gettext_noop("Combos"): {"combo": gettext_noop("Combos")},
    gettext_noop("Poker"): {"hands": gettext_noop("Ranking table"), "compare": gettext_noop("Who wins")},
    gettext_noop("Draw"): {
        "draw": gettext_noop("What to draw"),
        "opponents": gettext_noop("What the others hold"),
    },
    gettext_noop("Hold’em"): {"holdem": gettext_noop("Hold’em")},
    gettext_noop("Learn"): {
        "learn": gettext_noop("Guide"),
        "practice": gettext_noop("Practice"),
        "pattern": gettext_noop("Patterns"),
        "combinations": gettext_noop("Combinations"),
        "shuffle": gettext_noop("Shuffle"),
        "every-hand": gettext_noop("Check"),
    },
}


class Link(NamedTuple):
    label: str
    href: str
    current: bool = False


def render(template: str, context: dict[str, Any], **response: Any) -> HttpResponse:
    return HttpResponse(render_to_string(template, context, using=get_language()), **response)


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


def link_to(label: str, route: str, query: Sequence[tuple[str, str]] = (), /, **changes: object) -> Link:
    return Link(label, address(path_of(route), query, **changes))


def in_language(here: str, language: str) -> str:
    """An address of the current language, in another."""
    bare = here.removeprefix(f"/{get_language()}") if get_language() != settings.LANGUAGE_CODE else here
    # Two slashes at the start would name another host.
    bare = "/" + bare.lstrip("/")
    return bare if language == settings.LANGUAGE_CODE else f"/{language}{bare}"


def absolute(request: HttpRequest, here: str) -> str:
    return (settings.ORIGIN or f"{request.scheme}://{request.get_host()}") + here


def alternates(request: HttpRequest, here: str) -> dict[str, str]:
    """The full address of a page in each language, by its hreflang."""
    origin = absolute(request, "")
    found = {code: origin + in_language(here, code) for code, _name in settings.LANGUAGES}
    return found | {"x-default": found[settings.LANGUAGE_CODE]}


def layout(request: HttpRequest, here: str | None = None, route: str = "") -> dict[str, object]:
    """The context of base.html, for the page at the address `here`."""
    here = here or escape_uri_path(request.path)
    language = get_language()
    navigation = [Link(_(label), path_of(next(iter(tools))), route in tools) for label, tools in NAVIGATION.items()]
    related = next((tools for tools in NAVIGATION.values() if route in tools and len(tools) > 1), {})
    return {
        "language": language,
        "fragment": False,
        "release": settings.RELEASE,
        "home": navigation[0].href,
        "navigation": navigation,
        "tabs": [Link(_(label), path_of(name), name == route) for name, label in related.items()],
        "translations": [
            {"code": code, "name": name, "href": in_language(here, code)}
            for code, name in settings.LANGUAGES
            if code != language
        ],
    }
