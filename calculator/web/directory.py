"""The page that lists every tool by the question that it answers."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from calculator.web.layout import layout, render
from calculator.web.links import alternates, origin_of, path_of
from calculator.web.registry import Menu, Page, routes


class Listed(NamedTuple):
    question: str
    name: str
    href: str


def listed_under(menu: Menu) -> list[Listed]:
    listed = []
    for route in routes():
        if route.menu is menu and route.asks:
            href = path_of(route.name, *route.typical_arguments)
            listed.append(Listed(str(route.asks), str(route.heading), href))
    return listed


def view(request: HttpRequest) -> HttpResponse:
    context = {
        "heading": DIRECTORY.heading,
        "description": _("Find your kind of question, and open the page that answers it."),
        "alternates": alternates(origin_of(request), request.path),
        "has_query": False,
        "groups": {_(menu.value): listed_under(menu) for menu in Menu},
    }
    return render("web/directory.html", layout(request, route=DIRECTORY.name) | context)


DIRECTORY = Page(name="tools", path="tools/", heading=gettext_lazy("All the questions"), view=view)
