"""The site as its users get it: from a fresh clone, a wheel or a git URL."""

import os
import re
import shutil
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from scripts.catalogue import ROOT
from tests.serving import serving

pytestmark = pytest.mark.slow

CLEAN = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "PYTHON", "POKERSITE"))}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fetch(address):
    with build_opener(ProxyHandler({})).open(address, timeout=30) as response:
        return response.read()


def check_the_whole_site_is_served(site):
    html = fetch(f"{site}/id/").decode()
    assert "Kalkulator" in html
    assert "18.472/54.145" in html
    assets = re.findall(r'"(/static/[^"]+)"', html)
    assert any("htmx" in asset for asset in assets)
    assert all(fetch(site + asset) for asset in assets)
    assert b"197833/428076" in fetch(f"{site}/holdem/?hand=AsKs&hand=QdQh&format=json")
    assert fetch(f"{site}/static/fonts/card-odds-math.woff2").startswith(b"wOF2")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of what git would track here, committed or not."""
    copy = tmp_path_factory.mktemp("clone")
    run("git", "init", "--quiet", cwd=copy)
    listing = ("git", f"--git-dir={copy}/.git", "--work-tree=.", "ls-files", "--others", "--exclude-standard")
    for name in run(*listing, cwd=ROOT).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Copy", cwd=copy)
    return copy


def test_scripts_run_sets_up_a_fresh_clone(clone, tmp_path):
    with serving(clone / "scripts" / "run", cwd=tmp_path, env=CLEAN | {"PYTHON": sys.executable}) as site:
        check_the_whole_site_is_served(site)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_the_same_site(source, clone, tmp_path):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=clone)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{clone.as_uri()}"
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run("venv/bin/pip", "install", "--quiet", package, cwd=tmp_path)
    with serving(tmp_path / "venv" / "bin" / "pokersite", "--host", "127.0.0.1", cwd=tmp_path, env=CLEAN) as site:
        check_the_whole_site_is_served(site)


def test_manage_py_runserver():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-u", "manage.py", "runserver", "--noreload", str(port)]
    with subprocess.Popen(command, cwd=ROOT, env=CLEAN, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Quit the server" in line for line in server.stdout)
            check_the_whole_site_is_served(f"http://127.0.0.1:{port}")
        finally:
            server.terminate()


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "pokersite", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("Cannot listen on 127.0.0.1")
