from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed, StreamingHttpResponse
from django.utils.translation import override

Handler = Callable[[HttpRequest], HttpResponseBase]

METHODS = ("GET", "HEAD")
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # Django's own debugging pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def reading_only(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method not in METHODS:
            return HttpResponseNotAllowed(METHODS, headers={"Cache-Control": "no-store"})
        response = get_response(request)
        # Django leaves dropping the body to the server, and waitress sends it.
        if request.method == "HEAD" and isinstance(response, HttpResponse):
            response.setdefault("Content-Length", str(len(response.content)))
            response.content = b""
        elif request.method == "HEAD" and isinstance(response, StreamingHttpResponse):
            response.streaming_content = []
        return response

    return middleware


def language_from_path(get_response: Handler) -> Handler:
    """Django's LocaleMiddleware would add Vary: Accept-Language, and so split a cache for nothing."""
    prefixes = {code for code, _name in settings.LANGUAGES}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        first = request.path_info.lstrip("/").partition("/")[0]
        language = first if first in prefixes else settings.LANGUAGE_CODE
        with override(language):
            response = get_response(request)
        response["Content-Language"] = language
        return response

    return middleware
