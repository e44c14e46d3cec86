"""What every page has around its content: the navigation and the link to the other language."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

NAVIGATION = {"calculator": gettext_noop("Calculator"), "hands": gettext_noop("Poker hands")}


class Link(NamedTuple):
    label: str
    href: str
    current: bool = False


def address(path: str, parameters: Mapping[str, object]) -> str:
    return f"{path}?{urlencode(parameters)}" if parameters else path


def in_language(here: str, language: str) -> str:
    """An address of the current language, in another."""
    bare = here.removeprefix(f"/{get_language()}") if get_language() != settings.LANGUAGE_CODE else here
    # Two slashes at the start would name another host.
    bare = "/" + bare.lstrip("/")
    return bare if language == settings.LANGUAGE_CODE else f"/{language}{bare}"


def layout(request: HttpRequest, here: str | None = None, section: str = "") -> dict[str, object]:
    """The context of base.html, for the page at the address `here`."""
    here = here or escape_uri_path(request.path)
    language = get_language()
    navigation = [Link(_(label), reverse(name), name == section) for name, label in NAVIGATION.items()]
    return {
        "language": language,
        "home": navigation[0].href,
        "navigation": navigation,
        "translations": [
            {"code": code, "name": name, "href": in_language(here, code)}
            for code, name in settings.LANGUAGES
            if code != language
        ],
    }
