"""Heavy questions take turns, so that light ones never wait behind them."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

# Counting holds the interpreter's lock, so a second one at once would only slow the first.
MAX_HEAVY_RUNNING = 1
MAX_HEAVY_WAITING = 11
# A server needs a thread for each of those, and some more for the light questions.
THREADS = MAX_HEAVY_RUNNING + MAX_HEAVY_WAITING + 4
RETRY_SECONDS = 3

_running = BoundedSemaphore(MAX_HEAVY_RUNNING)
_admitted = BoundedSemaphore(MAX_HEAVY_RUNNING + MAX_HEAVY_WAITING)


class BusyError(Exception):
    """The queue of heavy questions is full."""


@contextmanager
def heavy_turn() -> Iterator[None]:
    if not _admitted.acquire(blocking=False):
        raise BusyError
    try:
        with _running:
            yield
    finally:
        _admitted.release()
