"""Search engines get each page once, and stay out of the endless questions."""

from django.http import HttpRequest, HttpResponse

from calculator.engine.poker.rules import Hand
from calculator.views import learn
from calculator.views.layout import NAVIGATION, absolute, alternates, path_of, render

# These fetch a link that someone has shared, to show its title.
PREVIEWERS = ("Twitterbot", "facebookexternalhit", "LinkedInBot", "Slackbot", "TelegramBot", "Discordbot", "WhatsApp")


def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        "Disallow: /*?",
        "",
        *(f"User-agent: {name}" for name in PREVIEWERS),
        "Allow: /",
        "",
        f"Sitemap: {absolute(request, path_of('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain; charset=utf-8")


def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [
        *(path_of(route) for tools in NAVIGATION.values() for route in tools),
        path_of("worksheet"),
        *(path_of("hand", hand) for hand in Hand),
        *(path_of("lesson", topic) for topic in learn.PAGES),
    ]
    context = {"pages": [alternates(request, path) for path in paths]}
    return render("sitemap.xml", context, content_type="application/xml; charset=utf-8")
