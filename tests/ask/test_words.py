import tomllib
from collections import Counter

import pytest

from calculator.ask.engine.reader import phrases_of
from calculator.ask.engine.words.languages import ENGLISH, INDONESIAN
from calculator.ask.engine.words.lexicon import FOLDER, lexicon_of
from calculator.ask.engine.words.scanning import scan
from calculator.ask.engine.words.spelling import mended


@pytest.mark.parametrize("language", [ENGLISH, INDONESIAN])
def test_no_entry_has_two_meanings(language):
    sections = tomllib.loads((FOLDER / f"{language.code}.toml").read_text("utf-8"))["words"]
    entries = Counter(
        " ".join(entry.replace("*", "").split()) for text in sections.values() for entry in text.split(",")
    )
    assert [entry for entry, count in entries.items() if count > 1] == []


@pytest.mark.parametrize("language", [ENGLISH, INDONESIAN])
def test_no_word_of_either_lexicon_is_mended_into_another(language):
    lexicon = lexicon_of(language)
    known = lexicon.own_words | lexicon_of(ENGLISH).own_words
    assert [word for word in known if mended(word, lexicon) != word] == []


@pytest.mark.parametrize(
    "word", ["block", "spaces", "heard", "striped", "bride", "fight", "detective", "nether", "rod"]
)
def test_a_real_word_is_not_taken_for_a_slip(word):
    assert mended(word, lexicon_of(ENGLISH)) == word


@pytest.mark.parametrize(
    ("slip", "meant"), [("nto", "not"), ("withuot", "without"), ("replacment", "replacement"), ("dimonds", "diamonds")]
)
def test_a_slip_is_mended(slip, meant):
    assert mended(slip, lexicon_of(ENGLISH)) == meant


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("twenty-five", [25]),
        ("two hundred forty", [240]),
        ("three dozen", [36]),
        ("twenty thirty", [20, 30]),
        ("seratus dua puluh lima", [125]),
        ("tiga belas", [13]),
        ("1,200", [1200]),
        ("1.200", [1200]),
    ],
)
def test_numbers_are_read_in_words_and_figures(text, numbers):
    assert [token.value for token in phrases_of(scan(text))] == numbers
