from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from calculator.web.layout import layout, render


def _error_page(request: HttpRequest, status: int, heading: str, advice: str) -> HttpResponse:
    context = layout(request) | {"status": str(status), "heading": heading, "advice": advice}
    return render("web/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The site cannot answer at this address. Check the link, or start again from one of these pages.")
    return _error_page(request, 400, _("That request was not understood"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("That card is not in this deck. Check the address, or start again from one of these pages.")
    return _error_page(request, 404, _("Page not found"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours, not yours. Your question is still in the address bar, so try it again later.")
    return _error_page(request, 500, _("Something went wrong"), advice)
