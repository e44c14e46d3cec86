"""What every page has around its content: the navigation and the link to the other language."""

from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculator.web.links import Link, in_each_language, path_of
from calculator.web.registry import Menu, Route, route_named, routes

LOCALES = {"en": "en_GB", "id": "id_ID"}


class Translation(NamedTuple):
    code: str
    name: str
    href: str


def render(template: str, context: dict[str, Any], **response: Any) -> HttpResponse:
    return HttpResponse(render_to_string(template, context), **response)


def navigation(route: str) -> list[Link]:
    current = route_named(route) if route else None
    links = []
    for menu in Menu:
        if first := next((listed for listed in routes() if listed.menu is menu), None):
            is_current = current is not None and current.menu is menu
            links.append(Link(_(menu.value), path_of(first.name), is_current))
    return links


def _tab_label(route: Route) -> str:
    if not route.narrow_tab:
        return str(route.tab)
    return format_html('<span class="wide">{}</span><span class="narrow">{}</span>', route.tab, route.narrow_tab)


def tabs(route: str) -> list[Link]:
    """The other pages under the same entry of the navigation."""
    current = route_named(route) if route else None
    if current is None or current.menu is None:
        return []
    related = [other for other in routes() if other.menu is current.menu and other.tab]
    if len(related) < 2:
        return []
    # A page without a tab, such as one lesson, belongs to the tab whose path leads to it.
    above = [other for other in related if current.path.startswith(other.path)]
    selected = max(above, key=lambda other: len(other.path), default=None)
    return [Link(_tab_label(other), path_of(other.name), other is selected) for other in related]


def layout(request: HttpRequest, here: str | None = None, route: str = "") -> dict[str, object]:
    """The context of base.html, for the page at the address `here`."""
    addresses = in_each_language(here or escape_uri_path(request.path))
    language = get_language() or settings.LANGUAGE_CODE
    others = [(code, name) for code, name in settings.LANGUAGES if code != language]
    return {
        "language": language,
        "locale": LOCALES[language],
        "fragment": False,
        "release": settings.RELEASE,
        "route": route,
        "translations": [Translation(code, name, addresses[code]) for code, name in others],
    }
