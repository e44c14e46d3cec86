"""The questions asked at the table: several opponents, a bet to call, a goal, and Omaha."""

from decimal import Decimal
from fractions import Fraction

import pytest

from calculator.core.cards import read_cards
from calculator.holdem.engine.deals import Street
from calculator.holdem.engine.notation import read_range
from calculator.holdem.form import HoldemForm
from calculator.holdem.plus_signs import with_plus_signs
from calculator.holdem.questions import HoldemQuestion
from calculator.poker.engine.games import Game
from calculator.poker.engine.rules import Hand, Rules
from calculator.web.links import address_of
from tests.visiting import answer, get, page, words, worked_values

# Of the 44 rivers, the seven diamonds that do not pair the board win, and so do the three other fours: 10/44.
DRAW_AGAINST_A_SET = "/holdem/?hand=Ad5d&hand=QsQc&board=Qd8d2c3s"


def test_unknown_opponents_are_random_hands():
    counted = answer("/holdem/?hand=Ah5h&opponents=2&board=Kh9h2c3s")
    listed = answer("/holdem/?hand=Ah5h&hand=random&hand=random&board=Kh9h2c3s")
    assert counted["players"] == listed["players"]
    assert counted["probability"] == counted["players"][0]["equity"]
    assert Fraction(counted["probability"]["fraction"]) in worked_values(counted["steps"])
    assert int(counted["total"]) == (46 * 45 // 2) * (44 * 43 // 2) * 42


def test_a_full_table_is_simulated_labelled_and_repeats():
    address = "/holdem/?hand=AsAh&opponents=8"
    found = answer(address)
    assert found == answer(address)
    assert sum(Decimal(player["equity"]["decimal"]) for player in found["players"]) == pytest.approx(1, abs=1e-5)
    for player in found["players"]:
        equity = player["equity"]
        assert equity["method"] == "simulated"
        assert Decimal(equity["high"]) - Decimal(equity["low"]) <= Decimal("0.006")
    shown = page(address)
    assert "simulated" in words(shown.select_one(".headline"))
    assert [words(name) for name in shown.select(".equities strong")] == ["Player 1", "Players 2–9, each"]


def test_the_chart_falls_with_each_opponent_and_links_to_it():
    shown = page("/holdem/?hand=AsAh&hand=KsKh&opponents=1&board=2c7d9h")
    bars = shown.select("#by-opponents li")
    assert [words(bar.a) for bar in bars] == ["1 opponent", *(f"{number} opponents" for number in range(2, 9))]
    figures = [float(words(bar.span).strip("~%")) for bar in bars]
    assert figures == sorted(figures, reverse=True)
    assert bars[1].a.has_attr("aria-current")
    assert "~" not in words(bars[1])
    assert float(answer(bars[4].a["href"])["probability"]["decimal"]) == pytest.approx(figures[4] / 100, abs=0.007)


@pytest.mark.sampled
@pytest.mark.parametrize("query", ["", "hand=AsAh&hand=KK", "hand=random&opponents=1"])
def test_there_is_no_chart_without_a_hand_and_a_random_opponent(query):
    assert not page(f"/holdem/?{query}").select("#by-opponents")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("bet", "needed", "gain", "decision", "verdict"),
    [
        ("pot=100&call=50", "1/3", "-175/11", "fold", "Fold"),
        ("pot=100&call=10", "1/11", "15", "call", "Call"),
        ("pot=34&call=10", "5/22", "0", "even", "Toss-up"),
        ("pot=1.1&call=0", "0", "1/4", "call", "Call"),
    ],
)
def test_a_call_is_weighed_against_the_equity(bet, needed, gain, decision, verdict):
    address = f"{DRAW_AGAINST_A_SET}&{bet}"
    found = answer(address)
    assert (found["needed"]["fraction"], found["gain"], found["decision"]) == (needed, gain, decision)
    assert worked_values(found["steps"])[-2:] == [Fraction(needed), Fraction(gain)]
    advice = page(address).find(id="advice")
    assert words(advice.strong) == verdict
    assert "no more betting" in words(advice)
    assert f"1,needed,exact,{needed}," in get(f"{address}&format=csv").text


