"""For whoever runs the site: a health check and a line for each request."""

import logging
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from pokersite.caching import NEVER
from pokersite.middleware import Handler

HEALTH_PATH = "/health/"
LOGGED_LENGTH = 300
SLOW_SECONDS = 1

logger = logging.getLogger(__name__)


def _is_health_check(request: HttpRequest) -> bool:
    return request.path_info in (HEALTH_PATH, HEALTH_PATH.rstrip("/"))


def health(get_response: Handler) -> Handler:
    """Not a view, because a load balancer asks by IP address and without HTTPS."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not _is_health_check(request):
            return get_response(request)
        return JsonResponse({"status": "ok", "release": settings.RELEASE}, headers={"Cache-Control": NEVER})

    return middleware


def request_log(get_response: Handler) -> Handler:
    """It names no visitor. The address is percent-encoded, so it cannot forge a line."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started
        level = logging.WARNING if seconds > SLOW_SECONDS else logging.INFO
        if logger.isEnabledFor(level) and not _is_health_check(request):
            address = request.get_full_path()[:LOGGED_LENGTH]
            logger.log(level, "%s %s %d %.0fms", request.method, address, response.status_code, 1000 * seconds)
        return response

    return middleware
