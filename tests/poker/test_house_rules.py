from urllib.parse import urlencode

import pytest
from hypothesis import given, settings

from calculator.poker.engine.table import ranking_table
from calculator.poker.hands.derivation import derivation
from tests.poker.oracle import house_rules
from tests.visiting import answer, errors, get, page, words, worked_values


@settings(max_examples=40)
@given(
    house_rules(ranks=(5, 13), suits=(1, 5), packs=(1, 2), dealt=(5, 7)).filter(lambda rules: rules.size >= rules.dealt)
)
def test_the_cases_of_every_hand_add_up_to_its_count(rules):
    for row in ranking_table(rules).values():
        main, *others = (worked_values(step.json() for step in section.steps) for section in derivation(row, rules))
        assert row.chance.favourable in main
        assert main[-1] == row.chance.fraction
        assert all(values[-1] == row.chance.favourable for values in others)


def test_cases_go_by_wild_cards_and_rank_pattern():
    steps = answer("/hands/three-of-a-kind/?jokers=1")["steps"]
    assert [(step["text"].partition(".")[0], step["formula"]) for step in steps[2:5]] == [
        ("No wild card, with 1 set of 3 and 2 unmatched cards", "13*C(12,2)*C(4,3)*4^2"),
        ("1 wild card, with 1 pair and 2 unmatched cards", "C(1,1)*13*C(12,2)*C(4,2)*4^2"),
        ("Add the cases", "54912+82368"),
    ]


def test_the_wild_card_paradox():
    section = page("/hands/?jokers=1").find(id="paradox").parent
    assert "Whichever you rank higher is then the commoner" in words(section)
    assert [words(small) for small in section.select("small")] == ["137,280", "123,552", "54,912", "205,920"]
    assert not page("/hands/?dealt=7").find(id="paradox")


@pytest.mark.parametrize(
    ("query", "headings"),
    [
        ("wild=2", ["52 cards, twos wild", "52 cards"]),
        ("dealt=7", ["52 cards, 7 dealt", "52 cards"]),
        ("dealt=7&jokers=1", ["52 cards and 1 joker, 7 dealt", "52 cards, 7 dealt"]),
    ],
)
def test_house_rules_are_set_against_the_plain_deck(query, headings):
    assert [words(cell) for cell in page(f"/hands/?{query}").select(".comparison thead th")[1:]] == headings


def test_house_rules_are_folded_away_until_one_is_set_by_hand():
    def unfolded(query):
        return page(f"/hands/?{query}").details.has_attr("open")

    assert [unfolded(query) for query in ("", "wild=2", "wild=3", "wild=Z")] == [False, False, True, True]


@pytest.mark.parametrize(("typed", "spelled"), [("10", "T"), ("HJ js", "Js,Jh"), ("3, 2, 2s", "2,3"), ("K♥ 2", "2,Kh")])
def test_wild_cards_have_one_spelling_in_the_permalink(typed, spelled):
    assert answer(f"/hands/?{urlencode({'wild': typed})}")["permalink"] == f"/hands/?wild={spelled}"


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("wild=Z", "wild", "“Z” is not a card"),
        ("wild=joker", "wild", "their own field"),
        ("wild=2&ranks=8", "wild", "2 is not in this deck"),
        ("wild=Jc&suits=3", "wild", "J♣"),
        ("wild=As,Ks,Qs,Js,Ts", "wild", "at most 4"),
        ("wild=Js&dealt=8", "dealt", "limit is 7"),
        ("ranks=5&suits=1&dealt=6", "dealt", "from a deck of 5"),
        ("dealt=30", "dealt", "from 5 to 9"),
        ("packs=9", "packs", "from 1 to 8"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(query, field, message):
    assert message in errors(f"/hands/?{query}")[field][0]


@pytest.mark.parametrize(
    "query", ["ranks=5&suits=1", "ranks=5&wild=T,J,Q,K,A", "ranks=5&suits=1&jokers=4&dealt=9", "suits=1&packs=8"]
)
@pytest.mark.parametrize("path", ["/hands/", "/hands/high-card/", "/hands/royal-flush/", "/hands/five-of-a-kind/"])
def test_the_oddest_decks_have_pages(path, query):
    assert get(f"{path}?{query}").status_code == get(f"{path}?{query}&format=csv").status_code == 200
