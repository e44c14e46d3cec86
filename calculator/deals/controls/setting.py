"""What the first two steps leave a condition free to name: a deck's groups and a deal's parts."""

import re
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import get_language

from calculator.deals.engine.conditions import Condition, Part, Quantity, quoted
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.engine.experiments import QuestionError, check_names
from calculator.deals.engine.grammar import GrammarError, parse_quantity
from calculator.deals.engine.names import any_ace
from calculator.deals.engine.quantities import FAMILIES, family_named, family_of

WRITTEN_NAME = re.compile(r'"[^"]+"|[^\s+"]+')
LONE_AS = re.compile(r"\bas\b", re.IGNORECASE)


@dataclass(frozen=True)
class Setting:
    deck: Deck
    parts: tuple[Part, ...] = ()
    draws: int = 0  # where there are no parts
    boxes: tuple[str, ...] = ()
    typed_in_indonesian: bool = False  # a form was sent from an Indonesian page, as a link never is

    @cached_property
    def part_names(self) -> tuple[str, ...]:
        return tuple(part.name for part in self.parts)

    @property
    def is_numbered(self) -> bool:
        """Whether there is nothing but numbered things."""
        return self.deck.numbered and len(self.deck.numbers) == len(self.deck.entries)

    def knows(self, asked: Condition | Quantity) -> bool:
        """Whether the deck and the deal have all that it names."""
        try:
            check_names(asked, self.deck, "", self.part_names)
        except QuestionError:
            return False
        return True

    def settled(self, name: str) -> str:
        """“As” is the Indonesian for any ace. In a link it has always been the ace of spades, and stays so."""
        return any_ace(name) if self.typed_in_indonesian and self.deck.standard else name

    def spelled(self, name: str) -> str:
        """A name for a field. On an Indonesian page “As” would come back as any ace, so the spade is written A♠."""
        if get_language() == "id" and self.deck.standard and any_ace(name) != name:
            return LONE_AS.sub("A♠", name)
        return name

    def as_in_the_menu(self, name: str) -> str:
        group = self.deck.find(name)
        return self.spelled(group.name if group else name)

    def drawn_in(self, place: str) -> int:
        """The cards in some parts, written as a row has them. Nothing stands for all that are drawn."""
        if not self.parts:
            return self.draws
        return sum(part.size for part in self._parts_in(place))

    def has_group(self, written: str) -> bool:
        try:
            return self.knows(parse_quantity(written, self.deck))
        except GrammarError:
            return False

    def has_place(self, place: str) -> bool:
        return not place or " + ".join(quoted(part.name) for part in self._parts_in(place)) == place

    def _parts_in(self, place: str) -> list[Part]:
        if not place:
            return list(self.parts)
        by_name = {quoted(part.name): part for part in self.parts}
        return [by_name[name] for name in WRITTEN_NAME.findall(place) if name in by_name]

    def family(self, text: str) -> list[Group]:
        """The groups that `suits` or `red, white` stands for. Empty if the deck has no such thing."""
        if text in FAMILIES:
            return family_named(text, self.deck) or []
        try:
            return family_of(parse_quantity(f"kinds({text})", self.deck), self.deck)
        except GrammarError:
            return []

    def is_shared_out_by(self, text: str) -> bool:
        """Whether every card is in just one group of a family."""
        groups = self.family(text)
        members = [member for group in groups for member in group.members]
        return len(members) == len(set(members)) and sum(map(self.deck.copies, groups)) == self.deck.size
