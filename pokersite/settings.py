"""The only settings file. docs/settings.md lists what the environment can change."""

import os
import secrets
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static and locale inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = os.environ.get("POKERSITE_DEBUG", "").lower() in ("1", "true", "yes")
ALLOWED_HOSTS = [
    name.strip() for name in os.environ.get("POKERSITE_ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]").split(",")
]
# Django wants a key, but nothing is signed: there are no sessions, cookies or posted forms.
SECRET_KEY = secrets.token_urlsafe(50)

INSTALLED_APPS = ["whitenoise.runserver_nostatic", "django.contrib.staticfiles", "django_htmx", "calculator"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "pokersite.middleware.content_security_policy",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "pokersite.middleware.language_from_path",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "pokersite.urls"
WSGI_APPLICATION = "pokersite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "calculator.views.templating.environment"},
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("id", "Bahasa Indonesia")]
LOCALE_PATHS = [ASSETS / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "pokersite.storage.FingerprintedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 24 * 60 * 60

# With DEBUG off, Django would only mail its errors to administrators, and there are none.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "loggers": {"django": {"handlers": ["stderr"]}},
}
