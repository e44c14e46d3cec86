from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.visiting import answer, errors, every_form, get, page, words

PARAMETERS = sorted(
    {name for form in every_form() for name in form.base_fields} | {"format", "packed", "group", "from"}
)


@pytest.mark.parametrize(
    "spelling",
    [
        "1000",
        "1,000",
        "1.000",
        "1 000",
        " +1000 ",
        "1\u00a0000",
        "1\u202f000",
        "\u20031000\t",
        "01000",
        "1'000",
        "\u0661\u0660\u0660\u0660",
        "\uff11\uff0c\uff10\uff10\uff10",
        "\u200e1000\u200b",
    ],
)
@pytest.mark.parametrize("prefix", ["", "/id"])
def test_ordinary_spellings_of_a_thousand(prefix, spelling):
    assert answer(f"{prefix}/?{urlencode({'deck': spelling})}")["permalink"].startswith(f"{prefix}/?deck=1000&")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        *((typed, "without a decimal part") for typed in ["5.5", "1,5", "0.125", "52.0", "1000.000"]),
        *((typed, "in digits") for typed in ["abc", "1_0", "10²", "1e3", "1,000.000", "5 2", "52\x00", "+"]),
        *((typed, "Enter 1 or more") for typed in ["0", "-52", "−52"]),
        *((typed, "1,000,000,000,000 or less") for typed in ["1000000000001", "9" * 5000]),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_a_bad_number_says_how_to_fix_it(typed, message):
    found = errors(f"/?{urlencode({'deck': typed})}")
    assert list(found) == ["deck"]
    assert message in found["deck"][0]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("draws=60", "draws", "You cannot draw 60 cards from a deck of 52"),
        ("targets=53", "targets", "cannot hold 53 target cards"),
        ("mode=between&k=4&k2=2", "k2", "4 or more"),
        ("mode=sometimes", "mode", "at-least, exactly"),
        ("replace=perhaps", "replace", "yes, no"),
        ("deck=1000000000&targets=500000000&draws=500000000", "draws", "20,000 digits"),
        ("deck=10&draws=20000&replace=yes", "draws", "20,000 digits"),
    ],
)
def test_an_impossible_question_is_refused_by_its_field(query, field, message):
    assert list(errors(f"/?{query}")) == [field]
    assert get(f"/?{query}").status_code == 422
    shown = page(f"/?{query}")
    assert message in words(shown.find(id=f"{field}-error"))
    assert shown.find(id=field)["aria-invalid"] == "true"
    assert "%" not in words(shown.find(id="answer"))


def test_every_fault_is_reported_at_once():
    assert set(errors("/?targets=99&draws=99&k=x")) == {"targets", "draws", "k"}


def test_a_refused_page_keeps_all_that_was_typed():
    shown = page("/?deck=1,000&targets=lots&mode=Sometimes&replace=yes")
    assert shown.find(id="deck")["value"] == "1,000"
    assert shown.find(id="targets")["value"] == "lots"
    assert shown.select_one("#mode [selected]")["value"] == "Sometimes"
    assert shown.find(id="replace").has_attr("checked")
    assert shown.find(id="language-id")["href"] == "/id/?deck=1,000&targets=lots&mode=Sometimes&replace=yes"


def test_missing_empty_and_unknown_parameters_change_nothing():
    assert answer("/?deck=&targets=+&mode=&k2=junk&utm_source=class") == answer("/?deck=52")


def test_words_may_be_in_any_case():
    assert answer("/?mode=At+Most&replace=TRUE")["permalink"].endswith("mode=at-most&k=1&replace=yes")


def test_a_range_without_an_end_takes_the_next_number():
    assert answer("/?mode=between&k=3")["permalink"].endswith("k=3&k2=4")


def test_an_unknown_format_is_refused():
    response = get("/?format=xml")
    assert (response.status_code, list(response.json()["errors"])) == (422, ["format"])


@pytest.mark.parametrize(
    "address",
    [
        "/?deck=",
        "/?mode=",
        "/hands/?ranks=",
        "/hands/flush/?lead=",
        "/hands/?wild=",
        "/draw/?hand=",
        "/compare/?hand=",
        "/combo/?when=",
        "/sequence/?order=",
    ],
)
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_typed_markup_stays_text(address, headers):
    response = get(address + "%22%3E%3Cx-evil%3E%0D%0AX-Evil:1", **headers)
    assert response.status_code == 422
    assert b"<x-evil" not in response.content
    assert not any("\n" in value or "<" in value for value in response.headers.values())


@pytest.mark.slow
@settings(max_examples=500)
@given(
    st.sampled_from(
        [
            "/",
            "/id/",
            "/hands/",
            "/hands/flush/",
            "/draw/",
            "/compare/",
            "/wait/",
            "/needed/",
            "/combo/",
            "/sequence/",
            "/count/",
            "/count/combinations/",
            "/count/shuffle/",
            "/practice/",
        ]
    ),
    st.dictionaries(
        st.sampled_from(PARAMETERS),
        st.text(max_size=6)
        | st.integers(-2, 70).map(str)
        | st.sampled_from(["between", "yes", "csv", "json", "AsKh", "none", "AsKhQdJcTs"]),
        max_size=4,
    ),
)
def test_any_query_is_answered_or_refused(path, query):
    assert get(f"{path}?{urlencode(query)}").status_code in (200, 422)
