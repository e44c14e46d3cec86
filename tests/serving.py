import re
import subprocess
from contextlib import contextmanager


@contextmanager
def serving(*command, **options):
    """Start the site on a free port, and give its address."""
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            announced = re.search(r"(http://\S+)/", server.stdout.readline())
            assert announced, "the server did not start"
            yield announced[1]
        finally:
            server.terminate()
