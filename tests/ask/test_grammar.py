"""The grammar as a whole."""

import gc
from pathlib import Path

import pytest

from calculator.ask.engine.reader import read
from calculator.ask.engine.rewriting import Rewrite

FOLDER = Path(__file__).parent
# These have no chance for an answer, so they are not in questions.tsv.
OTHER_QUESTIONS = [
    "Five cards are drawn. What is the expected number of hearts?",
    "How many lands in 60 cards for at least 90% to have at least 2 in the first 10 cards?",
    "With a 4-of in a deck of 60, how many cards for a 50% chance to draw one?",
    "I run 3 copies out of 40. How many cards for an 80% chance?",
    "How many lands in 60 cards for a 90% chance of at least 2 in 7 cards?",
    "How many lands in 60 cards for a 90% chance of 2 in 7?",
]


@pytest.mark.slow
def test_every_rule_is_used_by_some_question_of_the_tests(monkeypatch):
    used = set()
    replacement = Rewrite.replacement

    def noted(rule, found):
        tokens = replacement(rule, found)
        if tokens is not None:
            used.add(rule)
        return tokens

    monkeypatch.setattr(Rewrite, "replacement", noted)
    answered = [line.split("\t")[1] for line in (FOLDER / "questions.tsv").read_text("utf-8").splitlines()]
    for text in [*answered, *(FOLDER / "unread.txt").read_text("utf-8").splitlines(), *OTHER_QUESTIONS]:
        read(text)
    rules = [rule for rule in gc.get_objects() if type(rule) is Rewrite]
    assert [rule.example for rule in rules if rule not in used and rule.example != "2 or more"] == []  # a doctest's