def test_a_simulated_call_has_an_interval_and_admits_a_close_one():
    address = "/holdem/?hand=AsKd&opponents=4"
    found = answer(f"{address}&pot=100&call=100")
    equity = Decimal(found["probability"]["decimal"])
    assert Decimal(found["gain"]) == pytest.approx(200 * equity - 100, abs=Decimal("0.001"))
    assert Decimal(found["gain_low"]) < Decimal(found["gain"]) < Decimal(found["gain_high"]) < 0
    call = round(10_000 * equity)
    assert answer(f"{address}&pot={10_000 - call}&call={call}")["decision"] == "too-close"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("typed", "pot", "spelled"),
    [
        ("1,500", "1500", "1500"),
        ("Rp 1.500.000", "1500000", "1500000"),
        ("$1,200.50", "1200.5", "1200.5"),
        ("1.200,50", "1200.5", "1200.5"),
        ("2,5 bb", "2.5", "2.5"),
        ("0.125", "0.125", "0.125"),
        (".5", "0.5", "0.5"),
        ("1.1250", "1.125", "1.1250"),
    ],
)
def test_amounts_as_people_type_them(typed, pot, spelled):
    found = answer(f"{DRAW_AGAINST_A_SET}&pot={typed}&call=0.1")
    assert Fraction(found["needed"]["fraction"]) == Fraction("0.1") / (Fraction(pot) + Fraction("0.1"))
    assert found["permalink"] == f"{DRAW_AGAINST_A_SET}&pot={spelled}&call=0.1"
    assert answer(found["permalink"]) == found


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "fraction", "said"),
    [
        # Another four comes on 1 - C(48,3)/C(50,3) = 2,304 of the 19,600 flops, and 48 more are three of a rank.
        ("hand=4s4d&goal=three-of-a-kind&by=flop", "3/25", "11.76%"),
        ("hand=AhKh&board=2h7h9c&goal=flush&by=turn", "9/47", "a flush or better by the turn"),
        ("hand=AhKh&board=2h7h9c&goal=flush", "378/1081", "a flush or better by the river"),
        ("hand=AhKh&board=2h7h9c&goal=flush&by=flop", "0", "No board can make that"),
        ("hand=AhKh&board=2h7h9h&goal=straight", "1", "on every possible board"),
        ("hand=AhKh&goal=five-of-a-kind", "0", "No board can make that"),
        ("hand=AhKd&board=Jh7c2d&by=turn", "6/47", "one of 6 outs by the turn"),
        ("hand=AhKsQd3c&board=2h7h9h8h&goal=flush&game=omaha", "0", "No flush"),
    ],
)
def test_the_goal_is_the_headline(query, fraction, said):
    found = answer(f"/holdem/?{query}")
    assert found["probability"]["fraction"] == fraction
    assert Fraction(fraction) in worked_values(found["steps"])
    assert said in words(page(f"/holdem/?{query}").select_one("#answer .panel"))


def test_omaha_shows_which_two_play_and_why_one_heart_is_no_flush():
    shown = page("/holdem/?hand=AhKsQdJc&hand=9s9d8c7c&board=2h5h9hKh3d&game=omaha")
    first, second = map(words, shown.select(".equities > li"))
    assert "No flush" in first
    assert "Plays 9♠︎" in second
    assert words(shown.select_one(".in-words")) == "Player 2 wins"
    assert answer(shown.select_one("#answer .next-steps a")["href"])["winners"] == [2]


@pytest.mark.parametrize(
    "question",
    [
        HoldemQuestion(hands=(read_cards("8s8d"),), goal=Hand.FLUSH, by=Street.TURN, rules=Rules(ranks=9)),
        HoldemQuestion(hands=(read_cards("8s8d"), (), read_range("5%")), pot=Decimal("1.125"), call=Decimal(1)),
        HoldemQuestion(hands=(read_cards("8s8d2c2h"),), opponents=2, board=read_cards("AsKsQs"), game=Game.OMAHA),
    ],
)
def test_a_link_asks_the_question_that_it_was_made_from(question):
    form = HoldemForm(with_plus_signs(address_of(question).partition("?")[2]))
    assert form.is_valid(), form.errors
    assert form.question() == question
    assert form.is_heavy() == (question.game is Game.OMAHA)


@pytest.mark.parametrize(("typed", "one_of_them"), [("88", "8c8d"), ("AKs", "AdKd"), ("72o", "7c2h")])
def test_a_goal_needs_no_suits_where_they_cannot_matter(typed, one_of_them):
    goal = "goal=three-of-a-kind&by=flop"
    expected = answer(f"/holdem/?hand={one_of_them}&{goal}")["probability"]
    assert answer(f"/holdem/?hand={typed}&{goal}")["probability"] == expected
    assert f"Every hand of {typed} has the same chances" in words(page(f"/holdem/?hand={typed}&{goal}"))


@pytest.mark.parametrize("query", ["hand=AK", "hand=AKs&board=2h5h9c", "hand=AKs&dead=2h"])
def test_a_goal_asks_for_suits_where_they_matter(query):
    refusal = answer(f"/holdem/?{query}&goal=flush", status=422)["errors"]["hand"]
    assert "with its suits, as in A" in str(refusal)


@pytest.mark.parametrize(("pot", "call"), [("1.5k", "500"), ("Rp 150 ribu", "50rb"), ("1,5 jt", "500K")])
def test_amounts_may_be_in_thousands_or_millions(pot, call):
    assert answer(f"{DRAW_AGAINST_A_SET}&pot={pot}&call={call}")["needed"]["fraction"] == "1/4"


def test_a_shortened_amount_is_read_back_in_full():
    assert "To call 500 for a pot of 1,500" in words(page(f"{DRAW_AGAINST_A_SET}&pot=1.5k&call=500"))
