"""What every page has around its content: the navigation and the link to the other language."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from calculator.web.links import Link, in_language, path_of
from calculator.web.registry import Menu, Route, route_named, routes

LOCALES = {"en": "en_GB", "id": "id_ID"}


class Translation(NamedTuple):
    code: str
    name: str
    href: str


def render(template: str, context: dict[str, Any], **response: Any) -> HttpResponse:
    return HttpResponse(render_to_string(template, context), **response)


def _navigation(current: Route | None) -> list[Link]:
    links = []
    for menu in Menu:
        if first := next((route for route in routes() if route.menu is menu), None):
            is_current = current is not None and current.menu is menu
            links.append(Link(_(menu.value), path_of(first.name), is_current))
    return links


def _tabs(current: Route | None) -> list[Link]:
    """The other pages under the same entry of the navigation."""
    if current is None or current.menu is None:
        return []
    related = [route for route in routes() if route.menu is current.menu and route.tab]
    if len(related) < 2:
        return []
    # A page without a tab, such as one lesson, belongs to the tab whose path leads to it.
    above = [route for route in related if current.path.startswith(route.path)]
    selected = max(above, key=lambda route: len(route.path), default=None)
    return [Link(str(route.tab), path_of(route.name), route is selected) for route in related]


@lru_cache(maxsize=128)
def _menus(language: str, route: str) -> tuple[list[Link], list[Link]]:
    """The same for every question that a page answers."""
    current = route_named(route) if route else None
    with override(language):
        return _navigation(current), _tabs(current)


def layout(request: HttpRequest, here: str | None = None, route: str = "") -> dict[str, object]:
    """The context of base.html, for the page at the address `here`."""
    here = here or escape_uri_path(request.path)
    language = get_language() or settings.LANGUAGE_CODE
    navigation, tabs = _menus(language, route)
    others = [(code, name) for code, name in settings.LANGUAGES if code != language]
    return {
        "language": language,
        "locale": LOCALES[language],
        "fragment": False,
        "release": settings.RELEASE,
        "route": route,
        "navigation": navigation,
        "tabs": tabs,
        "translations": [Translation(code, name, in_language(here, code)) for code, name in others],
    }
