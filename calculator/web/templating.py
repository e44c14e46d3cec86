"""What every template can use. Filters return finished text, in the number format of the language."""

from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.template import engines
from django.utils import translation
from django.utils.text import capfirst
from jinja2 import Environment, StrictUndefined

from calculator.web import cards, estimates, numbers
from calculator.web.links import path_of
from calculator.web.text import shorten


def static(name: str) -> str:
    return f"{settings.STATIC_URL}{name}"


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
