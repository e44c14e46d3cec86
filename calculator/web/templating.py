"""What every template can use. Filters return finished text, in the number format of the language."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace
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
from calculator.web.forms import Control
from calculator.web.languages import once_per_language
from calculator.web.layout import navigation, tabs
from calculator.web.links import path_of
from calculator.web.text import shorten

CONTROL_MACROS = ("described", "messages", "number", "text", "menu", "tickbox")


def static(name: str) -> str:
    return f"{settings.STATIC_URL}{name}"


def rendered_part(template: str, **context: Hashable) -> Markup:
    return Markup(render_to_string(template, context))


# For what no question changes, such as the masthead.
fixed_part = once_per_language(rendered_part)


def _drawn_once_at_its_default(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """Most of a form is left as it came, and that looks the same to everyone."""
    remembered = lru_cache(maxsize=256)(macro)

    def draw(control: Control, **options: Hashable) -> Markup:
        return macro(control, **options) if control.changed else remembered(control, **options)

    return draw


def _field_macros(templates: Environment) -> SimpleNamespace:
    macros = vars(templates.get_template("web/fields.html").module)
    of_a_control = {name: _drawn_once_at_its_default(macros[name]) for name in CONTROL_MACROS}
    return SimpleNamespace(**of_a_control, options=macros["options"])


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
        _=translation.gettext,  # the extension's own `_` only forwards to it, through a second call
        # While developing, an edited part has to show at once.
        fixed_part=rendered_part if templates.auto_reload else fixed_part,
        navigation=navigation,
        tabs=tabs,
        static=static,
        url=path_of,
        urljoin=urljoin,
    )
    templates.globals.update(field=_field_macros(templates), show=templates.get_template("web/show.html").module)
    return templates


def compile_templates() -> None:
    for engine in engines.all():
        for folder in map(Path, engine.template_dirs):
            for path in folder.rglob("*.html"):
                engine.get_template(path.relative_to(folder).as_posix())
