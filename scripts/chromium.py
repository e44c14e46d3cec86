"""Find and start a Chromium. As a command, it prints the path or exits with 1."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find() -> str | None:
    if chosen := os.environ.get("POKERSITE_CHROMIUM"):
        return shutil.which(chosen)
    if on_path := next(filter(None, map(shutil.which, NAMES)), None):
        return on_path
    with sync_playwright() as playwright:
        downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None


@contextmanager
def launch() -> Iterator[Browser]:
    path = find()
    with sync_playwright() as playwright:
        # Playwright turns the back-forward cache off, but visitors have it.
        browser = playwright.chromium.launch(executable_path=path, ignore_default_args=["--disable-back-forward-cache"])
        yield browser
        browser.close()


if __name__ == "__main__":
    if not (found := find()):
        sys.exit(1)
    print(found)
