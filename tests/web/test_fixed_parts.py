"""What is rendered once must never carry one request's language or text into another."""

from django.utils.translation import get_language, override

from calculator.web.languages import once_per_language
from tests.visiting import page


def test_words_are_written_once_for_each_language_and_argument():
    written = []

    @once_per_language
    def greeting(name):
        written.append((get_language(), name))
        return f"{get_language()} {name}"

    for language in ("en", "id", "en", "id"):
        with override(language):
            assert [greeting("a"), greeting("b")] == [f"{language} a", f"{language} b"]
    assert written == [("en", "a"), ("en", "b"), ("id", "a"), ("id", "b")]


def test_a_control_at_its_default_shows_nothing_of_an_earlier_request():
    plain = str(page("/?targets=4").select_one("#question"))
    assert page("/?targets=4&name=marbles").select_one("label[for=targets]").text == "Marbles"
    assert "left empty" in page("/?deck=").select_one("#deck-note").text
    assert page("/?deck=five").select_one("#deck")["aria-invalid"] == "true"
    assert page("/id/?targets=4").select_one("label[for=deck]").text != "Deck size"
    assert str(page("/?targets=4").select_one("#question")) == plain
    assert "Deck size" in plain


def test_only_the_example_on_show_is_marked():
    def marked(address):
        return [link.text for link in page(address).select(".examples a[aria-current]")]

    assert marked("/") == ["At least one ace"]
    assert marked("/?deck=52&targets=4&draws=2&mode=exactly&k=2&name=aces") == ["Pocket aces"]
    assert marked("/?deck=53") == []
