import json
from importlib import import_module
from pathlib import Path

from bs4 import BeautifulSoup
from django.test import Client

from calculator.web.forms import QuestionForm
from calculator.web.registry import tools
from tests.oracles import evaluate, exact

# One for all tests: a new client loads the middleware, and WhiteNoise then lists every static file again.
CLIENT = Client()
TESTS = Path(__file__).parent
SUBJECTS = [import_module(f"tests.{path.parent.name}.{path.stem}") for path in sorted(TESTS.glob("*/addresses*.py"))]

# Every tool's opening page, whether or not its subject lists more of its addresses.
OPENING_PAGES = [tool.paths[-1] for tool in tools()]
ANSWERED_PAGES = list(dict.fromkeys([*OPENING_PAGES, *(page for subject in SUBJECTS for page in subject.ANSWERED)]))
SAMPLE_PAGES = [*ANSWERED_PAGES, *(page for subject in SUBJECTS for page in subject.OTHERS), "/nowhere/"]
RELEASED_LINKS = [
    json.loads(line) for path in sorted(TESTS.glob("*/permalinks*.jsonl")) for line in path.read_text().splitlines()
]


def every_form(kind=QuestionForm):
    import_module("calculator.urls")
    return [found for child in kind.__subclasses__() for found in (child, *every_form(child))]


def get(address, **headers):
    return CLIENT.get(address, headers=headers)


def with_format(address, name):
    return f"{address}{'&' if '?' in address else '?'}format={name}"


def answer(address, status=200):
    response = get(with_format(address, "json"))
    assert response.status_code == status, response.content
    return response.json()


def at_key(found, path):
    for key in path.split("."):
        found = found[int(key) if isinstance(found, list) else key]
    return found


def errors(address):
    return answer(address, status=422)["errors"]


def parsed(response):
    return BeautifulSoup(response.text, "html.parser")


def page(address, **headers):
    return parsed(get(address, **headers))


def words(element):
    return " ".join(element.get_text(" ").split())


def worked_values(steps):
    """The values of a walkthrough's formulas, each checked against its formula."""
    values = []
    for step in steps:
        assert step["text"]
        if "formula" in step:
            values.append(exact(step["value"]))
            assert evaluate(step["formula"]) == values[-1]
    return values
