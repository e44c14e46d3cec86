"""deploy/nginx.conf in front of two gunicorn servers, on loopback."""

import itertools
import re
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import httpx
import pytest

from calculator.deals.engine.lists.reader import MAX_LINES, MAX_LIST_BYTES
from pokersite.caching import FRESH_SECONDS
from scripts.stack import ROOT, find_nginx, is_listening, running
from tests.serving import need, until
from tests.visiting import RELEASED_LINKS, at_key, with_format

pytestmark = [pytest.mark.xdist_group("stack"), pytest.mark.slow]


@pytest.fixture(scope="module")
def stack():
    need(find_nginx(), "nginx was not found. Install it from your system's packages.")
    with running() as started:
        yield started


@pytest.fixture
def client(stack, visitors=itertools.count(100)):  # noqa: B008 (an address for each test)
    with stack.client(next(visitors)) as opened:
        yield opened


def test_released_links_keep_their_answers(client):
    for link in RELEASED_LINKS:
        assert at_key(client.get(with_format(link["permalink"], "json")).json(), link["key"]) == link["value"]


def test_the_cache_keeps_pages_and_fragments_apart(client):
    for state in ("MISS", "HIT"):
        for fragment, encoding in itertools.product((True, False), ("gzip, br", "identity")):
            headers = {"Accept-Encoding": encoding} | ({"HX-Request": "true"} if fragment else {})
            response = client.get("/hands/?ranks=7", headers=headers)
            assert response.headers["X-Cache"] == state
            assert ("<html" in response.text) is not fragment
            assert ("Content-Encoding" in response.headers) is (encoding != "identity")


def test_assets_are_served_from_the_cache(client):
    asset = re.search(r'"(/static/[^"]+\.js)"', client.get("/wait/").text)[1]
    assert [client.get(asset).headers["X-Cache"] for _ in range(2)] == ["MISS", "HIT"]


