import gc
from collections import Counter

import pytest
from hypothesis import settings

pytest_plugins = ["tests.browsing"]

ONE_CASE_IN = 3  # of a test marked `sampled`, in the quick run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")

# A parsed page is thousands of linked objects. At its usual pace the collector takes an eighth of the run.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    cases_seen = Counter()
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("sampled"):
            if cases_seen[item.function] % ONE_CASE_IN:
                item.add_marker(pytest.mark.slow)
            cases_seen[item.function] += 1
