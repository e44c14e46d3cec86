"""What the things in a group are called: “1 ace”, “2 black aces”, “3 even numbers”, “2 red”."""

import re
from collections.abc import Callable, Sequence

from django.utils.translation import get_language, ngettext, npgettext, pgettext
from django.utils.translation import gettext as _

from calculator.core.cards import read_cards
from calculator.core.lexicon import BLACK, FACES, RED
from calculator.deals.engine.decks import NUMBER, Deck, Group, key_of
from calculator.deals.engine.names import EVEN, ODD, PRIME, SQUARE
from calculator.draws.plurals import singular
from calculator.web.cards import symbols
from calculator.web.numbers import whole

MANY = 2

CARDS: dict[str, Callable[[int], str]] = {
    "twos": lambda number: npgettext("cards", "two", "twos", number),
    "threes": lambda number: npgettext("cards", "three", "threes", number),
    "fours": lambda number: npgettext("cards", "four", "fours", number),
    "fives": lambda number: npgettext("cards", "five", "fives", number),
    "sixes": lambda number: npgettext("cards", "six", "sixes", number),
    "sevens": lambda number: npgettext("cards", "seven", "sevens", number),
    "eights": lambda number: npgettext("cards", "eight", "eights", number),
    "nines": lambda number: npgettext("cards", "nine", "nines", number),
    "tens": lambda number: npgettext("cards", "ten", "tens", number),
    "jacks": lambda number: npgettext("cards", "jack", "jacks", number),
    "queens": lambda number: npgettext("cards", "queen", "queens", number),
    "kings": lambda number: npgettext("cards", "king", "kings", number),
    "aces": lambda number: npgettext("cards", "ace", "aces", number),
    "spades": lambda number: npgettext("cards", "spade", "spades", number),
    "hearts": lambda number: npgettext("cards", "heart", "hearts", number),
    "diamonds": lambda number: npgettext("cards", "diamond", "diamonds", number),
    "clubs": lambda number: npgettext("cards", "club", "clubs", number),
    RED: lambda number: npgettext("cards", "red card", "red cards", number),
    BLACK: lambda number: npgettext("cards", "black card", "black cards", number),
    FACES: lambda number: npgettext("cards", "face card", "face cards", number),
}
NUMBERS: dict[str, Callable[[int], str]] = {
    ODD: lambda number: ngettext("odd number", "odd numbers", number),
    EVEN: lambda number: ngettext("even number", "even numbers", number),
    PRIME: lambda number: ngettext("prime number", "prime numbers", number),
    SQUARE: lambda number: ngettext("square number", "square numbers", number),
    "multiples of N": lambda number: ngettext("multiple of {first}", "multiples of {first}", number),
    "factors of N": lambda number: ngettext("factor of {first}", "factors of {first}", number),
    "N to N": lambda number: ngettext("number from {first} to {last}", "numbers from {first} to {last}", number),
}
# A name with one of these in it would run into the sentence around it.
NEEDS_QUOTES = re.compile(r"^\d|[,;:]|\b(?:and|or|in|dan|atau|di)\b", re.IGNORECASE)


def noun(group: Group, deck: Deck, number: int = MANY) -> str:
    """The form that goes with `number`."""
    if group.outside:
        name = noun(group.outside, deck, number)
        return _("non-{name}").format(name=f"({name})" if group.outside.all_of else name)
    if group.all_of:
        return in_all_of(group.all_of, deck, number)
    if deck.standard:
        return CARDS[group.name](number) if group.name in CARDS else symbols(read_cards(group.name))
    if _is_of_numbers(group, deck):
        first, last, *_rest = [*re.findall(r"\d+", group.name), "", ""]
        return NUMBERS[re.sub(r"\d+", "N", group.name)](number).format(first=first, last=last)
    if deck.is_bag and NUMBER.fullmatch(group.name):
        return _("numbered {number}").format(number=group.name)
    if number == 1 and _may_be_a_plural(group, deck):
        return own_name(singular(group.name))
    return own_name(group.name)


def _may_be_a_plural(group: Group, deck: Deck) -> bool:
    """Like “lands” on an English page. A card's name, such as Ralts, has capitals and only the one form."""
    is_a_common_noun = group.is_tag or group.name.islower()
    return get_language() == "en" and is_a_common_noun and deck.copies(group) > 1


def own_name(name: str) -> str:
    return f"“{name}”" if NEEDS_QUOTES.search(name) else name


def _is_of_numbers(group: Group, deck: Deck) -> bool:
    return deck.numbered and key_of(group.name) not in deck.groups and re.sub(r"\d+", "N", group.name) in NUMBERS


def _is_own(group: Group, deck: Deck) -> bool:
    """Whether it is called by the visitor's own word, whose grammar is unknown."""
    if group.outside or group.all_of:
        return all(_is_own(inner, deck) for inner in group.all_of or filter(None, [group.outside]))
    return not deck.standard and not _is_of_numbers(group, deck)


def in_all_of(groups: Sequence[Group], deck: Deck, number: int = MANY) -> str:
    """“red kings”, “hearts among the face cards”."""
    if len(groups) == 1:
        return noun(groups[0], deck, number)
    if all(_is_own(group, deck) for group in groups):
        return " ".join(noun(group, deck, number) for group in groups)
    for group in groups:
        if adjective := _adjective(group, deck):
            others = list(groups)
            others.remove(group)
            described = in_all_of(others, deck, number)
            return pgettext("red kings", "{adjective} {noun}").format(adjective=adjective, noun=described)
    first, *others = groups
    return _("{first} among the {others}").format(first=noun(first, deck, number), others=in_all_of(others, deck))


def _adjective(group: Group, deck: Deck) -> str:
    if deck.standard and group.name == RED:
        return pgettext("adjective", "red")
    if deck.standard:
        return pgettext("adjective", "black") if group.name == BLACK else ""
    return noun(group, deck) if _is_own(group, deck) else ""


def either(items: Sequence[str]) -> str:
    """
    >>> either(["a", "b", "c"])
    'a, b or c'
    """
    if len(items) == 1:
        return items[0]
    return _("{first} or {last}").format(first=", ".join(items[:-1]), last=items[-1])


def any_of(groups: Sequence[Group], deck: Deck, number: int = MANY) -> str:
    """The cards of several groups, counted together."""
    names = either([noun(group, deck, number) for group in groups])
    return f"({names})" if len(groups) > 1 else names


def one_of(group: Group, deck: Deck) -> str:
    """“an ace”, “the A♠”, “red”."""
    name = noun(group, deck, 1)
    if deck.is_bag and NUMBER.fullmatch(group.name):
        return _("the number {number}").format(number=group.name)
    # A word with no plural may be an adjective.
    if _is_own(group, deck) and name == noun(group, deck):
        return name
    if deck.standard and not group.is_tag:
        return pgettext("one card", "the {name}").format(name=name)
    if name[0].lower() in "aeiou":
        return pgettext("before a vowel", "an {name}").format(name=name)
    return pgettext("before a consonant", "a {name}").format(name=name)


def things(number: int, deck: Deck) -> str:
    """“5 cards”, or a bare “5” where nobody has said what the things are."""
    if deck.is_bag:
        # Translators: English leaves the noun out. A language that needs one says “things”.
        return pgettext("things in a bag", "{number}").format(number=whole(number))
    return ngettext("{number} card", "{number} cards", number).format(number=whole(number))


def others(number: int, deck: Deck) -> str:
    if deck.is_bag:
        return npgettext("things", "other", "others", number)
    return ngettext("other card", "other cards", number)
