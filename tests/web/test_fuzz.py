from random import Random

import pytest
from markupsafe import Markup

from benchmarks import questions
from benchmarks.fuzz import FaultError, addresses, check
from calculator.web.forms import MenuOption
from tests.visiting import get


@pytest.mark.slow
@pytest.mark.parametrize("path", questions.ROUTES)
def test_no_request_breaks_a_route(path):
    random = Random(path)
    statuses = {check(address, random.random() < 0.3) for _round in range(3) for address in addresses(path, random)}
    assert statuses == {200, 422}


@pytest.mark.slow
@pytest.mark.parametrize("path", questions.ROUTES)
def test_markup_stays_text_in_every_parameter(path):
    for name in questions.parameters(path):
        check(questions.address(path, [(name, questions.MARKUP)]))


@pytest.mark.sampled
@pytest.mark.parametrize("name", [questions.MARKUP, "=cmd", "@SUM", "+1a"])
@pytest.mark.parametrize("wanted", questions.FORMATS)
def test_a_card_name_stays_text_in_an_answer(name, wanted):
    quoted = '"{}"'.format(name.replace('"', ""))
    for path, asked in {"/combo/": "when", "/sequence/": "order"}.items():
        query = [("cards", f"4 {name}\n9 Island"), (asked, quoted), ("format", wanted)]
        assert check(questions.address(path, query)) == check(questions.address(path, query), fragment=True) == 200


@pytest.mark.parametrize("path", ["/%00/", "/learn/%3Cxss%3E/", "/%ff", "/static/../manage.py", "/static/%00", "/id//"])
def test_strange_paths_are_not_found(path):
    response = get(path)
    assert response.status_code == 404
    assert "<xss" not in response.text


def test_too_many_parameters_are_a_bad_request():
    assert get("/?" + "&".join(["k=1"] * 2000)).status_code == 400


def test_the_fuzzer_sees_unescaped_text(monkeypatch):
    monkeypatch.setattr(
        "calculator.web.forms.MenuOption", lambda value, label, selected: MenuOption(Markup(value), label, selected)
    )
    with pytest.raises(FaultError, match="markup"):
        check(questions.address("/", [("mode", questions.MARKUP)]))
