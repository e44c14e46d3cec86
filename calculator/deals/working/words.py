"""Groups and conditions read back in plain words."""

from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from calculator.core.cards import read_cards
from calculator.core.lexicon import BLACK, FACES, RED
from calculator.deals.engine.conditions import (
    All,
    Comparison,
    Condition,
    Count,
    Not,
    Quantity,
    quoted,
    text_of,
    without_not,
)
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.engine.names import RANK_GROUPS, SUIT_GROUPS
from calculator.poker.names import plural_rank
from calculator.web.cards import suit_name, symbols
from calculator.web.phrases import listed

RANKS = {name: rank for rank, name in RANK_GROUPS.items()}
KINDS = {RED: gettext_noop("red cards"), BLACK: gettext_noop("black cards"), FACES: gettext_noop("face cards")}
AMOUNTS = {
    ">=": gettext_noop("at least {number} of {groups}"),
    "=": gettext_noop("exactly {number} of {groups}"),
    "<=": gettext_noop("at most {number} of {groups}"),
    "!=": gettext_noop("any number but {number} of {groups}"),
    ">": gettext_noop("more than {number} of {groups}"),
    "<": gettext_noop("fewer than {number} of {groups}"),
}
NONE = (("=", 0), ("<=", 0), ("<", 1))


def label(group: Group, deck: Deck) -> str:
    """A group's name in a menu or a table."""
    if not deck.standard:
        return group.name
    if group.name in RANKS:
        return plural_rank(RANKS[group.name])
    if group.name in SUIT_GROUPS:
        return suit_name(SUIT_GROUPS.index(group.name))
    return _(KINDS[group.name]) if group.name in KINDS else symbols(read_cards(group.name))


def typed_name(group: Group, deck: Deck) -> str:
    """A name for an input, which reads back as the group."""
    if not deck.standard or not group.is_tag or get_language() == "en":
        return quoted(group.name)
    name = label(group, deck)
    return name if deck.find(name) == group else f"kartu {name}"


def in_sentence(group: Group, deck: Deck) -> str:
    return _("the {group}").format(group=label(group, deck)) if deck.standard else f"“{group.name}”"


def condition_words(condition: Condition, deck: Deck, parts: object = ()) -> str:
    return text_of(condition)


def quantity_words(quantity: Quantity, deck: Deck) -> str:
    return text_of(quantity)


def read_back(condition: Condition, deck: Deck, nested: bool = False) -> str:
    if isinstance(condition, Comparison):
        return _count(condition, deck)
    if isinstance(condition, Not):
        return read_back(without_not(condition), deck, nested)
    parts = [read_back(part, deck, nested=True) for part in condition.parts]
    if isinstance(condition, All):
        text = listed(parts)
    else:
        text = _("{first} or {last}").format(first=", ".join(parts[:-1]), last=parts[-1])
    return f"({text})" if nested else text


def _count(count: Comparison, deck: Deck) -> str:
    groups = [group for name in count.names if (group := deck.find(name))]
    named = listed([in_sentence(group, deck) for group in groups])
    if len(groups) > 1:
        named = _("{groups} together").format(groups=named)
    if count.number < 0:
        count = Count(count.names, "<", 0)
    if (count.sign, count.number) in NONE:
        return _("none of {groups}").format(groups=named)
    if count == Count(count.names[:1]) and deck.copies(groups[0]) == 1:
        return named
    return _(AMOUNTS[count.sign]).format(number=count.number, groups=named)
