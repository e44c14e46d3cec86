"""What every template can use. Filters return finished text, in the number format of the language."""

from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.template import engines
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.text import capfirst
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from calculator.web import cards, estimates, numbers
from calculator.web.layout import navigation, tabs
from calculator.web.links import path_of
from calculator.web.text import shorten


def static(name: str) -> str:
    return f"{settings.STATIC_URL}{name}"


def fixed_part(template: str, **context: Hashable) -> Markup:
    """A part of a page that no question changes, such as the masthead. It is rendered once for each language."""
    render = _rendered_once.__wrapped__ if settings.DEBUG else _rendered_once
    return render(translation.get_language(), template, **context)


@lru_cache(maxsize=256)
def _rendered_once(language: str, template: str, **context: Hashable) -> Markup:
    return Markup(render_to_string(template, context))


def environment(**options: Any) -> Environment:
    options["undefined"] = StrictUndefined
    templates = Environment(**options, extensions=["jinja2.ext.i18n"])
    templates.install_gettext_translations(translation)  # type: ignore[attr-defined]
    templates.filters.update(
        whole=numbers.whole,
        fraction=numbers.fraction,
        percent=numbers.percent,
        decimal=numbers.decimal,
        one_in=numbers.marked_one_in,
        in_words=numbers.in_words,
        beside_headline=numbers.beside_headline,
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
        fixed_part=fixed_part,
        navigation=navigation,
        tabs=tabs,
        static=static,
        url=path_of,
        urljoin=urljoin,
    )
    templates.globals.update(
        field=templates.get_template("web/fields.html").module, show=templates.get_template("web/show.html").module
    )
    return templates


def compile_templates() -> None:
    for engine in engines.all():
        for folder in map(Path, engine.template_dirs):
            for path in folder.rglob("*.html"):
                engine.get_template(path.relative_to(folder).as_posix())
