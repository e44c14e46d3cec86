"""Filters that every template has. They return finished text, which Django's own localising leaves alone."""

from django import template

from calculator.render import cards, numbers

register = template.Library()

register.filter("whole", numbers.whole)
register.filter("fraction", numbers.fraction)
register.filter("percent", numbers.percent)
register.filter("decimal", numbers.decimal)
register.filter("one_in", numbers.one_in)
register.filter("about_one_in", numbers.about_one_in)
register.filter("headline", numbers.headline)
register.filter("odds", numbers.odds)
register.filter("cards", cards.drawn)
