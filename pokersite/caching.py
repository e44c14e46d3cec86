"""What caches may keep, and for how long. An answer depends only on its address and the release."""

import re
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django_htmx.middleware import HtmxDetails

from pokersite.middleware import Handler
from pokersite.release import LENGTH

ASSET = re.compile(rf"/static/(?:[0-9a-f]{{{LENGTH}}}/)?")

FOREVER = "public, max-age=31536000, immutable"
# Short, so that a release shows soon. After that a cache serves its copy while it asks whether that still holds.
FRESH_SECONDS = 15
BRIEFLY = f"public, max-age={FRESH_SECONDS}, stale-while-revalidate=900"
NEVER = "no-store"


def cache_headers(get_response: Handler) -> Handler:
    def asset(request: HttpRequest, prefix: str) -> HttpResponseBase:
        # A page from another release gets today's file, which no cache may keep under that release's address.
        request.path_info = settings.STATIC_URL + request.path_info.removeprefix(prefix)
        response = get_response(request)
        lasting = prefix == settings.STATIC_URL and response.status_code in (200, 304) and not settings.DEBUG
        response["Cache-Control"] = FOREVER if lasting else NEVER
        return response

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if prefix := ASSET.match(request.path_info):
            return asset(request, prefix[0])
        tag = _entity_tag(request)
        unchanged = tag in request.META.get("HTTP_IF_NONE_MATCH", "") and not settings.DEBUG
        response = HttpResponseNotModified() if unchanged else get_response(request)
        # Without HX-Request here, Back would show a cached fragment as if it were the page.
        response["Vary"] = "HX-Request, Accept-Encoding"
        if response.status_code in (200, 304) and not settings.DEBUG:
            response["Cache-Control"] = BRIEFLY
            response["ETag"] = f"W/{tag}"
        else:
            response["Cache-Control"] = NEVER
        return response

    return middleware


def _entity_tag(request: HttpRequest) -> str:
    asked = (request.path, request.META.get("QUERY_STRING"), bool(HtmxDetails(request)))
    return f'"{settings.RELEASE}-{sha256(ascii(asked).encode()).hexdigest()[:LENGTH]}"'
