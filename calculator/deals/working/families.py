"""What the groups in `kinds(...)`, `most(...)` and `shape(...)` are called."""

from typing import NamedTuple

from django.utils.translation import npgettext

from calculator.core.lexicon import colour_in
from calculator.deals.engine import quantities
from calculator.deals.engine.conditions import Quantity
from calculator.deals.engine.decks import Deck, Group
from calculator.deals.working import nouns

MOST_LISTED = 13


class FamilyWords(NamedTuple):
    one: str  # "suit"
    many: str  # "suits"
    members: str  # " (aces, kings)", where the word alone does not say which they are
    size: int
    covers_deck: bool  # whether every card is in just one of them


def family_words(quantity: Quantity, deck: Deck) -> FamilyWords:
    groups = quantities.family_of(quantity, deck)
    word = quantities.family_word(quantity.names[0], deck) if len(quantity.names) == 1 else None
    members = "" if word else f" ({some_names(groups, deck)})"
    covered = [place for group in groups for place in group.members]
    covers_deck = len(covered) == len(set(covered)) and sum(deck.sizes[place] for place in covered) == deck.size
    are_colours = deck.is_bag and len({colour_in(group.name) for group in groups} - {None}) == len(groups)
    one, many = (_kind(word, are_colours, deck, number) for number in (1, nouns.MANY))
    return FamilyWords(one, many, members, len(groups), covers_deck)


def some_names(groups: list[Group], deck: Deck) -> str:
    names = [nouns.noun(group, deck) for group in groups[:MOST_LISTED]]
    return ", ".join([*names, "…"] if len(groups) > MOST_LISTED else names)


def _kind(word: str | None, are_colours: bool, deck: Deck, number: int) -> str:
    if word == quantities.SUITS:
        return npgettext("kind", "suit", "suits", number)
    if word == quantities.RANKS:
        return npgettext("kind", "rank", "ranks", number)
    if word == quantities.COLOURS or are_colours:
        return npgettext("kind", "colour", "colours", number)
    if word == quantities.NAMES and deck.is_bag and len(deck.numbers) == len(deck.entries):
        return npgettext("kind", "number", "numbers", number)
    if word == quantities.NAMES and not deck.is_bag:
        return npgettext("kind", "card", "cards", number)
    return npgettext("kind", "kind", "kinds", number)
