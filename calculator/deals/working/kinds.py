"""Names for the kinds of card that a question tells apart: “red kings”, “red cards other than kings”, “blue”."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculator.core.lexicon import BLACK, RED
from calculator.deals.engine.conditions import Drawn, Quantity, Total
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.quantities import card_values, family_of
from calculator.deals.working import nouns
from calculator.web.numbers import whole

MOST_MEMBERS_LISTED = 25
OTHER_COLOUR = {RED: BLACK, BLACK: RED}


class Trait(NamedTuple):
    """Something that the question asks of a card."""

    members: frozenset[int]
    noun: Callable[[int], str]
    group: Group | None = None


def _narrowest(traits: list[Trait]) -> list[Trait]:
    """Without those that only repeat another more loosely, as “red” does beside “hearts”."""
    return [trait for trait in traits if not any(other.members < trait.members for other in traits)]


class KindNames:
    def __init__(self, deck: Deck, quantities: Sequence[Quantity], boxes: Sequence[Group] = ()) -> None:
        """`boxes` are named only where they overlap, and so split the cards of a part."""
        self.deck, self.quantities, self.boxes = deck, quantities, boxes
        self._known: dict[tuple[frozenset[int], bool], str] = {}

    @cached_property
    def _traits(self) -> list[Trait]:
        found = [trait for quantity in self.quantities for trait in self._traits_of(quantity)]
        traits: dict[frozenset[int], Trait] = {}
        for trait in (*found, *map(self._trait_of, self.boxes)):
            traits.setdefault(self._present(trait.members), trait._replace(members=self._present(trait.members)))
        return list(traits.values())

    def _present(self, places: Collection[int]) -> frozenset[int]:
        """Without the place of the padding, if there is none."""
        return frozenset(places) - {len(self.deck.entries)} if not self.deck.padding else frozenset(places)

    def _trait_of(self, group: Group) -> Trait:
        return Trait(group.members, partial(nouns.noun, group, self.deck), group)

    def _traits_of(self, quantity: Quantity) -> Iterator[Trait]:
        if not isinstance(quantity, Drawn | Total):
            yield from map(self._trait_of, family_of(quantity, self.deck))
            return
        groups = [group for name in quantity.names if (group := self.deck.find(name))]
        places_by_value: dict[int, set[int]] = {}
        for place, value in card_values(quantity, self.deck).items():
            places_by_value.setdefault(value, set()).add(place)
        for value, places in places_by_value.items():
            within = [group for group in groups if group.members <= places]
            if len(within) == 1 and within[0].members == places:
                yield self._trait_of(within[0])
            elif within and frozenset().union(*(group.members for group in within)) == places:
                yield Trait(frozenset(places), partial(nouns.any_of, within, self.deck))
            elif value:
                yield Trait(frozenset(places), partial(self._worth, value))

    def _worth(self, value: int, number: int) -> str:
        if self.deck.is_bag:
            return _("worth {value}").format(value=whole(value))
        return ngettext("card worth {value}", "cards worth {value}", number).format(value=whole(value))

    def counted(self, places: Collection[int], number: int) -> str:
        """“2 red kings”. A single card or number needs no count."""
        deck, name = self.deck, self.name(places, number)
        if numeral := self.numeral(places):
            return ", ".join([numeral] * number) if number <= 3 else f"{number} × {numeral}"
        if number == 1 and deck.standard and len(self._present(places)) == 1 and not deck.padding:
            return name
        return f"{whole(number)} {name}"

    def numeral(self, places: Collection[int]) -> str:
        """The number that they all bear, if that is all that the question knows of them."""
        numbers = {self.deck.numbers.get(place) for place in self._present(places)}
        if len(numbers) != 1 or None in numbers or not self.deck.is_bag:
            return ""
        (number,) = numbers
        return str(number) if self.deck.groups[key_of(str(number))].members <= frozenset(places) else ""

    def short(self, places: Collection[int]) -> str:
        """For a branch of a tree."""
        return self.numeral(places) or self.name(places, 1)

    def members(self, places: Collection[int]) -> str:
        """The numbers in a kind, where they are few enough to check by eye."""
        numbers = [self.deck.numbers.get(place) for place in sorted(self._present(places))]
        if None in numbers or not self.deck.is_bag or not 0 < len(numbers) <= MOST_MEMBERS_LISTED:
            return ""
        return ", ".join(map(str, numbers))

    def name(self, places: Collection[int], number: int = nouns.MANY) -> str:
        key = self._present(places), number == 1
        if key not in self._known:
            self._known[key] = self._name(key[0], number)
        return self._known[key]

    def _name(self, places: frozenset[int], number: int) -> str:
        deck = self.deck
        inside = _narrowest([trait for trait in self._traits if places <= trait.members])
        in_all = frozenset.intersection(*(trait.members for trait in inside)) if inside else frozenset()
        outside = [trait for trait in self._traits if trait.members & in_all and not trait.members & places]
        plainly_named = len(inside) == 1 and inside[0].group and not outside
        if not plainly_named and (own := self._own_group(places)):
            return nouns.noun(own, deck, number)
        if not inside:
            named = {deck.entries[place].name if place < len(deck.entries) else "" for place in places}
            if len(named) == 1 and "" not in named:
                return nouns.noun(deck.groups[key_of(named.pop())], deck, number)
            only = self._traits[0].group if len(self._traits) == 1 else None
            if only and only.outside:
                return nouns.noun(only.outside, deck, number)
            return nouns.others(number, deck)
        inside, outside = self._with_the_other_colour(inside, outside)
        groups = [trait.group for trait in inside if trait.group]
        if len(groups) == len(inside):
            name = nouns.in_all_of(groups, deck, number)
        else:
            name = " & ".join(trait.noun(number) for trait in inside)
        if not outside:
            return name
        excluded = nouns.either([trait.noun(nouns.MANY) for trait in outside])
        return _("{things} (not {others})").format(things=name, others=excluded)

    def _with_the_other_colour(self, inside: list[Trait], outside: list[Trait]) -> tuple[list[Trait], list[Trait]]:
        """A king that is not red is a black king."""
        colours = [trait for trait in outside if trait.group and trait.group.name in OTHER_COLOUR]
        if not self.deck.standard or not colours or any(len(self.deck.entries) in each.members for each in inside):
            return inside, outside
        assert colours[0].group
        other = self._trait_of(self.deck.group(OTHER_COLOUR[colours[0].group.name]))
        if any(trait.members <= other.members for trait in inside):
            return inside, outside
        return [*inside, other], [trait for trait in outside if not trait.members <= colours[0].members]

    def _own_group(self, places: frozenset[int]) -> Group | None:
        """The deck's own name for just these cards, if it has one."""
        deck = self.deck
        if len(deck.entries) in places or not places:
            return None
        entry = deck.entries[min(places)]
        for name in (entry.name, *entry.tags):
            if deck.groups[key_of(name)].members == places:
                return deck.groups[key_of(name)]
        return None
