"""gunicorn --config deploy/gunicorn.conf.py --bind 127.0.0.1:8001"""

import os

from calculator.web.admission import THREADS

wsgi_app = "pokersite.wsgi:application"

# Each process counts one heavy question at a time, and its other threads keep answering the light ones.
workers = int(os.environ.get("WEB_CONCURRENCY") or max(2, os.cpu_count() or 1))
worker_class = "gthread"
threads = THREADS
preload_app = True

# No accepted question takes more than 2 s of CPU.
timeout = 30
graceful_timeout = 15

# A pasted deck list travels in the address. nginx sets the limit.
limit_request_line = 0

# Two servers would share the socket's path, in a home folder that a service does not have.
control_socket_disable = True


def when_ready(server: object) -> None:
    """Before the workers are forked, so that none of them keeps its first visitors waiting."""
    from calculator.web.templating import compile_templates

    compile_templates()
