"""The counts, against playing out every order of a small deck."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from calculator.core.work import Budget
from calculator.deals.engine.decks import Deck, Entry
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.plans import MAX_STEPS
from calculator.decks.engine.edits import Edit, edited
from calculator.decks.engine.games import DeckGame, DrawRules
from calculator.decks.engine.goals import TurnGoal
from calculator.decks.engine.trades import trades
from calculator.decks.engine.turns import NeverKeptError, count_goal, play

# A card is the set of its groups' names.
KINDS = {"a": "a", "b": "b", "both": "ab", "plain": ""}
SIGNS = {">=": lambda found, n: found >= n, "=": lambda found, n: found == n, "<=": lambda found, n: found <= n}


class FewPrizes(DrawRules):
    """Six prizes would leave no small deck a card to draw."""

    @property
    def prizes(self):
        return 2 if self.game is DeckGame.POKEMON else 0


def comparisons_on(parts):
    one = st.tuples(st.sampled_from("ab"), st.sampled_from(parts), st.sampled_from(list(SIGNS)), st.integers(0, 2))
    return st.tuples(st.sampled_from(["and", "or"]), st.lists(one, min_size=1, max_size=3))


def condition(tests):
    word, comparisons = tests
    texts = [f"{group}{f' in {part}' if part else ''} {sign} {number}" for group, part, sign, number in comparisons]
    return parse_condition(f" {word} ".join(texts), parts=["hand"])


def passes(tests, cards_in):
    word, comparisons = tests
    results = [SIGNS[sign](sum(group in card for card in cards_in(part)), n) for group, part, sign, n in comparisons]
    return all(results) if word == "and" else any(results)


def played_out(cards, game, hand, first, when, turn, keep, mulligans):
    """None if a hand is redrawn for ever."""
    prizes = 2 if game is DeckGame.POKEMON else 0
    outcomes = []
    for order in set(permutations(cards)):
        library, seen = list(order[hand + prizes :]), list(order[:hand])
        parts = {"hand": order[:hand], "prizes": order[hand : hand + prizes], "turn0": order[:hand]}
        for number in range(1, 4):
            if number > 1 or not first or game in (DeckGame.COMMANDER, DeckGame.POKEMON):
                seen = [*seen, library.pop(0)]
            parts[f"turn{number}"] = seen
        parts[""] = parts[f"turn{turn}"]
        kept = keep is None or passes(keep, lambda _part, order=order: order[:hand])
        outcomes.append((kept, passes(when, parts.get)))

    if game is DeckGame.POKEMON:
        played = [success for kept, success in outcomes if kept]
        return Fraction(sum(played), len(played)) if played else None

    def with_mulligans(left):
        again = with_mulligans(left - 1) if left else None
        return Fraction(sum(success if kept or not left else again for kept, success in outcomes), len(outcomes))

    return with_mulligans(mulligans)


def deck_of(copies):
    entries = [Entry(f"card {name}", number, tuple(KINDS[name])) for name, number in copies.items() if KINDS[name]]
    return Deck.of(entries).padded(sum(copies.values()))


@pytest.mark.slow
@settings(max_examples=60)
@given(data=st.data(), game=st.sampled_from(DeckGame), first=st.booleans(), mulligans=st.integers(0, 3))
def test_every_turn_agrees_with_playing_out_every_order(data, game, first, mulligans):
    copies = {"a": data.draw(st.integers(1, 2)), "b": data.draw(st.integers(1, 2)), "both": 1}
    copies["plain"] = 7 - sum(copies.values())
    cards = [KINDS[name] for name, number in copies.items() for _copy in range(number)]
    parts = ["", "", "hand", "turn0", "turn1", "turn2", "turn3", *["prizes"] * (game is DeckGame.POKEMON)]
    when, keep = data.draw(comparisons_on(parts)), data.draw(st.none() | comparisons_on(["", "hand"]))
    hand, turn = data.draw(st.integers(1, 2)), data.draw(st.integers(0, 3))
    expected = {t: played_out(cards, game, hand, first, when, t, keep, mulligans) for t in range(4)}
    assume(expected[0] is not None)

    drawing = FewPrizes(game, hand, first)
    played = play(TurnGoal(deck_of(copies), drawing, condition(when), turn, keep and condition(keep), mulligans))
    assert {t: played.by_turn[t].fraction for t in range(4)} == expected
    assert played.chance.fraction == expected[turn]
    assert sum(chance.fraction for chance in played.mulligans_taken(mulligans)) == 1

    # The table of copies reuses one plan. Each of its rows has to be what counting that deck afresh gives.
    for trade in trades(played.goal):
        own = f"card {trade.group.name}"
        for number, chance in trade.chances.items():
            by = number - trade.copies
            if trade.like in ("", own) and not trade.against and -copies[trade.group.name] <= by <= copies["plain"]:
                changed = edited(played.goal.deck, [Edit(own, by)], padded_to=7)
                assert play(replace(played.goal, deck=changed)).chance == chance


@pytest.mark.parametrize("when", ["lands >= 4", "lands >= 4 and lands in turn2 >= 2", "lands and lands in turn12 >= 6"])
@pytest.mark.parametrize("turn", [0, 10])
def test_the_chart_agrees_with_asking_about_each_turn(when, turn):
    deck, keep = Deck.of([Entry("lands", 24)]).padded(60), parse_condition("lands >= 2")
    goal = TurnGoal(deck, DrawRules.of(DeckGame.MAGIC, True), parse_condition(when, parts=["hand"]), turn, keep, 1)
    by_turn = play(goal).by_turn
    assert list(by_turn)[:11] == list(range(11))
    for other, chance in by_turn.items():
        assert count_goal(replace(goal, turn=other), Budget(MAX_STEPS)).chance() == chance


def test_a_hand_that_can_never_be_kept_is_refused_only_where_redrawing_never_ends():
    deck, rule = Deck.of([Entry("key", 1)]).padded(60), parse_condition("key >= 2")
    asked = {"when": parse_condition("key"), "keep": rule, "mulligans": 2}
    assert play(TurnGoal(deck, DrawRules.of(DeckGame.MAGIC, True), **asked)).chance.fraction == Fraction(7, 60)
    with pytest.raises(NeverKeptError):
        play(TurnGoal(deck, DrawRules.of(DeckGame.POKEMON, True), **asked))


def test_edits_take_from_every_line_of_a_card_and_padding_gives_way():
    deck = Deck.of([Entry("Bolt", 2, ("old",)), Entry("bolt", 2), Entry("Peak", 10)])
    assert edited(deck, [Edit("BOLT", -3), Edit("Peak", 1)]).sizes == [0, 1, 11, 0]
    assert edited(deck.padded(20), [Edit("Peak", 2)], padded_to=20).sizes == [2, 2, 12, 4]
    assert edited(deck.padded(20), [Edit("Peak", 9)], padded_to=20).size == 23


@pytest.mark.parametrize(("when", "against"), [("lands", ""), ("lands and spells >= 0", "Bolt")])
def test_copies_are_traded_in_a_deck_of_the_same_size(when, against):
    deck = Deck.of([Entry("Peak", 1, ("lands",)), Entry("Cave", 1, ("lands",)), Entry("Bolt", 38, ("spells",))])
    trade = trades(TurnGoal(deck, DrawRules.of(DeckGame.MAGIC, True), parse_condition(when)))[0]
    expected = {copies: 1 - Fraction(comb(40 - copies, 7), comb(40, 7)) for copies in range(6)}
    assert {copies: chance.fraction for copies, chance in trade.chances.items()} == expected
    assert trade.against == against
