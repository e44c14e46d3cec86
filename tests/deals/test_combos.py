from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.work import TooMuchWorkError
from calculator.deals.engine.counting import by_draws, changes, charted_size, count
from calculator.deals.engine.decks import Deck, Entry
from calculator.deals.engine.experiments import Experiment, QuestionError
from calculator.deals.engine.grammar import parse_condition
from calculator.deals.engine.sequences import Order, count_order, in_any_order
from calculator.draws.engine.drawing import Draw, Mode, Wanted, solve
from tests.deals.oracle import TAGS, cards_of, conditions, meets, small_decks


def share(cards, draws, expression, among="True"):
    hands = [hand for hand in combinations(cards, draws) if meets(among, hand)]
    return Fraction(sum(meets(expression, hand) for hand in hands), len(hands)) if hands else None


@pytest.mark.slow
@given(small_decks(), conditions, st.none() | conditions, st.integers(0, 4))
def test_agrees_with_dealing_every_hand_of_every_size(deck, when, known, draws):
    experiment = Experiment(deck, parse_condition(when[0]), draws, given=known and parse_condition(known[0]))
    if known and share(cards_of(deck), draws, "True", known[1]) is None:
        with pytest.raises(QuestionError):
            count(experiment)
        return
    solution = count(experiment, charted_size(experiment))
    chances = {size: chance.fraction for size, chance in by_draws(solution).items()}
    for size in range(min(draws, 1), min(deck.size, 5) + 1):
        assert chances.get(size) == share(cards_of(deck), size, when[1], known[1] if known else "True")


@pytest.mark.slow
@given(small_decks(), conditions, st.integers(1, 4))
def test_one_copy_more_or_fewer_agrees_with_changing_the_deck(deck, when, draws):
    found = changes(count(Experiment(deck, parse_condition(when[0]), draws)))
    named = {change.group.name for change in found}
    assert named
    for change in found:
        cards = cards_of(deck)
        copy = next(card for card in cards if change.example in card)
        assert change.group.name in copy
        fewer, more = list(cards), [*cards, copy]
        fewer[fewer.index(copy)] = set()
        if outside := [card for card in cards if not card & named]:
            more.remove(outside[0])
        assert (change.fewer.fraction, change.more.fraction) == (
            share(fewer, draws, when[1]),
            share(more, draws, when[1]),
        )


@pytest.mark.parametrize(("size", "copies", "draws", "k"), [(1000, 400, 100, 45), (100, 50, 100, 50), (60, 59, 30, 30)])
@pytest.mark.parametrize("put_back", [False, True])
def test_one_group_agrees_with_the_calculator_at_the_limits(size, copies, draws, k, put_back):
    deck = Deck.of([Entry("a", copies)]).padded(size)
    solution = count(Experiment(deck, parse_condition(f"a >= {k}"), draws, replace=put_back))
    assert solution.chance == solve(Draw(size, copies, draws, replace=put_back), Wanted(Mode.AT_LEAST, k)).chance


def test_a_mulligan_is_a_fresh_hand():
    combo = count(Experiment(Deck.of([Entry("key", 4)]).padded(60), parse_condition("key"), 7, mulligans=2))
    assert combo.chance.fraction == 1 - Fraction(comb(56, 7), comb(60, 7)) ** 3


def test_a_tangle_is_refused():
    deck = Deck.of(Entry(f"c{place}", 2) for place in range(30))
    pairs = " or ".join(f"c{a} and c{(a * step + 1) % 30}" for a in range(30) for step in (7, 11))
    with pytest.raises(TooMuchWorkError):
        count(Experiment(deck, parse_condition(pairs), 20))


@pytest.mark.slow
@given(small_decks(), st.lists(st.sampled_from([*TAGS, "card1", "any"]), min_size=1, max_size=3), st.booleans())
def test_an_order_agrees_with_turning_over_every_order(deck, names, put_back):
    def fits(cards):
        return all(name == "any" or name in card for name, card in zip(names, cards, strict=True))

    cards, order = cards_of(deck), Order(deck, tuple(names), put_back)
    tops = list(product(cards, repeat=len(names)) if put_back else permutations(cards, len(names)))
    assert count_order(order).chance.fraction == Fraction(sum(map(fits, tops)), len(tops))
    arranged = sum(any(map(fits, permutations(top))) for top in tops)
    assert in_any_order(order).fraction == Fraction(arranged, len(tops))
