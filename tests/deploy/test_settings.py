import os
import socket
import subprocess
import sys

import httpx
import pytest

from scripts.stack import ROOT
from tests.serving import serving

pytestmark = pytest.mark.slow


def run(*arguments, **settings):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("origin", "clean"), [("https://cards.example/", True), ("", False)])
def test_check_deploy_is_clean_with_an_https_origin(origin, clean):
    done = run("manage.py", "check", "--deploy", "--fail-level", "WARNING", POKERSITE_ORIGIN=origin)
    assert (done.returncode == 0) is clean, done.stderr


@pytest.mark.parametrize(("name", "value"), [("POKERSITE_ORIGIN", "cards.example"), ("POKERSITE_LOG_LEVEL", "loud")])
def test_a_bad_setting_is_named(name, value):
    done = run("-m", "pokersite", "--port", "0", **{name: value})
    assert done.returncode == 1
    assert done.stderr.startswith(f"{name} is {value!r}. It should be")


def test_the_plain_server_behind_a_tls_proxy():
    settings = os.environ | {"POKERSITE_ORIGIN": "https://cards.example"}
    with (
        serving(sys.executable, "-m", "pokersite", cwd=ROOT, env=settings) as site,
        httpx.Client(base_url=site, trust_env=False) as client,
    ):
        assert client.get("/wait/").headers["Location"] == "https://cards.example/wait/"
        assert client.get("/health/").status_code == 200
        proxied = {"Host": "cards.example", "X-Forwarded-Proto": "https"}
        assert client.get("/wait/", headers=proxied).status_code == 200


def test_head_gets_no_body():
    with serving(sys.executable, "-m", "pokersite", cwd=ROOT) as site:
        for path in ("/wait/", "/static/web/base.css", "/health/"):
            with socket.create_connection(("127.0.0.1", httpx.URL(site).port)) as connection:
                connection.sendall(f"HEAD {path} HTTP/1.0\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n".encode())
                with connection.makefile("rb") as reply:
                    head, _, body = reply.read().partition(b"\r\n\r\n")
            assert (head.split()[1], body) == (b"200", b"")
