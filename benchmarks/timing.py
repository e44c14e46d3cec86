import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

Work = Callable[[], object]

ROUNDS = 4
SECONDS_PER_ROUND = 0.2


@dataclass(frozen=True)
class Case:
    name: str
    ours: Work
    peer_name: str
    peer: Work
    cold: bool = True  # whether the engine's caches are emptied before each run


def forget() -> None:
    """Empty the engine's caches, so that every run is a cold one."""
    for clear in _cache_clearers(len(sys.modules)):
        clear()


@lru_cache(maxsize=1)
def _cache_clearers(modules_loaded: int) -> list[Callable[[], None]]:
    """Found once, because the search itself would empty the processor's caches before each run."""
    clearers = []
    for name, module in list(sys.modules.items()):
        if name.startswith("calculator.") and (".engine" in name or ".core" in name):
            clearers += [value.cache_clear for value in vars(module).values() if hasattr(value, "cache_clear")]
    return clearers


def _quickest(work: Work, cold: bool) -> float:
    times: list[float] = []
    started = time.monotonic()
    while not times or time.monotonic() - started < SECONDS_PER_ROUND:
        if cold:
            forget()
        before = time.process_time()
        work()
        times.append(time.process_time() - before)
    return 1000 * min(times)


def milliseconds(work: Work, cold: bool = True) -> float:
    """The CPU time of the quickest run, which is the one least disturbed by other programs."""
    return min(_quickest(work, cold) for _ in range(ROUNDS))


def side_by_side(case: Case) -> tuple[float, float]:
    """Our time and the peer's. They take turns, so that a slow spell of the machine falls on both."""
    rounds = [(_quickest(case.ours, case.cold), _quickest(case.peer, cold=False)) for _ in range(ROUNDS)]
    return min(ours for ours, _peer in rounds), min(peer for _ours, peer in rounds)
