"""The guide."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from calculator.learn.guide import examples, first_lessons, game_lessons, reference
from calculator.web.layout import layout, render
from calculator.web.links import Link, alternates, path_of
from calculator.web.registry import Menu, Page

PARTS = {
    gettext_noop("Lessons"): first_lessons.PAGES | game_lessons.PAGES,
    gettext_noop("Worked examples"): examples.PAGES,
    gettext_noop("To look up"): reference.PAGES,
}
PAGES = {topic: page for pages in PARTS.values() for topic, page in pages.items()}


def _link(topic: str) -> Link:
    return Link(_(PAGES[topic].title), path_of("lesson", topic))


def _around(request: HttpRequest) -> dict[str, object]:
    return layout(request, route="learn") | {"alternates": alternates(request, request.path), "has_query": False}


def contents(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": _("Learn card probability"),
        "description": _("A short course, from counting to deck building. Every example opens in its calculator."),
        "parts": [(_(name), list(map(_link, pages))) for name, pages in PARTS.items()],
    }
    return render("learn/guide/contents.html", _around(request) | context)


def lesson(request: HttpRequest, topic: str) -> HttpResponse:
    topics, blocks = list(PAGES), PAGES[topic].blocks()
    place = topics.index(topic)
    context = {
        "heading": _(PAGES[topic].title),
        "description": blocks[0].text,
        "blocks": blocks,
        "before": _link(topics[place - 1]) if place else None,
        "after": _link(topics[place + 1]) if place + 1 < len(topics) else None,
    }
    return render("learn/guide/lesson.html", _around(request) | context)


CONTENTS = Page(
    name="learn",
    path="learn/",
    heading=gettext_lazy("Learn card probability"),
    asks=gettext_lazy("How do I work these out myself?"),
    menu=Menu.LEARN,
    tab=gettext_lazy("Guide"),
    view=contents,
)
LESSON = Page(
    name="lesson",
    path="learn/<topic>/",
    arguments=list(PAGES),
    heading=gettext_lazy("Lessons"),
    menu=Menu.LEARN,
    view=lesson,
)
