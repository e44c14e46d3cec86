"""Cards in words, what the picker is told, and links made from questions."""

import pytest

from calculator.core.cards import read_cards
from calculator.poker import questions
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand, Rules
from calculator.web.links import address_of
from tests.visiting import answer, errors, page


@pytest.mark.parametrize(
    "hand",
    [
        "ace of spades, the King of Hearts, queen of diamonds, jack of clubs and two of spades",
        "As sekop, King Hati, ratu berlian, jack cengkih dan 2 waru",
        "skop as hati K wajik Q keriting J 2s",
        "As-Kh-Qd-Jc-2s",
    ],
)
def test_cards_in_words(hand):
    assert answer(f"/draw/?hand={hand}")["permalink"].startswith("/draw/?hand=AsKhQdJc2s&")


def test_a_rank_without_a_suit_is_no_card():
    assert "“king” is not a card" in errors("/draw/?hand=ace of spades, king")["hand"][0]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("deuces", "2"),
        ("Twos", "2"),
        ("deuces wild", "2"),
        ("2's", "2"),
        ("2s", "2s"),
        ("dua dan raja", "2,K"),
        ("threes and the queen of spades", "3,Qs"),
        ("one-eyed jacks", "Js,Jh"),
    ],
)
def test_wild_cards_in_words(typed, read):
    assert answer(f"/hands/?wild={typed}")["permalink"] == f"/hands/?wild={read}"


def test_as_is_every_ace_only_when_typed_on_an_indonesian_page():
    link = page("/id/hands/?wild=as")
    sent_by_the_form = "&{name}={value}".format(**link.select_one("#question [type=hidden]").attrs)
    assert answer("/id/hands/?wild=As")["permalink"] == "/id/hands/?wild=As"
    assert answer(f"/id/hands/?wild=As{sent_by_the_form}")["permalink"] == "/id/hands/?wild=A"
    for spade in (link.select_one("#wild")["value"], "As sekop"):
        assert answer(f"/id/hands/?wild={spade}{sent_by_the_form}")["permalink"] == "/id/hands/?wild=As"


def test_the_picker_is_told_what_was_read_even_in_a_refused_question():
    told = page("/compare/?hand=As-Kd&hand=th Zz 9C").select("[data-read]")
    assert [(read["value"], read["data-unread-text"]) for read in told[:2]] == [("As Kd", ""), ("10h 9c", "Zz")]


@pytest.mark.parametrize(("address", "field"), [("/draw/", "hand"), ("/compare/", "hand-1"), ("/opponents/", "hand")])
def test_a_cleared_hand_shows_no_word(address, field):
    assert page(f"{address}?hand=none").find(id=field)["value"] == ""


def test_keeping_nothing_reads_back_in_each_language():
    for language in ("", "/id"):
        word = page(f"{language}/draw/?keep=none").select_one("#keep")["value"]
        assert answer(f"/draw/?keep={word}")["keep"] == "none"


HAND = read_cards("5h5dThQhKh")
WILD = Rules(jokers=1, wild_ranks=frozenset({2}), dealt=7)


@pytest.mark.parametrize(
    "question",
    [
        questions.RankingQuestion(rules=WILD, versus=9),
        questions.HandQuestion(hand=Hand.FLUSH, better=True, lead=13),
        questions.DrawQuestion(hand=HAND, keep=(), goal=Hand.FLUSH, goal_rank=14),
        questions.DrawQuestion(hand=HAND, pays=(9, 8, 7, 6, 5, 4, 3, 2, 1)),
        questions.OpponentsQuestion(players=2, stage=questions.Stage.DRAWN, hand=HAND, rules=Rules(ace_low=False)),
        questions.CompareQuestion(
            hands=(HAND[:4], (), read_cards("2c3c4c5c")), board=read_cards("AsAdAc"), game=Game.OMAHA
        ),
    ],
)
def test_a_link_from_a_question_is_its_permalink(question):
    assert answer(address_of(question))["permalink"] == address_of(question)


@pytest.mark.parametrize(
    ("address", "field"),
    [("/hands/?wild=all", "wild"), ("/draw/?keep=the cards", "keep"), ("/opponents/?hand=kartu", "hand")],
)
def test_a_filler_word_alone_is_not_read_as_no_cards(address, field):
    assert list(errors(address)) == [field]


def test_all_2s_are_the_four_deuces_and_not_the_spade():
    assert answer("/hands/?wild=all 2s")["hands"] == answer("/hands/?wild=2")["hands"]


def test_a_board_is_read_as_hand_histories_write_it():
    assert read_cards("[Kh 9h 2c] [3d] | 4s") == read_cards("Kh9h2c3d4s")
