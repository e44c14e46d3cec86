"""Reading a page of the guide from its folder.

figures.jinja holds its mathematics, and en.md and id.md its prose, in Markdown. The prose is filled in as a Jinja
template first, so it names its figures and never types one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, cast

from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.utils import translation
from jinja2 import Environment, TemplateNotFound
from markdown_it import MarkdownIt
from markupsafe import Markup

from calculator.draws.engine.drawing import MAX_CARDS, MAX_DIGITS
from calculator.draws.notation import unbroken
from calculator.learn.guide.figures import Figure
from calculator.learn.guide.givens import GivenDeck
from calculator.learn.guide.pictures import PICTURES
from calculator.learn.guide.toolkit import TOOLKIT
from calculator.web.links import path_of

MARKDOWN = MarkdownIt("commonmark").enable("table")
BEFORE_THE_SOLUTION = "\n---\n"
PAGES_KEPT = 128  # more than there are, in all languages


@dataclass(frozen=True)
class PageOpening:
    """A file starts with `# Its title`, and then `> The question that it answers`."""

    title: str
    question: str
    href: str


@dataclass(frozen=True)
class LessonProblem:
    text: Markup
    solution: Markup
    figure: Figure


@dataclass(frozen=True)
class Prose:
    html: Markup
    problems: list[LessonProblem]


def _templates() -> Environment:
    return cast(Jinja2, engines["jinja2"]).env


def source_of(topic: str, language: str) -> str:
    templates = _templates()
    assert templates.loader
    source, _path, _is_current = templates.loader.get_source(templates, f"learn/guide/{topic}/{language}.md")
    return source


def figures_of(topic: str) -> dict[str, Any]:
    """All that the page's figures.jinja sets, with links in the current language."""
    try:
        template = _templates().get_template(f"learn/guide/{topic}/figures.jinja")
    except TemplateNotFound:
        return {}
    exported = vars(template.make_module(TOOLKIT))
    return {name: value for name, value in exported.items() if not name.startswith("_")}


def _filled_in(source: str, topic: str, **more: object) -> str:
    return _templates().from_string(source).render(**figures_of(topic), deck=GivenDeck, **more)


@lru_cache(maxsize=PAGES_KEPT)
def opening_of(topic: str, language: str) -> PageOpening:
    title, quotation, _rest = source_of(topic, language).split("\n\n", 2)
    question = " ".join(line.removeprefix("> ") for line in quotation.splitlines())
    with translation.override(language):
        if "{{" in question:
            question = _filled_in(question, topic)
        return PageOpening(title.removeprefix("# "), question, path_of("lesson", topic))


@lru_cache(maxsize=PAGES_KEPT)
def prose_of(topic: str, language: str) -> Prose:
    problems: list[LessonProblem] = []

    def problem(figure: Figure, caller: Callable[[], str]) -> str:
        """Takes a `{% call problem(...) %}` block out of the prose. The page sets it at the end, with a box."""
        text, solution = str(caller()).split(BEFORE_THE_SOLUTION)
        problems.append(LessonProblem(_inline(text), _inline(solution), figure))
        return ""

    _title, body = source_of(topic, language).split("\n\n", 1)
    with translation.override(language):
        markdown = _filled_in(
            body,
            topic,
            **PICTURES,
            problem=problem,
            lesson=partial(path_of, "lesson"),
            MAX_CARDS=MAX_CARDS,
            MAX_DIGITS=MAX_DIGITS,
        )
    return Prose(Markup(MARKDOWN.render(unbroken(markdown))), problems)


def _inline(markdown: str) -> Markup:
    return Markup(MARKDOWN.renderInline(unbroken(markdown.strip())))
