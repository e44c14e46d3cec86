import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokersite.settings")
application = get_wsgi_application()

# Loading every view now lets forked workers share them, and a broken release fail before it takes a request.
get_resolver().check()
