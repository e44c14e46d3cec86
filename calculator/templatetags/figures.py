"""Filters and tags that every template has. They return finished text, which Django's own localising leaves alone."""

from django import template

from calculator.engine.poker.cards import JOKER, Card
from calculator.engine.poker.rules import Rules
from calculator.render import cards, estimates, numbers

register = template.Library()

register.filter("whole", numbers.whole)
register.filter("fraction", numbers.fraction)
register.filter("percent", numbers.percent)
register.filter("decimal", numbers.decimal)
register.filter("one_in", numbers.marked_one_in)
register.filter("in_words", numbers.in_words)
register.filter("about_one_in", numbers.about_one_in)
register.filter("headline", numbers.headline)
register.filter("odds", numbers.odds)
register.filter("estimated", estimates.percent)
register.filter("interval", estimates.interval)
register.filter("cards", cards.drawn)
register.filter("face", cards.face)


@register.simple_tag
def deck_to_pick_from() -> list[tuple[Card, str, str]]:
    """Every card that can be typed, suit by suit, with its spelling and its name."""
    deck = sorted(Rules().cards, key=lambda card: card.suit)
    return [(card, cards.as_typed([card]), cards.card_name(card)) for card in (*deck, JOKER)]
