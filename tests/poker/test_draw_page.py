from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.poker.draw.working import draw_count
from calculator.poker.engine.holds import Goal, all_holds
from calculator.poker.engine.rules import Hand, Rules
from tests.poker.oracle import deck_of, house_rules
from tests.visiting import answer, errors, page, words, worked_values


def test_the_json_answer():
    found = answer("/draw/?hand=C9+9♦,AH+7s+4c")
    assert found["permalink"] == "/draw/?hand=9c9dAh7s4c&goal=two-pair"
    assert (found["best"], len(found["holds"])) == ("9c9d", 32)
    assert found["holds"]["9c9d"]["counts"]["three-of-a-kind"] == "1854"
    assert found["holds"]["none"]["total"] == "1533939"


PLAIN = st.builds(Rules, ranks=st.integers(5, 13), ace_low=st.booleans())


@pytest.mark.slow
@settings(max_examples=15)
@given(PLAIN | house_rules(ranks=(5, 13)), st.sampled_from(Hand), st.sampled_from([0, 12]), st.data())
def test_the_worked_count_of_every_hold_leads_to_its_chance(rules, hand, lead, data):
    shuffled, goal = data.draw(st.permutations(deck_of(rules))), Goal(hand, lead)
    for hold in all_holds(shuffled[:5], rules)[1:]:
        overview, *kinds = draw_count(hold, shuffled[5:], goal)
        chance = hold.chance(goal)
        assert worked_values(step.json() for step in overview.steps)[-1] == chance.fraction
        counts = [worked_values(step.json() for step in kind.steps)[-1] for kind in kinds]
        assert all(f": {int(count):,} draw" in kind.heading for count, kind in zip(counts, kinds, strict=True))
        assert not kinds or sum(counts) == chance.favourable


def test_the_working_leads_with_the_goal_and_names_every_factor():
    working = page("/draw/?hand=9c9dAh7s4c&keep=9c9d").select_one("#working")
    opening = working.select(":scope > .steps > li")
    assert len(opening) == 4
    assert "Count the draws that make two pair or better. Two pair: 2,592 Three of a kind: 1,854" in words(opening[1])
    two_pair = working.select("details:not([open])")[0]
    assert words(two_pair.summary) == "Two pair: 2,592 draws"
    first_case = two_pair.select_one("li")
    assert words(first_case.strong).startswith("Draw 1 pair from K Q J 10 8 6 5 3 2 and 1 unmatched card from")
    assert [words(item).split(": ")[1] for item in first_case.select(".items li")] == [
        "9 ways",
        "6 ways",
        "8 ways",
        "4 ways",
    ]


@pytest.mark.sampled
@pytest.mark.parametrize("query", ["goal_rank=A", "goal_rank=A&keep=9c9d", "goal=one-pair&goal_rank=J&keep=Ah", ""])
def test_the_marked_rows_add_up_to_the_headline(query):
    rows = page(f"/draw/?{query}").select(".outcomes tbody .picked")
    marked = sum(Fraction(words(row.td).replace(",", "")) for row in rows)
    assert str(marked) == answer(f"/draw/?{query}")["probability"]["fraction"]


def test_a_made_hand_is_not_broken_for_a_goal_that_it_has_reached():
    assert answer("/draw/?hand=KsKhKd5h5c")["best"] == "KsKhKd5h5c"
    assert answer("/draw/?hand=KsKhKd5h5c&goal=three-of-a-kind")["best"] == "KsKhKd5h5c"
    assert answer("/draw/?hand=9hThJhQh8c&goal=high-card")["best"] == "9hThJhQh8c"
    advice = words(page("/draw/?hand=KsKhKd5h5c&goal=three-of-a-kind&keep=KsKhKd").select_one(".advice"))
    assert "To risk less, keep all five cards" in advice


def test_keeping_the_ace_depends_on_the_goal():
    note = words(page("/draw/").select_one(".note"))
    assert "two pair or better more often (28.7% against 25.9%)" in note
    assert "(aces up) or better more often (20.4% against 13.5%)" in note
    assert answer("/draw/?goal_rank=A")["best"] == "9c9dAh"
    assert words(page("/draw/?hand=AcAd9h7s4c").select_one(".note")).startswith("Keep the 9? No")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("keep=9d9c", "This is the best choice"),
        ("keep=none", "You can do better: keep 9♣︎ 9♦︎ and draw 3, for 28.71%"),
        ("goal=one-pair&keep=9c9dAh", "To aim higher as well"),
        ("goal=five-of-a-kind", "No choice of cards can reach this goal"),
    ],
)
def test_the_recommendation(query, advice):
    assert advice in words(page(f"/draw/?{query}").select_one(".advice"))


def test_each_card_links_to_the_hold_in_which_it_changes_sides():
    links = page("/draw/?keep=9c").select(".toggles a")
    holds = [answer(link["href"].partition("#")[0])["keep"] for link in links]
    assert holds == ["none", "9c9d", "9cAh", "9c7s", "9c4c"]


def test_one_card_draws_list_their_outs():
    assert "(the outs: 10♠︎ 10♥︎ 10♦︎ 10♣︎ 5♠︎ 5♥︎ 5♦︎ 5♣︎)" in words(page("/draw/?hand=9s8h7d6cKc&goal=straight"))


def test_every_example_is_answered_with_a_worked_count():
    examples = page("/draw/").select(".examples a")
    assert len(examples) == 10
    for link in examples:
        found = answer(link["href"])
        assert found["permalink"] == link["href"]
        assert len(worked_values(found["steps"])) >= 3


def test_a_short_deck_has_an_example_of_its_own():
    assert answer("/draw/?ranks=5")["best"]


@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("hand=AsAsKd7c2h", "hand", "A♠︎ is there twice"),
        ("hand=AsKd7c", "hand", "Add 2 cards"),
        ("hand=AsKd7c2h3h4h", "hand", "Take away 1 card"),
        ("hand=AsKd7c2h1x", "hand", "“1x” is not a card"),
        ("hand=AsKd7c2h9s&ranks=8", "hand", "2♥︎ is not in this deck"),
        ("hand=AsKd7c2hJk", "hand", "too few jokers"),
        ("keep=Ks", "keep", "K♠︎ is not in your hand"),
        ("keep=9c9c", "keep", "9♣︎ is there twice"),
    ],
)
def test_a_wrong_card_is_named(query, field, message):
    assert message in errors(f"/draw/?{query}")[field][0]


@pytest.mark.parametrize("word", ["all", "All five", "all cards", "stand pat", "semua", "semuanya"])
def test_keeping_all_keeps_the_five_cards(word):
    assert answer(f"/draw/?hand=AsAd9s9c2d&keep={word}")["keep"] == "AsAd9s9c2d"


def test_the_heading_is_the_name_on_the_tab():
    assert words(page("/draw/").h1) == "Five-card draw"
