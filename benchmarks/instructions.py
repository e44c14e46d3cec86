"""Count the instructions of whole requests with valgrind. Unlike a time, a count ignores the machine's other work.

Words on the command line choose cases by their name.
"""

import gc
import os
import re
import subprocess
import sys

from django.conf import settings

from benchmarks import ask, deals, pages
from benchmarks.timing import Case, forget

RUNS = 10
UNDER_VALGRIND = "--under-valgrind"
VALGRIND = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]


def chosen(words: list[str]) -> list[Case]:
    """The bare page comes first."""
    cases = [case for case in (*pages.CASES, *deals.CASES, *ask.CASES) if any(word in case.name for word in words)]
    return [pages.page("Bare page", "/bare/", cold=False), *cases]


def run_in_a_child(case: Case, runs: int) -> None:
    """Valgrind reports each process as it ends, and a child's count starts from its parent's."""
    if os.fork():
        os.wait()
        return
    for _run in range(runs):
        if case.cold:
            forget()
        case.ours()
    os._exit(0)


def run_all(cases: list[Case]) -> None:
    settings.ROOT_URLCONF = pages.__name__
    for case in cases * RUNS:
        case.ours()
    forget()
    for case in cases:
        case.ours()
    gc.disable()  # a collection would fall on one case alone
    run_in_a_child(cases[0], runs=0)
    for case in cases:
        run_in_a_child(case, RUNS)


def print_table(words: list[str]) -> None:
    command = [*VALGRIND, sys.executable, "-m", "benchmarks.instructions", UNDER_VALGRIND, *words]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    start_up, *totals, _parent = (int(count.replace(",", "")) for count in re.findall(r"I +refs: +([\d,]+)", report))
    counts = [(total - start_up) / RUNS for total in totals]
    print("| Case | Instructions (millions) | Bare pages |\n|---|--:|--:|")
    for case, count in zip(chosen(words), counts, strict=True):
        print(f"| {case.name} | {count / 1e6:.1f} | {count / counts[0]:.1f} |")


if __name__ == "__main__":
    if UNDER_VALGRIND in sys.argv:
        run_all(chosen(sys.argv[2:]))
    else:
        print_table(sys.argv[1:] or ["Calculator page"])
