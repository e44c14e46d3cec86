"""The `pokersite` command: serve the site with waitress."""

import argparse
import logging
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from waitress.server import create_server

from calculator.web.admission import THREADS

EVERY_INTERFACE = ("0.0.0.0", "::")
MAX_REQUEST = 288 * 1024  # as in deploy/nginx.conf: room for the longest deck list


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("use a number from 0 to 65535")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="pokersite", description="Serve Card Odds.")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    parser.add_argument(
        "--port", default=8000, type=port_number, help="port, or 0 for any free one (default: %(default)s)"
    )
    options = parser.parse_args()
    host = f"[{options.host}]" if ":" in options.host else options.host

    # Settings are read on import, so the environment has to be ready first.
    names = "*" if options.host in EVERY_INTERFACE else f"{host},localhost,127.0.0.1,[::1]"
    os.environ.setdefault("POKERSITE_ALLOWED_HOSTS", names)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pokersite.settings"
    try:
        from pokersite.wsgi import application
    except ImproperlyConfigured as error:
        sys.exit(str(error))

    # A page's styles and fonts arrive together and queue for a moment, which is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            application,
            host=options.host,
            port=options.port,
            threads=THREADS,
            max_request_header_size=MAX_REQUEST,
            # Behind a proxy that ends TLS, the site must see X-Forwarded-Proto or it would redirect for ever.
            clear_untrusted_proxy_headers=not settings.SECURE_PROXY_SSL_HEADER,
        )
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot listen on {host}:{options.port} ({error}). Choose another --host or --port.")
    port = getattr(server, "effective_port", options.port)
    print(f"Card Odds is at http://{host}:{port}/ (Ctrl+C stops it)", flush=True)
    server.run()
