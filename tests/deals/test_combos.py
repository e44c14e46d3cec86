from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.core.work import TooMuchWorkError
from calculator.deals.engine.combos import Combo
from calculator.deals.engine.conditions import text_of
from calculator.deals.engine.decks import Deck, Entry, standard_deck
from calculator.deals.engine.grammar import Fault, GrammarError, parse_condition, parse_order
from calculator.deals.engine.rows import rows_of, text_of_rows
from calculator.deals.engine.sequences import Order
from calculator.draws.engine.drawing import Draw, Mode, Wanted, solve
from tests.deals.oracle import TAGS, cards_of, conditions, meets, small_decks


def share(cards, draws, expression, among="True"):
    hands = [hand for hand in combinations(cards, draws) if meets(among, hand)]
    return Fraction(sum(meets(expression, hand) for hand in hands), len(hands)) if hands else None


@given(small_decks(), conditions, st.none() | conditions, st.integers(0, 4))
def test_agrees_with_dealing_every_hand_of_every_size(deck, when, known, draws):
    combo = Combo(deck, draws, parse_condition(when[0]), known and parse_condition(known[0]))
    chances = {size: chance.fraction for size, chance in combo.by_draws().items()}
    for size in range(min(draws, 1), min(deck.size, 5) + 1):
        assert chances.get(size) == share(cards_of(deck), size, when[1], known[1] if known else "True")


@given(small_decks(), conditions, st.integers(1, 4))
def test_one_copy_more_or_fewer_agrees_with_changing_the_deck(deck, when, draws):
    combo = Combo(deck, draws, parse_condition(when[0]))
    named = {group.name for group in combo.groups}
    for change in combo.changes():
        cards = cards_of(deck)
        copy = next(card for card in cards if change.pile.example in card)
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
def test_one_group_agrees_with_the_calculator_at_the_limits(size, copies, draws, k):
    combo = Combo(Deck.of([Entry("a", copies)]).padded(size), draws, parse_condition(f"a >= {k}"))
    assert combo.chance.fraction == solve(Draw(size, copies, draws), Wanted(Mode.AT_LEAST, k)).chance.fraction


def test_a_mulligan_is_a_fresh_hand():
    combo = Combo(Deck.of([Entry("key", 4)]).padded(60), 7, parse_condition("key"), mulligans=2)
    assert combo.chance.fraction == 1 - Fraction(comb(56, 7), comb(60, 7)) ** 3


def test_a_tangle_is_refused():
    deck = Deck.of(Entry(f"c{place}", 2) for place in range(30))
    pairs = " or ".join(f"c{a} and c{(a * step + 1) % 30}" for a in range(30) for step in (7, 11))
    with pytest.raises(TooMuchWorkError):
        Combo(deck, 20, parse_condition(pairs))


@given(small_decks(), st.lists(st.sampled_from([*TAGS, "card1", "any"]), min_size=1, max_size=4))
def test_an_order_agrees_with_turning_over_every_order(deck, names):
    def fits(cards):
        return all(name == "any" or name in card for name, card in zip(names, cards, strict=True))

    cards, order = cards_of(deck), Order(deck, tuple(names))
    tops = list(permutations(cards, len(names)))
    assert order.chance.fraction == Fraction(sum(map(fits, tops)), len(tops))
    hands = list(combinations(cards, len(names)))
    arranged = sum(any(map(fits, permutations(hand))) for hand in hands)
    assert order.in_any_order().chance.fraction == Fraction(arranged, len(hands))


@given(small_decks(), conditions)
def test_text_and_rows_say_the_same_as_the_condition(deck, when):
    condition = parse_condition(when[0])
    assert parse_condition(text_of(condition)) == condition
    if rows := rows_of(condition):
        assert Combo(deck, 3, parse_condition(text_of_rows(rows))).chance == Combo(deck, 3, condition).chance


PIECES = [*'()+,"<>=! ', "and", " or ", "not ", "a", "2", "≥", "“", "é", "\\"]


@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@pytest.mark.parametrize("parse", [parse_condition, parse_order])
def test_any_text_is_parsed_or_refused_at_a_place_within_it(parse, text):
    try:
        outcome = parse(text)
    except GrammarError as error:
        outcome = 0 <= error.place <= len(text)
    assert outcome


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("orcs AND android Or NOT nothing", "orcs and android or not nothing"),
        ("Lightning Bolt≥2", '"Lightning Bolt" >= 2'),
        ("“Fire // Ice” == 1", '"Fire // Ice" = 1'),
        ("not " * 250 + "a", "a"),
        ('"or" <> 0', '"or" != 0'),
    ],
    ids=["keywords-inside-names", "unquoted-name", "curly-quotes", "many-nots", "keyword-as-name"],
)
def test_ordinary_spellings_of_conditions(text, canonical):
    assert text_of(parse_condition(text)) == canonical


@pytest.mark.parametrize(
    ("text", "fault", "place"),
    [
        ("(aces >= 1", Fault.OPEN_BRACKET, 10),
        ("aces >=", Fault.WANTS_NUMBER, 7),
        ("aces >= two", Fault.WANTS_NUMBER, 8),
        ("aces and or kings", Fault.WANTS_NAME, 9),
        ('aces or "Goblin', Fault.OPEN_QUOTE, 8),
        ("aces) and kings", Fault.UNEXPECTED, 4),
        ("(" * 21 + "a" + ")" * 21, Fault.TOO_DEEP, 0),
    ],
)
def test_a_fault_has_its_place(text, fault, place):
    with pytest.raises(GrammarError) as raised:
        parse_condition(text)
    assert (raised.value.fault, raised.value.place) == (fault, place)


@pytest.mark.parametrize(
    ("name", "copies"), [("ACES", 4), ("six", 4), ("heart", 13), ("faces", 12), ("red", 26), ("10♥", 1), ("SA", 1)]
)
def test_the_groups_of_the_standard_deck(name, copies):
    assert standard_deck().copies(standard_deck().find(name)) == copies
