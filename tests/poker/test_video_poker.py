from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from calculator.core.cards import read_cards
from calculator.poker.engine.holds import all_holds
from calculator.poker.engine.rules import Rules
from calculator.poker.engine.video_poker import PayTable
from tests.poker.oracle import ORDERS, deck_of, value_of
from tests.visiting import answer, errors, get, page, words, worked_values

NINE_SIX = "800,50,25,9,6,4,3,2,1"
PAIR_OR_ROYAL = f"/draw/?hand=5h5dThQhKh&pays={NINE_SIX}"


@pytest.mark.parametrize("cards", ["5h5dThQhKh", "JsJd9sTs8s"])
def test_returns_agree_with_dealing_every_draw(cards):
    hand, prizes = read_cards(cards), (977, 53, 29, 11, 7, 5, 3, 2, 1)
    pays = dict(zip(ORDERS["traditional"][1:], prizes, strict=False))
    pile = list(Counter(deck_of(Rules())) - Counter(hand))
    for hold in all_holds(hand, Rules())[:7]:
        won = []
        for drawn in combinations(pile, 5 - len(hold.cards)):
            place, lead = value_of(hold.cards + drawn, Rules())[:2]
            kind = ORDERS["traditional"][-place]
            won.append(0 if kind == "one-pair" and lead < 11 else pays.get(kind, 0))
        assert PayTable(prizes).average_return(hold) == Fraction(sum(won), len(won))


def test_the_holds_are_ranked_by_return_and_the_pair_has_a_cost():
    found = answer(f"{PAIR_OR_ROYAL}&keep=5h5d")
    assert found["permalink"] == f"/draw/?hand=5h5dThQhKh&keep=5h5d&pays={NINE_SIX}"
    assert (found["best"], found["return"]) == ("ThQhKh", "4452/5405")
    returns = {key: Fraction(hold["return"]) for key, hold in found["holds"].items()}
    assert Fraction(found["cost"]) == max(returns.values()) - returns["5h5d"]
    assert worked_values(found["steps"])[2] == returns["5h5d"]
    rows = get(f"{PAIR_OR_ROYAL}&format=csv").content.decode().splitlines()[1:]
    assert [Fraction(row.split(",")[-2]) for row in rows] == sorted(returns.values(), reverse=True)


@pytest.mark.parametrize("keep", ["", "&keep=5h5d"])
def test_the_page_says_why_the_pair_is_wrong(keep):
    why = words(page(PAIR_OR_ROYAL + keep).select_one("#why + p"))
    assert "more than keeping 5♥︎ 5♦︎" in why
    assert "a royal flush: it pays 800 and comes 0.09251% of the time, which adds 0.7401" in why
    assert "A pair below jacks pays nothing" in why


@pytest.mark.sampled
@pytest.mark.parametrize("keep", ["none", "AsKsQsJsTs", "AsKsQsJs"])
@pytest.mark.parametrize("pays", [NINE_SIX, "0,0,0,0,0,0,0,0,0"])
def test_standing_changing_all_and_no_prizes_are_answered(keep, pays):
    assert page(f"/draw/?hand=AsKsQsJsTs&keep={keep}&pays={pays}").select_one(".pay-lines")


def test_the_presets_keep_the_cards():
    draw, nine_six, eight_five = page("/draw/?hand=5h5dThQhKh&goal=flush").select("#games a")
    assert draw.has_attr("aria-current")
    assert nine_six["href"] == PAIR_OR_ROYAL
    assert eight_five["href"] == "/draw/?hand=5h5dThQhKh&pays=800,50,25,8,5,4,3,2,1"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("9/6", NINE_SIX),
        ("800+50+25+9+6+4+3+2+1", NINE_SIX),
        ("800-50-25-9-6-4-3-2-1", NINE_SIX),
        ("800,+50,25,9,6,4,3,2,1,", NINE_SIX),
        ("4,000,+250,+125,+45,+30,+20,+15,+10,+5", "4000,250,125,45,30,20,15,10,5"),
    ],
)
def test_a_pay_table_as_people_type_it(typed, read):
    assert answer(f"/draw/?pays={typed}")["permalink"].endswith(f"pays={read}")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("pays=800,50,25", "This has 3"),
        ("pays=800,50,25,9,6,4,3,2,-1", "from 0 to 1,000,000"),
        ("pays=800,50,25,9,6,4,3,2,1.5", "whole number"),
        (f"pays={NINE_SIX}&wild=2", "usual 52 cards"),
    ],
)
def test_a_wrong_pay_table_is_refused(query, message):
    assert message in errors(f"/draw/?{query}")["pays"][0]


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["7/5", "7-5", "7/5 Jacks or Better"])
def test_any_machine_can_be_named_by_its_full_house_and_flush(name):
    address = f"/draw/?hand=AsAd9s9c2d&pays={name}"
    # Four of the 47 cards fill the house, and the rest leave two pair.
    assert Fraction(answer(address)["return"]) == Fraction(4 * 7 + 43 * 2, 47)
    assert "on 7/5 Jacks or Better" in words(page(address))


def test_a_prize_in_thousands_is_not_split_to_make_up_nine():
    assert "This has 8" in str(errors("/draw/?pays=4,000 250 125 45 30 20 15 10")["pays"])


@pytest.mark.parametrize(
    ("pays", "doubt"),
    [("1,2,3,4,6,9,25,50,800", "upside down"), ("4000,250,125,45,30,20,15,10,5", "divide each by 5")],
)
def test_a_table_that_looks_miscopied_is_pointed_out(pays, doubt):
    assert doubt in words(page(f"/draw/?pays={pays}").select_one("#answer .note"))


def test_a_usual_table_raises_no_doubt():
    assert not page(PAIR_OR_ROYAL).select("#answer .note")
