"""Load nginx and two gunicorn servers with mixed questions: python -m benchmarks.load [--seconds 60]

Each answer is compared with a figure worked out here by a formula, or with what this process says to the same address.
At the end one more visitor repeats the slowest question known, as fast as nginx lets them.
"""

import argparse
import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import count
from math import comb
from random import Random
from typing import NamedTuple

import httpx
import psutil
from django.test import Client, override_settings

from benchmarks import questions
from scripts.stack import Stack, running

VISITORS = 8
GREEDY_CONNECTIONS = 8
SLOWEST = "/?deck=2&targets=1&draws=66000&replace=yes&k=65999&mode=at-most&format=csv"
ORDINARY = [
    *("/hands/?ranks={ranks}", "/id/hands/flush/?ranks={ranks}&dealt=7", "/hands/?jokers=1&ranks={ranks}"),
    *("/draw/?hand={five}", "/compare/?hand={two}&hand={other}&board={five}", "/count/shuffle/?seed={number}"),
    *("/holdem/?hand={two}&hand={other}", "/id/holdem/?hand={two}&board={three}", "/holdem/?hand={two}&hand=QQ%2B,AK"),
    *("/combo/?draws={ranks}&when=aces+and+hearts", "/wait/?at={ranks}", "/practice/?seed={number}"),
]
KNOWN_ANSWERS = 600
MOST_GROWTH = 1.05
MOST_TYPICAL_SECONDS = 0.1


class Asked(NamedTuple):
    seconds: float
    verdict: str


def _answer_part(text: str) -> str:
    """A page from its answer on. What comes before names the release, which this process spells otherwise."""
    return text.partition('data-release="')[2].partition('"')[2] or text


def known_answers(random: Random) -> dict[str, str]:
    client, answers = Client(SERVER_NAME="localhost"), {}
    for _ in range(KNOWN_ANSWERS):
        deck = str(questions.cards(9)(random))
        cards = {"two": deck[:4], "other": deck[4:8], "three": deck[8:14], "five": deck[8:]}
        address = random.choice(ORDINARY).format(ranks=random.randint(6, 13), number=random.randrange(10**6), **cards)
        address += random.choice(["", "", "&format=json"])
        answers[address] = _answer_part(client.get(address).text)
    return answers


def _known_question(random: Random, answers: dict[str, str]) -> tuple[str, Callable[[str], bool]]:
    address = random.choice(list(answers))
    # An unknown parameter changes no answer, and gets the request past the cache.
    unique = random.choice(["", f"&visit={random.random()}"])
    return address + unique, lambda text: _answer_part(text) == answers[address]


def _new_question(random: Random) -> tuple[str, Callable[[str], bool]]:
    deck = random.randint(40, 400)
    targets, draws = random.randint(1, 30), random.randint(1, 15)
    chance = 1 - Fraction(comb(deck - targets, draws), comb(deck, draws))
    address = f"/?deck={deck}&targets={targets}&draws={draws}&format=json"
    return address, lambda text: Fraction(json.loads(text)["probability"]["fraction"]) == chance


def visit(stack: Stack, visitor: int, answers: dict[str, str], until: float) -> list[Asked]:
    random, asked = Random(f"{visitor} {until}"), []
    with stack.client(visitor) as client:
        while time.monotonic() < until:
            address, is_right = _known_question(random, answers) if random.random() < 0.7 else _new_question(random)
            started = time.monotonic()
            try:
                verdict = "right" if is_right(client.get(address).raise_for_status().text) else "wrong"
            except httpx.HTTPError:
                verdict = "error"
            asked.append(Asked(time.monotonic() - started, verdict))
            time.sleep(random.uniform(0.03, 0.1))
    return asked


def repeat_the_slowest(stack: Stack, connection: int, until: float) -> Counter[int]:
    statuses = Counter[int]()
    with stack.client(200) as client:
        for attempt in count():
            if time.monotonic() > until:
                break
            statuses[client.get(f"{SLOWEST}&attempt={connection}.{attempt}").status_code] += 1
    return statuses


def megabytes(stack: Stack) -> float:
    """Of all the workers together."""
    servers = (psutil.Process(stack.processes[port].pid) for port in stack.server_ports)
    return sum(worker.memory_info().rss for server in servers for worker in server.children()) / 2**20


def phases(stack: Stack, seconds: float) -> Iterator[tuple[str, list[Asked], Counter[int], list[float]]]:
    with override_settings(ORIGIN=stack.origin):
        answers = known_answers(Random(1))
    for name, length, greedy in [
        ("Warming up", seconds / 2, 1),
        ("Mixed questions", seconds, 0),
        ("Beside the slowest", seconds / 2, GREEDY_CONNECTIONS),
    ]:
        until, memory = time.monotonic() + length, [megabytes(stack)]
        with ThreadPoolExecutor(VISITORS + greedy) as pool:
            visits = [pool.submit(visit, stack, 10 + number, answers, until) for number in range(VISITORS)]
            repeats = [pool.submit(repeat_the_slowest, stack, number, until) for number in range(greedy)]
        asked = [each for done in visits for each in done.result()]
        yield name, asked, sum((done.result() for done in repeats), Counter[int]()), [*memory, megabytes(stack)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    seconds, faults = parser.parse_args().seconds, []
    print("| Phase | Questions | Wrong | Errors | Median (ms) | 99th in 100 (ms) | Slowest question | Workers (MB) |")
    print("|---|--:|--:|--:|--:|--:|---|---|")
    with running() as stack:
        for place, (name, asked, slowest, (before, after)) in enumerate(phases(stack, seconds)):
            verdicts = Counter(each.verdict for each in asked)
            times = statistics.quantiles([each.seconds for each in asked], n=100)
            greedy = f"{slowest[200]} answered, {slowest[429] + slowest[503]} turned away" if slowest else "–"
            print(
                f"| {name} | {len(asked):,} | {verdicts['wrong']} | {verdicts['error']} | {1000 * times[49]:.0f} "
                f"| {1000 * times[98]:.0f} | {greedy} | {before:.0f} to {after:.0f} |",
                flush=True,
            )
            checks = {
                "a wrong answer or an error": verdicts["right"] < len(asked) or set(slowest) - {200, 429, 503},
                "memory grew": place and after > MOST_GROWTH * before,
                "ordinary questions were slow": place and times[49] > MOST_TYPICAL_SECONDS,
            }
            faults += [f"{name}: {fault}" for fault, found in checks.items() if found]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
