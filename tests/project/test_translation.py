import ast
import re
from string import Formatter
from urllib.parse import unquote_plus

import pytest
from bs4 import BeautifulSoup

from calculator.learn.guide import view as learn
from scripts import catalogue
from tests.visiting import SAMPLE_PAGES, page, words

MESSAGES = [message for message in catalogue.stored() if message.id]
# Common English words that are no Indonesian ones.
ENGLISH = re.compile(r"\b(the|and|is|are|in|to|from|with|cards?|hands?|or|at|about)\b", re.IGNORECASE)
NAMES_KEPT_IN_ENGLISH = re.compile(
    r"all-in|high card|five-card draw|jacks or better|\w+ of a kind|at-least|at-most|Card Odds|and = dan, or = atau",
    re.IGNORECASE,
)
# Jinja's tags, its translated blocks, and the one macro that writes attributes without a tag around them.
NOT_TEXT = re.compile(r"{% macro described.*?endmacro %}|{% trans.*?endtrans %}|{{.*?}}|{%.*?%}|{#.*?#}", re.DOTALL)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


TRANSLATED = {word for message in MESSAGES for word in re.findall(r"\w+", forms(message.string)[0].lower())}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name} | set(re.findall(r"%\((\w+)\)s", text))


def test_the_catalogue_has_exactly_the_messages_of_the_source():
    assert {message.id for message in MESSAGES} == {message.id for message in catalogue.extracted() if message.id}


def test_no_message_hides_from_the_extractor():
    """Before Python 3.12 it cannot see inside an f-string."""
    known = {form for message in MESSAGES for form in forms(message.id)}
    for path in catalogue.ROOT.glob("calculator/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=text)]):
                    assert text in known


def test_every_message_is_translated_with_its_placeholders():
    assert catalogue.untranslated(catalogue.stored()) == []
    for message in MESSAGES:
        assert placeholders(forms(message.string)[0]) == placeholders(forms(message.id)[-1]), message.id


def test_the_compiled_catalogue_is_current():
    assert catalogue.COMPILED.read_bytes() == catalogue.compiled(catalogue.stored())


def english_in(shown):
    for as_typed in shown.select("code[lang=en]"):
        as_typed.decompose()
    labels = [element[name] for name in ("aria-label", "title") for element in shown.select(f"[{name}]")]
    text = NAMES_KEPT_IN_ENGLISH.sub("", " ".join([words(shown), *labels]))
    return [word for word in ENGLISH.findall(text) if word != "AT"]  # ace-ten


def test_templates_hold_no_text_of_their_own():
    for path in catalogue.ROOT.glob("templates/**/*.html"):
        markup = NOT_TEXT.sub(" ", path.read_text("utf-8"))
        assert [text for text in texts(BeautifulSoup(markup, "html.parser")) if re.search("[A-Za-z]", text)] == [], path


def texts(shown):
    """All that is seen or heard, but for what is marked as being in a language of its own."""
    for foreign in shown.select("code[lang], a[lang]"):
        foreign.decompose()
    spoken = ("aria-label", "title", "placeholder", "alt", "label", "data-done", "data-failed", "data-added")
    return [*shown.stripped_strings, *(element[name] for name in spoken for element in shown.select(f"[{name}]"))]


def same_in_both(english, indonesian, address):
    """Words that neither the catalogue nor the address accounts for."""
    same = " ".join(set(texts(english)) & set(texts(indonesian)))
    in_the_address = re.findall(r"\w+", unquote_plus(address).lower())
    return {word.lower() for word in re.findall(r"\b[A-Za-z][a-z]{2,}\b", same)}.difference(TRANSLATED, in_the_address)


@pytest.mark.slow
@pytest.mark.parametrize("address", dict.fromkeys([*SAMPLE_PAGES, *(f"/learn/{topic}/" for topic in learn.PAGES)]))
def test_an_indonesian_page_has_no_english(address):
    english, indonesian = page(address), page("/id" + address)
    if address in SAMPLE_PAGES:
        assert english_in(english)
        assert not english_in(indonesian)
    assert same_in_both(english, indonesian, address) == set()


def test_chart_coordinates_keep_their_points_in_indonesian():
    for address in ("/id/", "/id/hands/"):
        marks = page(address).select("svg rect")
        assert marks
        assert not any("," in value for mark in marks for value in mark.attrs.values())
