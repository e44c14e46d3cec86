"""Search engines get each page once, and stay out of the endless questions."""

from django.http import HttpRequest, HttpResponse

from calculator.web.layout import render
from calculator.web.links import alternates, origin_of, path_of
from calculator.web.registry import routes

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
        f"Sitemap: {origin_of(request)}{path_of('sitemap')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain; charset=utf-8")


def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [path for route in routes() for path in route.paths]
    context = {"pages": [alternates(origin_of(request), path) for path in paths]}
    return render("web/sitemap.xml", context, content_type="application/xml; charset=utf-8")
