"""The only settings file. docs/settings.md lists what the environment can change."""

import os
import re
import secrets
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from pokersite.release import fingerprint

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static and locale inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent


def _setting(name: str, default: str, pattern: str, advice: str) -> re.Match[str]:
    text = os.environ.get(name, "").strip() or default
    if not (found := re.fullmatch(pattern, text, re.IGNORECASE)):
        raise ImproperlyConfigured(f"{name} is {text!r}. It should be {advice}.")
    return found


_origin = _setting(
    "POKERSITE_ORIGIN",
    "",
    r"|(?P<origin>https?://(?P<host>[\w.-]+|\[[\da-f:]+\])(:\d+)?)/?",
    "an address without a path, such as https://cards.example",
)
ORIGIN = (_origin["origin"] or "").lower()
DEBUG = os.environ.get("POKERSITE_DEBUG", "").lower() in ("1", "true", "yes")
_hosts = os.environ.get("POKERSITE_ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]")
ALLOWED_HOSTS = [name.strip() for name in (*_hosts.split(","), _origin["host"]) if name]

if ORIGIN.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = ORIGIN.removeprefix("https://")
    SECURE_HSTS_SECONDS = int(_setting("POKERSITE_HSTS_SECONDS", "2592000", r"\d{1,9}", "a number of seconds")[0])
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Django wants a key, but nothing is signed: there are no sessions, cookies or posted forms.
SECRET_KEY = secrets.token_urlsafe(50)
# For the same reason there is no CSRF middleware, which can set a cookie. Only GET and HEAD are answered.
SILENCED_SYSTEM_CHECKS = ["security.W003"]

INSTALLED_APPS = ["whitenoise.runserver_nostatic", "django.contrib.staticfiles", "django_htmx", "calculator"]
MIDDLEWARE = [
    "pokersite.monitoring.request_log",
    "pokersite.middleware.reading_only",
    "pokersite.monitoring.health",
    "django.middleware.security.SecurityMiddleware",
    "pokersite.middleware.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "pokersite.caching.cache_headers",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "pokersite.middleware.language_from_path",
    "django.middleware.common.CommonMiddleware",
]
ROUTES = "calculator.tools.ROUTES"
ROOT_URLCONF = "pokersite.urls"
WSGI_APPLICATION = "pokersite.wsgi.application"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("id", "Bahasa Indonesia")]
LOCALE_PATHS = [ASSETS / "locale"]
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "calculator.web.templating.environment"},
    }
]

# The version is a folder, so that it also covers what styles and scripts load by relative addresses.
STATIC_URL = f"/static/{fingerprint([ASSETS / 'static'], version('django-htmx'))}/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ROOT = ASSETS / "static" / "root"  # icons that browsers look for at fixed addresses
_pinned_versions = (ASSETS / "constraints.txt").read_text()
_sources = [PACKAGE, PACKAGE.parent / "calculator", ASSETS / "templates", ASSETS / "locale"]
RELEASE = fingerprint(_sources, STATIC_URL, ORIGIN, _pinned_versions)

_level = _setting("POKERSITE_LOG_LEVEL", "info", "info|warning|error", "info, warning or error")[0].upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%dT%H:%M:%SZ"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "loggers": {
        # With DEBUG off, Django would only mail its errors to administrators, and there are none.
        "django": {"handlers": ["stderr"], "level": "ERROR"},
        # A wrong host or an oversized query is the visitor's fault. It is in the request log, without a traceback.
        "django.security": {"level": "CRITICAL"},
        "pokersite": {"handlers": ["stderr"], "level": _level},
    },
}
