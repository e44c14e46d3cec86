from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from scipy.stats import binomtest

from calculator.core.cards import read_cards
from calculator.core.chance import Chance, Estimate
from calculator.poker.engine import dealing, opponents, standard_draw
from calculator.poker.engine.opponents import Game, at_least_one, best_as_dealt, textbook_chance
from calculator.poker.engine.rules import Hand, Rules
from tests.poker.oracle import ORDERS, deck_of, kind_of, value_of

ORDER = ORDERS["traditional"]


def kept_by_the_standard_draw(hand, rules):
    if ORDER.index(kind_of(hand, rules)) <= ORDER.index("straight"):
        return list(hand)
    ranks = [card.rank for card in hand]
    if matched := [card for card in hand if ranks.count(card.rank) > 1]:
        return matched
    fours = list(combinations(sorted(hand), 4))
    suited = [four for four in fours if len({card.suit for card in four}) == 1]
    open_ended = [four for four in fours if four[3].rank - four[0].rank == 3 and four[3].rank != 14]
    return list((suited + open_ended + [sorted(hand)[3:]])[0])


def near(estimate, exact):
    """Within twice the 95% interval, which a fair simulation misses once in ten thousand."""
    return abs(estimate.middle - exact) <= estimate.high - estimate.low


def test_one_opponent_without_your_cards_agrees_with_dealing_every_hand():
    rules, own = Rules(ranks=7), read_cards("KsKh9d8cQs")
    values = Counter(value_of(five, rules) for five in combinations(set(deck_of(rules)) - set(own), 5))
    game = Game(rules, own=frozenset(own))
    for place, goal in enumerate(ORDER):
        reached = sum(count for value, count in values.items() if value[0] >= -place)
        assert at_least_one(game, 1, Hand(goal)) == Chance(reached, values.total())
    no_better = sum(count for value, count in values.items() if value <= value_of(own, rules))
    assert best_as_dealt(game, 1) == Chance(no_better, values.total())


@pytest.mark.parametrize("goal", ["one-pair", "straight", "full-house"])
def test_two_opponents_agree_with_pairing_every_hand(goal):
    rules = Rules(ranks=6)
    deck = deck_of(rules)
    below = np.array(
        [
            sum(1 << deck.index(card) for card in five)
            for five in combinations(deck, 5)
            if ORDER.index(kind_of(five, rules)) > ORDER.index(goal)
        ],
        dtype=np.int32,
    )
    pairs = sum(int(np.count_nonzero(below & hand == 0)) for hand in below)
    assert at_least_one(Game(rules), 2, Hand(goal)).opposite == Chance(pairs, 42504 * 11628)


def test_the_simulated_draw_follows_the_stated_rule():
    rules = Rules(ranks=10)
    by_number = {dealing.number(card): card for card in deck_of(rules)}
    deals = dealing.deal(deck_of(rules), 8, 3000, [1])
    for deal, final in zip(deals.T.tolist(), standard_draw.play(deals, rules).T.tolist(), strict=True):
        cards = [by_number[number] for number in deal]
        assert len(set(cards)) == 8
        kept = kept_by_the_standard_draw(cards[:5], rules)
        assert {by_number[number] for number in final} == {*kept, *cards[5 : 10 - len(kept)]}


def test_one_opponent_after_the_draw_agrees_with_playing_every_hand():
    rules = Rules(ranks=6, ace_low=False)
    deck, kinds = deck_of(rules), {}
    # Renaming suits changes nothing, so one hand stands for each family.
    families = Counter(
        tuple(sorted(tuple(card.rank for card in five if card.suit == suit) for suit in range(4)))
        for five in combinations(deck, 5)
    )
    chances = Counter()
    for family, size in families.items():
        hand = [card for card in deck if card.rank in family[card.suit]]
        kept = kept_by_the_standard_draw(hand, rules)
        finals = [frozenset((*kept, *drawn)) for drawn in combinations(set(deck) - set(hand), 5 - len(kept))]
        for final in set(finals) - kinds.keys():
            kinds[final] = kind_of(final, rules)
        for kind, count in Counter(map(kinds.get, finals)).items():
            chances[kind] += Fraction(size * count, families.total() * len(finals))
    for place, goal in enumerate(ORDER):
        expected = sum(chances[kind] for kind in ORDER[: place + 1])
        assert at_least_one(Game(rules, drawn=True), 1, Hand(goal)).fraction == expected


@pytest.mark.parametrize(("drawn", "players"), [(False, 1), (False, 2), (True, 1)])
@pytest.mark.parametrize("goal", [Hand.ONE_PAIR, Hand.TWO_PAIR, Hand.STRAIGHT, Hand.FLUSH])
def test_the_simulation_lands_on_the_exact_figures(drawn, players, goal):
    game = Game(Rules(), drawn)
    simulated = opponents._estimate(game, players, (len(ORDER) - 1 - ORDER.index(goal)) * opponents.TIER)
    assert near(simulated, at_least_one(game, players, goal).fraction)


def test_a_simulation_is_the_same_every_time_and_narrow():
    game = Game(Rules(), drawn=True, own=frozenset(read_cards("AsAh7d4c2s")))
    first = at_least_one(game, 3, Hand.TWO_PAIR)
    opponents._simulated.cache_clear()
    assert at_least_one(game, 3, Hand.TWO_PAIR) == first
    for goal in ORDER[1:-1]:
        for players in range(1, 6):
            for figure in (at_least_one(game, players, Hand(goal)), textbook_chance(game, players, Hand(goal))):
                assert figure.low <= figure.middle <= figure.high <= figure.low + Fraction(6, 1000)


@pytest.mark.parametrize("hits", [0, 1, 55_000, 110_000])
def test_the_interval_agrees_with_scipy(hits):
    ours, theirs = Estimate.of(hits, 110_000), binomtest(hits, 110_000).proportion_ci(method="wilson")
    assert (float(ours.low), float(ours.high)) == pytest.approx(tuple(theirs), abs=1e-7)


def test_what_cannot_or_must_happen_is_never_simulated():
    assert at_least_one(Game(Rules(), drawn=True), 4, Hand.FIVE_OF_A_KIND).impossible
    assert at_least_one(Game(Rules(), own=frozenset(read_cards("AsAhAdAc2s"))), 4, Hand.ROYAL_FLUSH).impossible
    assert at_least_one(Game(Rules(ranks=5)), 3, Hand.ONE_PAIR).certain
    assert best_as_dealt(Game(Rules(), own=frozenset(read_cards("AsKsQsJsTs"))), 9).certain
