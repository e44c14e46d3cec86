"""Fuzz every route: python -m benchmarks.fuzz [--rounds N] [--seed S]. The tests run a few rounds."""

import argparse
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from random import Random

from django.test import Client
from tqdm import tqdm

from benchmarks import questions
from calculator.web.forms import MAX_PERMALINK

# The hostile texts make one of these if they are ever taken for markup.
INJECTED = re.compile(r"""<xss|["'] onxss=["']1""")
FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")

client = Client(SERVER_NAME="localhost")


class FaultError(AssertionError):
    pass


def addresses(path: str, random: Random) -> Iterator[str]:
    """One round: well-formed questions, then a hostile value in each parameter, alone and within a question."""
    queries = [questions.question(path, random) for _ in range(4)]
    for name in (*questions.parameters(path), "format", "utm_source"):
        for query in ([], random.choice(queries)):
            queries.append(questions.with_value(query, name, random.choice(questions.HOSTILE)))
    for query in queries:
        wanted = [("format", random.choice(questions.FORMATS))]
        yield questions.address(random.choice(["", "/id"]) + path, wanted + query)


def check(address: str, fragment: bool = False) -> int:
    """The status. A server error is raised as it is."""
    response = client.get(address, headers={"HX-Request": "true"} if fragment else {})
    text, kind = response.content.decode(), response["Content-Type"]

    def require(holds: object, what: str) -> None:
        if not holds:
            raise FaultError(f"{what}: {address[:2000]}")

    require(response.status_code in (200, 422), f"status {response.status_code}")
    require(all(value.isascii() and value.isprintable() for value in response.headers.values()), "a broken header")
    if kind.startswith("text/html"):
        require(not INJECTED.search(text), "text taken for markup")
    elif kind.startswith("text/csv"):
        rows = csv.reader(io.StringIO(text))
        texts = [cell for row in rows for cell in row if not re.fullmatch(r"-[\d./]+", cell)]
        require(not any(cell.startswith(FORMULA_MARKS) for cell in texts), "a spreadsheet formula")
    elif response.status_code == 200:
        link = json.loads(text)["permalink"]
        again = client.get(f"{link}{'&' if '?' in link else '?'}format=json")
        require(len(link) < MAX_PERMALINK and again.json().get("permalink") == link, "a permalink that does not hold")
    else:
        require(all(json.loads(text)["errors"].values()), "a refusal without a message")
    return response.status_code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    random, statuses = Random(options.seed), Counter[int]()
    for _round in tqdm(range(options.rounds), disable=None):
        for path in questions.ROUTES:
            for address in addresses(path, random):
                try:
                    statuses[check(address, fragment=random.random() < 0.3)] += 1
                except Exception as error:
                    error.add_note(address[:2000])
                    raise
    print(f"No fault in {statuses.total():,} requests: {statuses[200]:,} answered, {statuses[422]:,} refused.")


if __name__ == "__main__":
    main()
