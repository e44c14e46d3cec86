"""Questions for the engine, written as they would be typed."""

from calculator.deals.engine.bags import bag_entries, numbered_entries
from calculator.deals.engine.decks import Deck, standard_deck
from calculator.deals.engine.experiments import Experiment
from calculator.deals.engine.grammar import parse_condition, parse_deal, parse_quantity


def deck_of(cards):
    return Deck.of(bag_entries(cards) or numbered_entries(cards), bag=True) if cards else standard_deck()


def posed(when, cards="", deal="", given="", measure="", **others):
    deck, parts = deck_of(cards), parse_deal(deal) if deal else ()
    names = [part.name for part in parts]
    return Experiment(
        deck,
        parse_condition(when, deck, names),
        deal=parts,
        given=parse_condition(given, deck, names) if given else None,
        measure=parse_quantity(measure, deck, names) if measure else None,
        **others,
    )
