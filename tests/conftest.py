import pytest
from django.utils import translation
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A request leaves its language active in the thread."""
    yield
    translation.deactivate()
