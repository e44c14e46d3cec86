"""A class asks 30 heavy questions at once of one `pokersite`: python -m benchmarks.classroom

Meanwhile another visitor keeps opening the home page, which should stay within 20 times its idle time.
"""

import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from benchmarks import questions
from tests.serving import serving

PUPILS = 30
IDLE_VISITS = 30
MOST_TIMES_IDLE = 20
QUESTIONS = {
    "Opponents after the draw": "/opponents/?players=3&stage=drawn&hand={hand}",
    "66,000 draws put back": "/?deck=2&targets=1&draws=66000&replace=yes&k={k}",
}


def timed(client: httpx.Client, address: str) -> tuple[float, int]:
    started = time.perf_counter()
    status = client.get(address).status_code
    return time.perf_counter() - started, status


def measure(client: httpx.Client, name: str, pattern: str) -> float:
    """Prints a row, and gives the home page's median time over its idle time."""
    random = Random(name)
    addresses = [pattern.format(hand=questions.cards(5)(random), k=65_000 + pupil) for pupil in range(PUPILS + 1)]
    client.get(addresses.pop())  # compiles the templates
    idle = statistics.median(timed(client, "/")[0] for _ in range(IDLE_VISITS))

    home = []
    with ThreadPoolExecutor(PUPILS) as pool:
        asked = [pool.submit(timed, client, address) for address in addresses]
        while not all(pupil.done() for pupil in asked):
            home.append(timed(client, "/")[0])
            time.sleep(0.05)

    statuses = Counter(pupil.result()[1] for pupil in asked)
    longest_wait = max(pupil.result()[0] for pupil in asked)
    times_idle = statistics.median(home) / idle
    print(
        f"| {name} | {statuses[200]} | {statuses[503]} | {longest_wait:.1f} | {1000 * idle:.1f} "
        f"| {times_idle:.1f} × | {max(home) / idle:.1f} × |"
    )
    return times_idle


def main() -> None:
    print("| Question | Answered | Told to retry | Longest wait (s) | Home page idle (ms) | Median | Slowest |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with (
        serving(sys.executable, "-m", "pokersite") as site,
        httpx.Client(base_url=site, timeout=120, trust_env=False) as client,
    ):
        slowdowns = [measure(client, name, pattern) for name, pattern in QUESTIONS.items()]
    if max(slowdowns) > MOST_TIMES_IDLE:
        sys.exit("The home page waited too long.")


if __name__ == "__main__":
    main()
