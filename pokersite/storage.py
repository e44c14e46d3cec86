from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


class FingerprintedStorage(StaticFilesStorage):
    """Puts a hash of a file's content in its address, so that a new release is not styled from a cache.

    Django's manifest storage does that too, but needs a collectstatic step.
    """

    def url(self, name: str | None) -> str:
        address = _address.__wrapped__ if settings.DEBUG else _address
        return address(name or "")


@lru_cache(maxsize=256)
def _address(name: str) -> str:
    plain = f"{settings.STATIC_URL}{name}"
    path = finders.find(name) if name else None
    return f"{plain}?v={sha256(Path(path).read_bytes()).hexdigest()[:10]}" if path else plain
