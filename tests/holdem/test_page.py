import csv
import random
from fractions import Fraction
from urllib.parse import quote

import pytest

from calculator.core.cards import spell
from calculator.holdem import fields
from calculator.holdem.engine.deals import Range
from calculator.holdem.engine.notation import read_range
from calculator.holdem.engine.ranges import MAX_SINGLE_HANDS, grid, holes_of, spell_range
from calculator.poker.engine.rules import Rules
from calculator.web.forms import MAX_PERMALINK
from tests.visiting import answer, errors, get, page, words, worked_values


def fraction(probability):
    return Fraction(probability["fraction"])


def test_a_tie_is_not_a_share_of_the_pot():
    first, second, third = answer("/holdem/?hand=AsKd&hand=AcKh&hand=AdKs&board=2c7d9hJs")["players"]
    assert [first[key]["fraction"] for key in ("win", "tie", "equity")] == ["0", "1", "1/3"]
    assert first == second == third


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(16))
def test_the_figures_add_up_and_the_working_reaches_them(seed):
    shuffler = random.Random(seed)
    deck = shuffler.sample(Rules().cards, 52)
    hands = [spell(deck[2 * seat : 2 * seat + 2]) for seat in range(shuffler.randint(2, 9))]
    if seed % 2:
        hands = [shuffler.choice([hands[0], "TT%2B,AQ"]), shuffler.choice(["random", "99-55,KTs%2B,Ah2d"])]
    board = spell(deck[20 : 20 + (0, 3, 4)[seed % 3]])
    found = answer(f"/holdem/?hand={'&hand='.join(hands)}&board={board}")
    equities = [fraction(player["equity"]) for player in found["players"]]
    assert sum(equities) == 1
    assert all(sum(map(fraction, player["hands"].values())) == 1 for player in found["players"])
    *_, total, wins = worked_values(found["steps"])[: -len(hands)]
    assert (total, wins / total) == (int(found["total"]), fraction(found["players"][0]["win"]))
    assert worked_values(found["steps"])[-len(hands) :] == equities


def test_an_out_is_counted_once():
    address = "/holdem/?hand=8h9h&board=3hJsQh"
    found = answer(address)
    assert list(found["players"][0]) == ["hands"]
    assert [(outs["goal"], len(outs["cards"])) for outs in found["outs"]] == [
        ("flush", 9),
        ("straight", 12),
        ("one-pair", 18),
    ]
    assert found["steps"][0]["formula"] == "9+4-1"
    assert worked_values(found["steps"])[-1] == Fraction(486, 1081)
    shown = page(address).find(id="outs")
    assert len(shown.select(".outs .card")) == 12
    assert "By the river 44.96% 486/1,081 12 × 4 = 48%" in words(shown)


def test_without_a_draw_the_headline_is_the_chance_of_an_out():
    assert "6 outs by the river is 24.14%" in words(page("/holdem/?hand=AhKd&board=Jh7c2d").select_one(".sentence"))
    assert words(page("/holdem/?hand=AhKh&board=QhJhTh").select_one(".in-words")) == "A royal flush"


def test_a_plus_that_adds_nothing_is_pointed_out():
    assert "AKs-76s" in words(page("/holdem/?hand=7c7d&hand=76s%2B").select_one(".note"))
    assert not page("/holdem/?hand=7c7d&hand=AKs%2B,T8s%2B").select(".note")


def test_four_cards_read_as_two_hands_are_pointed_out():
    note = words(page("/holdem/?hand=7c7d&hand=AsKs+QdJd").select_one(".note"))
    assert "Player 2 holds either A♠︎" in note
    assert "Omaha" in note


def test_a_page_reads_each_range_once(monkeypatch):
    texts = []
    monkeypatch.setattr(fields, "read_range", lambda text: texts.append(text) or read_range(text))
    assert get("/holdem/?hand=QQ%2B,AKs&hand=15%25").status_code == 200
    assert texts == ["QQ+,AKs", "15%"]


def test_a_refused_range_reloads_as_it_was_typed():
    refused = get("/holdem/?hand=QQ%20,AT%20", **{"HX-Request": "true"})
    assert refused["HX-Replace-Url"] == "/holdem/?hand=QQ,AT"


def test_a_lone_hand_develops():
    found = answer("/holdem/?hand=AsKs")
    assert fraction(found["streets"]["flop"]["royal-flush"]) == Fraction(1, 19600)
    assert found["streets"]["river"] == found["players"][0]["hands"]
    assert worked_values(found["steps"])[-1] == 1 - fraction(found["streets"]["river"]["high-card"])


