"""Whole requests, beside a Django view that only returns 30 kB through the same middleware."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.test import Client
from django.urls import path

from benchmarks.timing import Case, Work
from pokersite import urls

BARE = Engine().from_string("<h1>{{ heading }}</h1>" + "<p>Thirty bytes of plain.</p>\n" * 1000)


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse(BARE.render(Context({"heading": "Bare"})))


urlpatterns = [path("bare/", bare), *urls.urlpatterns]
client = Client(SERVER_NAME="localhost")


def fetching(address: str, status: int = 200) -> Work:
    def fetch() -> None:
        if client.get(address).status_code != status:
            raise RuntimeError(f"{address} did not answer with {status}")

    return fetch


def page(name: str, address: str, status: int = 200, cold: bool = True) -> Case:
    return Case(name, fetching(address, status), "bare page", fetching("/bare/"), cold)


def first_visit_bytes() -> int:
    """The calculator with all that it links to and every font, as sent."""
    assets = re.findall(r'"(/static/[^"]+)"', client.get("/").text)
    fonts = [f"{settings.STATIC_URL}fonts/{font.name}" for font in (settings.ASSETS / "static/fonts").glob("*.woff2")]
    replies = (client.get(address, headers={"Accept-Encoding": "gzip"}) for address in {"/", *assets, *fonts})
    return sum(len(reply.getvalue()) + len(reply.serialize_headers()) for reply in replies)


CASES = [
    page("Calculator page", "/"),
    page("Calculator page, six fields changed", "/?deck=60&targets=24&draws=7&mode=exactly&k=3&name=lands"),
    page("Page: 2,000 cards from 10^12", "/?deck=1000000000000&targets=100000000000&draws=2000&k=200"),
    page("Page: 66,000 draws put back", "/?deck=2&targets=1&draws=66000&replace=yes&k=65999"),
    page("Refusal past the digit limit", "/?deck=1000000000&targets=500000000&draws=500000000", 422),
]
