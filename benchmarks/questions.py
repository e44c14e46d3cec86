"""Random questions for every route: ordinary, extreme and malformed. The fuzzer and the slow search draw from these."""

from collections.abc import Callable
from random import Random
from urllib.parse import urlencode

from calculator.core.cards import spell
from calculator.deals.lists.packing import pack
from calculator.poker.engine.rules import Hand, Ranking, Rules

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


DRAWING = {"deck": size(10**12), "targets": size(10**12), "draws": size(66_000), "k": size(66_000)}
ANSWER = {"answer": one_of("1/13", "34%", "1 in 21", "C(4,1)*C(48,4)/C(52,5)", "C(6000,3000)/800!", "2^6000/3^4000")}
PLAIN = {"ranks": one_of(5, 8, 9, 13, 13), "ace_low": one_of("yes", "no")}
RANKED = PLAIN | {"ranking": one_of(*Ranking)}
WILD = RANKED | {"jokers": one_of(0, 1, 8), "wild": one_of("A", "2,3,J", "Js,Jh", "As,Jh,Td,Qc", "2,As,Jh,9d,5c")}
TABLE = WILD | {"suits": one_of(1, 4, 8), "packs": one_of(1, 2, 8), "dealt": one_of(5, 7, 9)}
LIST = {
    "cards": deck_list,
    "packed": lambda random: pack(deck_list(random)),
    "deck": one_of(60, 1000),
    "group": one_of("t0", "new"),
    "member": one_of("c0", "c1"),
    "untag": one_of("yes"),
}
ROWS = {"shown": one_of(""), "join": one_of("or"), "sign": one_of("<="), "number": size(9), "group": one_of("t1")}
PRACTICE = {"topic": one_of("mixed", "poker", "replacement"), "level": one_of(1, 3), "seed": size(10**9)}

# A name with *N after it is repeated up to N times.
ROUTES: dict[str, dict[str, Maker]] = {
    "/": DRAWING
    | ANSWER
    | {
        "mode": one_of("exactly", "at-most", "between"),
        "k2": size(66_000),
        "replace": one_of("yes"),
        "trials": one_of(10, 100_000),
        "seed": size(10**12),
    },
    "/wait/": {"deck": size(10**12), "targets": size(10**12), "at": size(10**12)},
    "/needed/": DRAWING | {"find": one_of("targets", "draws"), "chance": one_of(0, 50, "99.999999999999", 100)},
    "/combo/": LIST
    | {"draws": size(100), "when": condition, "given": condition, "mulligans": size(10)}
    | {f"{name}-{part}": maker for name in ("when", "given") for part, maker in ROWS.items()},
    "/sequence/": LIST | {"order": order},
    "/hands/": TABLE | {"versus": one_of(5, 13)},
    **{f"/hands/{hand}/": TABLE | ANSWER | {"lead": one_of("2", "J")} for hand in (Hand.STRAIGHT, Hand.TWO_PAIR)},
    "/draw/": WILD | {"hand": cards(5), "keep": one_of("none"), "goal": one_of(*Hand), "goal_rank": one_of("2", "A")},
    "/opponents/": PLAIN
    | {"players": one_of(1, 2, 5, 9), "goal": one_of(*Hand), "stage": one_of("dealt", "drawn"), "hand": cards(5)},
    "/compare/": WILD | {"hand*9": cards(2, 5), "board": cards(3, 5), "ties": one_of("suit")},
    "/holdem/": RANKED | {"hand*9": seat, "board": cards(3, 4, 5), "dead": cards(1, 2, 4, 20)},
    "/count/": {"pattern": one_of("AB", "AABCD", "AABBCCD"), "ranks": PLAIN["ranks"], "suits": TABLE["suits"]},
    "/count/combinations/": {"from": cards(1, 8, 52), "choose": size(52), "page": size(10**12)},
    "/count/shuffle/": {"seed": size(10**9)},
    "/count/every-hand/": PLAIN,
    "/practice/": PRACTICE | ANSWER,
    "/practice/worksheet/": PRACTICE,
}
FORMATS = ("html", "json", "csv")


def parameters(path: str) -> list[str]:
    return [key.partition("*")[0] for key in ROUTES[path]]


def values(path: str, key: str, random: Random) -> Query:
    name, _, most = key.partition("*")
    times = random.choice([1, 2, 2, 2, 3, int(most)]) if most else 1
    return [(name, str(ROUTES[path][key](random))) for _ in range(times)]


def question(path: str, random: Random) -> Query:
    """Each value is well formed, though together they may be impossible."""
    share = random.choice([0.3, 0.6, 0.9])
    return [pair for key in ROUTES[path] if random.random() < share for pair in values(path, key, random)]


def with_value(query: Query, name: str, text: str) -> Query:
    return [*((other, value) for other, value in query if other != name), (name, text)]


def address(path: str, query: Query) -> str:
    return f"{path}?{urlencode(query)}"