def test_a_flush_card_that_pairs_the_board_does_not_take_the_lead_from_a_set():
    lead = answer("/holdem/?hand=AhKh&hand=&hand=7s7d&board=Qh7h2c")["lead"]
    assert lead == {"seats": [3], "changes": {f"{rank}h": [1] for rank in "JT986543"}}


def test_a_card_that_the_whole_range_holds_cannot_come():
    found = page("/holdem/?hand=2s2d&hand=AhKh,AhQh&board=Jh7h3c")
    assert "of the 46 next cards" in words(found.find(id="lead"))


def test_a_simulation_is_labelled_and_repeats():
    address = "/holdem/?hand=random&hand=22%2B,A2%2B&dead=As"
    equity = answer(address)["players"][0]["equity"]
    assert equity["method"] == "simulated"
    assert 0 < float(equity["high"]) - float(equity["low"]) <= 0.006
    assert "simulated" in words(page(address).select_one(".headline"))


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "canonical"),
    [
        ("", "hand=AsAh&hand=KsKh"),
        ("board=AsAdAc", "hand=KsKh&hand=QsQh&board=AsAdAc"),
        ("hand=SA+10♥&hand=acak", "hand=AsTh&hand=random"),
        ("hand=JsJh&hand=QQ+,AJs+", "hand=JsJh&hand=QQ%2B,AJs%2B"),
        ("hand=JsJh&hand=TT+,+AQs+,%20AJo+", "hand=JsJh&hand=TT%2B,AQs%2B,AJo%2B"),
        ("plus=space&hand=JsJh&hand=QQ+" + "&hand=" * 7 + "&board=", "hand=JsJh&hand=QQ"),
        ("hand=JsJh&hand=QQ+&hand=&hand=&board=", "hand=JsJh&hand=QQ%2B"),
        ("hand=JsJh&hand=QQ++AQs+", "hand=JsJh&hand=QQ%2B,AQs%2B"),
        ("hand=JsJh&hand=AhQh+", "hand=JsJh&hand=AhKh,AhQh"),
        ("hand=JsJh&hand=KcQc-KcJc", "hand=JsJh&hand=KcQc,KcJc"),
        ("hand=As-Kd&hand=Qs%2BQd", "hand=AsKd&hand=QsQd"),
        ("hand=JsJh&hand=top+15%25", "hand=JsJh&hand=15%25"),
        ("hand=JsJh&hand=5%&board=", "hand=JsJh&hand=5%25"),
        ("game=omaha", "hand=AsAhKsKh&hand=QsQhJsJh&game=omaha"),
        ("goal=flush", "hand=AsAh&goal=flush"),
        ("hand=JsJh&hand=QQ+AKs", "hand=JsJh&hand=QQ,AKs"),
        ("hand=JsJh&hand=QQ%20", "hand=JsJh&hand=QQ"),
        ("hand=AsKs,KsAs&hand=AhKh+AdKd", "hand=AsKs&hand=AhKh,AdKd"),
    ],
)
def test_spellings(query, canonical):
    assert answer(f"/holdem/?{query}")["permalink"] == f"/holdem/?{canonical}"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("hand=AsKs&hand=AsQd", "hand", "Player 2: A♠︎ is used twice: here, and under “Player 1”"),
        ("hand=AsKs&board=As7d2c", "board", "A♠︎ is used twice"),
        ("hand=AsKs&dead=Ks", "dead", "K♠︎ is used twice"),
        ("hand=AsAs", "hand", "A♠︎ is there twice"),
        ("hand=AsKs&board=7d2c", "board", "Add 1 card"),
        ("hand=AsKs&board=2c3c4c5c6c7c", "board", "Take away 1 card"),
        ("hand=As", "hand", "Add 1 card"),
        ("hand=none", "hand", "Add 2 cards"),
        ("hand=AsKsQs", "hand", "Take away 1 card"),
        ("hand=As+K", "hand", "“K” is not a card"),
        ("hand=AsKs&hand=QQ,ZZ", "hand", "“ZZ” is not a card or a range"),
        ("hand=straight&game=omaha", "hand", "“straight” is not a card"),
        ("board=straightflush", "board", "“straightflush” is not a card"),
        ("hand=AsJk", "hand", "without jokers"),
        ("hand=2s3s&ranks=9", "hand", "not in this deck"),
        ("hand=AsKs&hand=,", "hand", "range is empty"),
        ("hand=AsAh&hand=AA&dead=Ad", "hand", "range is empty"),
        ("hand=AsKs&hand=55-22&ranks=9", "hand", "range is empty"),
        ("hand=AA&hand=AA&dead=Ad", "hand", "Player 2: These ranges cannot all be dealt"),
        ("hand=AA&hand=AA&board=Ad2c3h", "hand", "cannot all be dealt"),
        ("hand=AA&hand=AA&hand=AA&opponents=3", "hand", "Player 3: These ranges cannot all be dealt"),
        ("hand=Ax&" * 5, "hand", "need the same cards"),
        ("hand=random", "hand", "needs an opponent"),
        ("hand=AsKs&hand=top+110%25", "hand", "one percentage up to 100"),
        ("hand=AsKs&hand=0%25", "hand", "range is empty"),
        ("hand=As+Ks+Qd+Jd&hand=2c2d", "hand", "choose Omaha"),
        ("hand=AsKsQdJd", "hand", "choose Omaha"),
        ("hand=AsKs&hand=QdQh&game=omaha", "hand", "An Omaha player has four cards. Add 2 cards"),
        ("hand=AsKsQdQh&hand=JJ%2B&game=omaha", "hand", "Ranges are for hold’em"),
        ("hand=AsKs&hand=QdQh&opponents=8", "opponents", "Choose 7 here"),
        ("hand=AsKs&ranks=5&opponents=8", "opponents", "Too few cards"),
        ("hand=AsKs&opponents=1&goal=flush", "goal", "one hand alone"),
        ("hand=AsKs&opponents=1&by=turn", "by", "played to the river"),
        ("hand=AsKs&board=2c3c4c5c&by=flop", "by", "already past"),
        ("pot=100", "call", "amount to call"),
        ("call=100", "pot", "Enter the pot"),
        ("pot=0&call=0", "pot", "more than 0"),
        ("pot=20&call=50", "pot", "includes the bet"),
        ("pot=100&call=-5", "call", "0 or more"),
        ("pot=1e3&call=5", "pot", "in digits"),
        ("pot=0.0000001&call=0", "pot", "6 decimals"),
        (f"pot={'9' * 5000}&call=1", "pot", "or less"),
        ("hand=AsKs&pot=100&call=50", "pot", "Add an unknown opponent"),
        ("hand=AsKs&hand=" + "AA," * 400, "hand", "at most 1,000 characters"),
        ("hand=AsKs&" * 10, "hand", "at most 9"),
        ("hand=AsAh&hand=AdAc&ranks=5&dead=KsKhKdKcQsQhQdQcJsJhJdJc", "dead", "Too few cards"),
        ("ranks=5&dead=" + spell(Rules(ranks=5).cards), "hand", "Add 2 cards"),
    ],
)
def test_a_refusal_names_its_cause(query, field, message):
    [(name, [text, *_])] = errors(f"/holdem/?{query}").items()
    assert name == field
    assert message in text
    assert get(f"/holdem/?{query}").status_code == 422


