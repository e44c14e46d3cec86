import os
import re
import subprocess
import sys
from importlib import import_module

import pytest
from django.core.management import get_commands

from benchmarks import questions
from calculator.web.registry import routes
from pokersite import urls
from pokersite.monitoring import HEALTH_PATH
from scripts.catalogue import ROOT
from tests.serving import serving
from tests.visiting import answer


def doc(*names):
    return "".join((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in names)


MANUAL = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/*.md"))
TOOLS = [route.path for route in routes()]


@pytest.mark.parametrize("path", [*TOOLS, *(str(route.pattern) for route in urls.urlpatterns[:-1]), HEALTH_PATH[1:]])
def test_every_route_is_documented(path):
    assert f"`/{path}`" in MANUAL


@pytest.mark.parametrize("path", questions.ROUTES)
def test_every_parameter_and_key_is_documented(path):
    names = [*questions.ROUTES[path].form.parameter_names(), *answer(path)]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_every_limit_is_documented_with_its_value():
    limits = {}
    for path in ROOT.glob("calculator/**/*.py"):
        if path.relative_to(ROOT).parts[1] == "management":
            continue
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for name in re.findall(r"^(?:MAX|MIN)_\w+|^\w*TRIALS(?= =)", path.read_text("utf-8"), re.MULTILINE):
            assert name not in limits, f"{name} is named twice"
            limits[name] = f"{getattr(module, name):,}"
    documented = re.findall(r"\| ([\d,]+) \| `([A-Z_]+)` \|", MANUAL)
    assert {name: value for value, name in documented} == limits


def test_every_setting_and_command_is_documented():
    sources = [*ROOT.glob("pokersite/*.py"), *ROOT.glob("scripts/*.py"), *ROOT.glob("deploy/*.py")]
    names = r"POKERSITE_\w+|WEB_CONCURRENCY"
    used = {name for path in sources for name in re.findall(names, path.read_text("utf-8"))}
    assert used == set(re.findall(names, doc("settings")))
    own = [name for name, app in get_commands().items() if app == "calculator"]
    assert own
    assert [name for name in own if f"manage.py {name}" not in doc("settings")] == []


@pytest.mark.slow
def test_the_examples_print_what_the_docs_say():
    examples = re.findall(r"```(sh|python)\n(.*?)```\n\n```text\n(.*?)```", doc("json"), re.DOTALL)
    assert {language for language, _code, _output in examples} == {"sh", "python"}
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # noqa: PTH120
    with serving(sys.executable, "-m", "pokersite", cwd=ROOT) as site:
        for language, code, output in examples:
            command = ["sh" if language == "sh" else sys.executable, "-c", code.replace("http://127.0.0.1:8000", site)]
            environment = os.environ | {"PATH": path, "no_proxy": "*"}
            assert subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout == output


def test_links_between_documents_lead_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\((?!http|{{)([^)#]*)#?([^)]*)", path.read_text("utf-8")):
            linked = path.parent / target if target else path
            assert linked.exists(), f"{path.name} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                assert anchor in anchors, f"{path.name} links to {target}#{anchor}"
