import io
from collections import Counter
from itertools import combinations

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.learn.engine.every_hand import tally
from calculator.learn.engine.letter_patterns import LetterPattern
from calculator.learn.engine.listing import combinations_from
from calculator.poker.engine.rules import Hand, Rules
from tests.poker.oracle import deal_every_hand, deck_of
from tests.visiting import answer, errors, get, page, words, worked_values


@pytest.mark.slow
@settings(max_examples=40)
@given(st.text("ABCDEFG", min_size=2, max_size=7), st.integers(5, 6), st.integers(2, 3))
def test_a_pattern_agrees_with_dealing_every_hand(letters, ranks, suits):
    def sizes(things):
        return sorted(Counter(things).values())

    rules = Rules(ranks=ranks, suits=suits)
    hands = combinations([card.rank for card in deck_of(rules)], len(letters))
    count = sum(sizes(hand) == sizes(letters) for hand in hands)
    found = answer(f"/count/?pattern={letters}&ranks={ranks}&suits={suits}")
    assert found["count"] == str(count)
    assert count in worked_values(found["steps"])
    if count:
        example = LetterPattern(letters, rules).example("1")
        assert len(set(example)) == len(letters)
        assert len({*zip(letters, (card.rank for card in example), strict=True)}) == len(set(letters))


def test_a_pattern_is_shown_as_a_ratio():
    assert "1098240/2598960 = 0.4225690276" in words(page("/count/"))


@given(st.integers(0, 9), st.integers(0, 9), st.integers(0, 130))
def test_any_stretch_of_combinations_agrees_with_itertools(items, size, start):
    expected = list(map(list, combinations(range(items), size)))[start : start + 7]
    assert list(combinations_from(range(items), size, start, 7)) == expected


def test_the_last_page_of_all_hands():
    found = answer("/count/combinations/?page=51980")
    assert (found["total"], len(found["combinations"]), found["combinations"][-1]) == ("2598960", 10, "TcJcQcKcAc")


def test_a_seed_shuffles_the_same_52_cards():
    in_order, first, second = (answer(f"/count/shuffle/?seed={seed}")["deck"] for seed in ("", "1", "2"))
    assert in_order[:2] == ["2s", "3s"]
    assert len(set(in_order)) == 52
    assert sorted(first) == sorted(in_order)
    assert first not in (in_order, second)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [Rules(ranks=5), Rules(ranks=7, suits=2, ace_low=False), Rules(ranks=9, suits=2)], ids=["20", "14", "18"]
)
def test_the_quick_dealer_agrees_with_the_plain_one(rules):
    assert tally(rules) == deal_every_hand(rules)


def test_all_hands_are_dealt_and_agree_with_the_formulas():
    found = answer("/count/every-hand/")
    assert (found["total"], found["agree"], found["hands"]["flush"]["dealt"]) == ("2598960", True, "5108")


def test_the_page_and_the_command_would_report_a_wrong_formula(monkeypatch):
    monkeypatch.setattr("calculator.poker.engine.textbook.hand_counts", lambda rules: dict.fromkeys(Hand, 1))
    assert not answer("/count/every-hand/?ranks=6")["agree"]
    with pytest.raises(CommandError):
        call_command("enumerate_hands", "--ranks=6", stdout=io.StringIO())


def test_the_command_deals_other_decks():
    printed = io.StringIO()
    call_command("enumerate_hands", "--ranks=6", "--suits=5", "--ace-low=no", stdout=printed)
    assert printed.getvalue().splitlines()[1].split() == ["five-of-a-kind", "6", "6"]


@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("/count/?pattern=A", "pattern"),
        ("/count/?pattern=AA11", "pattern"),
        ("/count/?pattern=ABCDEF&ranks=5&suits=1", "pattern"),
        ("/count/combinations/?from=AsAs", "from"),
        ("/count/combinations/?from=AsKs&choose=3", "choose"),
        ("/count/combinations/?page=51981", "page"),
        ("/count/shuffle/?seed=" + "x" * 41, "seed"),
    ],
)
def test_refusals(address, field):
    assert list(errors(address)) == [field]


def test_a_new_question_does_not_carry_the_old_page_number():
    second = page("/count/combinations/?page=2")
    assert "This is page 2 of" in words(second)
    assert second.find(id="page")["value"] == ""
    assert not words(page("/count/combinations/?choose=1&page=").find(id="page-note"))


def test_each_shuffle_gets_a_seed_of_its_own_that_no_cache_keeps():
    link = page("/id/count/shuffle/").find(id="shuffle-again")["href"]
    replies = [get(link) for _visitor in range(5)]
    assert {(reply.status_code, reply["Cache-Control"]) for reply in replies} == {(302, "no-store")}
    assert len({reply["Location"] for reply in replies}) > 1
    assert replies[0]["Location"].startswith("/id/count/shuffle/?seed=")
    assert "fresh" not in get("/sitemap.xml").text
