"""Generated questions as typed into a search box. The parts come in every order, and are checked by the formula."""

import random
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from tests.ask.asking import chance, decline

DECKS = ["{deck} cards", "{deck} card deck", "deck of {deck}"]
COPIES = ["{copies} lands", "i run {copies} lands", "{copies} are lands"]
DRAWS = ["draw {draws}", "{draws} card hand", "top {draws}"]
WANTED = {
    "at least 2 lands": lambda hits: hits >= 2,
    "2+ lands": lambda hits: hits >= 2,
    "exactly 2": lambda hits: hits == 2,
    "2 or fewer": lambda hits: hits <= 2,
    "1 or 2 lands": lambda hits: hits in (1, 2),
    "2 to 4 lands": lambda hits: 2 <= hits <= 4,
    "no lands": lambda hits: hits == 0,
    "whiff": lambda hits: hits == 0,
}


def hypergeometric(deck, copies, draws, will_do):
    hands = sum(comb(copies, hits) * comb(deck - copies, draws - hits) for hits in range(draws + 1) if will_do(hits))
    return Fraction(hands, comb(deck, draws))


@pytest.mark.sampled
@pytest.mark.parametrize("wanted", WANTED)
def test_the_parts_of_a_terse_question_may_come_in_any_order(wanted):
    chooser = random.Random(wanted)
    for order in permutations(range(4)):
        sizes = {"deck": chooser.randint(40, 99), "copies": chooser.randint(14, 26), "draws": chooser.randint(5, 9)}
        parts = [chooser.choice(DECKS), chooser.choice(COPIES), chooser.choice(DRAWS), wanted]
        text = ", ".join(parts[place] for place in order).format(**sizes)
        assert chance(text) == hypergeometric(**sizes, will_do=WANTED[wanted]), text


@pytest.mark.parametrize(
    ("text", "unseen", "outs", "to_come"),
    [
        ("flush draw on the flop, hit by the river", 47, 9, 2),
        ("flush draw on the turn, hit the river", 46, 9, 1),
        ("gutshot on the flop, hit on the turn", 47, 4, 1),
        ("open ended, turn and river", 47, 8, 2),
        ("flush draw but only 7 outs, 45 unseen, 2 to come", 45, 7, 2),
    ],
)
def test_a_street_says_how_many_cards_are_unseen_and_to_come(text, unseen, outs, to_come):
    assert chance(text) == hypergeometric(unseen, outs, to_come, lambda hits: hits >= 1)


@pytest.mark.parametrize(
    "text",
    [
        "24 lands in 60 cards, at least 2 creatures in 7",
        "24 lands in 60 cards, draw 7, chance of flooding",
        "4 copies, 7 cards",
        "10 marbles 6 red 5 blue draw 2 both red",
        "4 copies in 60, at least one in 7 after a mulligan",
        "chance of flopping a flush draw",
    ],
)
def test_a_terse_question_that_lacks_something_is_declined(text):
    assert decline(text)
