import os
import re
import subprocess
import time
from contextlib import contextmanager

import pytest

PATIENCE = 90  # seconds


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


def need(found, advice):
    """A missing program fails the tests in CI, and skips them elsewhere."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


def until(found):
    """Call it until it gives something, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value
