"""Pieces of sentences that several explanations use."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.web.numbers import whole


def cards(number: int) -> str:
    return ngettext("{number} card", "{number} cards", number).format(number=whole(number))


def target_cards(number: int) -> str:
    return ngettext("{number} target card", "{number} target cards", number).format(number=whole(number))


def other_cards(number: int) -> str:
    return ngettext("{number} other card", "{number} other cards", number).format(number=whole(number))


def listed(items: Sequence[str]) -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    if len(items) == 1:
        return items[0]
    return _("{first} and {last}").format(first=", ".join(items[:-1]), last=items[-1])
