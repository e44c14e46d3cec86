"""What every template can use. Filters return finished text, in the number format of the language."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from django.conf import settings
from django.template import engines
from django.utils.text import capfirst
from jinja2 import BaseLoader, Environment, StrictUndefined

from calculator.engine.poker.cards import JOKER, Card
from calculator.engine.poker.rules import Rules
from calculator.render import cards, estimates, numbers
from calculator.render.language import gettext, pgettext, speaking
from calculator.render.text import shorten
from calculator.views.layout import path_of

PLAIN_MESSAGE = re.compile(r'{{ _\("([^"\\]*)"\) }}')


def deck_to_pick_from() -> list[tuple[Card, str, str]]:
    """Every card that can be typed, suit by suit, with its spelling and its name."""
    deck = sorted(Rules().cards, key=lambda card: card.suit)
    return [(card, cards.as_typed([card]), cards.card_name(card)) for card in (*deck, JOKER)]


def static(name: str) -> str:
    return f"{settings.STATIC_URL}{name}"


class Translating(BaseLoader):
    """Writes the plain messages into a template's source, which spares looking each one up on every request."""

    def __init__(self, files: BaseLoader, language: str) -> None:
        self.files, self.language = files, language

    def get_source(self, environment: Environment, template: str) -> tuple[str, str | None, Callable[[], bool] | None]:
        source, path, is_current = self.files.get_source(environment, template)
        with speaking(self.language):
            return PLAIN_MESSAGE.sub(lambda found: escape(gettext(found[1])), source), path, is_current


def environment(language: str, **options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "loader": Translating(options["loader"], language)}
    templates = Environment(**options)
    templates.filters.update(
        whole=numbers.whole,
        fraction=numbers.fraction,
        percent=numbers.percent,
        decimal=numbers.decimal,
        one_in=numbers.marked_one_in,
        in_words=numbers.in_words,
        about_one_in=numbers.about_one_in,
        headline=numbers.headline,
        odds=numbers.odds,
        estimated=estimates.percent,
        interval=estimates.interval,
        brief=estimates.brief,
        detail=estimates.detail,
        cards=cards.drawn,
        face=cards.face,
        capfirst=capfirst,
        shorten=shorten,
    )
    templates.globals.update(
        _=gettext,
        pgettext=pgettext,
        static=static,
        url=path_of,
        deck_to_pick_from=deck_to_pick_from,
    )
    templates.globals.update(
        field=templates.get_template("parts/fields.html").module, show=templates.get_template("parts/show.html").module
    )
    return templates


def compile_templates() -> None:
    for engine in engines.all():
        for folder in map(Path, engine.template_dirs):
            for path in folder.rglob("*.html"):
                engine.get_template(path.relative_to(folder).as_posix())
