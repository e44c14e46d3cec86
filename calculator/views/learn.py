"""The guide."""

from django.http import Http404, HttpRequest, HttpResponse

from calculator.explain.guide import examples, first_lessons, game_lessons, reference
from calculator.render.language import gettext as _
from calculator.render.language import gettext_noop
from calculator.views.layout import Link, alternates, layout, path_of, render

PARTS = {
    gettext_noop("Lessons"): first_lessons.PAGES | game_lessons.PAGES,
    gettext_noop("Worked examples"): examples.PAGES,
    gettext_noop("To look up"): reference.PAGES,
}
PAGES = {topic: page for pages in PARTS.values() for topic, page in pages.items()}


def _link(topic: str) -> Link:
    return Link(_(PAGES[topic].title), path_of("lesson", topic))


def _around(request: HttpRequest) -> dict[str, object]:
    return layout(request, route="learn") | {"alternates": alternates(request, request.path), "endless": False}


def contents(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": _("Learn card probability"),
        "description": _("A short course, from counting to deck building. Every example opens in its calculator."),
        "parts": [(_(name), list(map(_link, pages))) for name, pages in PARTS.items()],
    }
    return render("learn/contents.html", _around(request) | context)


def lesson(request: HttpRequest, topic: str) -> HttpResponse:
    if topic not in PAGES:
        raise Http404
    topics, blocks = list(PAGES), PAGES[topic].blocks()
    place = topics.index(topic)
    context = {
        "heading": _(PAGES[topic].title),
        "description": blocks[0].text,
        "blocks": blocks,
        "before": _link(topics[place - 1]) if place else None,
        "after": _link(topics[place + 1]) if place + 1 < len(topics) else None,
    }
    return render("learn/lesson.html", _around(request) | context)
