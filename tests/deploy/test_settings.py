import os
import subprocess
import sys

import pytest

from scripts.stack import ROOT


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
