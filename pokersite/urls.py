from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from calculator.web import crawlers

urlpatterns = [
    path("robots.txt", crawlers.robots, name="robots"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    *i18n_patterns(path("", include("calculator.urls")), prefix_default_language=False),
]

handler400 = "calculator.web.errors.bad_request"
handler404 = "calculator.web.errors.not_found"
handler500 = "calculator.web.errors.server_error"
