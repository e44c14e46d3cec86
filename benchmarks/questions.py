"""Random questions for every tool: ordinary, extreme and malformed. The fuzzer and the slow search draw from these.

A parameter's values come from its field, from the tool's examples and sample pages, and from HARD below.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from urllib.parse import parse_qsl, urlencode

from bs4 import BeautifulSoup
from django.test import Client

from calculator.core.cards import spell
from calculator.poker.engine.rules import Rules
from calculator.web.fields import Parameter, WholeNumber
from calculator.web.registry import Tool, tools
from tests.visiting import ANSWERED_PAGES

Query = list[tuple[str, str]]
Maker = Callable[[Random], object]

MARKUP = "<xss onxss='1\">"
HOSTILE = [
    *(MARKUP, f"4 {MARKUP} #{MARKUP}", f'"{MARKUP}"', "' onxss='1", '" onxss="1', "</textarea></title><xss>"),
    *("=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1", "4 =cmd", "{0}{x!r}%s%(x)s{{7*7}}", "a\r\nX-Injected: 1"),
    *(
        "\x00",
        "\u202e\ufeff\u200b",
        "\U0001f0a1",
        "\u0130\u017f\u212a",
        "٣",
        "²",
        "½",
        "\ufdfa" * 50,
        "\ud7ff",
        " ",
        ",",
        '"',
        "\\",
    ),
    *("-1", "0", "1.5", "1e9", "nan", "1/0", "0^0", "9!!!", "9^9^9", "C(9^9,9^8)", "9" * 30, "9" * 5000),
    *("(" * 600, "not " * 280 + "aces", "1." + "A" * 40, "none", "random", "As" * 60, "Jk", "../..", "//example.org"),
]
# What fills a whole request.
HUGE = ["9" * 250_000, "As" * 125_000, "é" * 45_000, "a,b " * 40_000, "1 a #b\n" * 20_000, "\ufdfa" * 30_000]


def one_of(*values: object) -> Maker:
    return lambda random: random.choice(values)


def size(most: int) -> Maker:
    """Small, or anywhere on a logarithmic scale, or at the limit."""
    return lambda random: random.choice([random.randint(0, 9), round(most ** random.random()), most])


def cards(*sizes: int) -> Maker:
    return lambda random: spell(random.sample(Rules().cards, random.choice(sizes)))


def deck_list(random: Random) -> str:
    kinds, tags = random.choice([(4, 3), (15, 6), (36, 12), (100, 30), (499, 30)])
    copies = random.choice([1, 2, 1000 // kinds])
    return "\n".join(
        f"{copies} c{kind} #t{kind % tags}"
        + "".join(f" #t{random.randrange(tags)}" for _ in range(random.randrange(3)))
        for kind in range(kinds)
    )


def _group(random: Random, among: int) -> str:
    return random.choice(["t", "t", "c"]) + str(random.randrange(among))


def condition(random: Random) -> str:
    among, most = random.choice([3, 6, 12, 30]), random.choice([2, 5, 30])
    terms = (
        f"{_group(random, among)}{random.choice(['>=', '=', '!=', '<'])}{random.randrange(most)}"
        for _ in range(random.choice([1, 3, 10, 30, 60]))
    )
    return "".join(term + random.choice([" and ", " or ", " or not "]) for term in terms) + "t0"


def order(random: Random) -> str:
    among = random.choice([3, 6, 12, 30])
    return ",".join(_group(random, among) for _ in range(random.choice([2, 4, 12, 60])))


def seat(random: Random) -> object:
    return random.choice([cards(2), cards(2), one_of("random", "22+,A2+", "QQ+,AKs", "T9s-54s,KQo,AhJd")])(random)


# Large or awkward values for text that no field can describe, by the parameter's name.
HARD: dict[str, Maker] = {
    "answer": one_of("1/13", "34%", "1 in 21", "C(4,1)*C(48,4)/C(52,5)", "C(6000,3000)/800!", "2^6000/3^4000"),
    "board": cards(3, 4, 5),
    "cards": deck_list,
    "chance": one_of(0, 50, "99.999999999999", 100),
    "dead": cards(1, 2, 4, 20),
    "from": cards(1, 8, 52),
    "given": condition,
    "group": one_of("t0", "new"),
    "hand": lambda random: random.choice([seat, cards(4, 5)])(random),
    "member": one_of("c0", "c1"),
    "order": order,
    "when": condition,
    "wild": one_of("A", "2,3,J", "Js,Jh", "As,Jh,Td,Qc", "2,As,Jh,9d,5c"),
}
FORMATS = ("html", "json", "csv")
# One path for each tool, and a second where the path has an argument.
ROUTES: dict[str, Tool] = {path: tool for tool in tools() for path in tool.paths[-3::2]}


@lru_cache(maxsize=len(ROUTES))
def samples(path: str) -> list[Query]:
    """The tool's examples, and its pages in the site-wide tests."""
    queries = [str(example.query) for example in ROUTES[path].examples]
    queries += [page.partition("?")[2] for page in ANSWERED_PAGES if page.partition("?")[0] in ROUTES[path].paths]
    return [parse_qsl(query) for query in queries]


@lru_cache(maxsize=len(ROUTES))
def parameters(path: str) -> list[str]:
    """What the form declares, and what the page's controls send."""
    shown = BeautifulSoup(Client(SERVER_NAME="localhost").get(path).content, "html.parser")
    controls = [str(control["name"]) for control in shown.select("#question [name]:not(details)")]
    return list(dict.fromkeys([*ROUTES[path].form.parameter_names(), *controls]))


def _makers(path: str, name: str) -> list[Maker]:
    field = ROUTES[path].form.base_fields.get(name)
    if isinstance(field, Parameter) and field.choices:
        return [one_of(*(field.spell(choice) for choice, _label in field.choices))]
    makers = [HARD[name]] if name in HARD else []
    if isinstance(field, WholeNumber):
        makers += [size(field.maximum), size(min(field.maximum, 66_000))]
    if seen := [text for query in samples(path) for other, text in query if other == name]:
        makers.append(one_of(*seen))
    return makers or [size(9)]


def values(path: str, name: str, random: Random) -> Query:
    most = max(sum(other == name for other, _text in query) for query in samples(path))
    times = random.choice([1, 2, 2, 3, most]) if most > 1 else 1
    maker = random.choice(_makers(path, name))
    return [(name, str(maker(random))) for _ in range(times)]


def question(path: str, random: Random) -> Query:
    """Each value is well formed, though together they may be impossible."""
    start = random.choice([[], random.choice(samples(path))])
    share = random.choice([0.1, 0.2] if start else [0.3, 0.6, 0.9])
    changed = [name for name in parameters(path) if random.random() < share]
    kept = [(name, text) for name, text in start if name not in changed]
    return kept + [pair for name in changed for pair in values(path, name, random)]


def with_value(query: Query, name: str, text: str) -> Query:
    return [*((other, value) for other, value in query if other != name), (name, text)]


def address(path: str, query: Query) -> str:
    return f"{path}?{urlencode(query)}"
