"""Groups, quantities and conditions read back in plain words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import get_language, gettext_noop, ngettext
from django.utils.translation import gettext as _

from calculator.core.cards import ACE, JACK, read_cards
from calculator.deals.engine import quantities
from calculator.deals.engine.conditions import (
    All,
    AnyOf,
    Comparison,
    Condition,
    Drawn,
    Kinds,
    Most,
    Not,
    Part,
    Quantity,
    Shape,
    Total,
    quoted,
    without_not,
)
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.names import SUIT_GROUPS
from calculator.deals.working import nouns, places
from calculator.deals.working.families import family_words
from calculator.web.cards import rank_name, suit_name, symbols
from calculator.web.numbers import whole
from calculator.web.phrases import listed

AMOUNTS = {
    ">=": gettext_noop("at least {number}"),
    "=": gettext_noop("exactly {number}"),
    "<=": gettext_noop("at most {number}"),
    "!=": gettext_noop("other than {number}"),
    ">": gettext_noop("more than {number}"),
    "<": gettext_noop("fewer than {number}"),
}
SUMS = AMOUNTS | {"=": "{number}", "<": gettext_noop("less than {number}")}
TWO_COUNTS = {
    ">=": gettext_noop("at least as many {first} as {second}"),
    "=": gettext_noop("as many {first} as {second}"),
    "<=": gettext_noop("no more {first} than {second}"),
    "!=": gettext_noop("different numbers of {first} and {second}"),
    ">": gettext_noop("more {first} than {second}"),
    "<": gettext_noop("fewer {first} than {second}"),
}
TWO_QUANTITIES = {
    ">=": gettext_noop("{first} being at least {second}"),
    "=": gettext_noop("{first} being equal to {second}"),
    "<=": gettext_noop("{first} being at most {second}"),
    "!=": gettext_noop("{first} being different from {second}"),
    ">": gettext_noop("{first} being more than {second}"),
    "<": gettext_noop("{first} being less than {second}"),
}
NONE = (("=", 0), ("<=", 0), ("<", 1))
SOME = ((">=", 1), (">", 0), ("!=", 0))


def label(group: Group, deck: Deck) -> str:
    """A group's name in a menu or a table."""
    if not deck.standard:
        return group.name if key_of(group.name) in deck.groups else nouns.noun(group, deck)
    rank = quantities.RANK_OF_GROUP.get(group.name)
    if rank and get_language() != "en":
        return rank_name(rank) if JACK <= rank <= ACE else str(rank)
    if group.name in SUIT_GROUPS:
        return suit_name(SUIT_GROUPS.index(group.name))
    return nouns.noun(group, deck) if group.is_tag else symbols(read_cards(group.name))


def typed_name(group: Group, deck: Deck) -> str:
    """A name for an input, which reads back as the group."""
    if deck.standard and group.name in nouns.CARDS and get_language() != "en":
        for name in (label(group, deck), nouns.noun(group, deck)):
            if deck.find(name) == group:
                return name
    return quoted(group.name)


def condition_words(condition: Condition, deck: Deck, parts: Sequence[Part] = ()) -> str:
    """A phrase that can follow “the chance of”. With the deal's parts it can say “both” and “the second draw”."""
    return Phrasing(deck, parts).condition(condition)


def quantity_words(quantity: Quantity, deck: Deck, parts: Sequence[Part] = ()) -> str:
    """“the number of aces in north”."""
    return Phrasing(deck, parts).quantity(quantity)


