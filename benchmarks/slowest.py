"""Search each tool for its slowest answer and its slowest refusal: python -m benchmarks.slowest [--tries N] [ROUTE...]

It keeps the slowest questions so far and changes them a little. Each is asked of a new process with empty caches.
"""

import argparse
import gc
import multiprocessing
import resource
import sys
import time
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qsl

from benchmarks import questions
from benchmarks.pages import client
from benchmarks.questions import Query
from benchmarks.timing import forget
from calculator.holdem.engine.ranges import grid
from calculator.poker.engine.rules import Rules

MOST_SECONDS = {200: 2.0, 422: 0.25}
MOST_MEGABYTES = 300
KEPT = 3

# Where the limits meet, which a random walk seldom finds.
SIXTY_CLASSES = ",".join(str(kind) for row in grid(Rules())[:5] for kind in row[:12])
STARTS = {
    "/": [
        "deck=2&targets=1&draws=66000&replace=yes&k=65999",
        "deck=66000&targets=33000&draws=33000&k=16500&answer=1/3",
        "deck=1000000000000&targets=100000000000&draws=2000&k=200&trials=10000&answer=0.5",
        "deck=400&targets=200&draws=200&trials=100000",
    ],
    "/wait/": ["deck=66000&targets=33000&at=33000", "deck=1000000000000&targets=2000&at=500000000000"],
    "/needed/": ["deck=6600&draws=3300&k=1600", "deck=1000000000000&draws=170&k=80"],
    "/hands/": ["dealt=7&jokers=8&packs=8&suits=8&wild=As,Jh,9d,5c", "dealt=9&jokers=8&packs=8&suits=8"],
    "/hands/straight/": ["dealt=7&jokers=8&packs=8&suits=8&wild=As,Jh,9d,5c&answer=1/3"],
    "/opponents/": ["players=5&stage=drawn&hand=AsAh7d4c2s"],
    "/holdem/": ["hand=AsKd&hand=random&dead=2h3c", f"hand=QQ&hand={SIXTY_CLASSES}&dead=2h", "hand=any&hand=any"],
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int
    query: Query


def _ask(path: str, query: Query) -> Cost:
    started = time.process_time()
    status = client.get(questions.address(path, query)).status_code
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.process_time() - started, peak, status, query)


def cost(path: str, query: Query) -> Cost:
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(_ask, (path, query))


def changed(path: str, query: Query, random: Random) -> Query:
    name = random.choice([*questions.parameters(path), "format"])
    now = dict(query).get(name, "")
    if name == "format":
        return questions.with_value(query, name, random.choice(questions.FORMATS))
    if now.isdecimal() and len(now) < 20 and random.random() < 0.6:
        return questions.with_value(query, name, str(round(int(now) * random.choice([0.5, 0.9, 1.1, 2]))))
    others = [pair for pair in query if pair[0] != name]
    return others + (questions.values(path, name, random) if random.random() < 0.8 else [])


def search(path: str, tries: int, random: Random) -> list[Cost]:
    starts = [parse_qsl(start) for start in STARTS.get(path, [])]
    starts += [questions.question(path, random) for _ in range(tries // 2)]
    starts += [[(name, text)] for name in questions.parameters(path) for text in random.sample(questions.HUGE, 2)]
    costs = [cost(path, query) for query in starts]
    for _try in range(tries // 2):
        status = random.choice([200, 200, 422])
        leaders = sorted((found for found in costs if found.status == status), reverse=True)[:KEPT]
        costs.append(cost(path, changed(path, random.choice(leaders or costs).query, random)))
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="*", default=list(questions.ROUTES))
    parser.add_argument("--tries", type=int, default=120)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    failed = False
    print("| Route | Slowest answer (ms) | Slowest refusal (ms) | Most memory (MB) |\n|---|--:|--:|--:|")
    for path in options.routes:
        _ask(path, [])  # compiles the templates
        forget()
        gc.freeze()  # as the server does
        costs = search(path, options.tries, Random(f"{options.seed} {path}"))
        worst = {status: max(found for found in costs if found.status == status) for status in MOST_SECONDS}
        megabytes = max(found.megabytes for found in costs)
        times = " | ".join(f"{1000 * found.seconds:,.0f}" for found in worst.values())
        print(f"| `{path}` | {times} | {megabytes:,.0f} |", flush=True)
        for found in worst.values():
            print(f"  {found.status}: {questions.address(path, found.query):.300}", file=sys.stderr)
        failed |= megabytes > MOST_MEGABYTES or any(
            found.seconds > MOST_SECONDS.get(found.status, 0) for found in costs
        )
    if failed:
        sys.exit("A request is past the limits.")


if __name__ == "__main__":
    main()
