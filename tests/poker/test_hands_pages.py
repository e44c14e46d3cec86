import csv
import io

import pytest

from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.table import ranking_table, rows_by_lead
from calculator.poker.hands.derivation import lead_derivation
from tests.oracles import exact
from tests.visiting import answer, errors, get, page, words, worked_values


def test_a_row_gives_every_form_of_both_chances():
    row = page("/hands/").select(".ranking tbody tr")[3]
    assert words(row) == (
        "Full house K ♠︎ K ♥︎ K ♦︎ 10 ♣︎ 10 ♥︎ 3,744 6/4,165 0.1441% 0.00144058 ≈ 1 in 694 "
        "4,408 551/324,870 0.1696% 0.00169606 ≈ 1 in 590"
    )
    assert row.select_one(".cards")["aria-label"].startswith("king of spades, king of hearts")


def test_the_page_states_its_rules_and_flags_upsets():
    shown = page("/hands/?ranks=8")
    assert "8 ranks (7 to ace)" in words(shown.select_one(".rules"))
    assert "A-7-8-9-10" in words(shown.select_one(".rules")).replace("\N{NON-BREAKING HYPHEN}", "-")
    assert "Flush is rarer than a full house and four of a kind" in words(shown.select_one(".note"))
    assert not page("/hands/").select(".note, .flag")


@pytest.mark.parametrize(
    ("query", "flush"),
    [
        ("", "Flush 1.94 × as common 0.1965% 5,108 0.1013% 204"),
        ("ranks=8", "Flush 1.94 × as rare 0.1013% 204 0.1965% 5,108"),
        ("versus=9", "Flush 1.54 × as common 0.1965% 5,108 0.1273% 480"),
    ],
)
def test_two_decks_stand_side_by_side(query, flush):
    assert words(page(f"/hands/?{query}").select(".comparison tbody tr")[4]) == flush


def test_the_chart_is_logarithmic():
    shown = page("/hands/")
    lengths = [float(bar["width"].rstrip("%")) for bar in shown.select(".bars rect")]
    lines = [float(label["x"].rstrip("%")) for label in shown.select(".bars text")]
    one_decade = lines[0] - lines[1]
    assert 10 ** ((lengths[2] - lengths[0]) / one_decade) == pytest.approx(624 / 4, rel=0.01)


def test_json_lists_the_hands_best_first():
    assert list(answer("/hands/?ranking=short-deck")["hands"])[4:6] == ["flush", "full-house"]


def test_the_table_downloads_as_csv():
    rows = list(csv.DictReader(io.StringIO(get("/id/hands/?ranks=8&format=csv").text)))
    assert sum(int(row["count"]) for row in rows) == int(rows[-1]["at_least_count"]) == 201376
    assert [rows[7][key] for key in ("hand", "name", "probability_fraction")] == [
        "two-pair",
        "Two pair",
        "108/899",
    ]


def test_links_between_poker_pages_keep_the_rules():
    flush = page("/id/hands/?ranks=9&ace_low=no&versus=8").select(".ranking tbody a")[4]["href"]
    assert flush == "/id/hands/flush/?ranks=9&ace_low=no"
    assert page(flush).select_one("#answer nav a")["href"] == "/id/hands/?ranks=9&ace_low=no"


@pytest.mark.slow
@pytest.mark.parametrize("query", ["ranks=13", "ranks=8", "ranks=6&ace_low=no", "ranks=5"])
@pytest.mark.parametrize("hand", Hand)
def test_each_hand_derives_the_count_in_the_table(hand, query):
    row = answer(f"/hands/?{query}")["hands"][hand]
    found = answer(f"/hands/{hand}/?{query}")
    assert found["count"] == row["count"]
    assert {exact(row["count"]), exact(row["probability"]["fraction"])} <= set(worked_values(found["steps"]))
    assert ("cannot happen" in words(page(f"/hands/{hand}/?{query}"))) == (row["count"] == "0")


@pytest.mark.parametrize("rules", [Rules(), Rules(ranks=7, ace_low=False)], ids=str)
def test_each_leading_rank_derives_its_count(rules):
    for hand, hand_row in ranking_table(rules).items():
        leads = rows_by_lead(hand_row, rules)
        for row in leads.values():
            values = worked_values(step.json() for step in lead_derivation(row.lead, leads, hand, rules).steps)
            assert values[-3:] == [row.chance.favourable, row.at_least.favourable, row.at_least.fraction]


def test_two_pair_and_full_house_explain_their_difference():
    assert "13 × 12, as a full house does, would count every hand twice" in words(page("/hands/two-pair/"))
    assert "8 × 7, and not C(8,2)" in words(page("/hands/full-house/?ranks=8"))


def test_three_of_a_kind_is_derived_both_ways():
    formulas = [step["formula"] for step in answer("/hands/three-of-a-kind/")["steps"] if step["value"] == "54912"]
    assert formulas == ["C(13,1)*C(4,3)*C(12,2)*4^2", "58656-3744"]


def test_jack_high_and_jacks_or_better():
    jack_high = answer("/hands/high-card/")["by_rank"]["J"]
    assert (jack_high["count"], jack_high["formula"]) == ("127500", "(C(9,4)-1)*(4^5-4)")
    assert "127,500" in words(page("/hands/high-card/").find(id="worked-example"))
    assert "A pair of jacks: 84,480 hands. That or better has a chance of 20.63% (about 1 in 5)." in words(
        page("/hands/one-pair/")
    )


def test_another_leading_rank_can_be_worked_through():
    assert words(page("/hands/high-card/?lead=10").select_one("#worked-example h2")) == "Worked example: 10 high"
    assert "the 2 cannot lead such a hand" in words(page("/hands/high-card/?lead=2"))


@pytest.mark.parametrize("query", ["ranks=4", "ranks=14", "ace_low=sometimes", "ranking=mine", "versus=1"])
def test_bad_rules_are_refused(query):
    assert list(errors(f"/hands/?{query}")) == [query.partition("=")[0]]


def test_presets_combine_and_switch_off():
    def follow(address, label):
        return page(address).select_one("#presets").find("a", string=label)["href"]

    both = follow(follow("/hands/", "Deuces wild"), "One joker")
    assert both == "/hands/?jokers=1&wild=2"
    lit = [link.string for link in page(both).select("#presets [aria-current]")]
    assert lit == ["52 cards", "Deuces wild", "One joker"]
    assert follow(both, "Deuces wild") == "/hands/?jokers=1"
    assert follow(both, "Short deck") == "/hands/?ranks=9&jokers=1&ranking=short-deck"
    assert follow("/hands/flush/?ranks=8&dealt=7", "Deuces wild") == "/hands/flush/?wild=2&dealt=7"


@pytest.mark.parametrize(
    ("address", "count"),
    [("/hands/one-pair/?dealt=7&better=yes", 133784560 - 23294460), ("/hands/one-pair/?better=yes&lead=J", 536100)],
)
def test_better_hands_can_be_counted_too(address, count):
    found = answer(address)
    assert found["count"] == str(count)
    assert worked_values(found["steps"])[1] == count
    assert answer(f"{address}&answer={count}")["check"]["correct"]
    assert f"{count:,} are" in words(page(address).select_one(".sentence"))


def test_a_leading_rank_that_cannot_be_counted_is_refused_with_better_hands():
    assert "only for five cards" in answer("/hands/one-pair/?better=yes&lead=J&dealt=7", 422)["errors"]["lead"][0]