@dataclass(frozen=True)
class Phrasing:
    deck: Deck
    parts: Sequence[Part] = ()
    where: Callable[[tuple[str, ...]], str] | None = None  # words for `in hand`, in place of the usual ones

    def condition(self, condition: Condition, nested: bool = False) -> str:
        if isinstance(condition, Comparison):
            return self._placed(self._comparison(condition, nested), condition)
        if isinstance(condition, Not):
            return self.condition(without_not(condition), nested)
        if isinstance(condition, AnyOf):
            phrases = self._alternatives(condition.parts)
            text = nouns.either(phrases)
        else:
            phrases = self._requirements(condition)
            text = listed(phrases)
        return f"({text})" if nested and len(phrases) > 1 else text

    def quantity(self, quantity: Quantity) -> str:
        if isinstance(quantity, Drawn):
            text = _("the number of {things}").format(things=self._noun(quantity))
        elif isinstance(quantity, Total):
            text = self._total_words(quantity)
        else:
            family = family_words(quantity, self.deck)
            pattern = {
                Kinds: _("the number of different {kinds}"),
                Most: _("the largest count of one {kind}"),
                Shape: _("the split of the {kinds}"),
            }[type(quantity)]
            text = pattern.format(kind=family.one, kinds=family.many) + family.members
        return self._within(text, quantity)

    def _alternatives(self, conditions: Sequence[Condition]) -> list[str]:
        """“2 or 3 spades” is one phrase."""
        exact = [each for each in conditions if isinstance(each, Comparison) and each.sign == "="]
        numbers = [each.other for each in exact if isinstance(each.other, int)]
        if len(numbers) == len(conditions) > 1 and len({each.quantity for each in exact}) == 1:
            amount = nouns.either([whole(number) for number in numbers])
            return [self._within(self._amount_of(exact[0].quantity, amount, nouns.MANY), exact[0].quantity)]
        return [self.condition(each, nested=True) for each in conditions]

    def _requirements(self, condition: All) -> list[str]:
        """“at least 2 and at most 5” is one phrase."""
        phrases, waiting = [], list(condition.parts)
        while waiting:
            first = waiting.pop(0)
            if waiting and (between := self._between(first, waiting[0])):
                phrases.append(between)
                waiting.pop(0)
            else:
                phrases.append(self.condition(first, nested=True))
        return phrases

    def _between(self, low: Condition, high: Condition) -> str:
        if not isinstance(low, Comparison) or not isinstance(high, Comparison) or low.quantity != high.quantity:
            return ""
        if (low.sign, high.sign) != (">=", "<=") or not isinstance(low.other, int) or not isinstance(high.other, int):
            return ""
        if low.other >= high.other:
            return ""
        amount = _("{low} to {high}").format(low=whole(low.other), high=whole(high.other))
        return self._within(self._amount_of(low.quantity, amount, nouns.MANY), low.quantity)

    def _placed(self, text: str, comparison: Comparison) -> str:
        return text if isinstance(comparison.other, Quantity) else self._within(text, comparison.quantity)

    def _within(self, text: str, quantity: Quantity) -> str:
        if not quantity.parts:
            return text
        where = self.where(quantity.parts) if self.where else places.where(quantity.parts, self.parts)
        return f"{text} {where}"

    def _comparison(self, comparison: Comparison, nested: bool) -> str:
        quantity, sign, other = comparison.quantity, comparison.sign, comparison.other
        if isinstance(other, Quantity):
            return self._two_quantities(quantity, sign, other)
        if isinstance(other, tuple):
            family = family_words(quantity, self.deck)
            text = _("{kinds} split {shape}") if sign == "=" else _("{kinds} not split {shape}")
            return text.format(kinds=family.many + family.members, shape=places.shape_text(other))
        if isinstance(quantity, Drawn):
            idiom = self._count_idiom(quantity, sign, other, nested)
        else:
            idiom = "" if isinstance(quantity, Total) else self._family_idiom(quantity, sign, other)
        amounts = SUMS if isinstance(quantity, Total) else AMOUNTS
        return idiom or self._amount_of(quantity, _(amounts[sign]).format(number=whole(other)), other)

    def _two_quantities(self, first: Quantity, sign: str, second: Quantity) -> str:
        if isinstance(first, Drawn) and isinstance(second, Drawn):
            one, other = (self._within(self._noun(side), side) for side in (first, second))
            return _(TWO_COUNTS[sign]).format(first=one, second=other)
        return _(TWO_QUANTITIES[sign]).format(first=self.quantity(first), second=self.quantity(second))

    def _amount_of(self, quantity: Quantity, amount: str, number: int) -> str:
        if isinstance(quantity, Drawn):
            return _("{amount} {things}").format(amount=amount, things=self._noun(quantity, number))
        if isinstance(quantity, Total):
            return self._total(quantity, amount)
        family = family_words(quantity, self.deck)
        if isinstance(quantity, Kinds):
            text = ngettext("{amount} {kind}", "{amount} different {kind}", number)
            return text.format(amount=amount, kind=family.one if number == 1 else family.many) + family.members
        return _("{amount} of the commonest {kind}").format(amount=amount, kind=family.one) + family.members

    def _count_idiom(self, count: Drawn, sign: str, number: int, nested: bool) -> str:
        groups = self._groups(count)
        if (sign, number) in NONE:
            return _("no {things}").format(things=self._noun(count))
        one_card = len(groups) == 1 and self.deck.copies(groups[0]) == 1 and not groups[0].is_tag
        one_draw = places.cards_in(count.parts, self.parts) == 1
        if (one_draw and (sign, number) in (*SOME, ("=", 1))) or (one_card and (sign, number) in SOME):
            text = nouns.either([nouns.one_of(group, self.deck) for group in groups])
            stands_alone = not (nested or count.parts or self.where)
            return f"({text})" if len(groups) > 1 and not stands_alone else text
        return ""

    def _family_idiom(self, quantity: Quantity, sign: str, number: int) -> str:
        family, drawn = family_words(quantity, self.deck), places.cards_in(quantity.parts, self.parts)
        is_kinds, text = isinstance(quantity, Kinds), ""
        if is_kinds and drawn == 2 and (sign, number) in (("!=", 1), (">", 1)):
            sign, number = "=", 2
        only_one = (sign, number) in (("=", 1), ("<=", 1), ("<", 2))
        all_drawn = sign in ("=", ">=") and number == drawn
        if family.covers_deck and drawn > 1 and (only_one if is_kinds else all_drawn):
            text = _("both being the same {kind}") if drawn == 2 else _("all being the same {kind}")
        elif family.covers_deck and drawn > 1 and (all_drawn if is_kinds else only_one):
            text = _("different {kinds}") if drawn == 2 else _("all different {kinds}")
        elif is_kinds and sign in ("=", ">=") and number == family.size:
            text = _("at least one of every {kind}")
        elif is_kinds and (sign, number) in (("<", family.size), ("<=", family.size - 1), ("!=", family.size)):
            text = _("at least one {kind} missing")
        elif not is_kinds and sign in (">=", ">"):
            text = _("at least {number} of the same {kind}")
            number += sign == ">"
        if not text:
            return ""
        return text.format(kind=family.one, kinds=family.many, number=whole(number)) + family.members

    def _total(self, total: Total, amount: str) -> str:
        if total.values:
            return _("a total of {amount} ({values})").format(amount=amount, values=self._worths(total))
        return {
            quantities.HCP: _("{amount} high-card points"),
            quantities.PIPS: _("a total of {amount} (ace 1, face cards 10)"),
            quantities.NUMBERS: _("a sum of {amount}"),
        }[quantities.SCALES[key_of(total.names[0])]].format(amount=amount)

    def _total_words(self, total: Total) -> str:
        if total.values:
            return _("the total ({values})").format(values=self._worths(total))
        is_of_one = places.cards_in(total.parts, self.parts) == 1
        return {
            quantities.HCP: _("the number of high-card points"),
            quantities.PIPS: _("the total (ace 1, face cards 10)"),
            quantities.NUMBERS: _("the number") if is_of_one else _("the sum of the numbers"),
        }[quantities.SCALES[key_of(total.names[0])]]

    def _worths(self, total: Total) -> str:
        pairs = zip(self._groups(total), total.values, strict=True)
        return ", ".join(f"{nouns.noun(group, self.deck, 1)} = {whole(value)}" for group, value in pairs)

    def _groups(self, quantity: Quantity) -> list[Group]:
        return [self.deck.group(name) for name in quantity.names]

    def _noun(self, count: Quantity, number: int = nouns.MANY) -> str:
        return nouns.any_of(self._groups(count), self.deck, number)
