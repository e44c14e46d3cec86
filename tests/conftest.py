import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def need(found, advice):
    """A missing program fails the tests in CI, and skips them elsewhere."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
