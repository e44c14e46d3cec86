import json
from importlib import import_module
from pathlib import Path

from bs4 import BeautifulSoup
from django.test import Client

from calculator.forms.base import QuestionForm
from tests.oracles import evaluate, exact

# Between them these reach every template and every kind of walkthrough.
ANSWERED_PAGES = [
    "/",
    "/?mode=exactly&k=2",
    "/?deck=60&targets=24&draws=7&mode=between&k=2&k2=4",
    "/?deck=6&targets=1&draws=10&mode=exactly&k=2&replace=yes",
    "/?deck=1000000000000&targets=100000000000&draws=300&mode=between&k=20&k2=40",
    "/?deck=2000&targets=1000&draws=1000&k=1",
    "/?deck=1030&targets=3&draws=515",
    "/?mode=exactly&k=5",
    "/hands/",
    "/hands/?ranks=8",
    "/hands/?ranks=5&ranking=short-deck",
    "/hands/three-of-a-kind/",
    "/hands/high-card/?ranks=8&lead=2",
    "/hands/five-of-a-kind/",
    "/?deck=1000000",
    "/hands/?wild=Js,Jh",
    "/hands/?jokers=2&suits=6&packs=8&dealt=9",
    "/hands/two-pair/?jokers=1&dealt=7",
    "/hands/flush/?packs=2",
    "/?answer=5/13&trials=100000",
    "/hands/two-pair/?answer=13*12*6*6*44",
    "/count/?pattern=AABBCCD",
    "/count/combinations/?page=51980",
    "/count/shuffle/?seed=1",
    "/count/every-hand/?ranks=8",
    "/practice/?topic=poker&level=2&seed=7&answer=0,5",
    "/practice/worksheet/?level=3",
    "/wait/?at=10",
    "/needed/?find=draws&chance=70",
    "/needed/?k=9",
    "/sequence/?order=hearts,any,aces,Ks",
    "/combo/",
    "/combo/?when=aces+>=+2+or+not+(red+and+faces)&given=As",
    "/combo/?cards=Dek%0A20+Pulau+%23tanah%0A4+Kilat%0Asalah%0A%0ASB:+2+Batu&deck=60&draws=7&when=tanah+>=+2+and+kilat&mulligans=1",
    "/draw/",
    "/draw/?hand=2sKhQhJk5c&goal=flush&jokers=1&wild=2",
    "/draw/?keep=none&goal=one-pair",
    "/opponents/?players=2&goal=two-pair&stage=dealt",
    "/opponents/?players=3&goal=flush&stage=drawn&hand=AsAhJdQcTs&ranks=9",
    "/compare/?hand=2s2h&hand=AhQh&hand=AsAd&board=KhKd9h&wild=2",
    "/holdem/",
    "/holdem/?hand=8h9h&board=3hJsQh",
    "/holdem/?hand=AsKs&ranks=9&ranking=short-deck",
    "/holdem/?hand=AhKh&hand=7s7d&hand=AdKd&board=Qh7h2c&dead=3h",
    "/holdem/?hand=AsKs&hand=QdQh&hand=JhTh&hand=9c8c&hand=7d6d&hand=5s5c&hand=AdKd&hand=AcKc&hand=4h4s",
    "/holdem/?hand=22%2B,A2s%2B,KTo%2B&hand=random",
    "/holdem/?hand=AhQh&hand=QQ%2B,AKs,T9s-87s&board=Qs7h2c9h",
    "/holdem/?hand=random&hand=22%2B,A2%2B&dead=As",
    "/holdem/?hand=AsKd&hand=AcKh&board=2c7d9hJs3s",
]
SAMPLE_PAGES = [
    *ANSWERED_PAGES,
    "/?deck=five&draws=-1&mode=sometimes",
    "/hands/?ranks=3",
    "/combo/?cards=4+Kilat&when=kilap",
    "/compare/?hand=As&hand=Zz",
    "/holdem/?hand=AsKs&hand=As&board=2c3c",
    "/learn/",
    "/learn/poker-hands/",
    "/nowhere/",
]
RELEASED_LINKS = [json.loads(line) for line in Path(__file__).with_name("permalinks.jsonl").read_text().splitlines()]


def every_form(kind=QuestionForm):
    import_module("calculator.urls")
    return [found for child in kind.__subclasses__() for found in (child, *every_form(child))]


def get(address, **headers):
    return Client().get(address, headers=headers)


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


def page(address, **headers):
    return BeautifulSoup(get(address, **headers).content, "html.parser")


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
