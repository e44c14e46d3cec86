"""The question that the page asks of a list when the visitor has asked none."""

from calculator.deals.engine.conditions import (
    Comparison,
    Condition,
    Drawn,
)
from calculator.deals.engine.decks import Deck, Group, key_of
from calculator.deals.engine.lists.headings import KINDS
from calculator.decks.engine.games import BASIC
from calculator.decks.lands import lands_in

USUAL_LANDS = 2


def first_question(deck: Deck, turn: int) -> Condition:
    """A land for each turn so far, or else one card of the first group that a hand may well lack."""
    if lands := lands_in(deck):
        return Comparison(Drawn((lands.name,)), ">=", max(turn, USUAL_LANDS))
    groups = list(deck.groups.values())
    first = next((group for group in groups if _is_worth_asking_for(group, deck)), groups[0])
    return Comparison(Drawn((first.name,)))


def _is_worth_asking_for(group: Group, deck: Deck) -> bool:
    """Not most of the deck, nor a whole type of card: every kept hand has a Pokémon, and a Basic one."""
    key = key_of(group.name)
    is_a_type = group.is_tag and (KINDS.fullmatch(key) or key == key_of(BASIC))
    return not is_a_type and 2 * deck.copies(group) <= deck.size
