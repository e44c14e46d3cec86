from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from scipy.stats import binom, binomtest

from calculator.core.cards import DECK, read_cards
from calculator.core.chance import Chance, Estimate
from calculator.poker.engine import at_least_one, dealing, playing
from calculator.poker.engine.opponents import Opposition, nobody_dealt_better, odds_against
from calculator.poker.engine.rules import Hand, Rules
from calculator.poker.engine.showdown import best_five
from tests.poker.oracle import ORDERS, deck_of, kind_of, value_of

ORDER = ORDERS["traditional"]
NUMBERS = np.arange(len(DECK), dtype=np.int32)


def own(text):
    return frozenset(read_cards(text))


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


@pytest.mark.slow
def test_one_opponent_without_your_cards_agrees_with_dealing_every_hand():
    opposition = Opposition(Rules(ranks=7), own=own("KsKh9d8cQs"))
    values = Counter(value_of(five, opposition.rules) for five in combinations(opposition.pile, 5))
    odds = odds_against(opposition)
    for place, goal in enumerate(ORDER):
        reached = sum(count for value, count in values.items() if value[0] >= -place)
        assert odds[goal].among(1) == Chance(reached, values.total())
    no_better = sum(count for value, count in values.items() if value <= value_of(opposition.own, opposition.rules))
    assert nobody_dealt_better(opposition, 1) == Chance(no_better, values.total())


@pytest.mark.slow
@pytest.mark.parametrize("cards", ["KsKh9dTcQs", "As9s9h9d9c"])
def test_two_opponents_agree_with_pairing_every_hand(cards):
    opposition = Opposition(Rules(ranks=6), own=own(cards))
    pile, odds = opposition.pile, odds_against(opposition)
    hands = list(combinations(pile, 5))
    masks = np.array([sum(1 << pile.index(card) for card in five) for five in hands], dtype=np.int32)
    places = np.array([ORDER.index(kind_of(five, opposition.rules)) for five in hands])
    for goal in ("one-pair", "two-pair", "straight", "flush", "straight-flush"):
        below = masks[places > ORDER.index(goal)]
        pairs = sum(int(np.count_nonzero(below & hand == 0)) for hand in below)
        assert odds[goal].among(2).opposite == Chance(pairs, 11628 * 2002)