@pytest.mark.parametrize("step", [2, 3])
def test_the_longest_ranges_fit_a_permalink(step):
    classes = [kind for row in grid(Rules()) for kind in row]
    chosen = {kind for kind in classes if kind.low % step}
    singles = [min(holes_of(kind)) for kind in classes if kind not in chosen]
    singles += [max(holes_of(kind)) for kind in classes if kind not in chosen]

    def address(number):
        text = quote(spell_range(Range(frozenset(singles[:number]).union(*map(holes_of, chosen)))))
        return f"/id/holdem/?hand={text}&hand={text}&board=2c3d4h5s6c&dead=7c8c9cTcJcQcKcAc&ranking=two-pair-over-trips"

    assert len(answer(address(MAX_SINGLE_HANDS))["permalink"]) < MAX_PERMALINK - 100
    assert "hand" in errors(address(MAX_SINGLE_HANDS + 1))
    _, hand, *_ = address(MAX_SINGLE_HANDS).split("&")
    assert "too long for a link" in errors(f"/holdem/?{'&'.join([hand] * 9)}")["hand"][0]


def test_the_tables_as_csv():
    rows = list(csv.DictReader(get("/holdem/?hand=AsKs&hand=QdQh&format=csv").text.splitlines()))
    assert (rows[2]["seat"], rows[2]["outcome"], rows[2]["fraction"]) == ("1", "equity", "197833/428076")
    rows = list(csv.DictReader(get("/holdem/?hand=8h9h&board=3hJsQh&format=csv").text.splitlines()))
    assert [row["turn_fraction"] for row in rows if row["hand"] == "flush"] == ["9/47"]
