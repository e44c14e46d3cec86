"""Words that no question changes are written once for each language."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language

Arguments = ParamSpec("Arguments")
Words = TypeVar("Words")


def once_per_language(write: Callable[Arguments, Words]) -> Callable[Arguments, Words]:
    """Remember what a function returns in each language. Its arguments are the site's own, never a visitor's text."""

    @lru_cache(maxsize=1024)
    def written(_language: str, *arguments: Any, **keywords: Any) -> Words:
        return write(*arguments, **keywords)

    @wraps(write)
    def in_the_current_language(*arguments: Any, **keywords: Any) -> Words:
        return written(get_language(), *arguments, **keywords)

    return in_the_current_language
