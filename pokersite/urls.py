from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from calculator.views import crawlers

urlpatterns = [
    path("robots.txt", crawlers.robots, name="robots"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    *i18n_patterns(path("", include("calculator.urls")), prefix_default_language=False),
]

handler400 = "calculator.views.errors.bad_request"
handler404 = "calculator.views.errors.not_found"
handler500 = "calculator.views.errors.server_error"
