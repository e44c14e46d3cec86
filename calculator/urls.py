from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path

from calculator.web.registry import Page, Route, Tool, routes
from calculator.web.respond import respond


def serve(request: HttpRequest, route: Route, **from_path: str) -> HttpResponse:
    arguments = list(from_path.values())
    if any(argument not in route.arguments for argument in arguments):
        raise Http404
    if isinstance(route, Page):
        return route.view(request, *arguments)
    assert isinstance(route, Tool)
    return respond(request, route, *arguments)


urlpatterns = [path(route.path, serve, {"route": route}, name=route.name) for route in routes()]