@pytest.mark.slow
@pytest.mark.parametrize(("ace_low", "cards"), [(False, "KsKh9dTcQs"), (True, "AsJs9hQh9c")])
def test_one_opponent_after_the_draw_agrees_with_playing_every_hand(ace_low, cards):
    opposition = Opposition(Rules(ranks=6, ace_low=ace_low), drawn=True, own=own(cards))
    rules, pile = opposition.rules, opposition.pile
    place_of = {
        sum(1 << pile.index(card) for card in five): ORDER.index(kind_of(five, rules)) for five in combinations(pile, 5)
    }
    masks, places = np.array(list(place_of)), np.array(list(place_of.values()))
    chances = np.zeros(len(ORDER), dtype=np.int64)
    for mask, hand in zip(masks, combinations(pile, 5), strict=True):
        kept = sum(1 << pile.index(card) for card in kept_by_the_standard_draw(hand, rules))
        finals = places[masks & mask == kept]
        chances += np.bincount(finals, minlength=len(ORDER)) * (364 // len(finals))  # 364 = C(14,3)
    odds = odds_against(opposition)
    for goal, reached in zip(ORDER, chances.cumsum().tolist(), strict=True):
        assert odds[goal].among(1) == Chance(reached, 364 * len(masks))


@pytest.mark.slow
def test_the_simulation_plays_the_stated_draw():
    rules = Rules(ranks=10)
    deals, dealer = dealing.CrossedDeals.of(deck_of(rules), 50, [1]), playing.Dealer.of(rules)
    strengths = dealer.strength(dealer.after_the_draw(deals, seat=1)).tolist()
    for numbers, strength in zip(deals.cards(8, 8, NUMBERS).T.tolist(), strengths, strict=True):
        cards = [DECK[number] for number in numbers]
        assert len(set(cards)) == 8
        kept = kept_by_the_standard_draw(cards[:5], rules)
        assert strength == best_five([*kept, *cards[5 : 10 - len(kept)]], rules).strength


def test_no_two_hands_of_ranks_share_a_code():
    counts = [ranks for ranks in product(range(13), repeat=2) if ranks[0] <= ranks[1]]
    hands = {tuple(sorted((*one, *two, last))) for one in counts for two in counts for last in range(13)}
    possible = np.array([hand for hand in hands if hand[0] != hand[-1]])
    assert len(set(playing.RANK_CODES[possible].sum(axis=1).tolist())) == len(possible) == 6175


def test_crossed_deals_have_the_mean_and_variance_of_separate_shuffles():
    pairs = []
    for seed in range(400):
        first, second = dealing.CrossedDeals.of(DECK[:12], 30, [seed]).cards(3, 2, NUMBERS) // 4
        pairs.append(np.count_nonzero(first == second))
    expected = binom(30 * 30, 3 / 11)
    assert np.mean(pairs) == pytest.approx(expected.mean(), rel=0.01)
    assert np.var(pairs) == pytest.approx(expected.var(), rel=0.2)


@cache
def three_from_fifteen_cards():
    """From every way to deal 15 cards to three opponents, the chance that one of them has each hand or better."""
    rules = Rules(ranks=5)
    pile = Opposition(rules, own=own("AsKhQdJcTs")).pile
    place_of = np.zeros(1 << 15, dtype=np.int8)
    masks = np.array([sum(1 << pile.index(card) for card in five) for five in combinations(pile, 5)])
    place_of[masks] = [ORDER.index(kind_of(five, rules)) for five in combinations(pile, 5)]
    best = []
    for first in masks:
        second = masks[masks & first == 0]
        third = (1 << 15) - 1 - first - second
        best.append(np.minimum(place_of[first], np.minimum(place_of[second], place_of[third])))
    best = np.concatenate(best)
    return {goal: Fraction(int((best <= place).sum()), len(best)) for place, goal in enumerate(ORDER)}


def share_covered(pairs):
    """Each pair is an estimate and the true chance. The bounds are floats, so they get a float's leeway."""
    assert len(pairs) >= 100
    return np.mean([found.low - 1e-12 <= true <= found.high + 1e-12 for found, true in pairs])


@pytest.mark.slow
def test_the_intervals_cover_an_exact_count_of_three_opponents():
    opposition, truth = Opposition(Rules(ranks=5), own=own("AsKhQdJcTs")), three_from_fifteen_cards()
    pairs = []
    for seed in range(100):
        odds = odds_against(opposition, seed)
        for goal in ("two-pair", "three-of-a-kind", "straight", "full-house"):
            found = odds[goal].among(3)
            assert isinstance(found, Estimate) or found.fraction == truth[goal]
            pairs += [(found, truth[goal])] * isinstance(found, Estimate)
    assert share_covered(pairs) >= 0.93


@pytest.mark.slow
def test_the_intervals_cover_two_opponents_when_their_exact_term_is_withheld():
    """This is how every figure after the draw is found."""
    pairs = []
    for seed in range(40):
        for goal in list(odds_against(Opposition(Rules()), seed).values())[1:-1]:
            withheld = at_least_one.ExactTerms(goal.terms.one, None, goal.terms.next_at_most)
            pairs.append((at_least_one.estimate(withheld, 2, goal.deals_by_good_hands), goal.among(2).fraction))
    assert share_covered(pairs) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize("drawn", [False, True])
def test_a_full_table_is_within_one_percent_and_its_own_interval(drawn):
    """The mean of many seeds stands for the truth: its own error is a fifth of theirs."""
    opposition = Opposition(Rules(), drawn, own("AsAh7d4c2s"))
    runs = [odds_against(opposition, seed) for seed in range(25)]
    pairs = []
    for goal in ORDER[1:-1]:
        found = [odds[goal].among(opposition.seats) for odds in runs]
        mean = sum(estimate.middle for estimate in found) / len(found)
        pairs += [(estimate, mean) for estimate in found]
        assert all(abs(estimate.middle / mean - 1) < 0.01 for estimate in found)
    assert share_covered(pairs) >= 0.93


@pytest.mark.slow
@pytest.mark.parametrize(("drawn", "cards"), list(product([False, True], ["", "AsAhQdJcTs"])))
def test_every_interval_is_narrow_in_every_deck(drawn, cards):
    for ranks in range(5, 14):
        opposition = Opposition(Rules(ranks=ranks), drawn, own(cards))
        for goal, players in product(odds_against(opposition).values(), range(1, opposition.seats + 1)):
            if isinstance(found := goal.among(players), Estimate):
                assert 0 < found.low <= found.middle <= found.high <= min(1, found.low + Fraction(6, 1000))


def test_a_simulation_is_the_same_every_time():
    opposition = Opposition(Rules(), drawn=True, own=own("AsAh7d4c2s"))
    assert odds_against(opposition) == odds_against(opposition) != odds_against(opposition, seed=1)


@pytest.mark.parametrize("hits", [0, 1, 55_000, 110_000])
def test_the_interval_agrees_with_scipy(hits):
    ours, theirs = Estimate.of(hits, 110_000), binomtest(hits, 110_000).proportion_ci(method="wilson")
    assert (float(ours.low), float(ours.high)) == pytest.approx(tuple(theirs), abs=1e-7)


def test_what_cannot_or_must_happen_is_never_simulated():
    assert odds_against(Opposition(Rules(), drawn=True))[Hand.FIVE_OF_A_KIND].among(4).impossible
    assert odds_against(Opposition(Rules(), own=own("AsAhAdAc2s")))[Hand.ROYAL_FLUSH].among(4).impossible
    assert odds_against(Opposition(Rules(ranks=5)))[Hand.ONE_PAIR].among(3).certain
    assert nobody_dealt_better(Opposition(Rules(), own=own("AsKsQsJsTs")), 9).certain
