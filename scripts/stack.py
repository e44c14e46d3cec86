"""The files of deploy/ running on loopback, with TLS: python -m scripts.stack"""

import getpass
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import trustme

ROOT = Path(__file__).resolve().parent.parent
START_SECONDS = 60

MAIN_CONFIG = """
{user}
daemon off;
worker_processes 2;
pid {folder}/nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}/body;
    proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi;
    uwsgi_temp_path {folder}/uwsgi;
    scgi_temp_path {folder}/scgi;
    include {folder}/site.conf;
}}
"""


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_ports(number: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(number)]


class Stack:
    """nginx in front of two gunicorn servers. Only ports, names and paths differ from the shipped files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.plain_port, self.port, *self.server_ports = _free_ports(4)
        self.origin = f"https://localhost:{self.port}"
        self.authority = folder / "authority.pem"
        self.processes: dict[int, subprocess.Popen[bytes]] = {}

    def client(self, visitor: int = 1) -> httpx.Client:
        """Each visitor has a loopback address of their own, for the rate limit."""
        trust = ssl.create_default_context(cafile=self.authority)
        transport = httpx.HTTPTransport(verify=trust, local_address=f"127.0.0.{visitor}")
        return httpx.Client(base_url=self.origin, transport=transport, timeout=60, trust_env=False)

    def start_server(self, port: int, project: Path = ROOT) -> None:
        command = [sys.executable, "-m", "gunicorn", "--config", "deploy/gunicorn.conf.py"]
        self._start(port, [*command, "--bind", f"127.0.0.1:{port}"], project)
        httpx.get(f"http://127.0.0.1:{port}/health/", timeout=START_SECONDS, trust_env=False).raise_for_status()

    def configure_nginx(self) -> None:
        folder, authority = self.folder, trustme.CA()
        authority.cert_pem.write_to_path(self.authority)
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, here in {
            "/etc/ssl/certs/cards.example.pem": f"{folder}/site.pem",
            "/etc/ssl/private/cards.example.key": f"{folder}/site.pem",
            "/var/cache/nginx-card-odds": f"{folder}/cache",
            "/var/log/nginx/card-odds.log": f"{folder}/access.log",
            "https://cards.example": self.origin,
            "server_name cards.example": "server_name localhost",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001 ": f":{self.server_ports[0]} ",
            ":8002 ": f":{self.server_ports[1]} ",
        }.items():
            if shipped not in site:
                raise ValueError(f"deploy/nginx.conf does not have {shipped!r}")
            site = site.replace(shipped, here)
        (folder / "site.conf").write_text(site)
        # Started by root, nginx would hand its work to a user who cannot enter the folder.
        user = f"user {getpass.getuser()};" if os.geteuid() == 0 else ""
        (folder / "nginx.conf").write_text(MAIN_CONFIG.format(folder=folder, user=user))

    def start_nginx(self) -> None:
        folder = self.folder
        self._start(self.port, [find_nginx() or "nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"], folder)

    def log(self, port: int) -> Path:
        return self.folder / f"{port}.log"

    def _start(self, port: int, command: list[str], directory: Path) -> None:
        environment = os.environ | {
            "POKERSITE_ORIGIN": self.origin,
            "POKERSITE_LOG_LEVEL": "info",
            "WEB_CONCURRENCY": "2",
        }
        with self.log(port).open("ab") as log:
            process = subprocess.Popen(command, cwd=directory, env=environment, stderr=log, start_new_session=True)
        self.processes[port] = process
        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            if is_listening(port):
                return
            time.sleep(0.05)
        raise RuntimeError(f"{command[0]} did not start:\n{self.log(port).read_text()}")

    def stop(self, port: int, abruptly: bool = False) -> None:
        process = self.processes.pop(port)
        if abruptly:
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.terminate()
        process.wait()


@contextmanager
def running() -> Iterator[Stack]:
    with tempfile.TemporaryDirectory() as folder:
        stack = Stack(Path(folder))
        try:
            for port in stack.server_ports:
                stack.start_server(port)
            stack.configure_nginx()
            stack.start_nginx()
            yield stack
        finally:
            for port in list(stack.processes):
                stack.stop(port)


def main() -> None:
    if not find_nginx():
        sys.exit("nginx was not found. Install it from your system's packages.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with running() as stack, suppress(KeyboardInterrupt):
        print(f"Card Odds is at {stack.origin}/ (Ctrl+C stops it). Trust {stack.authority}", flush=True)
        signal.pause()


if __name__ == "__main__":
    main()
