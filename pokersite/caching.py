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
# A page names its release's assets, so a cache must ask before each use. The reply to that takes no counting.
ASK_FIRST = "public, max-age=0, must-revalidate"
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
            response["Cache-Control"] = ASK_FIRST
            response["ETag"] = f"W/{tag}"
            # nginx drops a reply with max-age=0. This has it kept as already expired, and so revalidated.
            response["X-Accel-Expires"] = "@1"
        else:
            response["Cache-Control"] = NEVER
        return response

    return middleware


def _entity_tag(request: HttpRequest) -> str:
    asked = (request.path, request.META.get("QUERY_STRING"), bool(HtmxDetails(request)))
    return f'"{settings.RELEASE}-{sha256(ascii(asked).encode()).hexdigest()[:LENGTH]}"'
