import re

import pytest
from django.conf import settings as site

from pokersite.release import fingerprint
from tests.visiting import get, page

FRAGMENT = {"HX-Request": "true"}


@pytest.mark.parametrize("address", ["/", "/id/holdem/?format=json", "/hands/?format=csv", "/learn/", "/sitemap.xml"])
def test_an_unchanged_answer_is_confirmed_without_counting(address, monkeypatch):
    first = get(address)
    assert first["Cache-Control"] == "public, max-age=15, stale-while-revalidate=900"
    assert first["Vary"] == "HX-Request, Accept-Encoding"
    monkeypatch.setattr("django.core.handlers.base.BaseHandler.resolve_request", None)
    again = get(address, **{"If-None-Match": first["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert [again[name] for name in ("ETag", "Vary")] == [first[name] for name in ("ETag", "Vary")]


def test_a_tag_fits_one_address_one_rendering_and_one_release(settings):
    held = {"If-None-Match": get("/?k=2")["ETag"]}
    assert get("/?k=2", **held).status_code == 304
    assert get("/?k=2", **held, **FRAGMENT).status_code == 200
    assert get("/?k=3", **held).status_code == 200
    assert get("/id/?k=2", **held).status_code == 200
    settings.RELEASE = "next"
    assert get("/?k=2", **held).status_code == 200


@pytest.mark.parametrize("address", ["/?deck=x", "/nowhere/", "/hands", "/health/", f"{site.STATIC_URL}nothing.css"])
def test_errors_and_redirects_are_not_kept(address):
    response = get(address)
    assert response["Cache-Control"] == "no-store"
    assert "ETag" not in response


def test_assets_last_only_under_their_own_version():
    current = page("/").select_one("link[rel=stylesheet]")["href"]
    earlier = re.sub("[0-9a-f]{12}", "0" * 12, current)
    kept = {}
    for address in (current, earlier, "/static/web/base.css?v=1"):
        response = get(address)
        assert b"--felt" in response.getvalue()
        kept[address] = "immutable" in response["Cache-Control"]
    assert [address for address in kept if kept[address]] == [current]


def test_a_release_is_named_by_its_files_wherever_they_lie(tmp_path):
    for name, text in {"one": "a", "copy": "a", "edited": "b"}.items():
        (tmp_path / name / "__pycache__").mkdir(parents=True)
        (tmp_path / name / "__pycache__" / "file.pyc").write_text(name)
        (tmp_path / name / "file.py").write_text(text)
    one, copy, edited = (fingerprint([tmp_path / name]) for name in ("one", "copy", "edited"))
    assert one == copy != edited
