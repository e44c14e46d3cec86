import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokersite.settings")
application = get_wsgi_application()

# Loading every view now lets forked workers share them, and a broken release fail before it takes a request.
get_resolver().check()
# What is loaded by now lives for ever, so the collector need not walk it, nor copy its pages into each worker.
gc.freeze()