@pytest.mark.parametrize("letter", ["a", "稲", "𠮷"])
def test_there_is_room_for_the_longest_deck_list(client, letter):
    line = f"1 {letter * 97}\n"
    cards = "4 Bolt\n" + line * min(MAX_LINES - 2, MAX_LIST_BYTES // len(line.encode()) - 1)
    # httpx would refuse an address this long.
    target = f"/combo/?{httpx.QueryParams(cards=cards, when='Bolt', format='json')}".encode()
    assert client.get("/", extensions={"target": target}).json()["deck"] == 4 + cards.count(line)


def test_https_health_and_logs(stack, client):
    moved = httpx.get(f"http://127.0.0.1:{stack.plain_port}/draw/?keep=none", trust_env=False)
    assert moved.headers["Location"] == f"{stack.origin}/draw/?keep=none"
    response = client.get("/draw/?keep=none")
    assert "max-age" in response.headers["Strict-Transport-Security"]
    assert f'rel="canonical" href="{stack.origin}/draw/?' in response.text
    assert client.get("/health/").json()["status"] == "ok"
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    logs = "".join(stack.log(port).read_text() for port in stack.server_ports)
    assert re.search(r"INFO GET /draw/\?keep=none 200 \d+ms", logs)
    assert "Traceback" not in logs


def requests_logged(stack, text):
    return sum(stack.log(port).read_text().count(text) for port in stack.server_ports)


def test_a_cache_hit_reaches_no_worker(stack, client):
    states = [client.get("/wait/?at=17").headers["X-Cache"] for _ in range(4)]
    assert states == ["MISS", "HIT", "HIT", "HIT"]
    assert requests_logged(stack, "/wait/?at=17 ") == 1


def test_a_light_question_does_not_queue_behind_heavy_ones(stack, client):
    slow = "/?deck=2&targets=1&draws=66000&replace=yes&k=65999&format=json"
    with stack.client(2) as greedy, ThreadPoolExecutor(12) as pool:
        replies = [pool.submit(greedy.get, f"{slow}&again={number}") for number in range(12)]
        until(lambda: requests_logged(stack, "again=") > 0)
        assert client.get("/?deck=77").status_code == 200
        assert not all(reply.done() for reply in replies)
    assert {reply.result().status_code for reply in replies} <= {200, 503}


def test_nginx_starts_again_after_it_is_killed(stack, client):
    stack.stop(stack.port, abruptly=True)
    until(lambda: not is_listening(stack.port) and not is_listening(stack.plain_port))
    stack.start_nginx()
    assert client.get("/wait/?at=23").status_code == 200


def test_a_class_can_open_one_slow_link_together(stack):
    with stack.client(4) as school, ThreadPoolExecutor(30) as pool:
        replies = list(pool.map(school.get, ["/opponents/?players=5&stage=drawn"] * 30))
    assert [reply.status_code for reply in replies] == [200] * 30
    assert sum(reply.headers["X-Cache"] == "MISS" for reply in replies) < 6


def test_a_flood_meets_the_rate_limit(stack):
    # Requests that wait their turn are not yet busy, so it is the rate that refuses these.
    with stack.client(3) as flooding, ThreadPoolExecutor(100) as pool, stack.client(3) as more:
        with ThreadPoolExecutor(100) as second:
            replies = [each.submit(who.get, "/robots.txt") for each, who in [(pool, flooding), (second, more)] * 200]
        assert {reply.result().status_code for reply in replies} == {200, 429}
    assert 'by zone "card_odds_rate"' in stack.log(stack.port).read_text()


@pytest.mark.parametrize("abruptly", [False, True], ids=["stopped", "killed"])
def test_no_request_fails_when_a_server_goes(stack, abruptly):
    answered, finished = [], threading.Event()

    def ask(visitor):
        with stack.client(visitor) as own:
            for deck in itertools.count(100 * visitor):
                found = own.get(f"/?deck={deck}&targets=7&draws=1&format=json").raise_for_status().json()
                answered.append(Fraction(found["probability"]["fraction"]) == Fraction(7, deck))
                if finished.is_set():
                    return

    with ThreadPoolExecutor(8) as pool:
        visitors = [pool.submit(ask, visitor) for visitor in range(10, 18)]

        def after_more_answers():
            enough = len(answered) + 200
            until(lambda: len(answered) >= enough or any(visitor.done() for visitor in visitors))

        try:
            after_more_answers()
            stack.stop(stack.server_ports[abruptly], abruptly)
            after_more_answers()
            stack.start_server(stack.server_ports[abruptly])
            # nginx leaves a failed server alone for a moment, and the next test needs it back.
            before = stack.log(stack.server_ports[abruptly]).read_text().count("format=json")
            until(lambda: stack.log(stack.server_ports[abruptly]).read_text().count("format=json") > before + 20)
        finally:
            finished.set()
    assert [visitor.exception() for visitor in visitors] == [None] * len(visitors)
    assert all(answered)


def test_a_class_gets_its_page_across_a_release(stack, client, tmp_path):
    address = "/opponents/?players=4&stage=drawn"

    def styles():
        return re.search(r'"(/static/[^"]+/base\.css)"', client.get(address).text)[1]

    old, expiry = styles(), time.monotonic() + FRESH_SECONDS + 1
    for folder in ("calculator", "deploy", "locale", "pokersite", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "constraints.txt", tmp_path)
    with (tmp_path / "static" / "web" / "base.css").open("a") as file:
        file.write("/* The next release */")
    for port in stack.server_ports:
        stack.stop(port)
        stack.start_server(port, tmp_path)
    until(lambda: time.monotonic() > expiry)

    with stack.client(5) as school, ThreadPoolExecutor(30) as pool:
        replies = list(pool.map(school.get, [address] * 30))
    assert [reply.status_code for reply in replies] == [200] * 30
    until(lambda: styles() != old)
    assert requests_logged(stack, f"{address} ") <= 3
    assert "The next release" in client.get(styles()).text
    assert client.get(old).status_code == 200
