"""The options of a menu, written once and then only marked, because a page can have hundreds."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup


def options(choices: Iterable[tuple[str, str]]) -> str:
    return "".join(f'<option value="{escape(value)}">{escape(label)}</option>' for value, label in choices)


def selecting(value: str, markup: str) -> Markup:
    """A value that is not on the menu is put first, so that nothing typed is lost and choosing another is a change."""
    opening = f'<option value="{escape(value)}"'
    if opening not in markup:
        markup = options([(value, value)]) + markup
    return Markup(markup.replace(opening, f"{opening} selected", 1))
