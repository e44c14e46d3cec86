import gc

import pytest
from hypothesis import settings

pytest_plugins = ["tests.browsing"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")

# A parsed page is thousands of linked objects. At its usual pace the collector takes an eighth of the run.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
