"""The language of the request, and its translations.

Django's own functions look the language up through a lock on every call, and a page makes hundreds of calls.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from django.conf import settings
from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext_noop, ngettext, pgettext

__all__ = ["get_language", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "pgettext", "speaking"]

_language = ContextVar("language", default="")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        with translation.override(language):
            yield
    finally:
        _language.reset(token)


def get_language() -> str:
    return _language.get() or translation.get_language() or settings.LANGUAGE_CODE


def gettext(message: str) -> str:
    return _translated(get_language(), message)


@lru_cache(maxsize=4096)
def _translated(language: str, message: str) -> str:
    return translation.gettext(message)


gettext_lazy = lazy(gettext, str)
