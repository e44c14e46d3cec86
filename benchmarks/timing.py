import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[], object]

SECONDS_PER_CASE = 1.0
FEWEST_RUNS = 3


@dataclass(frozen=True)
class Case:
    name: str
    ours: Work
    peer_name: str
    peer: Work
    cold: bool = True  # whether the engine's caches are emptied before each run


def forget() -> None:
    """Empty the engine's caches, so that every run is a cold one."""
    for name, module in list(sys.modules.items()):
        if name.startswith("calculator.") and (".engine" in name or ".core" in name):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def milliseconds(work: Work, cold: bool = True) -> float:
    """The CPU time of the quickest run, which is the one least disturbed by other programs."""
    times: list[float] = []
    started = time.monotonic()
    while len(times) < FEWEST_RUNS or time.monotonic() - started < SECONDS_PER_CASE:
        if cold:
            forget()
        before = time.process_time()
        work()
        times.append(time.process_time() - before)
    return 1000 * min(times)
